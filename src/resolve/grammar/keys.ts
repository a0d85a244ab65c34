import type { Language } from './language.js';
import type { Parse, Parser } from './parser.js';
import { keyOf } from './tokens.js';

const MODIFIERS = new Set(['Control', 'Shift', 'Alt', 'Meta', 'ControlOrMeta']);
const LONGEST_CHORD = 5;

/** `Enter`, `"arrow down"`, `Ctrl + A`. With `any`, also a key that might as well be a button's label. */
export function readKey(parser: Parser, at: number, any: boolean): Parse<string>[] {
  const tokens = parser.tokens.slice(at, at + LONGEST_CHORD);
  return tokens.flatMap((_, index) => {
    const written = tokens.slice(0, index + 1).map(({ text }) => text);
    const key = chordOf(written.join(' '), parser.language, any);
    return key ? [{ value: key, end: at + index + 1, cost: 0 }] : [];
  });
}

function chordOf(text: string, language: Language, any: boolean): string | undefined {
  const names =
    text.length > 1 ? text.split(/[+]|(?<=^(?:ctrl|shift|alt|cmd))[- ](?!\+)/i).map((name) => name.trim()) : [text];
  const keys = names.map((name) => keyNamed(name, language, any || names.length > 1));
  if (keys.includes(undefined) || !keys.slice(0, -1).every((key) => MODIFIERS.has(key ?? ''))) return undefined;
  // In a shortcut the capital is only a way of writing it: Ctrl+A has no Shift.
  return keys
    .map((key) => (keys.length > 1 && key?.length === 1 && !keys.includes('Shift') ? key.toLowerCase() : key))
    .join('+');
}

function keyNamed(name: string, language: Language, any: boolean): string | undefined {
  if (/^f(?:[1-9]|1[0-2])$/i.test(name)) return name.toUpperCase();
  const key = language.keys.get(keyOf(name));
  if (key || !any) return key;
  return /^[!-~]$/.test(name) ? name : language.labelKeys.get(keyOf(name));
}
