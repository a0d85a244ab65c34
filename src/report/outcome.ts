import type { Usage } from '../models/model.js';
import type { ScenarioResult, StepResult } from '../steps/result.js';
import type { Warning } from '../support/errors.js';

export interface Reported extends ScenarioResult {
  /** The project path of its spec. */
  spec: string;
}

/** What a command did, for every kind of report. */
export interface Outcome {
  scenarios: Reported[];
  usage: Usage;
  /** What is wrong with a spec rather than with a scenario, such as a hand edit that conflicts. */
  specProblems?: Warning[];
  /** 0 all well; 1 a scenario failed or is stale; 2 bad input or environment. */
  exitCode: number;
}

export const NO_USAGE: Usage = { calls: 0, inputTokens: 0, outputTokens: 0 };

export function emptyOutcome(exitCode = 0): Outcome {
  return { scenarios: [], usage: NO_USAGE, exitCode };
}

export function failedStepOf({ steps }: ScenarioResult): StepResult | undefined {
  return steps.find(({ status }) => status === 'failed');
}

export function exitCodeOf(scenarios: readonly ScenarioResult[]): number {
  if (scenarios.some((result) => failedStepOf(result)?.failure?.reason === 'environment')) return 2;
  return scenarios.some(({ status }) => status === 'failed') ? 1 : 0;
}
