import type { Noun, Thing } from './intent.js';
import type { Scope } from './slots.js';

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

export function isA(thing: Pick<Thing, 'noun'> | undefined, ...nouns: Noun[]): boolean {
  return thing?.noun !== undefined && nouns.includes(thing.noun);
}

/** Only words, with no noun, position or scope. */
export function isBare(thing: Thing): boolean {
  return thing.label !== undefined && Object.keys(thing).length === 1;
}

/** Quotes or a noun show where it begins and ends. */
export function isDelimited(thing: Thing): boolean {
  return thing.label?.quoted === true || thing.noun !== undefined;
}

/** Adds an outer scope. */
export function within(thing: Thing, scope: Scope | undefined): Thing {
  if (!scope) return thing;
  return { ...thing, scope: thing.scope ? { ...thing.scope, thing: within(thing.scope.thing, scope) } : scope };
}

/** What is ticked is a checkbox, even if the step calls it a box. */
export function asTickable(thing: Thing): Thing {
  return isA(thing, 'field') ? { ...thing, noun: 'checkbox' } : thing;
}
