// One cell of a table, by its row and its column.
import type { Chain } from '../../../actions/locator.js';
import type { Located } from '../../../page/live-snapshot.js';
import type { PageNode } from '../../../page/node.js';
import { failedFor } from '../../../support/errors.js';
import type { Words } from '../../grammar/intent.js';
import { checkOf, VISIBLE } from '../claims/check.js';
import type { Scene } from '../scene.js';
import { wantedOf } from './anchors.js';
import { locateIn, nodesIn, type Area } from './area.js';
import { EXACT, fitOfText } from './fit.js';
import { isDataRow, isVisible } from './kinds.js';
import { headerNamed } from './position.js';
import { cellUnder } from './records.js';

/** The chain with an `:nth-child` that finds the node. The snapshot leaves out hidden cells, so the page confirms it. */
export async function placed(
  { page }: Scene,
  node: PageNode,
  chainAt: (nth: string) => Chain,
): Promise<Chain | undefined> {
  const place = (node.parent?.children.indexOf(node) ?? 0) + 1;
  for (const nth of [place, place + 1, place + 2, place + 3]) {
    const chain = chainAt(`:nth-child(${nth})`);
    if ((await page.nodesOf(chain)).includes(node)) return chain;
  }
  return undefined;
}

/** A cell is found by its place in its row. This makes the spec fail if another column comes to stand there. */
export async function pinColumn(scene: Scene, header: PageNode, label: Words): Promise<void> {
  const frame = await scene.page.frameOf(header);
  const kind = /^t[dh]$/.test(header.tag) ? header.tag : '[role="columnheader"]';
  for (const value of [scene.context.value(label.text), header.text]) {
    const has: Chain = [{ by: 'text', match: { value, mode: 'words', ignoreCase: true } }];
    const chain = await placed(scene, header, (nth) => [
      ...frame,
      { by: 'css', selector: kind + nth },
      { by: 'filter', has },
    ]);
    if (!chain) continue;
    const pin = checkOf(chain, VISIBLE);
    const isPinned = scene.stage.performed.some((done) => JSON.stringify(done) === JSON.stringify(pin));
    return isPinned ? undefined : scene.stage.perform(pin, header);
  }
}

/** A cell has no name of its own: the column that the step named is its place in the row. */
export async function locateCell(scene: Scene, row: Area, cell: PageNode, column: Words): Promise<Located> {
  try {
    return await locateIn(scene, row, cell, { notByText: true });
  } catch (error) {
    const within = await row.locate(cell);
    if (!failedFor(error, 'ambiguous') || !within) throw error;
    const header = headerNamed(scene, within.node, column);
    if (header) await pinColumn(scene, header, column);
    const chain = [...within.chain, { by: 'role', role: cell.role } as const];
    return { node: cell, chain: [...chain, { by: 'nth', index: (await scene.page.nodesOf(chain)).indexOf(cell) }] };
  }
}

/** The cell under that header, if the area is one row. */
export function cellAreas(scene: Scene, area: Area, label: Words): Area[] {
  const [row, ...others] = area.roots;
  const header = row && others.length === 0 && isDataRow(row) ? headerNamed(scene, row, label) : undefined;
  const cell = header && row && cellUnder(header, row);
  return cell ? [{ roots: [cell], locate: () => locateCell(scene, area, cell, label) }] : [];
}

/** Whether a table has such a column. A board's "Done column" is a section instead. */
export function hasColumn(scene: Scene, area: Area, label: Words): boolean {
  const visible = nodesIn(scene, area).filter(isVisible);
  const firstRows = visible.filter(isDataRow).filter((row, index, rows) => row.parent !== rows[index - 1]?.parent);
  // A table with no rows has its columns all the same.
  const isHeader = ({ role, text }: PageNode): boolean =>
    role === 'columnheader' && fitOfText(wantedOf(scene, label), text) >= EXACT;
  return visible.some(isHeader) || firstRows.some((row) => headerNamed(scene, row, label) !== undefined);
}
