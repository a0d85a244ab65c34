import { subtreeOf, type PageNode, type Snapshot } from '../../../page/node.js';
import { isCell, isDataRow, isTable, isVisible, markupWords } from './kinds.js';
import { closest, shapeOf } from './tree.js';

const RECORD_WORDS = new Set(['row', 'item', 'card', 'entry', 'result', 'tile']);
const LIST_WORDS = new Set(['list', 'results', 'items', 'cards', 'entries']);
const INLINE = new Set('span a b i em strong small label p h1 h2 h3 h4 h5 h6 td th dt dd tbody thead'.split(' '));

/** A link that wraps blocks is a card. */
function isInline({ tag, children }: PageNode): boolean {
  return INLINE.has(tag) && !(tag === 'a' && children.some((child) => child.tag === 'div'));
}

function isSemanticRecord(node: PageNode): boolean {
  return ['tr', 'li', 'article'].includes(node.tag) || ['row', 'listitem', 'article', 'treeitem'].includes(node.role);
}

/** One of several blocks that the same template produced. */
function isRepeated(node: PageNode): boolean {
  if (isInline(node) || node.children.length === 0) return false;
  const opening = (block: PageNode): string => `${shapeOf(block)}>${block.children[0]?.tag ?? ''}`;
  const own = opening(node);
  return node.parent?.children.some((other) => other !== node && other.text !== '' && opening(other) === own) ?? false;
}

/** Nothing repeats in a list of one, so only its markup tells. */
function isLastOneLeft(node: PageNode): boolean {
  const { parent } = node;
  if (!parent || isInline(node) || parent.text !== node.text || node.children.length === 0) return false;
  return markupWords(parent).some((word) => LIST_WORDS.has(word)) && RECORD_WORDS.has(markupWords(node).at(-1) ?? '');
}

/** The table row, list item or card that the node belongs to. */
export function recordOf(node: PageNode): PageNode | undefined {
  const saysMore = (block: PageNode): boolean => block.text !== node.text || hasOtherControl(block, node);
  const semantic = closest(node, isSemanticRecord);
  if (semantic && (semantic.tag === 'tr' || semantic.role === 'row' || semantic.text.length < 400)) return semantic;
  const isCard = (block: PageNode): boolean =>
    markupWords(block).some((word) => RECORD_WORDS.has(word)) && !isInline(block);
  return (
    closest(node, (block) => isRepeated(block) && saysMore(block)) ??
    closest(node, (block) => isCard(block) && saysMore(block)) ??
    semantic
  );
}

function hasOtherControl(block: PageNode, besides: PageNode): boolean {
  return block.children.some(
    (child) => child !== besides && (child.use !== undefined || hasOtherControl(child, besides)),
  );
}

/** The lists of records under `roots`: a table's data rows, a list's items, repeated cards. */
export function recordGroups(page: Snapshot, roots: readonly PageNode[]): PageNode[][] {
  const groups = new Map<string, PageNode[]>();
  for (const node of roots.flatMap((root) => subtreeOf(page, root).slice(1))) {
    const key = isVisible(node) && node.text !== '' ? groupOf(node) : undefined;
    if (key === undefined) continue;
    const group = groups.get(key) ?? [];
    groups.set(key, group);
    group.push(node);
  }
  return [...groups.values()];
}

function groupOf(node: PageNode): string | undefined {
  if (node.tag === 'tr' || node.role === 'row')
    return isDataRow(node) ? `rows ${closest(node, isTable)?.id}` : undefined;
  const isLinkedTerm = node.tag === 'dt' && node.children.some(({ role }) => role === 'link');
  if (isSemanticRecord(node) || node.role === 'option' || isLinkedTerm) return `items ${node.parent?.id}`;
  return node.attributes.class && (isRepeated(node) || isLastOneLeft(node))
    ? `${shapeOf(node)} ${node.parent?.id}`
    : undefined;
}

function cellsOf(row: PageNode): PageNode[] {
  return row.children.flatMap((child) =>
    isCell(child) || child.role === 'columnheader' || ['td', 'th'].includes(child.tag) ? [child] : cellsOf(child),
  );
}

const spanOf = (cell: PageNode): number => Number(cell.attributes.colspan) || 1;

function cellAt(row: PageNode, column: number): PageNode | undefined {
  let edge = 0;
  return cellsOf(row).find((cell) => (edge += spanOf(cell)) > column);
}

const isRow = (node: PageNode): boolean => node.tag === 'tr' || node.role === 'row';

/** The column headers above a data row. Some grids keep them in a table of their own, just before. */
export function headersOf(page: Snapshot, row: PageNode): PageNode[] {
  const table = closest(row, isTable);
  if (!table) return [];
  const isHeaderRow = (node: PageNode): boolean => isRow(node) && !isDataRow(node) && cellsOf(node).length > 1;
  const frame = table.parent?.parent ?? table;
  const own = page.nodes.slice(table.id, row.id).findLast(isHeaderRow);
  const above = own ?? page.nodes.slice(frame.id, table.id).findLast((node) => isRow(node) && node.text !== '');
  return above && isHeaderRow(above) ? cellsOf(above) : [];
}

/** The row's cell under one of its table's headers. */
export function cellUnder(header: PageNode, row: PageNode): PageNode | undefined {
  const headerRow = closest(header, isRow);
  const headers = headerRow ? cellsOf(headerRow) : [];
  return cellAt(
    row,
    headers.slice(0, headers.indexOf(header)).reduce((sum, cell) => sum + spanOf(cell), 0),
  );
}
