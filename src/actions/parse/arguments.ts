import type { Part, Value } from '../value.js';
import { refuse, type CallTerm, type Term } from './syntax.js';

export function isName(term: Term | undefined, name: string): boolean {
  return term?.is === 'name' && term.name === name;
}

export function isCall<Name extends string>(term: Term | undefined, name: Name): term is CallTerm & { name: Name } {
  return term?.is === 'call' && term.name === name;
}

export function isHelper<Name extends string>(term: Term | undefined, name: Name): term is CallTerm & { name: Name } {
  return isCall(term, name) && !term.on;
}

export function stringOf(term: Term | undefined): string {
  return term?.is === 'literal' && typeof term.value === 'string' ? term.value : refuse('Expected a quoted string.');
}

export function numberOf(term: Term | undefined): number {
  const isNumber = term?.is === 'literal' && typeof term.value === 'number' && !Number.isNaN(term.value);
  return isNumber ? (term.value as number) : refuse('Expected a number.');
}

export function flagOf(term: Term | undefined): boolean | undefined {
  if (!term) return undefined;
  return term.is === 'literal' && typeof term.value === 'boolean' ? term.value : refuse('Expected true or false.');
}

export function itemsOf(term: Term | undefined): Term[] {
  return term?.is === 'list' ? term.items : [term ?? refuse('An argument is missing.')];
}

export function fieldsOf<Name extends string>(term: Term | undefined, ...allowed: Name[]): Partial<Record<Name, Term>> {
  if (!term) return {};
  if (term.is !== 'object') refuse('Expected an object of options.');
  // A timeout changes how long a line waits, never what it means.
  const unknown = [...term.fields.keys()].find((name) => name !== 'timeout' && !allowed.includes(name as Name));
  if (unknown !== undefined) refuse(`The option "${unknown}" is not allowed.`);
  return Object.fromEntries(term.fields) as Partial<Record<Name, Term>>;
}

/** The options that follow `count` arguments. Anything more is refused. */
export function optionsOf<Name extends string>(
  call: CallTerm,
  count: number,
  ...allowed: Name[]
): Partial<Record<Name, Term>> {
  if (call.args.length < count || call.args.length > count + 1) refuse(`Wrong number of arguments to ${call.name}().`);
  return fieldsOf(call.args[count], ...allowed);
}

/** The only argument. */
export function argumentOf(call: CallTerm): Term {
  optionsOf(call, 1);
  return call.args[0]!;
}

export function valueOf(term: Term | undefined): Value {
  const parts = (term?.is === 'join' ? term.parts : [term]).map(partOf).filter((part) => part !== '');
  return parts.every((part) => typeof part === 'string') ? parts.join('') : parts;
}

function partOf(term: Term | undefined): Part {
  if (term?.is === 'literal' && typeof term.value !== 'boolean') return String(term.value);
  if (term?.is === 'name' && term.name !== 'undefined')
    return term.name === 'runId' ? { unique: true } : { variable: term.name };
  if (term?.is === 'property' && isName(term.on, 'remembered')) return { variable: term.name };
  if (term?.is === 'property' && term.on.is === 'property' && term.on.name === 'env' && isName(term.on.on, 'process')) {
    return { secret: term.name };
  }
  if (isHelper(term, 'env')) return { secret: stringOf(argumentOf(term)) };
  if (isHelper(term, 'inJson')) return partOf(argumentOf(term));
  return refuse("Expected a string, or env('NAME').");
}

export function fileOf(term: Term | undefined): string {
  return stringOf(isHelper(term, 'inProject') ? argumentOf(term) : term);
}

export function oneOf<Choice extends string>(term: Term | undefined, ...choices: Choice[]): Choice {
  const text = stringOf(term);
  return choices.find((choice) => choice === text) ?? refuse(`Expected one of: ${choices.join(', ')}.`);
}

/** The key under which a table holds `value`. */
export function keyOf<Key extends string>(table: Readonly<Record<Key, string>>, value: string): Key | undefined {
  return (Object.keys(table) as Key[]).find((key) => table[key] === value);
}

/** Without its undefined fields, as it would come back from JSON. */
export function compact<const Fields extends object>(fields: Fields): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as Fields;
}
