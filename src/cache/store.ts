import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import type { Settings } from '../config/settings.js';
import { InputError } from '../support/errors.js';
import { absolutePath, findFiles, readText, readTextIfExists, writeAtomic } from '../support/files.js';
import { LIMITS } from '../support/limits.js';
import { isConflictMarker } from '../support/text.js';
import { CACHE_VERSION, type CachedFeature } from './format.js';
import { faultInCache } from './validate.js';

const REBUILD = 'Restore it from git, or compile with --force to make it again.';
/** These keys hold lists whose items each take one line. */
const ONE_LINE_EACH = new Set(['actions', 'evidence', 'table', 'candidates']);

/** `file` is the cache's project path. Undefined when there is none. */
export function readCache(root: string, file: string): CachedFeature | undefined {
  const text = readTextIfExists(absolutePath(root, file), file, LIMITS.generatedBytes);
  return text === undefined ? undefined : parseCache(text, file);
}

export function parseCache(text: string, file: string): CachedFeature {
  let stored: CachedFeature & { version?: unknown };
  try {
    stored = JSON.parse(text) as typeof stored;
  } catch (cause) {
    const line = text.split('\n').findIndex(isConflictMarker) + 1;
    if (line === 0)
      throw new InputError('This cache is damaged: it is not JSON.', { place: { file }, hint: REBUILD, cause });
    throw new InputError('This cache has merge-conflict markers.', {
      place: { file, line },
      hint: 'Keep the same side of it and of its spec, then compile again.',
    });
  }
  if (typeof stored?.version === 'number' && stored.version > CACHE_VERSION) {
    throw new InputError(
      `This cache is from a newer gen-e2e: its version is ${stored.version}, not ${CACHE_VERSION}.`,
      {
        place: { file },
        hint: 'Upgrade gen-e2e.',
      },
    );
  }
  const fault = faultInCache(stored);
  if (fault !== undefined) {
    throw new InputError(`This cache is damaged${fault && ` at ${fault.slice(1)}`}.`, {
      place: { file },
      hint: REBUILD,
    });
  }
  const { version: _version, ...cached } = stored;
  return cached;
}

export function writeCache(root: string, file: string, cached: CachedFeature): void {
  writeAtomic(absolutePath(root, file), printCache(cached), file);
}

export function printCache(cached: CachedFeature): string {
  const { file, name, spec, target, fixtures, baseUrl, timeout, specHash, scenarios } = cached;
  return `${print({ version: CACHE_VERSION, file, name, spec, target, fixtures, baseUrl, timeout, specHash, scenarios }, '', '')}\n`;
}

/** JSON in which a changed action is one changed line. */
function print(value: unknown, key: string, indent: string): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const inner = `${indent}  `;
  const block = (open: string, lines: string[], close: string): string =>
    lines.length === 0 ? open + close : `${open}\n${inner}${lines.join(`,\n${inner}`)}\n${indent}${close}`;
  if (Array.isArray(value)) {
    const printItem = (item: unknown): string =>
      ONE_LINE_EACH.has(key) ? JSON.stringify(item ?? null) : print(item, '', inner);
    return block('[', Array.from(value, printItem), ']');
  }
  const fields = Object.entries(value).filter(([, field]) => field !== undefined);
  return block(
    '{',
    fields.map(([name, field]) => `${JSON.stringify(name)}: ${print(field, name, inner)}`),
    '}',
  );
}

/** Every cache of the project, by its path. Other tools' files in the same folder are passed over. */
export function listCaches(
  settings: Pick<Settings, 'root' | 'cacheDir'>,
  except?: ReadonlySet<string>,
): Map<string, CachedFeature> {
  const { root, cacheDir } = settings;
  const caches = new Map<string, CachedFeature>();
  if (!existsSync(absolutePath(root, cacheDir))) return caches;
  for (const file of findFiles(root, [cacheDir], (name) => name.endsWith('.json') && !except?.has(name))) {
    const text = readText(absolutePath(root, file), file, LIMITS.generatedBytes);
    if (text.includes('"spec"') && text.includes('"scenarios"')) caches.set(file, parseCache(text, file));
  }
  return caches;
}

/** Only for text that holds no secret, such as a spec. Git may change its line ends. */
export function hashOf(spec: string): string {
  return createHash('sha256').update(spec.replaceAll('\r\n', '\n')).digest('hex').slice(0, 16);
}
