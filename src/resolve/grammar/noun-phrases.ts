import { doubtOfCapitals, doubtOfPhrase, doubtOfScope, isMisread } from './doubts.js';
import type { Thing } from './intent.js';
import type { Language } from './language.js';
import { listOf, type Parse, type Parser } from './parser.js';
import type { Captures, Scope } from './slots.js';
import { isA, isBare } from './things.js';
import { keyOf, type Token } from './tokens.js';
import { hasWord } from './words.js';

interface Phrase {
  thing: Thing;
  plural: boolean;
}

function readPhrases(parser: Parser, at: number): Parse<Phrase>[] {
  const { language, tokens } = parser;
  return parser.once(`phrase ${at}`, () =>
    parser.rule('thing', at).flatMap(({ value: captures, end, cost }) => {
      const read = thingOf(captures);
      if (!read || isMisread(captures, language, end === tokens.length)) return [];
      const doubt = doubtOfPhrase(captures, language) + (at > 0 ? doubtOfCapitals(captures, tokens.slice(at)) : 0);
      const plural = captures.noun?.plural ?? false;
      const isMine = captures.mine && read.noun === 'image';
      const meant = senses(withOwnLabel(isMine ? { ...read, mine: true } : read), language);
      return [...labelledByNumber(captures, read, tokens.slice(at, end), language), ...meant].map((thing) => ({
        value: { thing, plural },
        end,
        cost: cost + doubt,
      }));
    }),
  );
}

/** "Button ONE" and "link 2" are the ones that say so, if the page has them. */
function labelledByNumber({ number, noun }: Captures, thing: Thing, tokens: Token[], language: Language): Thing[] {
  if (number === undefined || !noun || !isA(noun, 'button', 'link', 'tab')) return [];
  const text = tokens.find(({ key, text }) => (language.numbers.get(key) ?? text) === String(number))?.text;
  return text
    ? [
        {
          label: { text, quoted: false },
          noun: noun.noun,
          nounText: noun.text,
          ...(thing.scope && { scope: thing.scope }),
        },
      ]
    : [];
}

function thingOf(captures: Captures): Thing | undefined {
  const { compound, quoted, kind, number, extreme, pronoun, column, owner } = captures;
  const { label = compound?.label ?? quoted, noun = compound?.noun } = captures;
  if (owner && captures.scope) return undefined;
  if (number !== undefined && (number < 1 || !Number.isInteger(number))) return undefined;
  const scope: Scope | undefined = owner ? { relation: 'beside', thing: { label: owner } } : captures.scope;
  const position = number === undefined ? captures.position : number - 1;
  return {
    ...(label && { label }),
    ...(kind && { nounText: kind }),
    ...(noun && { noun: noun.noun, nounText: noun.text }),
    ...(position !== undefined && { position }),
    ...(extreme && { extreme }),
    ...(pronoun && (!noun || isA(noun, 'row', 'item')) && { pronoun: true }),
    ...(column && { column }),
    ...(scope && { scope }),
  };
}

/** `the row for "Bob"` is the "Bob" row. */
function withOwnLabel(thing: Thing): Thing {
  const { noun, nounText, scope, ...rest } = thing;
  if (!isA(thing, 'row', 'item') || scope?.relation !== 'beside' || Object.keys(rest).length > 0) return thing;
  const owner = scope.thing;
  return owner.label && !owner.noun && owner.position === undefined ? { ...owner, noun, nounText } : thing;
}

function senses(thing: Thing, { labelledNouns, namingNouns }: Language): Thing[] {
  const { nounText = '' } = thing;
  if (!thing.label && namingNouns?.has(keyOf(nounText)))
    return [{ ...thing, label: { text: nounText, quoted: false } }];
  const nouns = thing.label && labelledNouns?.get(keyOf(nounText));
  return nouns ? nouns.map((noun) => ({ ...thing, noun })) : [thing];
}

export function readThing(parser: Parser, at: number): Parse<Thing>[] {
  return readPhrases(parser, at).flatMap((parse) => (parse.value.plural ? [] : { ...parse, value: parse.value.thing }));
}

export function readGroup(parser: Parser, at: number): Parse<Thing>[] {
  return readPhrases(parser, at).map((parse) => ({ ...parse, value: parse.value.thing }));
}

export function readScope(parser: Parser, at: number): Parse<Scope>[] {
  return parser.rule('scope', at).flatMap(({ value: { relation, group: thing }, end, cost }) => {
    if (!relation || !thing) return [];
    // "On the page" says nothing, and a "Log in button" is not inside a button.
    const holdsNothing = isA(thing, 'page') || (relation === 'in' && isA(thing, 'button', 'link', 'icon'));
    if (holdsNothing && !thing.label) return [];
    const doubt = doubtOfScope(thing, parser.tokens.slice(at, end), parser.language);
    return [{ value: { relation, thing }, end, cost: cost + doubt }];
  });
}

export function readThings(parser: Parser, at: number, separator: string): Parse<Thing[]>[] {
  const runsOn = ({ thing: { label } }: Phrase): boolean =>
    label?.quoted === false && (label.text.includes(',') || hasWord(label, parser.language, 'meaningful'));
  return listOf(parser, at, (start) => readPhrases(parser, start), separator)
    .filter(({ value }) => value.length === 1 || !value.some(runsOn))
    .map((list) => ({ ...list, value: spelledOut(list.value) }));
}

/** In `the Name and City fields under Shipping` the noun and scope go for both. `a row with "A" and "B"` is one row. */
function spelledOut(phrases: Phrase[]): Thing[] {
  const [first, ...others] = phrases;
  const last = phrases.at(-1);
  if (!first || !last) return [];
  const shared = [first, last].find(({ plural }) => plural)?.thing;
  const isOneRow = isA(first.thing, 'row', 'item') && !first.plural && others.every(({ thing }) => isBare(thing));
  return phrases.map(({ thing }, index) => ({
    ...(isOneRow && index > 0 && { scope: { relation: 'in', thing: first.thing } }),
    ...(shared?.noun && !thing.noun && { noun: shared.noun, nounText: shared.nounText }),
    ...(last.thing.scope && { scope: last.thing.scope }),
    ...thing,
  }));
}
