import type { Noun, Thing } from './intent.js';
import type { Language } from './language.js';
import { listOf, type Parse, type Parser } from './parser.js';
import type { Captures, Scope } from './slots.js';
import { keyOf } from './tokens.js';
import { hasWord } from './words.js';

/** Nouns that seldom end a label. The others often do: "Add item", "Create this page". */
export const CONTROLS = new Set<Noun>([
  'button',
  'link',
  'icon',
  'field',
  'textarea',
  'dropdown',
  'checkbox',
  'radio',
  'heading',
  'header',
]);

const STRUCTURES = new Set<Noun>(['page', 'table', 'row', 'form', 'dialog', 'frame']);

interface Phrase {
  thing: Thing;
  plural: boolean;
}

function readPhrases(parser: Parser, at: number): Parse<Phrase>[] {
  return parser.once(`phrase ${at}`, () =>
    parser.rule('thing', at).flatMap(({ value: captures, end, cost }) => {
      const thing = thingOf(captures);
      if (!thing || isMisread(captures, parser)) return [];
      // "My account" and "This week" are labels.
      const capitalArticle = captures.the && at > 0 && /^\p{Lu}/u.test(parser.tokens[at]?.text ?? '');
      const doubt = doubtOf(captures, parser.language) + (capitalArticle ? 3 : 0);
      const plural = captures.noun?.plural ?? false;
      return senses(thing, parser.language).map((sense) => ({
        value: { thing: sense, plural },
        end,
        cost: cost + doubt,
      }));
    }),
  );
}

function senses(thing: Thing, { labelledNouns }: Language): Thing[] {
  const nouns = thing.label && labelledNouns?.get(keyOf(thing.nounText ?? ''));
  return nouns ? nouns.map((noun) => ({ ...thing, noun })) : [thing];
}

function thingOf(captures: Captures): Thing | undefined {
  const { compound, quoted, kind, position, number, extreme, pronoun, column, owner } = captures;
  const { label = compound?.label, noun = compound?.noun } = captures;
  if (owner && captures.scope) return undefined;
  const scope = owner ? { relation: 'beside' as const, thing: { label: owner } } : captures.scope;
  if (number !== undefined && (number < 1 || !Number.isInteger(number))) return undefined;
  const words = label ?? quoted;
  // `the row for "Bob"` is the "Bob" row.
  if (
    noun &&
    !words &&
    scope?.relation === 'beside' &&
    isRecord(noun.noun) &&
    isNamed(scope.thing) &&
    position === undefined &&
    !number &&
    !extreme
  ) {
    return { ...scope.thing, noun: noun.noun, nounText: noun.text };
  }
  const index = number === undefined ? position : number - 1;
  return {
    ...(words && { label: words }),
    ...(kind && { nounText: kind }),
    ...(noun && { noun: noun.noun, nounText: noun.text }),
    ...(index !== undefined && { position: index }),
    ...(extreme && { extreme }),
    ...(pronoun && (!noun || isRecord(noun.noun)) && { pronoun: true }),
    ...(column && { column }),
    ...(scope && { scope }),
  };
}

/** "I", "the table" and "a product" are not labels, and in "row 3", "3 rows" and "items left" the noun has none. */
function isMisread({ label, noun, the, some, scope, nounFirst, number }: Captures, { language }: Parser): boolean {
  if (number !== undefined)
    return !language.capitalizesNouns && /^\p{Lu}/u.test(noun?.text ?? '') && noun?.noun === 'item';
  if (!label || label.quoted) return false;
  if (noun)
    return nounFirst
      ? noun.plural || /^\d+$/.test(label.text)
      : noun.plural && (/^\d+$/.test(label.text) || language.numbers.has(label.text));
  if (language.words.people.has(label.text.toLowerCase()) && (!scope || label.text === 'I'))
    return label.text !== 'User';
  if (some && label.text === label.text.toLowerCase()) return true;
  const named = nounNamed(label.text, language);
  return named !== undefined && ((the !== undefined && CONTROLS.has(named)) || STRUCTURES.has(named));
}

export function nounNamed(key: string, language: Language): Noun | undefined {
  return [key, ...language.singulars(key)].map((form) => language.nouns.get(form)).find(Boolean);
}

function isRecord(noun: Noun): boolean {
  return noun === 'row' || noun === 'item';
}

function isNamed({ label, noun, position }: Thing): boolean {
  return label !== undefined && !noun && position === undefined;
}

