import { escapeRegExp } from '../support/text.js';
import { echoPatterns, isMaskable } from './echo.js';

/** Takes values by name. Masking text a second time changes nothing. */
export function maskerFor(secrets: ReadonlyMap<string, string>): (text: string) => string {
  // Longest first, so that a value inside another leaves none of the other behind.
  const maskable = [...secrets]
    .filter(([, value]) => isMaskable(value))
    .sort(([nameA, a], [nameB, b]) => b.length - a.length || (nameA < nameB ? -1 : 1));
  if (maskable.length === 0) return (text) => text;
  const nameOfValue = new Map(maskable.toReversed().map(([name, value]) => [value, name]));
  const masked = `\\$\\{(?:${[...secrets.keys()].map(escapeRegExp).join('|')})\\}`;
  const groups = maskable.map(([, value]) => `(${echoPatterns(value).join('|')})`);
  const pattern = new RegExp([masked, ...groups].join('|'), 'gi');
  return (text) =>
    text.replace(pattern, (echo, ...captures: unknown[]) => {
      const group = captures.slice(0, groups.length).findIndex((capture) => capture !== undefined);
      // Two values that differ only in case each keep their own name.
      return group < 0 ? echo : `\${${nameOfValue.get(echo) ?? maskable[group]![0]}}`;
    });
}
