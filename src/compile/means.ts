import { loadCustomSteps } from '../custom/load.js';
import { openModels } from '../models/open.js';
import { findConfig, findInstallation } from '../runner/installation.js';
import { collects, outFolder } from '../runner/project.js';
import { Runner } from '../runner/runner.js';
import { secretsNeeded } from '../secrets/needed.js';
import { InputError } from '../support/errors.js';
import { absolutePath } from '../support/files.js';
import type { FeatureFiles, Placement } from './feature-files.js';
import type { Means } from './live-pass.js';
import { isDue, type Context, type Project } from './project.js';
import { scaffoldPlaywrightConfig } from './scaffold.js';

function requireSecrets({ features, secrets, data }: Project): void {
  for (const { scenario } of features.flatMap(({ scenarios }) => scenarios.filter(isDue))) {
    for (const [name, { file, line }] of secretsNeeded(scenario.steps, data)) {
      if (secrets.get(name) !== undefined) continue;
      const hint = `Set it in the environment or in .env. For the literal text, write \\\${${name}}.`;
      throw new InputError(`${name} is not set.`, { place: { file, line }, hint });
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
  const { settings, env, secrets, observer } = project;
  requireSecrets(project);
  const catalogue = await loadCustomSteps(settings);
  for (const warning of catalogue.warnings) observer.warn?.(warning);
  const models = settings.resolver === 'rules' ? undefined : await openModels(settings, env, { mask: secrets.mask });
  return { catalogue, models, runner: project.warm?.runner ?? (await openRunner(project)) };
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
