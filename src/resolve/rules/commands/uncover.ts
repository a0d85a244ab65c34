// Suggestions or a calendar stay open while their field has the focus, and may lie over what the next step clicks.
import type { Located } from '../../../page/live-snapshot.js';
import { contains, type PageNode } from '../../../page/node.js';
import { isVisible } from '../match/kinds.js';
import { closest } from '../match/tree.js';
import type { Scene } from '../scene.js';
import { sheetsOf } from './sheets.js';

function covers(popup: PageNode, target: PageNode): boolean {
  const [over, under] = [popup.box, target.box];
  if (!over || !under || !isVisible(popup) || contains(popup, target) || contains(target, popup)) return false;
  const [x, y] = [under.x + under.width / 2 - over.x, under.y + under.height / 2 - over.y];
  return x >= 0 && x <= over.width && y >= 0 && y <= over.height;
}

/** Leaves the field, which closes them. Tab would also take a suggestion. */
export async function uncover({ page, stage }: Scene, { node, chain }: Located): Promise<void> {
  const field = page.nodes.findLast(({ state, use }) => state.focused && use === 'type');
  if (!field || field === node || closest(node, ({ role }) => role === 'option')) return;
  if (page.nodes.some((list) => list.role === 'listbox' && covers(list, node)))
    await stage.perform({ kind: 'focus', target: chain }, node);
  else if (sheetsOf(page).some(({ block }) => covers(block, node))) await stage.perform({ kind: 'press', key: 'Tab' });
}
