import type { Action } from '../actions/action.js';
import type { Value } from '../actions/value.js';
import type { Settings } from '../config/settings.js';
import type { Step } from '../features/scenario.js';
import type { AskModel } from '../models/model.js';
import type { LiveSnapshot } from '../page/live-snapshot.js';
import type { PageNode } from '../page/node.js';
import type { Candidate } from '../support/errors.js';

/** The held-open browser, as a resolver sees it during one step. */
export interface Stage {
  /** The current tab once it has settled. Costs nothing if nothing happened since the last look. */
  look(): Promise<LiveSnapshot>;
  /** Waits for the page to change. Undefined once this step's time is up. */
  lookAgain(): Promise<LiveSnapshot | undefined>;
  /** The page as it was before the last action, if there was one. */
  before(): LiveSnapshot | undefined;
  /**
   * Guards, executes and records an action of this step, on the current tab unless it names one. `node` is its target,
   * if known. Throws a StepError: `false` for a check that does not hold; `not-found` or `ambiguous` only if nothing
   * was done.
   */
  perform(action: Action, node?: PageNode): Promise<void>;
  /** Whether a check holds right now. Nothing is recorded. */
  holds(check: Action): Promise<boolean>;
  /** Runs something harmless, such as scrolling to find an item, without recording it. */
  explore(action: Action): Promise<void>;
  /** What this step has recorded so far. */
  readonly performed: readonly Action[];
  /** The native dialog that waits for an answer. While there is one, `look` dismisses it, as Playwright would. */
  readonly dialog: { type: string; message: string } | undefined;
  /** Open tabs, oldest first. With `expectNew`, waits for one that no step has switched to yet. */
  tabs(expectNew?: boolean): Promise<Tab[]>;
  readonly baseUrl: string | undefined;
  /** Shown with the step: a warning is a doubt, a note says what was chosen. */
  warn(message: string): void;
  note(message: string): void;
  /** Asks the user, in a terminal. Undefined anywhere else. */
  choose(question: string, candidates: Candidate[]): Promise<number | undefined>;
}

export interface Tab {
  name: string;
  url: string;
  title: string;
  current: boolean;
}

export interface StepContext {
  step: Step;
  /** The scenario's earlier steps, with what they did. */
  earlier: readonly { step: Step; actions: readonly Action[] }[];
  language: string;
  settings: Settings;
  /** Test data by name. Secret entries are `${NAME}`. */
  data: Readonly<Record<string, string>>;
  /** Names that earlier steps remembered. */
  variables: readonly string[];
  /** Reads `${NAME}` and `\${` in a step's words: a variable, `unique`, test data, else a secret. */
  value(words: string): Value;
  /** What a value stands for in this pass. Never to be shown or stored. */
  reveal(value: Value): string;
  mask(text: string): string;
  askModel: AskModel | undefined;
}

/** Performs one step on the stage, or throws a StepError. */
export type Resolver = (context: StepContext, stage: Stage) => Promise<void>;
