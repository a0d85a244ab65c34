import { isMap, isScalar, isSeq } from 'yaml';
import { InputError, messageOf } from '../support/errors.js';
import { LIMITS } from '../support/limits.js';
import { parseYaml } from '../support/yaml.js';
import { stemOf } from '../support/files.js';
import type { Entry } from './entry.js';

/** Nested keys are joined by dots, and the items of a list count from 1. A list at the top takes its file's name. */
export function* readYamlData(text: string, file: string): Iterable<Entry> {
  const yaml = parseYaml(text, file);
  let visits = 0;
  function* entriesOf(given: unknown, keys: string[]): Iterable<Entry> {
    const node = yaml.follow(given);
    const place = { file, line: yaml.lineOf(given) };
    if (keys.length > LIMITS.dataDepth || ++visits > Math.min(100 * text.length, 2 * LIMITS.dataEntries)) {
      throw new InputError('This is past the limits for test data: it is nested too deeply, or too large.', { place });
    }
    if (isSeq(node)) {
      for (const [index, item] of node.items.entries()) yield* entriesOf(item, [...keys, String(index + 1)]);
    } else if (isMap(node)) {
      const own = new Set(node.items.map(({ key }) => String(key)));
      for (const { key, value } of node.items) {
        if (String(key) !== '<<') yield* entriesOf(value, [...keys, String(key)]);
        else
          for (const entry of entriesOf(value, [...keys, '<<']))
            if (!own.has(entry.keys[keys.length + 1]!)) yield { ...entry, keys: entry.keys.toSpliced(keys.length, 1) };
      }
    } else {
      const isNull = !isScalar(node) || (node.type === 'PLAIN' && /^(null|~)$/.test(String(node.value)));
      yield { keys, value: isNull ? '' : String(node.value ?? ''), place };
    }
  }
  if (isScalar(yaml.root) && yaml.root.value)
    throw new InputError('Expected names with their values.', { place: { file, line: 1 } });
  if (yaml.root && !isScalar(yaml.root)) yield* entriesOf(yaml.root, isSeq(yaml.root) ? [stemOf(file)] : []);
}

/** JSON is YAML, and read as such it keeps `1.50` and long numbers as typed. */
export function readJsonData(text: string, file: string): Iterable<Entry> {
  try {
    if (text.trim() !== '') JSON.parse(text);
  } catch {
    // The engine's message quotes the text, which may hold a password.
    const line = firstBadLine(text);
    throw new InputError('This is not valid JSON.', {
      place: { file, line },
      hint: 'JSON takes straight double quotes, no comments and no comma before a closing bracket.',
    });
  }
  // Outside its strings, which hold none, a tab is only white space.
  return readYamlData(text.replaceAll('\t', ' '), file);
}

/** The engine gives no position for some slips, so this looks for the fewest lines that no ending would mend. */
function firstBadLine(text: string): number {
  const lines = text.trimEnd().split('\n');
  let [low, high] = [1, lines.length];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (beginsJson(`${lines.slice(0, middle).join('\n')}\n`)) low = middle + 1;
    else high = middle;
  }
  return low;
}

function beginsJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch (error) {
    const message = messageOf(error);
    return message.startsWith('Unexpected end') || Number(/at position (\d+)/.exec(message)?.[1]) === text.length;
  }
}
