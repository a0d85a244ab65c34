import type { Scenario, Step } from '../features/scenario.js';
import { likelySecrets } from '../secrets/literals.js';
import { withParts } from '../secrets/needed.js';
import type { Secrets } from '../secrets/secrets.js';
import type { ScenarioResult, StepResult } from '../steps/result.js';
import type { Failure } from '../support/errors.js';

/** A scenario's name and place, safe to show before its steps have run. */
export function headingOf({ steps, ...scenario }: Scenario, secrets: Secrets): ScenarioResult['scenario'] {
  const literals = withParts(steps)
    .flatMap(likelySecrets)
    .filter(({ value }) => scenario.title.includes(value));
  for (const { value, name } of literals) secrets.adopt(value, name);
  return { ...scenario, title: secrets.mask(scenario.title) };
}

/**
 * The result of a scenario that never ran. It has none of the user's steps, because only running them tells which of
 * their words are passwords.
 */
export function unrun(scenario: Scenario, secrets: Secrets, failure: Failure): ScenarioResult {
  const { file, line } = scenario;
  const step: Step = { keyword: '', text: 'Compile this scenario', type: 'unknown', file, line };
  const failed: StepResult = {
    step,
    status: 'failed',
    failure,
    actions: [],
    evidence: [],
    warnings: [],
    notes: [],
    ms: 0,
  };
  return { scenario: headingOf(scenario, secrets), status: 'failed', steps: [failed], warnings: [] };
}

export const NOT_COMPILED: Failure = { reason: 'not-understood', message: 'This scenario has not been compiled yet.' };
export const NO_STEPS: Failure = { reason: 'not-understood', message: 'This scenario has no steps.' };
