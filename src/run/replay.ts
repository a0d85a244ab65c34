import type { FeatureFiles } from '../compile/feature-files.js';
import { openRunner } from '../compile/means.js';
import type { Project } from '../compile/project.js';
import { jobSpecOf } from '../compile/prove.js';
import type { Reported } from '../report/outcome.js';
import { resetApp } from '../runner/reset.js';
import type { Runner } from '../runner/runner.js';
import { editedCodeOf } from './edits.js';
import { judge } from './judge.js';
import { keyOf, type Executed } from './result.js';

/** The scenarios of one feature that were not stale, as the cache has them. */
export interface Unchanged {
  files: FeatureFiles;
  scenarios: Reported[];
}

/** Runs the specs as they are on disk, and hands over each result as it comes. */
export async function replay(
  project: Project,
  features: Unchanged[],
  onResult: (result: Executed) => void,
): Promise<void> {
  const runner = await openRunner(project);
  try {
    await replayIn(project, runner, features, onResult);
  } finally {
    await runner.close();
  }
}

async function replayIn(
  project: Project,
  runner: Runner,
  features: Unchanged[],
  onResult: (result: Executed) => void,
): Promise<void> {
  const { settings, env, secrets, observer, signal } = project;
  const waiting = new Map<string, Executed>();
  for (const { files, scenarios } of features) {
    const codeOf = await editedCodeOf(settings, files.planned);
    for (const each of scenarios) {
      waiting.set(keyOf(files.runnablePath, each.scenario.title), { ...each, code: codeOf?.(each) });
    }
  }
  const isSerial = ({ scenario }: Reported): boolean =>
    settings.workers > 1 && scenario.tags.includes(settings.serialTag);
  await resetApp(settings, env, secrets.mask);
  for (const alone of [false, true]) {
    const specs = features.flatMap(({ files, scenarios }) => {
      const titles = scenarios.filter((each) => isSerial(each) === alone).map(({ scenario }) => scenario.title);
      return titles.length > 0 ? [jobSpecOf(project, files, titles)] : [];
    });
    if (specs.length === 0 || signal?.aborted) continue;
    await runner.run({
      specs: await Promise.all(specs),
      workers: alone ? 1 : settings.workers,
      // Otherwise a missing control uses up the whole test's time.
      use: runner.project.actionTimeout ? undefined : { actionTimeout: 2 * settings.timeout },
      signal,
      mask: secrets.mask,
      onTestEnd(outcome) {
        const cached = waiting.get(keyOf(outcome.spec, outcome.title));
        if (!cached || outcome.status === 'interrupted' || (signal?.aborted && outcome.status !== 'passed')) return;
        const result = judge(cached, outcome);
        onResult(result);
        if (result.isSkipped) observer.warn?.({ message: result.warnings.join(' '), place: result.scenario });
        else observer.scenarioEnded?.(result);
      },
    });
  }
}
