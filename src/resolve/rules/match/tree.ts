import { ancestorsOf, contains, type PageNode } from '../../../page/node.js';

export function closest(node: PageNode, test: (node: PageNode) => boolean): PageNode | undefined {
  for (let next: PageNode | undefined = node; next; next = next.parent) if (test(next)) return next;
  return undefined;
}

/** Those that hold none of the others. `nodes` are in document order. */
export function innermost(nodes: readonly PageNode[]): PageNode[] {
  return nodes.filter((node, index) => {
    const next = nodes[index + 1];
    return !next || !contains(node, next);
  });
}

/** Those that none of the others holds. `nodes` are in document order. */
export function outermost(nodes: readonly PageNode[]): PageNode[] {
  const kept: PageNode[] = [];
  for (const node of nodes) {
    const last = kept.at(-1);
    if (!last || !contains(last, node)) kept.push(node);
  }
  return kept;
}

export function commonAncestor(a: PageNode, b: PageNode): PageNode {
  return [a, ...ancestorsOf(a)].find((node) => contains(node, b)) ?? a;
}

/** Equal for elements that one template produced. Only the first class counts, since later ones tend to be states. */
export function shapeOf(node: PageNode): string {
  return `${node.tag}.${node.attributes.class?.trim().split(/\s+/)[0] ?? ''}`;
}

/** Those that pass `test`, or all of them if none does. */
export function prefer<T>(items: readonly T[], test: (item: T) => boolean): T[] {
  const preferred = items.filter(test);
  return preferred.length > 0 ? preferred : [...items];
}

export function withBest<T>(items: readonly T[], score: (item: T) => number): T[] {
  const best = items.reduce((most, item) => Math.max(most, score(item)), -Infinity);
  return items.filter((item) => score(item) === best);
}

export const formOf = (node: PageNode): PageNode | undefined => closest(node, ({ tag }) => tag === 'form');
