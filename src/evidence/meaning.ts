import { distance } from 'fastest-levenshtein';
import { normalize, wordsOf } from '../support/text.js';
import { fold } from './steady.js';
import { AXES, FILLERS, OPPOSITES, WEAK_VERBS, type Axis } from './vocabulary.js';

/**
 * How a new label relates to an old one.
 * - `reworded`: synonyms, spelling or filler words ("Place order", "Place my order").
 * - `extended`: harmless words were added or dropped ("Save", "Save product").
 * - `unrelated`: nothing is known either way.
 * - `swapped`: the same verb with another object ("Export orders", "Export leads").
 * - `changed`: another meaning ("Save", "Delete").
 */
export type Wording = 'same' | 'reworded' | 'extended' | 'unrelated' | 'swapped' | 'changed';

interface Meaning {
  axis: Axis;
}

interface Term {
  word: string;
  meanings: readonly Meaning[];
}

const MEANINGS = new Map<string, Meaning[]>();
for (const [axis, lines] of Object.entries(AXES) as [Axis, string[]][]) {
  for (const line of lines) {
    const meaning = { axis };
    for (const word of line.split(' ')) MEANINGS.set(word, [...(MEANINGS.get(word) ?? []), meaning]);
  }
}
const LONGEST_PHRASE = 3;
const LEAD_IN = /^\W*(go|proceed|continue|jump|take me) to (?=\S)/i;
/** As in "Card no." */
const NUMBER_SIGN = /(?<=\p{L} )(?:(?:no|nr|num)\.?|#)(?=[\s:*]*$)/iu;
/** As in "Save [s]" and "Save (Ctrl+S)". */
const SHORTCUT = /\s(\[\p{L}\]|[[(](ctrl|alt|cmd|shift|⌘)[^\])]*[\])])$/iu;
const BADGE = /\(\d+\)/g;

export function compareWording(old: string, now: string): Wording {
  if (fold(old) === fold(now)) return 'same';
  if (!old || !now) return 'unrelated';
  if (numbersDiffer(old, now) || lettersDiffer(old, now) || areOpposed(old, now)) return 'changed';
  const [was, is] = [old, now].map((label) => wordsOf(label).map(singular).join(' '));
  if (was === is && /s\b/i.test(old) !== /s\b/i.test(now)) return 'reworded';
  const readings = [true, false].map((phrases) => compareTerms(termsOf(old, phrases), termsOf(now, phrases)));
  // "Place order" is one phrase, and "Place my order" is not: word by word they agree.
  const wording =
    readings[1] === 'reworded' && !/\b(in|out|on|off|up)\b/i.test(`${old} ${now}`) ? 'reworded' : readings[0]!;
  return wording === 'reworded' && isReversed(old, now) ? 'changed' : wording;
}

/** Whether both labels only name a thing, such as "Users" and "Accounts", and say nothing of what is done to it. */
export function areNouns(old: string, now: string): boolean {
  const terms = [old, now].flatMap((label) => termsOf(label, true));
  return !numbersDiffer(old, now) && terms.every((term) => has(term, 'object'));
}

function compareTerms(old: Term[], now: Term[]): Wording {
  if (old.length === 0 || now.length === 0)
    return now.some((term) => has(term, 'destructive')) ? 'changed' : 'unrelated';
  if (old.map(({ word }) => word).join('') === now.map(({ word }) => word).join('')) return 'reworded';
  const lost = old.filter((term) => !now.some((other) => agree(term, other)));
  const added = now.filter((term) => !old.some((other) => agree(term, other)));
  const kept = old.filter((term) => !lost.includes(term));
  if (lost.length === 0 && added.length === 0) return 'reworded';
  if (contradicts(lost, added, kept)) return 'changed';
  if (kept.length === 0) return 'unrelated';
  if (lost.length === 0 || added.length === 0) return 'extended';
  return kept.some(isVerb) ? 'swapped' : 'unrelated';
}

