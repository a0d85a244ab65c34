import type { Action } from '../actions/action.js';
import { mapValues } from '../actions/texts.js';
import { describeValue, type Part, type Value } from '../actions/value.js';
import { escapeRegExp, normalize } from '../support/text.js';
import { joined } from './values.js';

/** A value that is only known when the test runs, and how the page shows it in this pass. */
export interface Echo {
  part: Exclude<Part, string>;
  text: string;
}

const WORD = String.raw`[\p{L}\p{N}]`;

function patternOf({ part, text }: Echo, ignoreCase = false): RegExp {
  const spelled = [...new Set([text, normalize(text)])].map(escapeRegExp).join('|');
  // A remembered "3" is only ever the whole text: inside other text it is more likely another 3.
  const whole = normalize(text).length < 3 ? `^(?:${spelled})$` : `(?<!${WORD})(?:${spelled})(?!${WORD})`;
  return new RegExp('variable' in part ? whole : spelled, ignoreCase ? 'iu' : 'u');
}

function split(text: string, echoes: readonly Echo[], ignoreCase?: boolean): Part[] {
  const [echo, ...others] = echoes;
  if (!echo) return [text];
  const pieces = text.split(patternOf(echo, ignoreCase));
  return pieces.flatMap((piece, index) => [...(index > 0 ? [echo.part] : []), ...split(piece, others, ignoreCase)]);
}

function longestFirst(echoes: readonly Echo[]): Echo[] {
  return echoes.filter(({ text }) => normalize(text) !== '').sort((a, b) => b.text.length - a.text.length);
}

/** The action with each echo replaced by a read of its value, so that it holds on every run and stores no secret. */
export function withoutEchoes<T extends Action>(action: T, echoes: readonly Echo[]): T {
  const sorted = longestFirst(echoes);
  return mapValues(action, (value, match): Value => {
    const parts = typeof value === 'string' ? [value] : value;
    return joined(parts.flatMap((part) => (typeof part === 'string' ? split(part, sorted, match?.ignoreCase) : part)));
  });
}

/** Text with `${NAME}` in place of each echo. */
export function describeEchoes(text: string, echoes: readonly Echo[]): string {
  return describeValue(split(text, longestFirst(echoes), true));
}

/** A copy of plain JSON in which every string has gone through `change`. */
export function mapStrings<T>(data: T, change: (text: string) => string): T {
  return JSON.parse(JSON.stringify(data), (_, item: unknown) => (typeof item === 'string' ? change(item) : item)) as T;
}
