import { InputError } from '../support/errors.js';
import { groupBy } from '../support/lists.js';
import { normalize } from '../support/text.js';
import type { Phrase } from './phrase-file.js';
import type { Step } from './scenario.js';

interface Token {
  /** As written, without its quotation marks. */
  text: string;
  /** For comparing. */
  key: string;
  quoted: boolean;
  /** In a heading: the name in `{name}`. */
  parameter?: string;
}

interface Entry {
  phrase: Phrase;
  pattern: Token[];
}

export interface PhraseCall {
  phrase: Phrase;
  values: Map<string, Pick<Token, 'text' | 'quoted'>>;
}

const TOKEN = /"([^"]*)"|“([^“”]*)”|„([^„“]*)“|‘([^‘’]*)’|'([^']*)'(?![\p{L}\p{N}])|\$?\{[^{}]*\}(?!\S)|\S+/gu;
const ANYONE = /^(i|we|you|he|she|they|(the |a )?user|yo|(el )?usuario|ich|wir|(der )?benutzer)$/;
const SAME_VERB: Record<string, string> = { am: 'be', is: 'be', are: 'be', has: 'have' };
/** An unquoted value that held one of these would swallow the rest of the step. */
const JOINS = /^(and|then|with|but|not|y|con|und|mit)$/;
const UNQUOTED_WORDS = 8;

/** Finds the phrase that a step says, whatever its subject. */
export class PhraseBook {
  /** Each by its rarest fixed word, which keeps a search short however many there are. */
  private readonly entries: Map<string | undefined, Entry[]>;

  constructor(phrases: readonly Phrase[]) {
    const all = phrases.map((phrase) => ({
      phrase,
      pattern: withoutSubject(tokensOf(phrase.heading).map(asParameter)),
    }));
    const uses = groupBy(all.flatMap(fixedWordsOf), (word) => word);
    const byRarity = (a: string, b: string): number => uses.get(a)!.length - uses.get(b)!.length;
    this.entries = groupBy(all, (entry) => fixedWordsOf(entry).sort(byRarity).at(0));
  }

  find(step: Step): PhraseCall | undefined {
    if (this.entries.size === 0) return undefined;
    const tokens = tokensOf(step.text);
    const isNamed = /^(the|an?) /i.test(step.text)
      ? 2
      : /^(?!No|Never|Do)\p{Lu}\p{Ll}+ \w+s\b/u.test(step.text)
        ? 1
        : 0;
    return (
      this.best(step, withoutSubject(tokens)) ??
      (isNamed ? this.best(step, verbFirst(tokens.slice(isNamed))) : undefined)
    );
  }

  private best(step: Step, tokens: Token[]): PhraseCall | undefined {
    const keys = new Set([undefined, ...tokens.map(({ key }) => key)]);
    const [first, second] = [...keys]
      .flatMap((key) => this.entries.get(key) ?? [])
      .flatMap(({ phrase, pattern }) => {
        const values = match(pattern, tokens);
        return values ? [{ phrase, values, words: pattern.length - values.size }] : [];
      })
      .sort((a, b) => b.words - a.words);
    if (!first || first.words !== second?.words) return first;
    const places = [first, second].map(({ phrase }) => `${phrase.file}:${phrase.line}`).sort();
    throw new InputError(`Two phrases fit this step: ${places.join(' and ')}.`, {
      place: { file: step.file, line: step.line },
    });
  }
}

function tokensOf(text: string): Token[] {
  return [...text.trim().replace(/[.!]$/, '').matchAll(TOKEN)].map(([whole, ...inside]) => {
    const quoted = inside.find((group) => group !== undefined);
    const key = normalize(quoted ?? whole.toLowerCase());
    return { text: quoted ?? whole, key, quoted: quoted !== undefined };
  });
}

function asParameter(token: Token): Token {
  return { ...token, parameter: /^\{([^{}]+)\},?$/.exec(token.text)?.[1] };
}

function fixedWordsOf({ pattern }: Entry): string[] {
  return pattern.flatMap(({ key, parameter }) => (parameter === undefined ? [key] : []));
}

function keyOf(tokens: Token[]): string {
  return tokens.map((token) => token.key).join(' ');
}

function withoutSubject(tokens: Token[]): Token[] {
  const length = [2, 1].find((count) => tokens.length > count && ANYONE.test(keyOf(tokens.slice(0, count))));
  return verbFirst(tokens.slice(length ?? 0));
}

/** "log" and "logs", "search" and "searches", "apply" and "applies" get one key. */
function verbFirst([verb, ...rest]: Token[]): Token[] {
  if (!verb || verb.quoted) return verb ? [verb, ...rest] : [];
  const plain = Object.hasOwn(SAME_VERB, verb.key) ? SAME_VERB[verb.key]! : verb.key;
  return [
    {
      ...verb,
      key: plain
        .replace(/ies$/, 'y')
        .replace(/(?<!s)s$/, '')
        .replace(/e$/, ''),
    },
    ...rest,
  ];
}

/** A parameter takes one quoted text, or a few bare words. No position is tried twice. */
function match(pattern: Token[], tokens: Token[]): PhraseCall['values'] | undefined {
  const failed = new Set<string>();
  const from = (wanted: number, at: number): PhraseCall['values'] | undefined => {
    const { parameter, key } = pattern[wanted] ?? {};
    if (key === undefined) return at === tokens.length ? new Map() : undefined;
    if (parameter === undefined) return tokens[at]?.key === key ? from(wanted + 1, at + 1) : undefined;
    if (failed.has(`${wanted} ${at}`)) return undefined;
    for (let end = at + 1; end <= Math.min(tokens.length, at + UNQUOTED_WORDS); end++) {
      const last = tokens[end - 1]!;
      if (last.quoted ? end > at + 1 : JOINS.test(last.key)) break;
      const text = tokens
        .slice(at, end)
        .map((token) => token.text)
        .join(' ');
      const values = from(wanted + 1, tokens[end]?.key === ',' ? end + 1 : end);
      if (values)
        return values.set(parameter, { text: last.quoted ? text : text.replace(/,$/, ''), quoted: last.quoted });
      if (last.quoted) break;
    }
    failed.add(`${wanted} ${at}`);
    return undefined;
  };
  return from(0, 0);
}