/** How much likelier it is that the noun or ordinal is simply part of the label. */
function doubtOf(captures: Captures, language: Language): number {
  const { label, quoted, noun, position, number, extreme, the, named, column, nounFirst } = captures;
  const placed = position !== undefined || extreme !== undefined;
  if (quoted || label?.quoted || named || column) return 0;
  if (!noun) return placed ? 1.5 : 0;
  const capital = !language.capitalizesNouns && /^\p{Lu}/u.test(noun.text);
  if (number !== undefined) return noun.noun === 'item' ? 2 : 0;
  if (!label) return capital && !placed ? 1.25 : 0;
  if (nounFirst) return !capital && /^\p{Lu}/u.test(label.text) ? 0.25 : 2;
  if (CONTROLS.has(noun.noun)) return placed && !the ? 1.5 : 0;
  return (the ? 0 : 1.25) + (capital ? 1.25 : 0);
}

export function readThing(parser: Parser, at: number): Parse<Thing>[] {
  return readPhrases(parser, at)
    .filter(({ value }) => !value.plural)
    .map(unwrap);
}

export function readGroup(parser: Parser, at: number): Parse<Thing>[] {
  return readPhrases(parser, at).map(unwrap);
}

function unwrap(parse: Parse<Phrase>): Parse<Thing> {
  return { ...parse, value: parse.value.thing };
}

export function readScope(parser: Parser, at: number): Parse<Scope>[] {
  return parser.rule('scope', at).flatMap(({ value: { relation, group: thing }, end, cost }) => {
    // A "Log in button" is not inside a button.
    if (
      !relation ||
      !thing ||
      (!thing.label && isA(thing, 'page', 'button', 'link', 'icon') && (relation === 'in' || thing.noun === 'page'))
    )
      return [];
    // "Log in again" is likelier to be one label than "Log" inside "again".
    const bare =
      thing.label?.quoted === false &&
      !parser.tokens.slice(at, Math.min(end, at + 3)).some(({ key }) => parser.language.words.articles.has(key));
    const doubt = bare ? (/^\p{Lu}/u.test(thing.label?.text ?? '') ? 1 : 3) : 0;
    const nounAlone = !thing.label && end === at + 2 ? 3 : 0;
    return [{ value: { relation, thing }, end, cost: cost + doubt + nounAlone }];
  });
}

/** In `the Name and City fields under Shipping`, the last one's noun and scope go for all. */
export function readThings(parser: Parser, at: number, separator: string): Parse<Thing[]>[] {
  return listOf(parser, at, (start) => readPhrases(parser, start), separator).flatMap((list) => {
    const [first, last] = [list.value[0], list.value.at(-1)];
    if (!first || !last) return [];
    const named = [first, last].find(({ plural }) => plural)?.thing;
    // `a row with "A" and "B"` is one row.
    const row =
      isA(first.thing, 'row', 'item') && !first.plural && list.value.slice(1).every(({ thing }) => isBare(thing));
    const things = list.value.map(({ thing }, index) => ({
      ...(row && index > 0 && { scope: { relation: 'in' as const, thing: first.thing } }),
      ...(named?.noun && !thing.noun && { noun: named.noun, nounText: named.nounText }),
      ...(last.thing.scope && { scope: last.thing.scope }),
      ...thing,
    }));
    const tangled =
      things.length > 1 &&
      things.some(
        ({ label }) =>
          label && (hasWord(label, parser.language, 'meaningful') || (!label.quoted && label.text.includes(','))),
      );
    return tangled ? [] : [{ ...list, value: things }];
  });
}

/** Adds an outer scope. */
export function within(thing: Thing, scope: Scope | undefined): Thing {
  if (!scope) return thing;
  return { ...thing, scope: thing.scope ? { ...thing.scope, thing: within(thing.scope.thing, scope) } : scope };
}

/** Only words, with no noun, position or scope. */
export function isBare(thing: Thing): boolean {
  return thing.label !== undefined && Object.keys(thing).length === 1;
}

/** Quotes or a noun show where it begins and ends. */
export function isDelimited(thing: Thing): boolean {
  return thing.label?.quoted === true || thing.noun !== undefined;
}

export function isA(thing: Thing | undefined, ...nouns: Noun[]): boolean {
  return thing?.noun !== undefined && nouns.includes(thing.noun);
}

/** What is ticked is a checkbox, even if the step calls it a box. */
export function asTickable(thing: Thing): Thing {
  return isA(thing, 'field') ? { ...thing, noun: 'checkbox' } : thing;
}
