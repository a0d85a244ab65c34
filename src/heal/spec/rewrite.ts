import { WORKER } from '../../runner/temporary.js';
import { groupBy } from '../../support/lists.js';
import type { Outline, Site, Span } from './outline.js';

export interface Edit extends Span {
  text: string;
}

/** The edits may not overlap. Those at one position stay in their order. */
export function applyEdits(text: string, edits: readonly Edit[]): string {
  let result = '';
  let from = 0;
  for (const edit of edits.toSorted((a, b) => a.start - b.start)) {
    result += text.slice(from, edit.start) + edit.text;
    from = edit.end;
  }
  return result + text.slice(from);
}

export function byStatement<Item extends { site: Site }>(items: readonly Item[]): Item[][] {
  return [...groupBy(items, ({ site }) => site.statement.start).values()];
}

const ifDeclared = (name: string): string => `typeof ${name} === 'undefined' ? undefined : ${name}`;
const insert = (at: number, text: string): Edit => ({ start: at, end: at, text });

/**
 * The spec, with each locator passing through the worker's `find` before its statement runs. The statement itself is
 * never caught or repeated, so nothing happens twice. Every line keeps its number.
 */
export function instrument(text: string, path: string, { sites, start }: Outline): string {
  if (start === undefined) return text;
  const hook = `test.beforeEach(async ({ context }, info) => ${WORKER}.begin(context, info)); `;
  const values = `{ remembered: ${ifDeclared('remembered')}, runId: ${ifDeclared('runId')}, expect: ${ifDeclared('expect')} }`;
  const edits = byStatement(sites.map((site) => ({ site }))).flatMap((group) => {
    const { statement } = group[0]!.site;
    const finds = group.map(({ site: { id, need, page, locator } }) => {
      const about = JSON.stringify({ spec: path, site: id, need });
      return `const __site${id} = await ${WORKER}.find(${about}, ${page}, ${text.slice(locator.start, locator.end)}, ${values}); `;
    });
    return [
      insert(statement.start, (statement.declares ? '' : '{ ') + finds.join('')),
      ...group.map(({ site }) => ({ ...site.locator, text: `__site${site.id}` })),
      insert(statement.end, statement.declares ? '' : ' }'),
    ];
  });
  return applyEdits(text, [insert(start, hook), ...edits]);
}
