import { normalize } from '../support/text.js';
import { textPattern } from './helpers/pattern.js';
import { describeValue, type TextMatch, type Value } from './value.js';

export type Reveal = (value: Value) => string;

/** The expression that a spec tests text with. */
export function patternOf(match: TextMatch, reveal: Reveal = describeValue): RegExp {
  return textPattern(reveal(match.value), match.mode, match.ignoreCase ? 'i' : '');
}

let last: { key: string; pattern: RegExp } | undefined;

export function matches(match: TextMatch, text: string, reveal: Reveal = describeValue): boolean {
  // Callers test one match against every node of a page.
  const key = `${match.mode} ${match.ignoreCase} ${reveal(match.value)}`;
  if (last?.key !== key) last = { key, pattern: patternOf(match, reveal) };
  return last.pattern.test(normalize(text));
}
