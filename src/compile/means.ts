import type { Catalogue } from '../custom/catalogue.js';
import { loadCustomSteps } from '../custom/load.js';
import type { Models } from '../models/model.js';
import { openModels } from '../models/open.js';
import { findConfig, findConfigAbove, findInstallation } from '../runner/installation.js';
import { collects, outFolder } from '../runner/project.js';
import { Runner } from '../runner/runner.js';
import { secretsNeeded } from '../secrets/needed.js';
import type { Secrets } from '../secrets/secrets.js';
import { InputError, type Place } from '../support/errors.js';
import { absolutePath, projectPath } from '../support/files.js';
import type { FeatureFiles, Placement } from './feature-files.js';
import type { Task } from './pass-host.js';
import { isDue, type Context, type Project } from './project.js';
import { scaffoldPlaywrightConfig } from './scaffold.js';

export interface Means {
  runner: Runner;
  models: Models | undefined;
  catalogue: Catalogue;
}

/** A browser that outlives one compile, as under `--watch`. */
export interface WarmBrowser {
  readonly runner: Runner;
  /** Restores the app and does the live pass. */
  play(project: Project, tasks: Task[], means: Means): Promise<void>;
  /** Makes way for another run of Playwright, which needs the config's `webServer` to itself. */
  close(): Promise<void>;
}

export function notSet(name: string, place?: Place): InputError {
  const hint = `Set it in the environment or in .env. For the literal text, write \\\${${name}}.`;
  return new InputError(`${name} is not set.`, { place, hint });
}

function requireSecrets({ features, secrets, data }: Project): void {
  for (const { scenario } of features.flatMap(({ scenarios }) => scenarios.filter(isDue))) {
    for (const [name, { file, line }] of secretsNeeded(scenario.steps, data)) {
      if (secrets.get(name) === undefined) throw notSet(name, { file, line });
    }
  }
}

/** The user's Playwright. A bare folder is given a config first, so that `npx playwright test` will work there. */
export async function openRunner({ settings, env, observer, recording }: Context): Promise<Runner> {
  findInstallation(settings.root);
  const isBare = !settings.playwrightConfig && !findConfig(settings.root);
  const above = isBare && !settings.baseUrl && findConfigAbove(settings.root);
  if (above) {
    const message = `This folder has no Playwright config. To use ${projectPath(settings.root, above)}, run gen-e2e beside it.`;
    observer.warn?.({ message });
  }
  if (isBare && settings.baseUrl && !settings.dryRun) {
    const file = scaffoldPlaywrightConfig(settings);
    observer.announce?.(`Created ${file}.`);
  }
  return Runner.open(settings, env, recording);
}

/** All that a live pass needs. Whatever is missing is refused here, before a browser starts or a file changes. */
export async function openMeans(project: Project, runner?: Runner): Promise<Means> {
  requireSecrets(project);
  return loadMeans(project, project.secrets, runner);
}

/** The custom steps, the models and the runner, unless one is open already. */
export async function loadMeans(context: Context, secrets: Secrets, runner?: Runner): Promise<Means> {
  const { settings, env, observer } = context;
  const catalogue = await loadCustomSteps(settings);
  for (const warning of catalogue.warnings) observer.warn?.(warning);
  const models = settings.resolver === 'rules' ? undefined : await openModels(settings, env, { mask: secrets.mask });
  return { catalogue, models, runner: runner ?? (await openRunner(context)) };
}

export function placementOf({ settings }: Context, { project }: Runner): Placement {
  return { folder: outFolder(project, settings), hasBaseUrl: project.baseUrl !== undefined };
}

export function requireCollected(
  { settings }: Context,
  { project }: Runner,
  { runnablePath }: Pick<FeatureFiles, 'runnablePath'>,
): void {
  if (collects(project, absolutePath(settings.root, runnablePath))) return;
  throw new InputError(`The Playwright config would not run ${runnablePath}.`, {
    hint: 'Choose a folder inside its testDir with --out, or widen its testMatch.',
  });
}
