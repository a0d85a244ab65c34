import { existsSync } from 'node:fs';
import path from 'node:path';
import { InputError } from '../support/errors.js';
import { checkSettings } from './check.js';
import type { Config } from './define.js';
import { configOfFlags, readShard, type Flags } from './flags.js';
import { merge } from './merge.js';
import type { Settings } from './settings.js';

export type { Flags };

export function defaultSettings(root: string): Settings {
  return {
    root: path.resolve(root),
    allowedOrigins: [],
    cacheDir: 'cache',
    target: 'ts',
    headed: false,
    timeout: 5_000,
    resolver: 'auto',
    verify: true,
    workers: 1,
    serialTag: '@serial',
    force: false,
    dryRun: false,
    pages: {},
    phrases: [],
    data: [],
    steps: [],
    proofs: { screenshots: false, video: false, network: false, trace: false },
    database: { connection: 'DATABASE_URL' },
  };
}

/** Flags win over the environment, and both over the config file in `cwd`, which is the project's root. */
export async function loadSettings(flags: Flags, cwd: string, env: NodeJS.ProcessEnv = {}): Promise<Settings> {
  const file = findConfigFile(cwd);
  const config: Config = file ? await (await import('./file.js')).readConfigFile(cwd, file) : {};
  const fromEnv: Config = { baseUrl: env.GEN_E2E_BASE_URL || undefined };
  const settings: Settings = {
    ...merge(defaultSettings(cwd), config, fromEnv, configOfFlags(flags)),
    ...(flags.shard !== undefined && { shard: readShard(flags.shard) }),
    force: flags.force ?? false,
    dryRun: flags.dryRun ?? false,
  };
  if (!settings.model && (flags.modelUrl ?? flags.plannerModel)) {
    throw new InputError(`${flags.modelUrl ? '--model-url' : '--planner-model'} needs a model.`, {
      hint: 'Name one with --model provider/name.',
    });
  }
  checkSettings(settings);
  return { ...settings, allowedOrigins: settings.allowedOrigins.map((url) => new URL(url).origin) };
}

export function findConfigFile(root: string): string | undefined {
  const names = ['ts', 'mts', 'cts', 'js', 'mjs', 'cjs'].map((extension) => `gen-e2e.config.${extension}`);
  const [file, other] = names.filter((name) => existsSync(path.join(root, name)));
  if (file && other) throw new InputError(`Both ${file} and ${other} exist.`, { place: { file }, hint: 'Keep one.' });
  return file;
}
