import type { Chain } from '../actions/locator.js';
import type { Value } from '../actions/value.js';
import type { PageNode, Snapshot } from './node.js';

export interface Located {
  node: PageNode;
  chain: Chain;
}

export interface LocateOptions {
  /** The scope that the step named. The chain starts with its chain. */
  within?: Located;
  /** The text by which the step named this row or region, and the node inside that shows it. It stays in the chain. */
  key?: { node: PageNode; value: Value };
  /** The node's text is under test or changes, so it must not be what finds the node. */
  notByText?: boolean;
}

/** A snapshot of a page that is still open, so that locators can be built and proven against it. */
export interface LiveSnapshot extends Snapshot {
  /** The best locator that matches this element and no other. Throws `ambiguous` if only a position would. */
  locate(node: PageNode, options?: LocateOptions): Promise<Located>;
  /** A locator for exactly these elements, as a kind of thing: for counts, order and positions. Throws likewise. */
  locateAll(nodes: readonly PageNode[], options?: Pick<LocateOptions, 'within' | 'notByText'>): Promise<Chain>;
  /** The elements that a chain matches now. One that the snapshot lacks is left out. */
  nodesOf(chain: Chain): Promise<PageNode[]>;
  /** The chain into the frame that holds the node; empty in the main frame. */
  frameOf(node: PageNode): Promise<Chain>;
}
