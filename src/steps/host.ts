import type { APIRequestContext, Expect, Locator, Page } from '@playwright/test';
import type { Settings } from '../config/settings.js';
import type { Scenario } from '../features/scenario.js';
import type { AskModel } from '../models/model.js';
import type { Secrets } from '../secrets/secrets.js';
import type { Candidate } from '../support/errors.js';
import type { StepResult } from './result.js';

/** What a session needs from the process that owns the terminal and the model. All of it is plain JSON, masked. */
export interface Host {
  askModel?: AskModel | undefined;
  /** The index of the candidate that the user chose. Undefined when nobody can be asked. */
  choose?(question: string, candidates: Candidate[]): Promise<number | undefined>;
  /** A step has ended. A later step may still amend its actions. */
  progress?(result: StepResult, index: number): unknown;
}

export interface SessionOptions {
  /** Its steps are not run, only read for secrets, addresses and what comes next. */
  scenario: Scenario;
  /** It must not have navigated yet. */
  page: Page;
  expect: Expect;
  request: APIRequestContext;
  /** The team's fixtures that custom steps ask for, by name. */
  fixtures?: Record<string, unknown>;
  /** Loads a module of custom steps by its absolute path. Default: `import()`. */
  loadModule?: (file: string) => Promise<Record<string, unknown>>;
  /** The project's `use.testIdAttribute`. */
  testIdAttribute?: string;
  settings: Settings;
  baseUrl: string | undefined;
  secrets: Secrets;
  data?: Readonly<Record<string, string>>;
  host?: Host;
  /** Shows a person the element that an action is about to use, or that a check has found. It must not change the page. */
  showTarget?(target: Locator): Promise<unknown>;
  /** For screenshots. Not called for a skipped step, nor while a native dialog blocks the page. */
  afterStep?(result: StepResult, index: number, page: Page): unknown;
}
