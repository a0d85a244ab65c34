// Whether words say that something is there, is not, or went wrong. Two texts can share every noun and still disagree.
import { normalize } from '../../../support/text.js';

const DENIAL =
  /(?:\b(?:not|no|never|none|nothing|nobody|cannot|without|unable|nicht|kein\w*|nunca|ning[uú]n\w*|sin)\b|n['’]t\b)((?:(?!\b(?:and|but|that|because)\b)[^.,;:!?])*)/gi;
const LACK =
  /\b(gone|empty|emptied|zero|hidden|invisible|absent|disappear\w*|vanish\w*|removed|deleted|cleared|close[ds]|dismissed|away)\b|(?<![\d.,-])\b0\b(?![.,]\d)/gi;
const FAILURE =
  /\b(errors?|fail\w*|invalid|denied|rejected|refused|declined|wrong|incorrect|sorry|forbidden|required|locked|warn\w*|problems?|trouble|complain\w*|unsuccessful\w*|fehler\w*)\b/i;
const SETBACK = /\b(pending|cancell?ed|expired|overdue|disabled|inactive|un(paid|sent|available|\w+ed))\b/gi;

export interface Tone {
  /** The words that "not", "no" or "without" governs. Undefined if nothing is denied. */
  denied: string | undefined;
  /** All the others. */
  affirmed: string;
}

/** `phrases` are left out: what a step quotes says nothing about its own polarity. */
export function toneOf(text: string, phrases: readonly string[] = []): Tone {
  const own = phrases.filter(Boolean).reduce((rest, phrase) => rest.replaceAll(phrase, ' '), normalize(text));
  const denials = [...own.matchAll(DENIAL)].map((match) => match[1]);
  return { denied: denials.length > 0 ? denials.join(' ') : undefined, affirmed: own.replace(DENIAL, ' ') };
}

export const lacks = (words = ''): boolean => words.search(LACK) >= 0;
export const fails = (words = ''): boolean => FAILURE.test(words);
export const withoutLack = (words: string): string => words.replace(LACK, ' ');

/** Words for a state that falls short, such as "pending" or "unpaid". */
export function setbacksIn(words: string): string[] {
  return words.match(SETBACK) ?? [];
}

/** "It is gone" and "it is not listed", but neither "it is not deleted" nor "it works without an error". */
export function saysAbsent({ affirmed, denied }: Tone): boolean {
  return lacks(affirmed) || (denied !== undefined && !lacks(denied) && !fails(denied));
}

/** "It is rejected" and "it does not go through", but not "there is no error". */
export function expectsFailure({ affirmed, denied }: Tone): boolean {
  return fails(affirmed) || (denied !== undefined && !fails(denied));
}
