import type { Step } from '../../features/scenario.js';
import type { Language } from './language.js';
import { compilePattern, type Pattern } from './pattern.js';
import type { Captures, Slots } from './slots.js';
import type { Token } from './tokens.js';
import { isTypoOf } from './typos.js';

/** One way to read the tokens up to `end`. The lower its cost, the likelier it is. */
export interface Parse<Value> {
  value: Value;
  end: number;
  cost: number;
}

export type StepText = Pick<Step, 'text' | 'type' | 'table' | 'docString'>;
export type SlotReader<Value> = (parser: Parser, at: number) => Parse<Value>[];
export type SlotReaders = { [Name in keyof Slots]: SlotReader<Slots[Name]> };

// Most words of a pattern do not match, and most that do capture nothing. Neither is worth an allocation.
const NO_PARSE: Parse<Captures>[] = [];
const NO_CAPTURES: Captures = {};

const MOST_PER_SPAN = 12;
const TYPO_COST = 3;
/** Several times what a long step needs. */
const WORK_PER_TOKEN = 5000;

/** Matches patterns against one step in every possible way. Each rule and slot is read once per position. */
export class Parser {
  private readonly memory = new Map<string, Parse<unknown>[]>();
  private readonly forms: string[][];
  private work = 0;

  constructor(
    readonly step: StepText,
    readonly tokens: Token[],
    readonly language: Language,
    private readonly readers: SlotReaders,
  ) {
    this.forms = tokens.map(({ key }) => (key ? [...new Set([key, ...language.stems(key)])] : []));
  }

  /** The step can be read in too many ways. What was found until then may lack the likeliest, and must not be used. */
  get gaveUp(): boolean {
    return this.work > WORK_PER_TOKEN * (this.tokens.length + 1);
  }

  match(source: string, at: number): Parse<Captures>[] {
    return this.run(compilePattern(source), at);
  }

  rule(name: string, at: number): Parse<Captures>[] {
    const source = this.language.rules[name];
    if (source === undefined) throw new Error(`The language has no rule @${name}`);
    return this.once(`@${name} ${at}`, () => this.match(source, at));
  }

  slot<Name extends keyof Slots>(name: Name, at: number): Parse<Slots[Name]>[] {
    return this.once(`${name} ${at}`, () => (at < this.tokens.length ? this.readers[name](this, at) : []));
  }

  /** The step's own text, from one token up to another. */
  textOf(from: number, end: number): string {
    return this.step.text.slice(this.tokens[from]?.start, this.tokens[end - 1]?.end).replace(/\s+/g, ' ');
  }

  once<Value>(key: string, read: () => Parse<Value>[]): Parse<Value>[] {
    if (this.gaveUp) return [];
    let parses = this.memory.get(key) as Parse<Value>[] | undefined;
    if (!parses) this.memory.set(key, (parses = likeliest(read())));
    this.work += 1 + parses.length;
    return parses;
  }

  private run(pattern: Pattern, at: number): Parse<Captures>[] {
    switch (pattern.is) {
      case 'word':
        return this.word(pattern.key, pattern.inflected, at);
      case 'mark':
        return [{ value: { [pattern.name]: pattern.value }, end: at, cost: 0 }];
      case 'cost':
        return [{ value: {}, end: at, cost: pattern.cost }];
      case 'rule':
        return this.rule(pattern.name, at);
      case 'slot':
        return this.slot(pattern.name as keyof Slots, at).map((parse) => ({
          ...parse,
          value: { [pattern.name]: parse.value },
        }));
      case 'choice': {
        let parses = NO_PARSE;
        for (const part of pattern.parts) {
          const more = this.run(part, at);
          if (more.length > 0) parses = parses.length > 0 ? parses.concat(more) : more;
        }
        return parses;
      }
      case 'sequence':
        return this.sequence(pattern.parts, at);
    }
  }

  private word(key: string, inflected: boolean, at: number): Parse<Captures>[] {
    const forms = this.forms[at];
    if (!forms) return NO_PARSE;
    if (inflected ? forms.includes(key) : forms[0] === key) return [{ value: NO_CAPTURES, end: at + 1, cost: 0 }];
    return inflected && this.language.forgivesTypos && forms.some((form) => isTypoOf(form, key))
      ? [{ value: {}, end: at + 1, cost: TYPO_COST }]
      : NO_PARSE;
  }

  private sequence(parts: Pattern[], at: number): Parse<Captures>[] {
    let parses: Parse<Captures>[] = [{ value: NO_CAPTURES, end: at, cost: 0 }];
    for (const part of parts) {
      const longer: Parse<Captures>[] = [];
      for (const head of parses) {
        for (const tail of this.run(part, head.end)) {
          // Two negations would be read as one.
          if (head.value.not && tail.value.not) continue;
          const value =
            tail.value === NO_CAPTURES
              ? head.value
              : head.value === NO_CAPTURES
                ? tail.value
                : { ...head.value, ...tail.value };
          longer.push({ value, end: tail.end, cost: head.cost + tail.cost });
        }
      }
      if (longer.length === 0) return longer;
      parses = longer.length > MOST_PER_SPAN ? likeliest(longer) : longer;
    }
    return parses;
  }
}

/** The cheapest few for each end, cheapest first. */
function likeliest<Value>(parses: Parse<Value>[]): Parse<Value>[] {
  if (parses.length < 2) return parses;
  const kept: number[] = [];
  return parses
    .toSorted((a, b) => a.cost - b.cost)
    .filter(({ end }) => (kept[end] = (kept[end] ?? 0) + 1) <= MOST_PER_SPAN);
}

const LONGEST_LIST = 12;

/** One or more of something, with the rule `separator` between them. */
export function listOf<Value>(
  parser: Parser,
  at: number,
  item: (at: number) => Parse<Value>[],
  separator: string,
): Parse<Value[]>[] {
  const lists: Parse<Value[]>[] = [];
  let growing = item(at).map((parse) => ({ ...parse, value: [parse.value] }));
  for (let length = 1; growing.length > 0 && length <= LONGEST_LIST; length++) {
    lists.push(...growing);
    const longer = growing.flatMap((list) =>
      parser.rule(separator, list.end).flatMap((gap) =>
        item(gap.end).map((next) => ({
          value: [...list.value, next.value],
          end: next.end,
          cost: list.cost + gap.cost + next.cost,
        })),
      ),
    );
    growing = likeliest(longer);
  }
  return lists;
}
