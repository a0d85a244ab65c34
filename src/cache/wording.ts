import type { Step } from '../features/scenario.js';
import type { Secrets } from '../secrets/secrets.js';
import type { CachedWording, Hidden } from './format.js';

/** A variable in masked text, and what the feature has in its place. */
type Gap = [name: string, text: string];

export function wordingOf({
  keyword,
  text,
  type,
  table,
  docString,
  parts,
  signsIn,
  implied,
}: CachedWording): CachedWording {
  return {
    keyword,
    text,
    type,
    ...(table && { table }),
    ...(docString !== undefined && { docString }),
    ...(parts && { parts: parts.map(wordingOf) }),
    ...(signsIn && { signsIn }),
    ...(implied && { implied }),
  };
}

export function maskWording(step: CachedWording, mask: (text: string) => string): CachedWording {
  const { text, table, docString, parts } = step;
  return wordingOf({
    ...step,
    text: mask(text),
    table: table?.map((row) => row.map((cell) => mask(cell))),
    docString: docString && mask(docString),
    parts: parts?.map((part) => maskWording(part, mask)),
  });
}

/** All that gives a step its meaning, as a list of texts. Its keyword and its place do not. */
export function meaningOf(step: CachedWording | Step): string[] {
  const { type, signsIn = false, table = [], docString, parts = [] } = step;
  const shape = [type, signsIn, table.length, table[0]?.length, docString !== undefined, parts.length].join();
  return [shape, step.text, ...table.flat(), docString ?? '', ...parts.flatMap(meaningOf)];
}

/** What `written` has where `masked` has a variable. Undefined if they differ anywhere else. */
function gapsIn(masked: string, written: string, secrets: Secrets): Gap[] | undefined {
  const [head = '', ...rest] = masked.split(/\$\{(\w+)\}/);
  if (!written.startsWith(head)) return undefined;
  const gaps: Gap[] = [];
  let at = head.length;
  for (let index = 0; index < rest.length; index += 2) {
    const [name, after] = [rest[index]!, rest[index + 1]!];
    const expected = [`\${${name}}`, secrets.get(name)].find((text) => text && written.startsWith(text + after, at));
    const end =
      index + 2 === rest.length
        ? written.length - after.length
        : expected
          ? at + expected.length
          : written.indexOf(after, at + 1);
    if (end <= at || !written.startsWith(after, end)) return undefined;
    if (written.slice(at, end) !== `\${${name}}`) gaps.push([name, written.slice(at, end)]);
    at = end + after.length;
  }
  return at === written.length ? gaps : undefined;
}

function allGaps(masked: string[], written: string[], secrets: Secrets): Gap[] | undefined {
  if (masked.length !== written.length) return undefined;
  const gaps: Gap[] = [];
  for (const [index, text] of masked.entries()) {
    const found = text === written[index] ? [] : gapsIn(text, written[index]!, secrets);
    if (!found) return undefined;
    gaps.push(...found);
  }
  return gaps;
}

export function hiddenIn(masked: string[], written: string[], secrets: Secrets): Hidden {
  const gaps = allGaps(masked, written, secrets) ?? [];
  const names = (exact: boolean): string[] => [
    ...new Set(gaps.filter(([name, text]) => (secrets.get(name) === text) === exact).map(([name]) => name)),
  ];
  const [hides, echoes] = [names(true), names(false)];
  return { ...(hides.length > 0 && { hides }), ...(echoes.length > 0 && { echoes }) };
}

/**
 * Whether masked texts are what the feature has now. The cache cannot know a literal password, so its variable is
 * asked. If that is not set, as in a fresh clone, the literal becomes its value: the spec then does what the step says.
 */
export function isSameWording(masked: string[], hidden: Hidden, written: string[], secrets: Secrets): boolean {
  const isSecret = ([name, text]: Gap): boolean => {
    if (text.includes('${')) return false;
    if (hidden.echoes?.includes(name) && secrets.mask(text) === `\${${name}}`) return true;
    // More than a password has changed if the gap takes in a quotation mark.
    const isOneValue = secrets.get(name) !== undefined || !/["“”]|' | '/.test(text);
    return hidden.hides?.includes(name) === true && isOneValue && secrets.keep(name, text);
  };
  return allGaps(masked, written, secrets)?.every(isSecret) ?? false;
}
