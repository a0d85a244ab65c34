// Which readings of a noun phrase are wrong, and which are merely less likely. A word of a label costs 1.
import type { Noun, Thing } from './intent.js';
import type { Language } from './language.js';
import type { Captures } from './slots.js';
import { CONTROLS } from './things.js';
import { isCapitalized, keyOf, type Token } from './tokens.js';
import { nounNamed } from './words.js';

const STRUCTURES = new Set<Noun>(['page', 'table', 'row', 'form', 'dialog', 'frame']);

export function isMisread(captures: Captures, language: Language, endsStep: boolean): boolean {
  const { label, noun, the, some, scope, nounFirst, number } = captures;
  // "Item 700" is a label, never a position.
  if (number !== undefined) return noun?.noun === 'item' && looksLikeLabel(noun.text, language);
  // "The top bar" is one noun.
  if (captures.extreme && noun && !label && language.nouns.has(`${captures.extreme} ${keyOf(noun.text)}`)) return true;
  if (!label || label.quoted) return false;
  const { text } = label;
  // "Select data" is no dropdown.
  if (noun && nounFirst && looksLikeLabel(noun.text, language) && !isCapitalized(text)) return true;
  // In "row 3", "items left" and "3 rows" the noun has no label.
  const isNumber = /^\d+$/.test(text) || language.numbers.has(text);
  if (noun) return nounFirst ? noun.plural || isNumber : noun.plural && isNumber;
  // Nor are "I", "a product" and "the table" labels.
  if (text === 'I' || (language.words.people.has(text) && !scope && !endsStep)) return true;
  if (some && text === text.toLowerCase()) return true;
  const named = nounNamed(text, language);
  return named !== undefined && (STRUCTURES.has(named) || (the !== undefined && CONTROLS.has(named)));
}

/** How much likelier it is that the noun or ordinal is simply part of the label. */
export function doubtOfPhrase(captures: Captures, language: Language): number {
  const { label, quoted, noun, position, number, extreme, the, named, column, nounFirst } = captures;
  const placed = position !== undefined || extreme !== undefined;
  if (quoted || label?.quoted || named || column) return 0;
  if (!noun) return placed ? 1.5 : 0;
  const capital = looksLikeLabel(noun.text, language);
  if (number !== undefined) return noun.noun === 'item' ? 2 : 0;
  if (!label) return capital && !placed ? 1.25 : 0;
  if (nounFirst) return !capital && isCapitalized(label.text) ? 0.25 : 2;
  if (CONTROLS.has(noun.noun)) return placed && !the ? 1.5 : 0;
  return (the ? 0 : 1.25) + (capital ? 1.25 : 0);
}

/** Inside a sentence, a capital makes an article or ordinal part of the label: "My account", "the Last login field". */
export function doubtOfCapitals({ the, label, position, extreme }: Captures, tokens: Token[]): number {
  const counted = label?.quoted === false && (position !== undefined || extreme !== undefined);
  const leading = tokens.slice(0, Number(Boolean(the)) + Number(counted));
  return leading.some(({ text }) => isCapitalized(text)) ? 3 : 0;
}

/** Without an article or quotes, "Log in again" and "Sign in tab" are likelier to have no scope. */
export function doubtOfScope({ label }: Thing, tokens: Token[], language: Language): number {
  if (label?.quoted || tokens.slice(0, 3).some(({ key }) => language.words.articles.has(key))) return 0;
  if (label) return isCapitalized(label.text) ? 1 : 3;
  return tokens.length === 2 ? 3 : 0;
}

function looksLikeLabel(noun: string, language: Language): boolean {
  return !language.capitalizesNouns && isCapitalized(noun);
}
