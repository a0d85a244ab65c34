import type { PageNode } from '../../page/node.js';
import { wordsOf } from '../../support/text.js';
import { SYNONYMS } from '../rules/match/lexicon.js';

/** Words that say how a step is put, rather than what it is about. */
const FILLER = new Set(
  (
    'i we he she they it its my our his her their them this that these those the a an and or but so then when if of ' +
    'to in on at into onto from for with by as is are was were be been being am has have had do does did will shall ' +
    'should must can there user click clicks press presses see sees type types enter enters fill fills verify ' +
    'shown displayed visible button link field page icon not no up s t el la los las de del en un una y que der die ' +
    'das und ich auf den dem ein eine le les je du et'
  ).split(' '),
);

const FIRST_SYNONYM = new Map(SYNONYMS.toReversed().flatMap((group) => group.map((word) => [word, group[0] ?? word])));
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u;

function stem(word: string): string {
  if (word.length < 4 || /\d/.test(word)) return word;
  const root = word.replace(/(ies|ied)$/, 'y').replace(/(?<=...)(ing|ed|es|(?<!s)s|e)$/, '');
  return root.replace(/(\p{L})\1$/u, '$1');
}

/** What a text is about: its words, such that "signs in", "Login" and "logged in" come out alike. */
export function termsOf(text: string): Set<string> {
  const joined = text.replace(/\b(log|sign)(?:s|ged|ed|ging|ing)?[ -]?(in|on|out|off|up)\b/gi, (_, verb, way) =>
    `${verb}${way}`.toLowerCase(),
  );
  const words = wordsOf(joined).flatMap((word) => (UNSPACED.test(word) ? pairsOf(word) : word));
  return new Set(words.filter((word) => !FILLER.has(word)).map(termOf));
}

function termOf(word: string): string {
  const known = [word, word.replace(/[sd]$/, ''), stem(word)].find((form) => FIRST_SYNONYM.has(form));
  return stem(FIRST_SYNONYM.get(known ?? '') ?? word);
}

function pairsOf(word: string): string[] {
  const letters = [...word];
  return letters.length < 2 ? letters : letters.slice(1).map((letter, index) => `${letters[index]}${letter}`);
}

/** The word of a text that a term stands for, to show to a person. */
export function wordFor(term: string, text: string): string {
  return wordsOf(text).find((word) => termsOf(word).has(term)) ?? term;
}

export function shared(a: ReadonlySet<string>, b: ReadonlySet<string>): string[] {
  return [...a].filter((term) => b.has(term));
}

/** Everything by which a person may know the element. A container's whole text is too much. */
export function wordingOf(node: PageNode): string {
  return [...node.labels.map(({ text }) => text), node.text.length <= 300 ? node.text : node.ownText].join(' ');
}

export const isAddress = (text: string): boolean => /^(\/|\w+:\/\/)/.test(text);

const PLACES = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth', 'seventh', 'eighth', 'ninth', 'tenth'];

/** The positions that a step names, counted from 0; -1 is the last. */
export function placesIn(text: string): number[] {
  return wordsOf(text).flatMap((word) => {
    if (word === 'last' || word === 'bottom') return [-1];
    if (word === 'top') return [0];
    const place = /^\d+(st|nd|rd|th)$/.test(word) ? parseInt(word) - 1 : PLACES.indexOf(word);
    return place < 0 ? [] : [place];
  });
}
