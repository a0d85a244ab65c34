import type { Snapshot } from '../../page/node.js';
import { rowsOf, type Row } from '../../page/rows.js';

const LONGEST_TEXT = 80;
const MOST_OF_A_KIND = 4;

/** Checks, in words, for what tells one state of a page from the one before. The most telling come first. */
export function checksForChange(before: Snapshot | undefined, now: Snapshot, mask: (text: string) => string): string[] {
  const [oldRows, rows] = [before ? visibleRows(before) : [], visibleRows(now)];
  const path = mask(pathOf(now));
  const isSamePage = before !== undefined && pathOf(before) === pathOf(now);
  const isShownIn = (page: Snapshot | undefined, text: string): boolean => !!page?.nodes[0]?.text.includes(text);
  const came = rows.filter(({ node, name }) => !node.use && !isShownIn(before, name));
  const went = oldRows.filter(({ node, name }) => !node.use && !isShownIn(now, name));
  const kinds = [
    came.toSorted((a, b) => weightOf(b) - weightOf(a)).map(sightingOf),
    isSamePage || !isQuotable(path) ? [] : [`I should be on "${path}"`],
    isSamePage ? rows.flatMap((row) => stateOf(row, oldRows)) : [],
    isSamePage ? went.map(({ name }) => `I should not see "${name}"`) : [],
    before?.title !== now.title && isQuotable(now.title) ? [`the page title should be "${mask(now.title)}"`] : [],
  ];
  return kinds.flatMap((checks) => [...new Set(checks)].slice(0, MOST_OF_A_KIND));
}

function pathOf({ url }: Snapshot): string {
  return URL.parse(url)?.pathname ?? '';
}

function visibleRows(page: Snapshot): Row[] {
  return rowsOf(page).filter(
    ({ node, role, name }) => node.visibility === 'visible' && role !== 'columnheader' && isQuotable(name),
  );
}

function isQuotable(text: string): boolean {
  return /[\p{L}\p{N}/]/u.test(text) && text.length <= LONGEST_TEXT && !text.includes('"');
}

function weightOf({ role }: Row): number {
  return ['heading', 'status', 'alert'].indexOf(role);
}

function sightingOf({ role, name }: Row): string {
  return `I should see ${role === 'heading' ? 'the heading ' : ''}"${name}"`;
}

function stateOf({ role, name, value, context, node }: Row, oldRows: Row[]): string[] {
  const old = oldRows.find((row) => row.role === role && row.name === name && row.context === context);
  if (!old || !node.use) return [];
  const { checked, disabled } = node.state;
  const holding = value === '' ? 'be empty' : `have the value "${value}"`;
  return [
    ...(node.use === 'type' && value !== old.value && !/["\n]/.test(value)
      ? [`the "${name}" field should ${holding}`]
      : []),
    ...(checked !== old.node.state.checked ? [`"${name}" should ${checked ? '' : 'not '}be checked`] : []),
    ...(disabled !== old.node.state.disabled ? [`"${name}" should be ${disabled ? 'disabled' : 'enabled'}`] : []),
  ];
}
