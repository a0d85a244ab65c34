// The months that a calendar shows.
import { ancestorsOf, subtreeOf, type PageNode, type Snapshot } from '../../../page/node.js';
import { isVisible } from '../match/kinds.js';
import { innermost } from '../match/tree.js';
import { parseMonth, type Month } from './dates.js';

const DAYS_IN_ANY_MONTH = 28;
const LARGEST_TITLE = 40;

/** One month on show: its title, and the block that holds its days. */
export interface Sheet extends Month {
  title: PageNode;
  block: PageNode;
  /** The dropdowns or inputs in its title. */
  fields: PageNode[];
}

export const isDayNumber = (node: PageNode): boolean => isVisible(node) && /^\d{1,2}$/.test(node.ownText);
export const isYear = ({ value = '' }: PageNode): boolean => /^\d{4}$/.test(value);

/** Month and year are often two buttons with no space between them. */
const spaced = (text: string): string => text.replace(/(\p{L})(\d)/u, '$1 $2');

const isNative = (node: PageNode): boolean => isVisible(node) && (node.tag === 'select' || node.tag === 'input');

function monthOf(page: Snapshot, title: PageNode): Month | undefined {
  const size = title.lastId - title.id;
  if (!isVisible(title) || size > LARGEST_TITLE) return undefined;
  const parts = subtreeOf(page, title);
  if (!parts.some(isNative)) return size < 8 ? parseMonth(spaced(title.text)) : undefined;
  const words = parts.filter(isVisible).map((part) => (isNative(part) ? part.value : part.ownText));
  return parseMonth(words.filter((word) => /[\p{L}\d]/u.test(word ?? '')).join(' '));
}

export function sheetsOf(page: Snapshot): Sheet[] {
  return innermost(page.nodes.filter((node) => monthOf(page, node))).flatMap((title) => {
    const block = ancestorsOf(title).find(
      (node) => subtreeOf(page, node).filter(isDayNumber).length >= DAYS_IN_ANY_MONTH,
    );
    const month = monthOf(page, title);
    return block && month ? [{ ...month, title, block, fields: subtreeOf(page, title).filter(isNative) }] : [];
  });
}
