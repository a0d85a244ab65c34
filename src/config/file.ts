import { distance } from 'fastest-levenshtein';
import { createJiti } from 'jiti';
import { fileURLToPath } from 'node:url';
import type { z } from 'zod';
import { InputError, messageOf } from '../support/errors.js';
import { absolutePath, readText } from '../support/files.js';
import { escapeRegExp } from '../support/text.js';
import type { Config } from './define.js';
import { writeOut } from './merge.js';
import { configSchema, KEYS } from './schema.js';

export async function readConfigFile(root: string, file: string): Promise<Config> {
  const source = readText(absolutePath(root, file), file);
  const exported = await evaluate(root, file, source);
  if (typeof exported !== 'object' || exported === null || Array.isArray(exported)) {
    throw new InputError(`${file} does not export its settings.`, {
      place: { file },
      hint: 'End it with: export default defineConfig({ … });',
    });
  }
  const parsed = configSchema.safeParse(writeOut(exported));
  if (parsed.success) return parsed.data;
  throw describeIssue(parsed.error.issues[0]!, file, source);
}

async function evaluate(root: string, file: string, source: string): Promise<unknown> {
  // The alias lets the file import `defineConfig` where gen-e2e is installed elsewhere, and loads nothing more.
  const alias = { 'gen-e2e': fileURLToPath(new URL('define', import.meta.url)) };
  const jiti = createJiti(import.meta.url, { alias, moduleCache: false, interopDefault: false });
  try {
    const options = { filename: absolutePath(root, file), async: true, forceTranspile: true };
    const module = (await jiti.evalModule(source, options)) as { __esModule?: true; default?: unknown } | undefined;
    return module?.__esModule ? await module.default : module;
  } catch (cause) {
    const where = new RegExp(`${escapeRegExp(file)}:(\\d+)`).exec((cause as Error | undefined)?.stack ?? '');
    const place = { file, ...(where && { line: Number(where[1]) }) };
    throw new InputError(`Cannot load ${file}: ${messageOf(cause).split('\n')[0]!.trim()}`, { place, cause });
  }
}

function describeIssue(issue: z.core.$ZodIssue, file: string, source: string): InputError {
  const unknown = issue.code === 'unrecognized_keys' ? issue.keys[0] : undefined;
  const keys = [...issue.path.map(String), ...(unknown === undefined ? [] : [unknown])];
  const place = { file, line: lineOf(keys, source) };
  if (unknown === undefined) return new InputError(`"${keys.join('.')}" is not valid: ${issue.message}.`, { place });
  const known = KEYS[String(issue.path.at(-1) ?? '')] ?? [];
  const near = known.find((key) => distance(key.toLowerCase(), unknown.toLowerCase()) <= Math.min(2, key.length / 3));
  const hint = near ? `Did you mean "${near}"?` : `The settings are: ${known.join(', ')}.`;
  return new InputError(`"${keys.join('.')}" is not a setting.`, { place, hint });
}

function lineOf(keys: string[], source: string): number {
  let offset = 0;
  for (const key of keys) {
    offset += Math.max(0, source.slice(offset).search(new RegExp(`\\b${escapeRegExp(key)}['"]?\\s*:`)));
  }
  return source.slice(0, offset).split('\n').length;
}
