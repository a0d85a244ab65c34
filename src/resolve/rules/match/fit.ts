import { distance } from 'fastest-levenshtein';
import { matches } from '../../../actions/match.js';
import type { Label } from '../../../page/node.js';
import { normalize, wordsOf } from '../../../support/text.js';
import { HARMLESS_WORDS, PICTURES, QUALIFIERS, SYNONYMS } from './lexicon.js';

/** How well a step's words name something. Smaller differences only break ties. */
export const FIT = {
  none: 0,
  /** A synonym, a plural or a slip of one letter. */
  akin: 100,
  /** Named by its id, name or test id. */
  attribute: 150,
  /** The label says more. */
  part: 200,
  icon: 250,
  /** The same, but for a counter, a shortcut or a remark in brackets. */
  trimmed: 400,
  same: 500,
} as const;

/** The least score that counts as an exact label, after penalties. */
export const EXACT = 300;

const SOURCE_PENALTY: Partial<Record<Label['source'], number>> = {
  placeholder: 4,
  title: 8,
  glyph: 8,
  caption: 12,
  column: 16,
};

export interface Wanted {
  text: string;
  quoted: boolean;
}

/** Letters and digits, keeping what changes a value: a sign, a decimal point, "C++". */
function squash(text: string): string {
  const plain = normalize(text).toLowerCase();
  return (
    plain.match(/(?<![\p{L}\p{N}])-(?=\d)|(?<=\d)[.,:/-](?=\d)|(?<=\p{L}\+?)[+#]|[\p{L}\p{M}\p{N}]/gu)?.join('') ??
    plain
  );
}

function trim(label: string): string {
  const withoutRemarks = label.replace(/\([^()]*\)|\[[^[\]]*\]/g, ' ');
  return withoutRemarks
    .split(/\s+/)
    .filter((word) => !HARMLESS_WORDS.has(squash(word)))
    .join(' ');
}

function areSynonyms(a: string, b: string): boolean {
  return SYNONYMS.some((group) => group.includes(a) && group.includes(b));
}

function isSlip(a: string, b: string): boolean {
  if (/\d/.test(a + b)) return false;
  const singular = (word: string): string => word.replace(/ies$/, 'y').replace(/e?s$|e$/, '');
  // The first letters must agree: "enable" and "unable" are no slip.
  return singular(a) === singular(b) || (a.length >= 7 && a.slice(0, 3) === b.slice(0, 3) && distance(a, b) <= 1);
}

/** "Save" may name "Save changes", but not "Save as draft"; "Page 1" is not "Page 1 2". */
function isPart(wanted: string, label: string, acts: boolean): boolean {
  if (label.length > wanted.length + 120) return false;
  const bare = wanted.replace(/[\s:?*.…]+$/, '');
  if (!bare || !matches({ value: bare, mode: 'words', ignoreCase: true }, label)) return false;
  const asked = new Set(wordsOf(wanted));
  return !acts || !wordsOf(label).some((word) => !asked.has(word) && QUALIFIERS.has(word));
}

/** `acts`: using the thing has effects, so words that would change its meaning rule it out. */
export function fitOfText(wanted: Wanted, label: string, acts = false): number {
  const [asked, offered] = [squash(wanted.text), squash(label)];
  if (!asked || !offered) return FIT.none;
  if (asked === offered) return FIT.same + (wanted.quoted && normalize(wanted.text) === label ? 1 : 0);
  const areCrosses = asked.length === 1 && offered.length === 1 && areSynonyms(asked, offered);
  if (areCrosses || asked === squash(trim(label))) return FIT.trimmed;
  // A sentence that merely mentions the words is the weakest of matches.
  if (offered.includes(asked) && isPart(wanted.text, label, acts))
    return offered.length > asked.length + 40 ? FIT.akin : FIT.part;
  if (wanted.quoted) return FIT.none;
  return areSynonyms(asked, offered) || isSlip(asked, offered) ? FIT.akin : FIT.none;
}

function fitOfLabel(wanted: Wanted, { text, source }: Label, acts: boolean): number {
  if (source !== 'icon' && source !== 'attribute') {
    const fit = fitOfText(wanted, text, acts);
    return fit && fit - (SOURCE_PENALTY[source] ?? 0);
  }
  // Nobody can quote an icon or an id, so quotes do not make these stricter.
  const fit = fitOfText({ ...wanted, quoted: false }, text, acts);
  if (fit >= FIT.trimmed) return FIT[source];
  // "The columns icon" may be called "view column".
  const isAWordOfIt = source === 'icon' && wordsOf(text).some((word) => isSlip(squash(wanted.text), word));
  return fit || (isAWordOfIt && !wordsOf(text).some((word) => QUALIFIERS.has(word))) ? FIT.akin - 20 : FIT.none;
}

/** "The plus" may be a wordless button whose icon is called "new". */
function looksLike({ text }: Wanted, labels: readonly Label[], isWordless: boolean): boolean {
  const picture = PICTURES.find(({ looks }) => looks.has(squash(text)));
  if (!picture || !isWordless) return false;
  const words = labels
    .filter(({ source }) => ['icon', 'name', 'title'].includes(source))
    .flatMap((label) => wordsOf(label.text));
  return words.some((word) => picture.means.has(word)) && !words.some((word) => QUALIFIERS.has(word));
}

/** `isWordless`: the control shows no words, though it may have some for screen readers. */
export function fitOfLabels(
  wanted: Wanted,
  labels: readonly Label[],
  acts = false,
  isWordless = !labels.some(({ source, text }) => source === 'text' && /\p{L}/u.test(text)),
): number {
  const fits = labels.map((label) => fitOfLabel(wanted, label, acts));
  const best = Math.max(FIT.none, ...fits);
  if (best === FIT.none && looksLike(wanted, labels, isWordless)) return FIT.akin - 40;
  const shownFit = Math.max(FIT.none, ...fits.filter((_, index) => labels[index]?.source !== 'attribute'));
  // An id must not overrule what a button says: "Export All" with the id "export-selected" exports all.
  const saysOtherwise = labels.some(
    ({ source, text }) => (source === 'name' || source === 'text') && /\p{L}{2}/u.test(text),
  );
  if (acts && saysOtherwise && shownFit === FIT.none && wanted.quoted) return FIT.none;
  return best === FIT.part && fits.includes(FIT.attribute) ? best + 2 : best;
}
