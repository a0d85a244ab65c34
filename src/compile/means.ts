import { loadCustomSteps } from '../custom/load.js';
import { openModels } from '../models/open.js';
import { findConfig, findInstallation } from '../runner/installation.js';
import { collects, outFolder } from '../runner/project.js';
import { Runner } from '../runner/runner.js';
import { secretsNeeded } from '../secrets/needed.js';
import type { Secrets } from '../secrets/secrets.js';
import { InputError, type Place } from '../support/errors.js';
import { absolutePath } from '../support/files.js';
import type { FeatureFiles, Placement } from './feature-files.js';
import type { Means } from './live-pass.js';
import { isDue, type Context, type Project } from './project.js';
import { scaffoldPlaywrightConfig } from './scaffold.js';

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
  if (isBare && settings.baseUrl && !settings.dryRun) {
    const file = scaffoldPlaywrightConfig(settings);
    observer.announce?.(`Created ${file}.`);
  }
  return Runner.open(settings, env, recording);
}

/** All that a live pass needs. Whatever is missing is refused here, before a browser starts or a file changes. */
export async function openMeans(project: Project): Promise<Means> {
  requireSecrets(project);
  return loadMeans(project, project.secrets);
}

/** The custom steps, the models and the runner. */
export async function loadMeans(context: Context, secrets: Secrets): Promise<Means> {
  const { settings, env, observer, warm } = context;
  const catalogue = await loadCustomSteps(settings);
  for (const warning of catalogue.warnings) observer.warn?.(warning);
  const models = settings.resolver === 'rules' ? undefined : await openModels(settings, env, { mask: secrets.mask });
  return { catalogue, models, runner: warm?.runner ?? (await openRunner(context)) };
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
