import { readKey } from './keys.js';
import { listOf, type Parse, type Parser, type SlotReaders } from './parser.js';
import { readSentence } from './sentences.js';
import type { Slots } from './slots.js';
import { readGroup, readScope, readThing, readThings } from './noun-phrases.js';
import * as words from './words.js';

function readPair(parser: Parser, at: number): Parse<Slots['pairs'][number]>[] {
  return parser.rule('pair', at).flatMap((parse) => {
    const { thing: field, datum, value = datum } = parse.value;
    return field && value ? [{ ...parse, value: { field, value } }] : [];
  });
}

/** How each slot is read. */
export const READERS: SlotReaders = {
  thing: readThing,
  other: readThing,
  condition: readThing,
  group: readGroup,
  things: (parser, at) => readThings(parser, at, 'and'),
  either: (parser, at) => readThings(parser, at, 'or'),
  path: (parser, at) => listOf(parser, at, (start) => parser.slot('thing', start), 'arrow'),
  scope: readScope,
  label: words.readLabel,
  column: words.readLabel,
  name: words.readLabel,
  quoted: words.readQuoted,
  value: words.readValue,
  old: words.readValue,
  values: (parser, at) => listOf(parser, at, (start) => parser.slot('value', start), 'and'),
  datum: (parser, at) =>
    parser.slot('value', at).filter(({ value, end }) => words.looksLikeData(value) && end === at + 1),
  url: words.readUrl,
  files: (parser, at) => listOf(parser, at, (start) => words.readFile(parser, start), 'and'),
  noun: words.readNoun,
  compound: words.readCompound,
  owner: words.readOwner,
  kind: words.readKind,
  remark: words.readRemark,
  aside: words.readAside,
  number: words.readNumber,
  position: words.readPosition,
  size: words.readSize,
  key: (parser, at) => readKey(parser, at, false),
  anyKey: (parser, at) => readKey(parser, at, true),
  pairs: (parser, at) => listOf(parser, at, (start) => readPair(parser, start), 'and'),
  sentence: readSentence,
  clauses: (parser, at) =>
    listOf(parser, at, (start) => parser.slot('sentence', start), 'then').map((list) => ({
      ...list,
      value: list.value.flat(),
    })),
};
