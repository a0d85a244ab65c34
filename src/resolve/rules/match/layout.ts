// Parts of a page that its markup does not name, known by where they stand.
import type { PageNode, Snapshot } from '../../../page/node.js';
import type { Noun } from '../../grammar/intent.js';
import { isVisible } from './kinds.js';
import { outermost } from './tree.js';

const EDGE = 40;

/** Narrow columns at the page's sides, or the strip across its top. */
export function laidOutAs(page: Snapshot, nodes: readonly PageNode[], noun: Noun): PageNode[] {
  const width = page.nodes[0]?.box?.width ?? 0;
  const fits = ({ box, parent }: PageNode): boolean => {
    if (!box) return false;
    if (noun === 'banner') return box.y < EDGE && box.width > width * 0.8 && box.height < 150;
    const isAtSide = box.x < EDGE || box.x + box.width > width - EDGE;
    const hasMainBeside = parent?.children.some((other) => (other.box?.width ?? 0) > box.width * 1.5);
    return noun === 'sidebar' && isAtSide && box.width < width * 0.35 && box.height > 200 && hasMainBeside === true;
  };
  return outermost(nodes.filter((node) => isVisible(node) && !node.blocked && node.children.length > 0 && fits(node)));
}
