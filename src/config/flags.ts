import { InputError } from '../support/errors.js';
import type { Config } from './define.js';
import type { Settings } from './settings.js';

const PLAIN = [
  ...['baseUrl', 'allowedOrigins', 'out', 'cacheDir', 'target', 'project', 'browser', 'device', 'cdpUrl'],
  ...['connectUrl', 'headed', 'timeout', 'resolver', 'verify', 'reset', 'tags', 'workers', 'phrases', 'data'],
  ...['steps', 'fixtures', 'proofs', 'pages', 'playwrightConfig'],
] as const satisfies (keyof Config)[];

/** The command line's options, in camel case. One that was not given must be undefined, or it hides the config's. */
export interface Flags extends Pick<Config, (typeof PLAIN)[number]> {
  model?: string;
  modelUrl?: string;
  plannerModel?: string;
  modelKeyEnv?: string;
  budget?: string;
  transcript?: string;
  vision?: boolean;
  /** `i/n`. */
  shard?: string;
  force?: boolean;
  dryRun?: boolean;
}

export function configOfFlags(flags: Flags): Config {
  const { model: id, modelUrl: url, plannerModel: planner, modelKeyEnv: keyEnv, budget, transcript, vision } = flags;
  return {
    ...Object.fromEntries(PLAIN.map((key) => [key, flags[key]])),
    model: { id, url, planner, keyEnv, budget, transcript, vision },
  };
}

export function readShard(text: string): NonNullable<Settings['shard']> {
  const [index = 0, total = 0] = /^(\d+)\/(\d+)$/.exec(text)?.slice(1).map(Number) ?? [];
  if (index >= 1 && index <= total) return { index, total };
  throw new InputError(`--shard must be i/n with i from 1 to n, not "${text}".`, { hint: 'For example: --shard 2/3' });
}