function contradicts(lost: Term[], added: Term[], kept: Term[]): boolean {
  const differing = [...lost, ...added];
  if (lost.some((a) => added.some((b) => negates(a.word, b.word) || negates(b.word, a.word) || shareAxis(a, b))))
    return true;
  if (added.some((term) => has(term, 'destructive') && !has(term, 'action'))) return true;
  if (kept.length === 0) return false;
  if (differing.some((term) => has(term, 'qualifier'))) return true;
  // A second verb makes another command, and so does a verb put before a bare noun.
  if (kept.some(isVerb)) return differing.some((term) => isVerb(term) && !has(term, 'object'));
  return (
    (lost.length === 0 && added.some(isVerb)) || (added.length === 0 && lost.some((term) => has(term, 'destructive')))
  );
}

function termsOf(label: string, phrases: boolean): Term[] {
  const spaced = normalize(label)
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .replace(BADGE, '')
    .replace(SHORTCUT, '')
    .replace(NUMBER_SIGN, 'number')
    .replace(LEAD_IN, '');
  const words = spaced.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [...fold(spaced)];
  const terms: Term[] = [];
  const fillers: Term[] = [];
  for (let at = 0; at < words.length;) {
    let length = phrases ? LONGEST_PHRASE : 1;
    while (length > 1 && !(at + length <= words.length && MEANINGS.has(words.slice(at, at + length).join('_'))))
      length--;
    const word = words.slice(at, (at += length)).join('_');
    const meanings = MEANINGS.get(word) ?? MEANINGS.get(singular(word)) ?? [];
    (FILLERS.has(word) ? fillers : terms).push({ word: singular(word).replaceAll('_', ''), meanings });
  }
  const weakVerbs = fillers.filter(({ word }) => WEAK_VERBS.includes(word));
  return [terms, weakVerbs].find(({ length }) => length > 0) ?? fillers;
}

function singular(word: string): string {
  return word.length > 3 ? word.replace(/ies$/, 'y').replace(/(?<=ss|x|ch|sh)es$|(?<!s)s$/, '') : word;
}

function agree(a: Term, b: Term): boolean {
  if (a.word === b.word || a.meanings.some((meaning) => b.meanings.includes(meaning))) return true;
  const isSpelling = a.word.length > 5 && a.word.slice(0, 3) === b.word.slice(0, 3) && distance(a.word, b.word) === 1;
  return isSpelling && !/\d/.test(a.word + b.word) && a.word.at(-1) === b.word.at(-1);
}

const has = (term: Term, axis: Axis): boolean => term.meanings.some((meaning) => meaning.axis === axis);
const isVerb = (term: Term): boolean => has(term, 'action') || has(term, 'destructive');

function shareAxis(a: Term, b: Term): boolean {
  return (isVerb(a) && isVerb(b)) || a.meanings.some(({ axis }) => has(b, axis));
}

function negates(word: string, other: string): boolean {
  return other.length > 2 && ['un', 'de', 'dis', 'non', 'in'].some((prefix) => word === prefix + other);
}

/** A count in brackets may come or go, as in "Cart (2)", but it may not change. */
function numbersDiffer(old: string, now: string): boolean {
  const bothBadged = [old, now].every((label) => label.match(BADGE));
  const numbers = (label: string): string =>
    String((bothBadged ? label : label.replace(BADGE, '')).match(/-?\d+(?:[.,]\d+)*/g));
  return numbers(old) !== numbers(now);
}

/** "Plan A" against "Plan B". */
function lettersDiffer(old: string, now: string): boolean {
  const [a, b] = [old, now].map((label) => /\S (\p{Lu})\W*$/u.exec(label)?.[1]);
  return Boolean(a && b) && a !== b;
}

function areOpposed(old: string, now: string): boolean {
  const [a, b] = [old, now].map((label) => new Set(label.toLowerCase().match(/\p{L}+/gu))) as [
    Set<string>,
    Set<string>,
  ];
  const trades = (was: string, is: string): boolean => a.has(was) && !b.has(was) && b.has(is) && !a.has(is);
  return OPPOSITES.some(([one, other]) => trades(one, other) || trades(other, one));
}

/** "Low to high" against "High to low". */
function isReversed(old: string, now: string): boolean {
  const [a, b] = [old, now].map((label) => /(\S+) (?:to|-|→) (\S+)/.exec(label.toLowerCase()));
  return Boolean(a && b && a[1] === b[2] && a[2] === b[1]);
}
