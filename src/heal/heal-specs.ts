import type { Context } from '../compile/project.js';
import { loadData } from '../data/load.js';
import { openModels } from '../models/open.js';
import { exitCodeOf, NO_USAGE } from '../report/outcome.js';
import { collects, outFolder } from '../runner/project.js';
import { resetApp } from '../runner/reset.js';
import type { Runner } from '../runner/runner.js';
import { openSecrets } from '../secrets/open.js';
import { mapStrings } from '../steps/echoes.js';
import { InputError } from '../support/errors.js';
import { absolutePath } from '../support/files.js';
import { keep, type Case } from './keep.js';
import { accountOf, runPass } from './pass.js';
import type { HealedScenario, HealOutcome } from './result.js';
import { secondPass } from './second-pass.js';
import { select } from './select.js';
import { loadSpecs, secretsOf } from './specs.js';
import { judge, judgeUncompiled } from './verdict.js';

/**
 * One pass that repairs in flight, the writing of what held, and a second pass that proves it. For a command that has
 * its own lock and runner; `isWanted` narrows the tests.
 */
export async function healSpecs(
  paths: readonly string[],
  context: Context,
  runner: Runner,
  isWanted?: (spec: string, title: string) => boolean,
): Promise<HealOutcome> {
  const { settings, env, observer, signal } = context;
  const specs = await loadSpecs(paths, settings, outFolder(runner.project, settings));
  const { selections, uncompiled } = select(specs, settings, isWanted);
  const unseen = selections.find(({ spec }) => !collects(runner.project, absolutePath(settings.root, spec.runs.path)));
  if (unseen)
    throw new InputError(`The Playwright config would not run ${unseen.spec.path}.`, {
      hint: 'Move it into its testDir, or widen its testMatch.',
    });

  const secrets = openSecrets(settings.root, env);
  const data = await loadData(settings, secrets);
  const names = [...new Set(specs.flatMap(secretsOf))];
  for (const name of names) secrets.get(name);
  const { mask } = secrets;
  const models = settings.resolver === 'rules' ? undefined : await openModels(settings, env, { mask });
  const isSerial = specs.some(({ outline }) => outline.tests.some(({ tags }) => tags.includes(settings.serialTag)));
  const workers = isSerial ? 1 : settings.workers;
  const tell = (scenario: HealedScenario): void => observer.scenarioEnded?.(mapStrings(scenario, mask));

  const cases: Case[] = [];
  await resetApp(settings, env, mask);
  await runPass(runner, selections, {
    setup: { settings, data, secrets: names, hasModel: Boolean(models), hasUser: Boolean(observer.choose) },
    models,
    choose: observer.choose,
    workers,
    mask,
    signal,
    onTrial(trial) {
      if (trial.outcome.expectedStatus === 'skipped')
        return observer.warn?.({
          message: `"${trial.outcome.title}" is skipped, so it was not healed.`,
          place: { file: trial.spec.path },
        });
      const scenario = { ...judge(trial), usage: models?.usage(accountOf(trial.spec.runs.path, trial.outcome.title)) };
      cases.push({ trial, scenario });
      tell(scenario);
    },
  });
  if (models?.stopped) observer.warn?.({ message: models.stopped.message });
  const red = uncompiled.map(({ spec, test }) => judgeUncompiled(spec, test));
  red.forEach(tell);

  const written = await keep(cases, settings);
  if (settings.verify && !signal?.aborted)
    await secondPass(cases, written, { ...context, runner, workers, mask, tell });
  const inOrder = (a: HealedScenario, b: HealedScenario): number =>
    a.spec.localeCompare(b.spec) || a.scenario.line - b.scenario.line;
  const scenarios = [...cases.map(({ scenario }) => scenario), ...red]
    .sort(inOrder)
    .map((scenario) => mapStrings(scenario, mask));
  const changes = [...written.values()].map(({ change }) => change);
  return { scenarios, changes, usage: models?.usage() ?? NO_USAGE, exitCode: exitCodeOf(scenarios) };
}
