import type { DatabaseSettings, ModelSettings, ProofSettings, Settings } from './settings.js';

type Reshaped = 'model' | 'proofs' | 'database' | 'phrases' | 'data' | 'steps';
type FlagOnly = 'root' | 'shard' | 'force' | 'dryRun' | 'looseKeywords';

/** What `gen-e2e.config.ts` exports. Paths are relative to that file, and a flag overrides the key of its name. */
export interface Config extends Partial<Omit<Settings, Reshaped | FlagOnly>> {
  /** Of this file's format. */
  version?: 1;
  /** `provider/name`, or its settings. Without an `id`, they wait for `--model`. */
  model?: string | Partial<ModelSettings>;
  /** `true` is everything that can be masked: all but the trace. */
  proofs?: boolean | Partial<ProofSettings>;
  database?: Partial<DatabaseSettings>;
  /** Files or folders of phrases. */
  phrases?: string | string[];
  /** Files or folders of test data. */
  data?: string | string[];
  /** Files or folders of custom steps. */
  steps?: string | string[];
}

/** Gives `gen-e2e.config.ts` its types. */
export function defineConfig(config: Config): Config {
  return config;
}
