// What the CLI and the workers say to each other while healing. All of it is plain JSON.
import type { Action } from '../actions/action.js';
import type { Chain } from '../actions/locator.js';
import type { Settings } from '../config/settings.js';
import type { Fingerprint, PagePrint } from '../evidence/fingerprint.js';
import type { Step } from '../features/scenario.js';
import type { ModelReply, ModelRequest } from '../models/model.js';
import type { Candidate } from '../support/errors.js';

/** One locator of one spec, as one test reaches it. */
export interface Visit {
  spec: string;
  test: string;
  site: number;
}

/** What a line needs of its locator: one visible element, one that may be hidden, or any number but none. */
export type Need = 'visible' | 'attached' | 'some';

export interface Line {
  step: string;
  action: Action;
  fingerprint?: Fingerprint;
}

/** All that is known of a broken locator. */
export interface Subject {
  action: Action;
  /** Which of the action's locators it is. */
  slot: 'target' | 'to' | 'other';
  chain: Chain;
  fingerprint?: Fingerprint;
  step: Step;
  language: string;
  /** The lines that follow in its test, as far as they are still the compiled ones. */
  sequel: Line[];
  /** The pages on which the lines before it compiled. */
  earlierPages: PagePrint[];
  /** The test itself enters a password, so a sign-in form is no surprise. */
  signsIn: boolean;
}

export interface Repair {
  verdict: 'repaired';
  chain: Chain;
  by: 'evidence' | 'step' | 'model' | 'user';
  /** What was found, and why it is the target. */
  target: string;
  evidence: string[];
  fingerprint?: Fingerprint;
  /** The control's old and new name, where they differ. */
  renamed?: [string, string];
}

export interface Refusal {
  verdict: 'probable-bug' | 'ambiguous' | 'environment';
  message: string;
  candidates: Candidate[];
}

export type Finding = Repair | Refusal;

export interface WorkerSetup {
  settings: Settings;
  data: Record<string, string>;
  /** The variables that the specs read. */
  secrets: string[];
  hasModel: boolean;
  hasUser: boolean;
}

export interface HealHost {
  setup(): WorkerSetup;
  /** A refusal, for a line that cannot be read. */
  subjectOf(visit: Visit): Promise<Subject | Refusal>;
  note(visit: Visit, finding: Finding): void;
  askModel(visit: Visit, request: ModelRequest): Promise<ModelReply>;
  choose(question: string, candidates: Candidate[]): Promise<number | undefined>;
}
