import type { ClaimKind } from './claims.js';
import type { CommandKind } from './commands.js';
import type { Noun } from './intent.js';
import { keyOf } from './tokens.js';

/** All that the reader knows about one human language. Patterns are in the notation of pattern.ts. */
export interface Language {
  commands: Partial<Record<CommandKind, string[]>>;
  claims: Partial<Record<ClaimKind, string[]>>;
  /** What `@name` stands for. The reader itself starts from the rules named here. */
  rules: Record<string, string> &
    Record<
      'step' | 'condition' | 'beforeCommand' | 'afterCommand' | 'beforeClaim' | 'afterClaim' | 'then' | 'and',
      string
    > &
    Record<'thing' | 'scope' | 'pair' | 'or', string>;
  nouns: Lexicon<Noun>;
  /** Nouns that have other senses, likeliest first, once they have a label: `the "Price" header`. */
  labelledNouns?: Map<string, Noun[]>;
  /** Nouns that say which one is meant: not every image is "the logo". */
  namingNouns?: Set<string>;
  /** Only where `stems` is narrow enough that a near miss is not just another word. */
  forgivesTypos?: true;
  /** So that a capital is no sign of a label. */
  capitalizesNouns?: true;
  /** To Playwright's spelling. */
  keys: Lexicon;
  /** Keys that are also common labels, such as Delete. Alone, they need the word "key". */
  labelKeys: Lexicon;
  numbers: Lexicon;
  /** To a position counted from 0; -1 is the last. */
  ordinals: Lexicon;
  words: Record<WordClass, Set<string>>;
  /** What a page in this language would call these controls, likeliest first. */
  labels: Record<'user' | 'password' | 'search' | 'filter', string[]>;
  /** The dictionary forms that a word might have. */
  stems(key: string): string[];
  singulars(key: string): string[];
}

type WordClass =
  | 'articles'
  /** Prepositions and conjunctions. Inside an unquoted label they more likely start a scope or another clause. */
  | 'links'
  /** Those links that may also start a label: "from", "next". */
  | 'directions'
  /** Who acts, which is never a thing on the page. */
  | 'people'
  /** Negations, conditions, quantities and states: never a name, and never skipped. */
  | 'meaningful'
  /** Ways to click, which must not be taken for someone's name: "middle click". */
  | 'manners'
  /** Words that no label ends with. */
  | 'dangling'
  /** Words that describe data without giving it: "valid", "my". */
  | 'vague'
  /** Names of data, which are not data: "password". */
  | 'dataNames'
  /** Words after which an ordinal is part of the label: "first name". */
  | 'notCounted'
  /** These open a question, which does not say what its answer should be. */
  | 'questions';

/** Phrases, by their keys, and what each means. */
export type Lexicon<Meaning extends string = string> = Map<string, Meaning>;

/** From each meaning's phrases, separated by commas. */
export function lexicon<Meaning extends string>(entries: Record<Meaning, string>): Lexicon<Meaning> {
  const meanings = Object.keys(entries) as Meaning[];
  return new Map(
    meanings.flatMap((meaning) => entries[meaning].split(',').map((phrase) => [keyOf(phrase.trim()), meaning])),
  );
}

/** Numbers the comma-separated groups of words, from `first`. */
export function counting(first: number, groups: string): Lexicon {
  return new Map(
    groups.split(',').flatMap((group, index) => [...wordSet(group)].map((word) => [word, String(first + index)])),
  );
}

export function wordSet(words: string): Set<string> {
  return new Set(words.trim().split(/\s+/).map(keyOf));
}

/** The word with each ending that it has replaced: `{ ies: 'y' }`. */
export function withEndings(key: string, endings: [ending: string, replacement: string][]): string[] {
  return endings
    .filter(([ending]) => key.endsWith(ending))
    .map(([ending, replacement]) => key.slice(0, -ending.length) + replacement);
}
