// What the CLI and the workers say to each other while compiling. All of it is plain JSON.
import type { Settings } from '../config/settings.js';
import type { Scenario } from '../features/scenario.js';
import type { ModelReply, ModelRequest } from '../models/model.js';
import type { SecretPlan } from '../secrets/secrets.js';
import type { Compiled, ScenarioResult, StepResult } from '../steps/result.js';
import type { Candidate } from '../support/errors.js';

export interface WorkerSetup {
  settings: Settings;
  data: Record<string, string>;
  plan: SecretPlan;
  hasModel: boolean;
  hasUser: boolean;
}

export interface Assignment {
  scenario: Scenario;
  /** For each step, what it can replay instead of being resolved. */
  served: (Compiled | null)[];
  /** The literal passwords that other workers have met, which served steps may read. */
  adopted: Record<string, string>;
}

/** `id` is a scenario's place in the pass. */
export interface CompileHost {
  setup(): WorkerSetup;
  begin(id: number): Promise<Assignment>;
  progress(id: number, step: StepResult): void;
  end(id: number, result: ScenarioResult, adopted: Record<string, string>): void;
  askModel(id: number, request: ModelRequest): Promise<ModelReply>;
  choose(question: string, candidates: Candidate[]): Promise<number | undefined>;
}
