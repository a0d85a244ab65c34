import type { FeatureFiles } from '../compile/feature-files.js';
import type { Project } from '../compile/project.js';
import { jobSpecOf } from '../compile/prove.js';
import type { Reported } from '../report/outcome.js';
import type { TestOutcome } from '../runner/protocol.js';
import { resetApp } from '../runner/reset.js';
import type { Runner } from '../runner/runner.js';
import type { StepResult } from '../steps/result.js';
import type { Failure } from '../support/errors.js';
import { causeOf } from './cause.js';
import { editedCodeOf } from './edits.js';
import { keyOf, skipped, type Executed } from './result.js';

/** The scenarios of one feature that were not stale, as the cache has them. */
export interface Unchanged {
  files: FeatureFiles;
  scenarios: Reported[];
}

/** Runs the specs as they are on disk, and hands over each result as it comes. */
export async function replay(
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

/** The step at `index` failed, and those after it did not run. */
export function failedAt(result: Executed, index: number, failure: Failure): Executed {
  const steps = result.steps.map((step, at): StepResult => {
    if (at < index) return step;
    return at === index ? { ...step, status: 'failed', failure } : { ...step, status: 'skipped', by: undefined };
  });
  return { ...result, status: 'failed', steps };
}

function judge(cached: Executed, outcome: TestOutcome): Executed {
  if (outcome.status === outcome.expectedStatus && outcome.status !== 'passed') {
    const mark = outcome.status === 'skipped' ? 'skipped' : 'expected to fail';
    return skipped(cached, `"${outcome.title}" is marked as ${mark} in its spec.`);
  }
  const places = placesOf(cached, outcome);
  const steps = cached.steps.map((step, index) => ({ ...step, ms: outcome.steps[places[index]!]?.ms ?? 0 }));
  const result = { ...cached, steps };
  if (outcome.status === 'passed') {
    if (outcome.expectedStatus !== 'passed') {
      const message = 'It passed, though its spec marks it as expected to fail.';
      return failedAt(result, steps.length - 1, { reason: 'false', message });
    }
    // A scenario is green only if its steps happened.
    const missing = places.indexOf(-1);
    if (missing < 0) return result;
    const hint = 'Put the step back, take it out of the feature too, or write the spec anew with --force.';
    return failedAt(result, missing, { reason: 'replay', message: `${cached.spec} does not run this step.`, hint });
  }
  if (outcome.status === 'skipped') return skipped(cached, `Playwright skipped "${outcome.title}".`);
  const broken = outcome.steps.findIndex(({ error }) => error);
  const last = broken < 0 ? outcome.steps.length - 1 : broken;
  // A failure in a hook, or in a step that was added by hand, goes to the last of the scenario's own that began.
  const blamed = places.findLastIndex((place) => place >= 0 && place <= last);
  return failedAt(result, Math.max(0, blamed), causeOf(outcome.errors));
}

/** For each of the scenario's steps, its index among those that ran, or -1. A spec may have more, added by hand. */
function placesOf({ steps }: Reported, outcome: TestOutcome): number[] {
  const ran: (string | undefined)[] = outcome.steps.map(({ title }) => title);
  return steps.map(({ step }) => {
    const place = ran.indexOf(step.keyword + step.text);
    if (place >= 0) ran[place] = undefined;
    return place;
  });
}
