import type { Wording } from './secrets.js';

/** A step's text, cells and doc string, without its parts. */
export function textsOf(step: Wording): string[] {
  return [step.text, ...(step.table?.flat() ?? []), ...(step.docString === undefined ? [] : [step.docString])];
}

export function withParts<T extends { parts?: T[] }>(steps: readonly T[]): T[] {
  return steps.flatMap((step) => [step, ...withParts(step.parts ?? [])]);
}

/** The names in each `${NAME}` that is not escaped. */
export function namesIn(text: string): string[] {
  return [...text.matchAll(/(?<!\\)\$\{([^${}\n]+)\}/g)].map((match) => match[1]!.trim());
}

/**
 * The variables that steps read, each with the first step that does. Test data and `${unique}` are not among them.
 * A name that an earlier step spells out, as in `I remember the total as "sum"`, may be a remembered value, so it is
 * left out too. Pass the steps of one scenario.
 */
export function secretsNeeded<T extends Wording & { parts?: T[] }>(
  steps: readonly T[],
  data: Readonly<Record<string, string>> = {},
): Map<string, T> {
  const needed = new Map<string, T>();
  const spelledOut = new Set<string>();
  for (const step of withParts(steps)) {
    for (const name of textsOf(step).flatMap(namesIn)) {
      const isVariable = /^[A-Za-z_]\w*$/.test(name) && name !== 'unique' && !Object.hasOwn(data, name);
      if (isVariable && !spelledOut.has(name) && !needed.has(name) && !remembers(step.text, name))
        needed.set(name, step);
      if (remembers(step.text, name)) spelledOut.add(name);
    }
    for (const word of step.text.replace(/\$\{[^${}]*\}/g, ' ').match(/\w+/g) ?? []) spelledOut.add(word);
  }
  return needed;
}

function remembers(text: string, name: string): boolean {
  return /\b(remember|store|save|note|keep)s?\b/i.test(text) && text.replace(/["'.\s]/g, '').endsWith(`as\${${name}}`);
}
