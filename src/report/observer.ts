import type { ScenarioResult, StepResult } from '../steps/result.js';
import type { Candidate, Warning } from '../support/errors.js';

/** How a command tells what it is doing. Only the CLI prints; the library passes none of these. */
export interface Observer {
  announce?(message: string): void;
  warn?(warning: Warning): void;
  scenarioBegan?(scenario: ScenarioResult['scenario']): void;
  stepEnded?(step: StepResult): void;
  scenarioEnded?(result: ScenarioResult): void;
  /** Present only where a person can answer. */
  choose?(question: string, candidates: Candidate[]): Promise<number | undefined>;
}
