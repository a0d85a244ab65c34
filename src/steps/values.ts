import type { Part, Value } from '../actions/value.js';
import { StepError } from '../support/errors.js';

export interface Names {
  variables: readonly string[];
  data: Readonly<Record<string, string>>;
}

const PLACEHOLDER = /\\\$\{|\$\{([^${}\n]+)\}/g;

/** Reads `${NAME}` and `\${` in a step's words: a variable, `unique`, test data, else a secret. */
export function valueOf(words: string, names: Names): Value {
  return joined(partsOf(words, names));
}

function partsOf(words: string, names: Names): Part[] {
  const parts: Part[] = [];
  let from = 0;
  for (const { 0: whole, 1: name, index } of words.matchAll(PLACEHOLDER)) {
    parts.push(words.slice(from, index), ...(name === undefined ? ['${'] : lookUp(name.trim(), names)));
    from = index + whole.length;
  }
  return [...parts, words.slice(from)];
}

function lookUp(name: string, { variables, data }: Names): Part[] {
  if (variables.includes(name)) return [{ variable: name }];
  if (name === 'unique') return [{ unique: true }];
  // An entry may hold `${unique}` or a secret, also one of its own name.
  if (Object.hasOwn(data, name)) return partsOf(data[name]!, { variables, data: {} });
  if (/^[A-Za-z_]\w*$/.test(name)) return [{ secret: name }];
  throw new StepError('not-understood', `\${${name}} is not a remembered value, test data or a variable's name.`, {
    hint: 'For the text itself, write \\${.',
  });
}

/** The shortest form: neighbouring text joined, and a plain string where all of it is text. */
export function joined(parts: readonly Part[]): Value {
  const merged: Part[] = [];
  for (const part of parts) {
    const last = merged.at(-1);
    if (typeof part === 'string' && typeof last === 'string') merged[merged.length - 1] = last + part;
    else if (part !== '') merged.push(part);
  }
  return merged.every((part) => typeof part === 'string') ? merged.join('') : merged;
}
