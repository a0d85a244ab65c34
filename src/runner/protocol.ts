/** What the CLI and the Playwright processes that it starts say to each other. */
import type { ProofOrders } from './proofs/protocol.js';

/** The global through which temporary specs reach gen-e2e. An ordinary run lacks it, which makes them inert. */
export const GLOBAL = '__genE2e';
/** Names the private folder of one Playwright process. */
export const SCRATCH_VARIABLE = 'GEN_E2E_SCRATCH';
/** Overrides travel in memory, because a remote browser's address may hold a token. */
export const OVERRIDES_VARIABLE = 'GEN_E2E_OVERRIDES';
export const ORDERS_FILE = 'orders.json';
/** The reporter writes events to one descriptor. It waits for the overrides on the other, and stops when that closes. */
export const EVENTS_FD = 3;
export const CONTROL_FD = 4;

/** A glob or a regular expression. */
export type Pattern = string | { source: string; flags: string };

export interface ProjectInfo {
  name: string;
  /** Absolute. */
  testDir: string;
  testMatch: Pattern[];
  testIgnore: Pattern[];
  dependencies: string[];
  teardown?: string;
  baseUrl?: string;
  browserName: string;
  headless: boolean;
  actionTimeout?: number;
  /** The config names a channel, an executable or a remote browser. */
  choosesBrowser: boolean;
}

/** The user's config, as their own Playwright read it. */
export interface ConfigInfo {
  /** Absolute. */
  file?: string;
  projects: ProjectInfo[];
  /** Where Playwright keeps its own Chromium, installed or not. */
  ownChromium: string;
  devices: string[];
}

/** What flags change in the project's `use`. */
export interface Overrides {
  baseURL?: string;
  browserName?: string;
  device?: string;
  executablePath?: string;
  cdpEndpoint?: string;
  wsEndpoint?: string;
  proofs?: ProofOrders;
  /** Further variables for the workers. */
  env?: Record<string, string>;
  /** Any other options. */
  use?: Record<string, unknown>;
}

/** Written to the scratch folder before the tests are collected. Never holds a secret. */
export interface Orders {
  /** Which process's temporary specs are live. */
  owner: string;
  project: string;
  address: string;
  /** The URL of a module that each worker loads. */
  worker?: string;
  /** For each temporary spec, the titles of the tests to run. Null runs all. */
  only: (string[] | null)[];
  /** Absolute. Playwright's process removes them if the CLI is no longer there to do it. */
  temporaryFiles: string[];
}

export interface TestError {
  message: string;
  /** Absolute. */
  file?: string;
  line?: number;
}

export interface StepOutcome {
  title: string;
  ms: number;
  error?: TestError;
}

export interface TestName {
  /** In events, the temporary spec's absolute path. Jobs get the project path of the spec that it stands for. */
  spec: string;
  title: string;
  project: string;
}

export interface TestOutcome extends TestName {
  status: 'passed' | 'failed' | 'timedOut' | 'skipped' | 'interrupted';
  /** Differs from `passed` under `test.fail` and `test.skip`. */
  expectedStatus: TestOutcome['status'];
  ms: number;
  errors: TestError[];
  /** The outermost `test.step`s that ran. */
  steps: StepOutcome[];
  /** These files are removed when the job ends. */
  attachments: { name: string; path: string }[];
}

export type RunnerEvent =
  | { config: ConfigInfo }
  | { collected: TestName[] }
  | { began: TestName }
  | { stepped: StepOutcome; test: TestName }
  | { ended: TestOutcome }
  | { error: TestError }
  | { finished: true };
