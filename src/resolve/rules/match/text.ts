import { patternOf } from '../../../actions/match.js';
import type { TextMatch } from '../../../actions/value.js';
import type { PageNode } from '../../../page/node.js';
import type { Scene } from '../scene.js';
import { fitOfText, type Wanted } from './fit.js';

const INLINE = new Set('span b i em strong small mark u s sup sub font bdi'.split(' '));

function deepest(roots: readonly PageNode[], holds: (node: PageNode) => boolean): PageNode[] {
  return roots.filter(holds).flatMap((root) => {
    const inner = deepest(root.children, holds);
    return inner.length > 0 ? inner : [root];
  });
}

/** `<b>1</b><b>2 items</b>` reads "12 items", although one element says "2 items". */
function isFragment(node: PageNode, pattern: RegExp): boolean {
  const { parent } = node;
  if (!parent || !INLINE.has(node.tag) || pattern.test(parent.text)) return false;
  const [before = '', after = ''] = parent.text.split(node.text);
  return (/[\d.,-]$/.test(before) && /^\d/.test(node.text)) || (/\d$/.test(node.text) && /^[.,]?\d/.test(after));
}

/** The smallest elements in which a person can read the text. */
export function showing(
  scene: Scene,
  roots: readonly PageNode[],
  match: TextMatch,
  as: 'text' | 'shownText' = 'text',
): PageNode[] {
  const pattern = patternOf(match, scene.context.reveal);
  const needle = longestWord(scene.context.reveal(match.value));
  const found: PageNode[] = [];
  const visit = (node: PageNode): boolean => {
    if (!node.text.toLowerCase().includes(needle)) return false;
    const isDeeper = node.children.map(visit).includes(true);
    if (isDeeper) return true;
    if (!pattern.test(node[as]) || isFragment(node, pattern)) return false;
    found.push(node);
    return true;
  };
  roots.forEach(visit);
  return found;
}

function longestWord(text: string): string {
  const words = text.toLowerCase().match(/[a-z\d]+/g) ?? [];
  return words.reduce((longest, word) => (word.length > longest.length ? word : longest), '');
}

export interface Mention {
  node: PageNode;
  fit: number;
}

/** The smallest elements whose text the words may name, each with how well. */
export function mentions(roots: readonly PageNode[], wanted: Wanted): Mention[] {
  const letters = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '');
  const needle = letters(wanted.text);
  const holds = (node: PageNode): boolean =>
    needle ? letters(node.text).includes(needle) : node.text.includes(wanted.text);
  return deepest(roots, holds)
    .map((node) => ({ node, fit: Math.max(fitOfText(wanted, node.text), fitOfText(wanted, node.ownText)) }))
    .filter(({ fit }) => fit > 0);
}
