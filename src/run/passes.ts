import { compileOpened } from '../compile/compile.js';
import type { FeatureFiles } from '../compile/feature-files.js';
import { isDue, type Project } from '../compile/project.js';
import type { SpecChange } from '../heal/result.js';
import type { Usage } from '../models/model.js';
import type { Reported } from '../report/outcome.js';
import { InputError, problemText, type Failure } from '../support/errors.js';
import { plural } from '../support/text.js';
import { editedSpecOf } from './edits.js';
import { replay } from './replay.js';
import { failedAt, keyOf, skipped, type Executed } from './result.js';

export interface PassFlags {
  heal?: boolean;
  /** Replay what was just compiled, as `compile` does. */
  verify?: boolean;
}

export interface Passes {
  /** In the features' order. */
  results: { result: Executed; files: FeatureFiles; compiled: boolean }[];
  usages: Usage[];
  changes: SpecChange[];
  /** A hand edit kept a spec from being written or removed. */
  isBlocked: boolean;
}

const NOT_RUN: Failure = {
  reason: 'environment',
  message: 'Playwright did not run this scenario.',
  hint: 'Look for `test.only` in the specs, and check `testDir`, `grep` and `grepInvert` in the Playwright config.',
};

const NOT_WRITTEN: Failure = {
  reason: 'replay',
  message: 'It passed live, but a conflict kept its spec from being written, so the edits in that spec were not run.',
  hint: 'Resolve the conflict, or overwrite it with --force.',
};

/** A line that was added by hand may fail, and only the spec runs it. */
function compiledIn(files: FeatureFiles, result: Reported): Executed {
  return files.hasConflict && result.status === 'passed'
    ? failedAt(result, result.steps.length - 1, NOT_WRITTEN)
    : result;
}

/** Each scenario acts on the app once: a stale one as it is compiled, any other as its spec. */
export async function runPasses(project: Project, { heal, verify }: PassFlags): Promise<Passes> {
  const { settings, signal } = project;
  // Compiling does not run the lines that were added to a spec by hand.
  const hasEdits = project.features.some((each) => each.scenarios.some(isDue) && editedSpecOf(settings, each));
  const compiling = { ...settings, verify: settings.verify && (verify ?? hasEdits) };
  const { outcome, files } = await compileOpened({ ...project, settings: compiling });
  const isBlocked = Boolean(outcome.specProblems?.length);

  const features = files.map((each) => {
    const titles = new Set(each.planned.scenarios.flatMap(({ stale, cached }) => (stale ? [] : cached!.title)));
    const all = each.reported;
    return { files: each, all, scenarios: all.filter(({ scenario }) => titles.has(scenario.title)) };
  });
  const passes: Passes = { results: [], usages: [outcome.usage], changes: [], isBlocked };
  const ended = new Map<string, Executed>();
  const onResult = (result: Executed): void => void ended.set(keyOf(result.spec, result.scenario.title), result);
  const unchanged = features.filter(({ scenarios }) => scenarios.length > 0);
  let obstacle = NOT_RUN;
  try {
    if (unchanged.length > 0 && !signal?.aborted) {
      const count = plural(unchanged.flatMap(({ scenarios }) => scenarios).length, 'scenario');
      project.observer.announce?.(`Replaying ${count}${heal ? ', healing what breaks' : ''}.`);
      if (heal) {
        const { usage, changes } = await (
          await import('./replay-healing.js')
        ).replayHealing(project, unchanged, onResult);
        passes.usages.push(usage);
        passes.changes.push(...changes);
      } else await replay(project, unchanged, onResult);
    }
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    // What has run is still reported, and the rest fails for this reason.
    obstacle = { reason: 'environment', message: problemText(error).replace(/(?<=\.)\n/, ' ') };
    project.observer.warn?.({ message: problemText(error) });
  }

  const unrun = (cached: Reported): Executed =>
    signal?.aborted ? skipped(cached, 'The run was interrupted.') : failedAt(cached, 0, obstacle);
  passes.results = features.flatMap(({ files: each, all, scenarios }) => {
    const replayed = new Set(scenarios);
    return all.map((result) => ({
      result: replayed.has(result)
        ? (ended.get(keyOf(result.spec, result.scenario.title)) ?? unrun(result))
        : compiledIn(each, result),
      files: each,
      compiled: !replayed.has(result),
    }));
  });
  return passes;
}
