import { InputError } from '../support/errors.js';
import { wordsOf } from '../support/text.js';

/** Parsers lag behind Unicode, which still adds letters beyond its first plane. */
export function isIdentifier(name: string): boolean {
  return /^[\p{ID_Start}$_][\p{ID_Continue}$]*$/u.test(name) && !/[\u{10000}-\u{10ffff}]/u.test(name);
}

/** Names come from cache files too, so each is checked before it becomes code. */
export function identifier(name: string): string {
  if (!isIdentifier(name)) throw new InputError(`${JSON.stringify(name)} cannot be a name in a spec.`);
  return name;
}

/** What a spec calls one of the team's modules: `steps/user-admin.ts` is `userAdminSteps`. */
export function moduleName(file: string): string {
  const words = wordsOf(file.replace(/\.\w+$/, '')).filter((word) => word !== 'steps');
  const name = [...words, 'steps']
    .map((word, index) => (index ? word[0]!.toUpperCase() + word.slice(1) : word))
    .join('');
  return isIdentifier(name) ? name : `_${name.replace(/[\P{ID_Continue}\u{10000}-\u{10ffff}]/gu, '_')}`;
}
