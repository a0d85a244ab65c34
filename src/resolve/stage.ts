import type { Page } from '@playwright/test';
import type { Action } from '../actions/action.js';
import type { Value } from '../actions/value.js';
import type { Settings } from '../config/settings.js';
import type { Step } from '../features/scenario.js';
import type { AskModel } from '../models/model.js';
import type { LiveSnapshot } from '../page/live-snapshot.js';
import type { PageNode } from '../page/node.js';
import type { Candidate, Failure } from '../support/errors.js';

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
  /** Whether a positive check of plain text held at any moment since the last action. `perform` then accepts it. */
  hasHeld(check: Action): Promise<boolean>;
  /** Runs something harmless, such as scrolling to find an item, without recording it. */
  explore(action: Action): Promise<void>;
  /** What the step asks for that its actions so far lack. The step fails if its resolver returns with any. */
  unmet(): string | undefined;
  /** Restarts this step's time. Each action and each answer of the model does so too. */
  renew(): void;
  /** The current tab, for reading only. */
  readonly page: Page;
  /** What this step has recorded so far, without the waits that the stage put in. */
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
  /** The step that follows, where that is known. */
  next?: Step | undefined;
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
  /** Why the rules gave up, when the model is asked after them. */
  rulesFailure?: Failure;
  /** Performs other words inside this step, without the model. Throws as a resolver does. */
  runStep(text: string): Promise<void>;
}

/** Performs one step on the stage, or throws a StepError. */
export type Resolver = (context: StepContext, stage: Stage) => Promise<void>;
