import type { Action } from '../actions/action.js';
import type { Fingerprint } from '../evidence/fingerprint.js';
import type { Scenario, Step } from '../features/scenario.js';
import type { Usage } from '../models/model.js';
import type { Failure } from '../support/errors.js';

/** What a step compiled to: all that is needed to print it, replay it and heal it. */
export interface Compiled {
  actions: Action[];
  /** By index in `actions`. */
  evidence: (Fingerprint | null)[];
}

/** Plain JSON with secrets masked, in `step` too. */
export interface StepResult extends Compiled {
  step: Step;
  status: 'passed' | 'healed' | 'failed' | 'skipped';
  by?: 'rules' | 'cache' | 'model';
  failure?: Failure;
  warnings: string[];
  notes: string[];
  ms: number;
}

export interface ScenarioResult {
  scenario: Omit<Scenario, 'steps'>;
  status: 'passed' | 'healed' | 'failed';
  /** One for each step of the scenario. */
  steps: StepResult[];
  warnings: string[];
  usage?: Usage;
}
