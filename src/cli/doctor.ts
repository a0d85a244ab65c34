import { listCaches } from '../cache/store.js';
import { findConfigFile } from '../config/load.js';
import { loadCustomSteps } from '../custom/load.js';
import { openModels } from '../models/open.js';
import { emptyOutcome } from '../report/outcome.js';
import { findInstallation } from '../runner/installation.js';
import { Runner } from '../runner/runner.js';
import { InputError, messageOf } from '../support/errors.js';
import { projectPath } from '../support/files.js';
import { plural } from '../support/text.js';
import type { Command, Invocation } from './command.js';
import { readRowsOf } from './rows-source.js';
import { inert, paint, placeText } from './terminal.js';

/** Returns what it found, or throws what is wrong. */
type Examination = (invocation: Invocation) => Promise<string> | string;

async function browserAndApp({ settings: given, env }: Invocation): Promise<string> {
  const settings = { ...given, dryRun: true };
  const runner = await Runner.open(settings, env);
  await runner.close();
  const { config, project, baseUrl, overrides } = runner;
  const found = [
    config.file ? projectPath(settings.root, config.file) : 'no config yet',
    project.name && `project "${project.name}"`,
    overrides.executablePath
      ? `${overrides.executablePath} (for replay, name it in launchOptions.executablePath or run npx playwright install)`
      : project.browserName,
    baseUrl
      ? `${baseUrl} offers ${plural((await readRowsOf(baseUrl, settings, settings.root)).length, 'row')}`
      : 'no base URL, so no page was opened',
  ];
  return found.filter(Boolean).join('; ');
}

async function model({ settings, env }: Invocation): Promise<string> {
  const models = await openModels(
    { ...settings, model: settings.model && { ...settings.model, transcript: undefined } },
    env,
  );
  await models?.ask({ purpose: 'action', system: 'Reply OK.', user: 'OK?', maxTokens: 8 });
  return models ? `${settings.model?.id} answers` : 'none is named, so only the rules resolve steps';
}

const EXAMINATIONS: Record<string, Examination> = {
  Node: () => process.version,
  Config: ({ settings }) => findConfigFile(settings.root) ?? 'none, which is fine',
  Playwright: ({ settings }) => findInstallation(settings.root).version,
  'Browser and app': browserAndApp,
  Cache: ({ settings }) => plural(listCaches(settings).size, 'feature'),
  'Custom steps': async ({ settings }) => String((await loadCustomSteps(settings)).steps.length),
  Model: model,
};

export const run: Command = async (_, invocation) => {
  let exitCode = 0;
  for (const [name, examine] of Object.entries(EXAMINATIONS)) {
    try {
      invocation.observer.print(`${paint.green('✓')} ${name}: ${inert(await examine(invocation))}`);
    } catch (error) {
      const { place, hint } = error instanceof InputError ? error : { place: undefined, hint: undefined };
      invocation.observer.print(
        `${paint.red('✗')} ${name}: ${place ? `${placeText(place)}: ` : ''}${inert(messageOf(error))}`,
        ...(hint ? [`  ${hint}`] : []),
      );
      exitCode = 2;
    }
  }
  return emptyOutcome(exitCode);
};
