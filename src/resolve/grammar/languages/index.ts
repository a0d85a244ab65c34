import type { Language } from '../language.js';
import { ENGLISH } from './english/index.js';
import { GERMAN } from './german/index.js';
import { SPANISH } from './spanish/index.js';

const LANGUAGES: Record<string, Language> = { en: ENGLISH, es: SPANISH, de: GERMAN };

/** The feature's own language first. The others follow, since people write Spanish under English keywords. */
export function languagesFor(code: string): Language[] {
  const own = LANGUAGES[code.split('-')[0] ?? ''];
  return [...new Set([...(own ? [own] : []), ...Object.values(LANGUAGES)])];
}
