import type { Noun, Words } from './intent.js';
import type { Language, Lexicon } from './language.js';
import type { Parse, Parser } from './parser.js';
import type { Slots } from './slots.js';
import { isCapitalized, keyOf } from './tokens.js';

const LONGEST_LABEL = 14;
const LONGEST_PHRASE = 3;
const PUNCTUATION = /^[,;:.]$/;

/** Whether any unquoted word is of one of these classes. */
export function hasWord(words: Words, language: Language, ...classes: (keyof Language['words'])[]): boolean {
  if (words.quoted) return false;
  return words.text.split(/[\s,;:()]+/).some((word) => classes.some((name) => language.words[name].has(keyOf(word))));
}

export function readQuoted({ tokens }: Parser, at: number): Parse<Words>[] {
  const token = tokens[at];
  return token?.quoted ? [{ value: { text: token.text, quoted: true }, end: at + 1, cost: 0 }] : [];
}

/** Each unquoted word costs something, so that a reading in which the grammar explains more words comes first. */
export function readLabel(parser: Parser, at: number): Parse<Words>[] {
  const { tokens, language } = parser;
  const { articles, links, dangling, meaningful, people } = language.words;
  const first = tokens[at];
  if (!first || first.quoted) return readQuoted(parser, at);
  const startsWithArticle = articles.has(first.key);
  const capital = isCapitalized(first.text);
  if (PUNCTUATION.test(first.key) || (at === 0 && (startsWithArticle || first.text === 'I'))) return [];
  if (!capital && (startsWithArticle || links.has(first.key) || dangling.has(first.key)))
    return readDirection(parser, at);

  const labels: Parse<Words>[] = [];
  const opensStep = at === 0 && (people.has(first.key) || meaningful.has(first.key));
  let cost = opensStep || (startsWithArticle && first.text !== 'A') ? 3 : 0;
  for (let end = at + 1; end <= at + LONGEST_LABEL; end++) {
    const token = tokens[end - 1];
    if (!token || token.quoted) break;
    const mark = PUNCTUATION.test(token.key);
    const lower = /^\p{Ll}/u.test(token.text);
    cost += mark || (lower && (links.has(token.key) || meaningful.has(token.key))) ? 2 : 1;
    if (mark || (lower && (dangling.has(token.key) || articles.has(token.key)))) continue;
    labels.push({ value: { text: parser.textOf(at, end), quoted: false }, end, cost });
  }
  return labels;
}

/** "the from field", "the next button": the few linking words that may start a label. */
function readDirection(parser: Parser, at: number): Parse<Words>[] {
  const { key = '', text = '' } = parser.tokens[at] ?? {};
  if (!parser.language.words.directions.has(key)) return [];
  const rest = parser
    .slot('label', at + 1)
    .filter(({ value }) => !value.quoted && parser.language.words.articles.has(parser.tokens[at - 1]?.key ?? ''));
  return [
    { value: { text, quoted: false }, end: at + 1, cost: 2 },
    ...rest.map(({ end, cost }) => ({ value: { text: parser.textOf(at, end), quoted: false }, end, cost: cost + 2 })),
  ];
}

