export type Target = 'ts' | 'js' | 'python';

export interface ModelSettings {
  /** `provider/name`. */
  id: string;
  url?: string;
}

/** Flags, config file and environment, read once. Plain JSON, because it crosses to the workers. */
export interface Settings {
  /** Absolute. Every other path is relative to it, with forward slashes. */
  root: string;
  /** Only when a flag or gen-e2e's config gives it; otherwise the Playwright config's applies. */
  baseUrl?: string;
  /** Only when the user chose it. */
  out?: string;
  cacheDir: string;
  target: Target;
  project?: string;
  headed: boolean;
  /** Longest wait for one step's element or check, in milliseconds. */
  timeout: number;
  resolver: 'auto' | 'rules' | 'model';
  model?: ModelSettings;
  verify: boolean;
  reset?: string;
  tags?: string;
  workers: number;
  shard?: { index: number; total: number };
  force: boolean;
  dryRun: boolean;
  /** Page names to URLs. */
  pages: Record<string, string>;
  /** Files or folders of phrases, of test data and of custom steps. */
  phrases: string[];
  data: string[];
  steps: string[];
  /** The team's module that exports `test` and `expect`. */
  fixtures?: string;
}
