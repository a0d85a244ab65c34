import type { Reported } from '../report/outcome.js';
import type { TestOutcome } from '../runner/protocol.js';
import { causeOf } from './cause.js';
import { failedAt, skipped, type Executed } from './result.js';

/** What Playwright's outcome says of the scenario that the cache describes. */
export function judge(cached: Executed, outcome: TestOutcome): Executed {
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
