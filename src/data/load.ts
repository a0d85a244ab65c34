import type { Settings } from '../config/settings.js';
import { isSecretName, variableName } from '../secrets/names.js';
import type { Secrets } from '../secrets/secrets.js';
import { InputError } from '../support/errors.js';
import { absolutePath, findFiles, readText, stemOf } from '../support/files.js';
import { checkLimit, linesWithinLimits } from '../support/limits.js';
import { isConflictMarker } from '../support/text.js';
import type { Entry, Reader } from './entry.js';

/** Each loads its parser only when there is such a file. */
const READERS: [RegExp, () => Promise<Reader>][] = [
  [/\.(txt|properties|ini|env)$/i, async () => (await import('./text.js')).readTextData],
  [/\.json$/i, async () => (await import('./tree.js')).readJsonData],
  [/\.ya?ml$/i, async () => (await import('./tree.js')).readYamlData],
  [/\.[ct]sv$/i, async () => (await import('./csv.js')).readCsvData],
];

/**
 * Test data by the name that a step writes in `${name}`. A value under a secret-looking key is adopted, and stands
 * here as its `${VARIABLE}`. A name to which two files give different values gets each file's name in front.
 */
export async function loadData(
  settings: Pick<Settings, 'root' | 'data'>,
  secrets: Secrets,
): Promise<Record<string, string>> {
  const entries: Entry[] = [];
  for (const file of findFiles(settings.root, settings.data, (name) => READERS.some(([kind]) => kind.test(name)))) {
    const reader = await READERS.find(([kind]) => kind.test(file))?.[1]();
    if (!reader)
      throw new InputError(`${file} is not test data.`, { place: { file }, hint: 'Use .txt, .json, .yml or .csv.' });
    for (const entry of reader(textOf(settings.root, file), file)) {
      checkLimit('dataEntries', entries.push(entry), entry.place);
    }
  }
  const data = [...byName(entries)].map(([name, { keys, value }]) => {
    const key = keys.findLast((part) => !/^\d+$/.test(part)) ?? '';
    const isSecret =
      value !== '' &&
      !/^\$\{\w+\}$/.test(value) &&
      (isSecretName(key) || /^(passwords|secrets|tokens)$/i.test(keys.at(-2) ?? ''));
    return [name, isSecret ? `\${${secrets.adopt(value, variableName(name))}}` : value] as const;
  });
  return Object.fromEntries(data);
}

/** In a table, a conflict's markers and a pasted code fence would pass for rows. */
function textOf(root: string, file: string): string {
  const lines = linesWithinLimits(readText(absolutePath(root, file), file), file);
  const line = lines.findIndex(isConflictMarker) + 1;
  if (line > 0) throw new InputError('This file has a merge conflict.', { place: { file, line } });
  const last = lines.findLastIndex((each) => each.trim() !== '');
  const isFenced = last > 0 && /^```\w*$/.test(lines[0]!.trim()) && lines[last]!.trim() === '```';
  return (isFenced ? ['', ...lines.slice(1, last)] : lines).join('\n');
}

function byName(entries: Entry[]): Map<string, Entry> {
  const nameOf = (entry: Entry): string => entry.keys.map((key) => key.trim().replace(/[\s${}]+/g, '_')).join('.');
  const first = new Map(entries.toReversed().map((entry) => [nameOf(entry), entry]));
  const contested = new Set(entries.filter((entry) => first.get(nameOf(entry))!.value !== entry.value).map(nameOf));
  const named = new Map<string, Entry>();
  for (const entry of entries) {
    const stem = stemOf(entry.place.file);
    const name = nameOf(contested.has(nameOf(entry)) ? { ...entry, keys: [stem, ...entry.keys] } : entry);
    const other = named.get(name) ?? entry;
    if (other.value !== entry.value) {
      throw new InputError(
        `"${nameOf(entry)}" already has another value, at ${other.place.file}:${other.place.line}.`,
        {
          place: entry.place,
          hint: 'Give each its own name.',
        },
      );
    }
    named.set(name, other);
  }
  return named;
}
