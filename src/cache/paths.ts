import { existsSync, readdirSync, statSync } from 'node:fs';
import path from 'node:path';
import type { Settings } from '../config/settings.js';
import { languageOf, type Target } from '../config/targets.js';
import { InputError } from '../support/errors.js';
import { absolutePath, stemOf } from '../support/files.js';
import type { CachedFeature } from './format.js';
import { hashOf, readCache } from './store.js';

export interface Output {
  /** What the feature's spec and cache are called. */
  name: string;
  cachePath: string;
  /** What is there now. Its `file` differs if the feature was moved. */
  cached: CachedFeature | undefined;
}

export function specPathOf(name: string, outDir: string, target: Target): string {
  return path.posix.join(outDir, languageOf(target).fileOf(name));
}

/**
 * Names each feature after its file. Where two have the same name, their folders tell them apart, and a feature keeps
 * the name that it once got. A cache that cannot be read throws, unless `force` is set.
 */
export function openOutputs(
  files: readonly string[],
  settings: Pick<Settings, 'root' | 'cacheDir' | 'force'>,
): Map<string, Output> {
  const read = new Map<string, Output>();
  const outputOf = (name: string): Output => {
    const cachePath = path.posix.join(settings.cacheDir, `${name}.json`);
    if (!read.has(name)) read.set(name, { name, cachePath, cached: readUnlessForced(cachePath, settings) });
    return read.get(name)!;
  };
  const outputs = new Map<string, Output>();
  const taken = new Set<string>();
  const give = (file: string, isFit: (output: Output) => boolean): void => {
    const name = namesFor(file).find((candidate) => !taken.has(keyOf(candidate)) && isFit(outputOf(candidate)));
    if (name === undefined) return;
    taken.add(keyOf(name));
    outputs.set(file, outputOf(name));
  };
  for (const file of files) give(file, ({ cached }) => cached?.file === file);

  const others = namesOnDisk(settings);
  const namesakes = new Map<string, number>();
  for (const file of files)
    namesakes.set(keyOf(namesFor(file)[0]!), (namesakes.get(keyOf(namesFor(file)[0]!)) ?? 0) + 1);
  for (const file of files.filter((candidate) => !outputs.has(candidate)).sort()) {
    give(file, ({ name, cached }) => {
      if (cached) return !existsSync(absolutePath(settings.root, cached.file));
      return (namesakes.get(keyOf(name)) ?? 0) < 2 && (others.get(keyOf(name)) ?? name) === name;
    });
  }
  return new Map(files.map((file) => [file, outputs.get(file)!]));
}

function readUnlessForced(file: string, settings: Pick<Settings, 'root' | 'force'>): CachedFeature | undefined {
  try {
    return readCache(settings.root, file);
  } catch (error) {
    if (settings.force && error instanceof InputError) return undefined;
    throw error;
  }
}

function namesOnDisk({ root, cacheDir }: Pick<Settings, 'root' | 'cacheDir'>): Map<string, string> {
  const folder = absolutePath(root, cacheDir);
  const files = statSync(folder, { throwIfNoEntry: false })?.isDirectory() ? readdirSync(folder) : [];
  const names = files.filter((file) => file.endsWith('.json')).map((file) => file.slice(0, -'.json'.length));
  return new Map(names.map((name) => [keyOf(name), name]));
}

/** For `a/b/login.feature`: `login`, `b-login`, `a-b-login`, `a-b-login-feature`, and last a name that no other has. */
function namesFor(file: string): string[] {
  const folders = file.split('/').filter((name) => name !== '..');
  const base = folders.pop()!;
  const stem = stemOf(base);
  const names = [...folders.keys(), folders.length].map((depth) =>
    [...folders.slice(folders.length - depth), stem].join('-'),
  );
  const fullest = [...folders, base.replaceAll('.', '-')].join('-');
  return [...names, fullest, `${stem}-${hashOf(file).slice(0, 8)}`].map((name) =>
    name.replace(/[<>:"|?*\\\p{Cc}]|^\./gu, '_'),
  );
}

/** Names that some file system, or a Python module's name, would not tell apart have one key. */
function keyOf(name: string): string {
  return name
    .normalize('NFC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, '_');
}
