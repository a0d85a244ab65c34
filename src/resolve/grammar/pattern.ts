import { keyOf } from './tokens.js';

/**
 * The notation that languages are written in:
 *
 *     word        that word, in any case         click~       any form of the word, or a small typo of it
 *     (a|b c)     one of these                   [a|b c]      one of these, or nothing
 *     @name       a rule of the vocabulary       <name>       a slot: see `Slots`
 *     {not}       sets a mark                    {how=start}  sets a mark to a value
 *     +2          makes this reading less likely
 */
export type Pattern =
  | { is: 'word'; key: string; inflected: boolean }
  | { is: 'sequence' | 'choice'; parts: Pattern[] }
  | { is: 'rule' | 'slot'; name: string }
  | { is: 'mark'; name: string; value: string }
  | { is: 'cost'; cost: number };

const NOTHING: Pattern = { is: 'sequence', parts: [] };
const compiled = new Map<string, Pattern>();

export function compilePattern(source: string): Pattern {
  let pattern = compiled.get(source);
  if (!pattern) {
    pattern = choice(source.match(/[()[\]|]|[^\s()[\]|]+/g) ?? [], undefined, source);
    compiled.set(source, pattern);
  }
  return pattern;
}

function choice(symbols: string[], closer: string | undefined, source: string): Pattern {
  const options: Pattern[][] = [[]];
  for (let symbol = symbols.shift(); symbol !== closer; symbol = symbols.shift()) {
    if (symbol === undefined || symbol === ')' || symbol === ']') throw new Error(`Unbalanced pattern: ${source}`);
    if (symbol === '|') options.push([]);
    else options.at(-1)?.push(part(symbol, symbols, source));
  }
  return group(
    'choice',
    options.map((parts) => group('sequence', parts)),
  );
}

function group(is: 'sequence' | 'choice', parts: Pattern[]): Pattern {
  return parts.length === 1 && parts[0] ? parts[0] : { is, parts };
}

function part(symbol: string, rest: string[], source: string): Pattern {
  if (symbol === '(') return choice(rest, ')', source);
  if (symbol === '[') return { is: 'choice', parts: [choice(rest, ']', source), NOTHING] };
  if (symbol.startsWith('@')) return { is: 'rule', name: symbol.slice(1) };
  if (/^<\w+>$/.test(symbol)) return { is: 'slot', name: symbol.slice(1, -1) };
  if (/^\+\d/.test(symbol)) return { is: 'cost', cost: Number(symbol) };
  const mark = /^\{(\w+)(?:=(.+))?\}$/.exec(symbol);
  if (mark?.[1]) return { is: 'mark', name: mark[1], value: mark[2] ?? 'yes' };
  return { is: 'word', key: keyOf(symbol.replace(/~$/, '')), inflected: symbol.endsWith('~') };
}