export function looksLikeData({ text, quoted }: Words): boolean {
  return quoted || /[\d@]|\$\{/.test(text);
}

export function readValue(parser: Parser, at: number): Parse<Words>[] {
  return parser.slot('label', at).flatMap((parse) => {
    if (parse.value.quoted) return [parse];
    // "Bob in the Name field" and "x and press Enter" are more than a value.
    const runsOn = hasWord(lowerCaseWords(parse.value), parser.language, 'links', 'meaningful');
    if (runsOn || isVague(parse.value, parser.language)) return [];
    return [{ ...parse, cost: parse.cost + (looksLikeData(parse.value) ? -0.5 : 1) }];
  });
}

function lowerCaseWords({ text }: Words): Words {
  return { text: text.replace(/(?<!\S)\P{Ll}\S*/gu, ''), quoted: false };
}

/** "a valid password" and "the username" tell of data without giving it. "Other" and "Walk the dog" give it. */
export function isVague(words: Words, language: Language): boolean {
  if (words.quoted) return false;
  const keys = words.text.split(' ').map(keyOf);
  const { vague, articles, dataNames } = language.words;
  const capital = isCapitalized(words.text);
  if (dataNames.has(keys.at(-1) ?? '')) return true;
  if (capital && keys.length === 1) return false;
  return keys.some((key, index) => vague.has(key) || (articles.has(key) && !(capital && index > 0)));
}

function readToken(parser: Parser, at: number, shape: RegExp): Parse<Words>[] {
  const token = parser.tokens[at];
  return token && shape.test(token.text)
    ? [{ value: { text: token.text, quoted: token.quoted }, end: at + 1, cost: 0 }]
    : [];
}

export function isAddress(text: string): boolean {
  const address = /^(?:[a-z][a-z\d+.-]*:\/\/|about:|\.{0,2}\/|[#?]\S|www\.|localhost\b|\$\{\w+\}(?:\/|$))/i;
  const hostOrFile = /^[\w-]+(?:[./][\w-]+)*\.(?:com|org|net|io|dev|app|test|html?|php|aspx?|jsp)(?:[/:?#]\S*)?$/i;
  return address.test(text) || hostOrFile.test(text);
}

export function readUrl(parser: Parser, at: number): Parse<Words>[] {
  return readToken(parser, at, /./).filter(({ value }) => isAddress(value.text));
}

export function readFile(parser: Parser, at: number): Parse<Words>[] {
  return readToken(parser, at, parser.tokens[at]?.quoted ? /\S/ : /\.\w{1,5}$|^\$\{\w+\}$/);
}

function lookUp<Meaning extends string>(parser: Parser, at: number, lexicon: Lexicon<Meaning>): Parse<Meaning>[] {
  return phrasesAt(parser, at).flatMap(({ value, end }) => {
    const meaning = lexicon.get(value);
    return meaning === undefined ? [] : [{ value: meaning, end, cost: 0 }];
  });
}

function phrasesAt({ tokens }: Parser, at: number): Parse<string>[] {
  const keys = tokens.slice(at, at + LONGEST_PHRASE).map(({ key }) => key);
  return keys.map((_, index) => ({ value: keys.slice(0, index + 1).join(' '), end: at + index + 1, cost: 0 }));
}

export function readNoun(parser: Parser, at: number): Parse<Slots['noun']>[] {
  const { language } = parser;
  return phrasesAt(parser, at).flatMap(({ value: phrase, end }) => {
    const form = [phrase, ...language.singulars(phrase)].find((key) => language.nouns.has(key));
    const noun = language.nouns.get(form ?? '');
    return noun ? [{ value: { noun, text: parser.textOf(at, end), plural: form !== phrase }, end, cost: 0 }] : [];
  });
}

export function nounNamed(key: string, language: Language): Noun | undefined {
  return [key, ...language.singulars(key)].map((form) => language.nouns.get(form)).find(Boolean);
}

export function readCompound({ tokens, language }: Parser, at: number): Parse<Slots['compound']>[] {
  const [, label, text = ''] = (!tokens[at]?.quoted && /^(.+)-(\p{L}+)$/u.exec(tokens[at]?.text ?? '')) || [];
  const noun = language.nouns.get(keyOf(text));
  if (!label || !noun || language.nouns.has(tokens[at]?.key ?? '')) return [];
  return [
    { value: { label: { text: label, quoted: false }, noun: { noun, text, plural: false } }, end: at + 1, cost: 0.75 },
  ];
}

export function readOwner(parser: Parser, at: number): Parse<Words>[] {
  return parser.slot('label', at).flatMap(({ value, end, cost }) => {
    if (value.quoted) return /^['’]s$/.test(parser.tokens[end]?.text ?? '') ? [{ value, end: end + 1, cost }] : [];
    const name = /^(\p{Lu}.*)['’]s$/u.exec(value.text)?.[1];
    return name ? [{ value: { text: name, quoted: false }, end, cost: cost + 0.5 }] : [];
  });
}

export function readKind(parser: Parser, at: number): Parse<string>[] {
  if (parser.slot('noun', at).length > 0 || parser.slot('position', at).length > 0) return [];
  return readToken(parser, at, /^[\p{L}-]+$/u)
    .filter(
      ({ value }) =>
        !value.quoted &&
        !hasWord(value, parser.language, 'articles', 'links', 'meaningful', 'dangling', 'vague', 'manners'),
    )
    .map((parse) => ({ ...parse, value: parse.value.text, cost: 1 }));
}

function isIdle(text: string, parser: Parser): boolean {
  return !/[\d,;]/.test(text) && !hasWord({ text, quoted: false }, parser.language, 'meaningful', 'links');
}

export function readRemark(parser: Parser, at: number): Parse<string>[] {
  const end = parser.tokens.length;
  const text = parser.textOf(at, end);
  return parser.tokens.slice(at).some(({ quoted }) => quoted) || !isIdle(text, parser)
    ? []
    : [{ value: text, end, cost: 0 }];
}

export function readAside(parser: Parser, at: number): Parse<string>[] {
  const text = parser.tokens[at]?.key ?? '';
  return /^\(.*\)$/.test(text) && isIdle(text, parser) ? [{ value: text, end: at + 1, cost: 0 }] : [];
}

export function readNumber(parser: Parser, at: number): Parse<number>[] {
  const digits = readToken(parser, at, /^#?\d{1,9}(?:\.\d{1,2})?$/).map((parse) => ({
    ...parse,
    value: parse.value.text.replace('#', ''),
  }));
  return [...digits, ...lookUp(parser, at, parser.language.numbers)].map((parse) => ({
    ...parse,
    value: Number(parse.value),
  }));
}

export function readPosition(parser: Parser, at: number): Parse<number>[] {
  const digits = /^([1-9]\d{0,5})(?:st|nd|rd|th|\.?[ºª°]|er|ro|do)$/.exec(parser.tokens[at]?.key ?? '')?.[1];
  const positions = digits
    ? [{ value: Number(digits) - 1, end: at + 1, cost: 0 }]
    : lookUp(parser, at, parser.language.ordinals).map((parse) => ({ ...parse, value: Number(parse.value) }));
  return positions.filter(({ end }) => !parser.language.words.notCounted.has(parser.tokens[end]?.key ?? ''));
}

export function readSize(parser: Parser, at: number): Parse<[number, number]>[] {
  return [1, 3].flatMap((length) => {
    const words = parser.tokens.slice(at, at + length).map(({ text }) => text);
    const size =
      words.length === length && /^([1-9]\d{1,4}) ?(?:x|×|by|por|mal) ?([1-9]\d{1,4})(?:px)?$/i.exec(words.join(' '));
    return size ? [{ value: [Number(size[1]), Number(size[2])], end: at + length, cost: 0 }] : [];
  });
}
