import { ancestorsOf, contains, subtreeOf, type PageNode, type Snapshot } from '../../../page/node.js';
import { isContainer, isHeading, isVisible } from './kinds.js';
import { closest, shapeOf } from './tree.js';

/** A title may follow a badge or a number, but not this much text. */
const MOST_TEXT_BEFORE_A_TITLE = 80;

/** What a title stands over: a container that holds both, or else the siblings that follow it. */
export type Extent = { containers: PageNode[] } | { lead: PageNode; siblings: PageNode[] };

function levelOf(node: PageNode): number | undefined {
  if (node.role !== 'heading') return undefined;
  return Number(node.attributes['aria-level'] ?? node.tag.slice(1)) || 2;
}

function placeOf(node: PageNode): string {
  return `${shapeOf(node)} ${node.parent ? shapeOf(node.parent) : ''}`;
}

/** The titles at which this one's section must end. */
function peersOf(page: Snapshot, title: PageNode): PageNode[] {
  const level = levelOf(title);
  const isPeer = (node: PageNode): boolean =>
    level === undefined
      ? node.tag === title.tag && placeOf(node) === placeOf(title)
      : (levelOf(node) ?? Infinity) <= level;
  // A bare <div> or <span> has the same shape as everything else, so only its weight as a heading could tell.
  const isDistinct =
    level !== undefined || isHeading(title) || Boolean(title.attributes.class) || !['div', 'span'].includes(title.tag);
  return isDistinct
    ? page.nodes.filter(
        (node) => node !== title && isVisible(node) && isPeer(node) && !contains(title, node) && !contains(node, title),
      )
    : [];
}

function opensWith(page: Snapshot, block: PageNode, title: PageNode): boolean {
  const before = page.nodes.slice(block.id + 1, title.id).filter((node) => isVisible(node) && !contains(node, title));
  return (
    !before.some(isHeading) && before.reduce((sum, node) => sum + node.ownText.length, 0) <= MOST_TEXT_BEFORE_A_TITLE
  );
}

function hasContent(page: Snapshot, block: PageNode, title: PageNode): boolean {
  return subtreeOf(page, block).some(
    (node) => node.id > title.lastId && isVisible(node) && (node.ownText !== '' || node.use !== undefined),
  );
}

function isTallerThanATitleBar({ box }: PageNode, title: PageNode): boolean {
  return box !== undefined && title.box !== undefined && box.height > title.box.height * 2 + 50;
}

/** The blocks that open with the title, from the title outwards, as far as the first that has a body. */
function blocksOf(
  page: Snapshot,
  title: PageNode,
  peers: readonly PageNode[],
): { blocks: PageNode[]; hasBody: boolean } {
  const blocks = [title];
  for (const block of ancestorsOf(title)) {
    if (block.tag === 'body' || peers.some((peer) => contains(block, peer)) || !opensWith(page, block, title)) break;
    blocks.push(block);
    if (isContainer(block) || isTallerThanATitleBar(block, title)) return { blocks, hasBody: true };
  }
  return { blocks, hasBody: false };
}

/** A component's own container outranks heading levels: a card titled by an h4 may hold other h4s. */
function ownerOf(page: Snapshot, title: PageNode, peers: readonly PageNode[]): PageNode | undefined {
  const owner = ancestorsOf(title).find(isContainer);
  if (!owner || owner.tag === 'body' || owner.role === 'main') return undefined;
  const hasTwin = peers.some((peer) => contains(owner, peer) && placeOf(peer) === placeOf(title));
  return !hasTwin && opensWith(page, owner, title) && hasContent(page, owner, title) ? owner : undefined;
}

export function extentOf(page: Snapshot, words: PageNode): Extent {
  const heading = closest(words, isHeading);
  const title = heading && heading.text.length < words.text.length + 40 ? heading : words;
  const peers = peersOf(page, title);
  const { blocks, hasBody } = blocksOf(page, title, peers);
  const owner = hasBody ? undefined : ownerOf(page, title, peers);
  if (owner) return { containers: [owner] };
  const widest = blocks.at(-1) ?? title;
  const siblings = followers(widest, peers);
  const isOnlyATitleBar = !hasContent(page, widest, title) || (title.role === 'heading' && widest.text === title.text);
  if (!hasBody && siblings.length > 0 && isOnlyATitleBar) return { lead: widest, siblings };
  // Wrappers around the same content are all the section; one with an id is the easiest to find again.
  const wrappers = blocks
    .filter((block) => block.text === widest.text && (block !== title || blocks.length === 1))
    .reverse();
  return {
    containers: [
      ...wrappers.filter((block) => block.attributes.id),
      ...wrappers.filter((block) => !block.attributes.id),
    ],
  };
}

function followers(lead: PageNode, peers: readonly PageNode[]): PageNode[] {
  const later = lead.parent?.children.filter((node) => node.id > lead.id) ?? [];
  const end = later.findIndex((node) => peers.some((peer) => contains(node, peer)));
  return end < 0 ? later : later.slice(0, end);
}
