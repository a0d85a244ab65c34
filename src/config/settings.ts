import type { Target } from './targets.js';

export const RESOLVERS = ['auto', 'rules', 'model'] as const;
export const BROWSERS = ['chromium', 'firefox', 'webkit'] as const;

/** Money per million tokens. */
export interface Price {
  input: number;
  output: number;
  cachedInput?: number;
}

export interface ModelSettings {
  /** `provider/name`. */
  id: string;
  url?: string;
  /** `provider/name` of the model that plans high-level steps. */
  planner?: string;
  plannerUrl?: string;
  plannerKeyEnv?: string;
  plannerParams?: Record<string, unknown>;
  /** The name of the variable that holds the key. */
  keyEnv?: string;
  /** Values may hold `${NAME}`. */
  headers?: Record<string, string>;
  proxy?: string;
  /** For Azure. */
  apiVersion?: string;
  /** Per request, in milliseconds. */
  timeout?: number;
  constrain?: 'auto' | 'grammar' | 'schema' | 'off';
  /** Further fields of each request, such as `temperature`. */
  params?: Record<string, unknown>;
  price?: Price;
  plannerPrice?: Price;
  /** Tokens (`50k`), calls (`20calls`) or money (`$0.50`). */
  budget?: string;
  /** A file for the masked exchanges. */
  transcript?: string;
  vision?: boolean;
}

export interface ProofSettings {
  screenshots: boolean;
  video: boolean;
  network: boolean;
  /** A Playwright trace, in which secrets cannot be masked. */
  trace: boolean;
}

export interface DatabaseSettings {
  /** The name of the variable that holds the connection string, or the path of a SQLite file. */
  connection: string;
  /** Default: told from the connection string. */
  driver?: 'postgres' | 'sqlite';
}

/** Flags, config file and environment, read once. Plain JSON, because it crosses to the workers. */
export interface Settings {
  /** Absolute. Every other path is relative to it, with forward slashes. */
  root: string;
  /** Only when a flag or gen-e2e's config gives it; otherwise the Playwright config's applies. */
  baseUrl?: string;
  /** Origins that a model's action may reach, besides the base URL's. */
  allowedOrigins: string[];
  /** Only when the user chose it. */
  out?: string;
  cacheDir: string;
  target: Target;
  playwrightConfig?: string;
  project?: string;
  browser?: (typeof BROWSERS)[number];
  /** The name of one of Playwright's devices. */
  device?: string;
  /** A remote browser: over CDP, or behind `playwright run-server`. */
  cdpUrl?: string;
  connectUrl?: string;
  headed: boolean;
  /** Longest wait for one step's element or check, in milliseconds. */
  timeout: number;
  resolver: (typeof RESOLVERS)[number];
  model?: ModelSettings;
  verify: boolean;
  reset?: string;
  tags?: string;
  workers: number;
  /** Scenarios with this tag run alone. */
  serialTag: string;
  shard?: { index: number; total: number };
  force: boolean;
  dryRun: boolean;
  /** A step's keyword may be in any case, as tools that hand the whole text to a model allow. */
  looseKeywords?: boolean;
  /** Page names to URLs. */
  pages: Record<string, string>;
  /** Files or folders of phrases, of test data and of custom steps. */
  phrases: string[];
  data: string[];
  steps: string[];
  /** The team's module that exports `test` and `expect`. */
  fixtures?: string;
  proofs: ProofSettings;
  database: DatabaseSettings;
}
