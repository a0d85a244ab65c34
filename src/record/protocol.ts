// What the CLI and the worker that holds the page say to each other. All of it is plain JSON.
import type { Assignment, WorkerSetup } from '../compile/protocol.js';
import type { Step } from '../features/scenario.js';
import type { ModelReply, ModelRequest } from '../models/model.js';
import type { RowRecord } from '../page/rows.js';
import type { Compiled, ScenarioResult, StepResult } from '../steps/result.js';
import type { Candidate } from '../support/errors.js';

export interface Start extends WorkerSetup, Pick<Assignment, 'scenario'> {}

export interface Order {
  step: Step;
  /** What it can replay instead of being resolved. */
  served?: Compiled | undefined;
  /** An agent's lines for it. */
  code?: string | undefined;
  /** It has just been written, so it joins the scenario and its targets are shown. */
  isNew?: boolean;
  /** The secrets that are not in the environment. */
  adopted: Record<string, string>;
}

/** Where the browser is. Masked. */
export interface Sight {
  url: string;
  title: string;
  /** While there is one, the page cannot be read. */
  dialog?: { type: string; message: string } | undefined;
  /** What steps can name. */
  labels: string[];
}

/** One scenario on one fresh page, as the worker serves it. */
export interface Take {
  begin(start: Start): Promise<void>;
  run(order: Order): Promise<{ result: StepResult; adopted: Record<string, string> }>;
  /** Forgets the last step. False if it left a trace, so that the page no longer matches the remaining steps. */
  retract(): boolean;
  soFar(): Promise<ScenarioResult>;
  finish(): Promise<ScenarioResult>;
  sight(): Promise<Sight>;
  /** Those that hold all these words. Their ids are what `row(N)` means in the next lines. */
  rows(words: string, limit: number): Promise<{ rows: RowRecord[]; total: number }>;
  /** Checks that hold now and tell of what the last action changed. */
  suggest(): Promise<string[]>;
}

/** What the worker may ask of whoever drives it. */
export interface Helpers {
  askModel(request: ModelRequest): Promise<ModelReply>;
  choose(question: string, candidates: Candidate[]): Promise<number | undefined>;
}

export interface HoldingHost extends Helpers {
  /** A test's page is ready, and its take is served at this address. Returns when the page may close. */
  hold(address: string): Promise<void>;
}
