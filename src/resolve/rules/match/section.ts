import { contains, subtreeOf, type PageNode, type Snapshot } from '../../../page/node.js';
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

/** The titles at which this one's section must end. */
function peersOf(page: Snapshot, title: PageNode): PageNode[] {
  const level = levelOf(title);
  const place = (node: PageNode): string => `${shapeOf(node)} ${node.parent ? shapeOf(node.parent) : ''}`;
  const isPeer = (node: PageNode): boolean =>
    level === undefined ? node.tag === title.tag && place(node) === place(title) : (levelOf(node) ?? Infinity) <= level;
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

export function extentOf(page: Snapshot, words: PageNode): Extent {
  const heading = closest(words, isHeading);
  const title = heading && heading.text.length < words.text.length + 40 ? heading : words;
  const peers = peersOf(page, title);
  // A component's own container outranks heading levels: a card titled by an h4 may hold other h4s.
  const owner = title.parent && closest(title.parent, isContainer);
  const isOwned =
    owner &&
    owner.tag !== 'body' &&
    owner.role !== 'main' &&
    opensWith(page, owner, title) &&
    hasContent(page, owner, title);
  const isTwin = (peer: PageNode): boolean =>
    shapeOf(peer) === shapeOf(title) &&
    peer.parent !== undefined &&
    title.parent !== undefined &&
    shapeOf(peer.parent) === shapeOf(title.parent);
  if (isOwned && !peers.some((peer) => contains(owner, peer) && isTwin(peer))) return { containers: [owner] };

  const blocks = [title];
  for (let block = title.parent; block && block.tag !== 'body'; block = block.parent) {
    const outer = block;
    if (peers.some((peer) => contains(outer, peer)) || !opensWith(page, outer, title)) break;
    blocks.push(outer);
    if (isContainer(outer) && hasContent(page, outer, title)) break;
  }
  const widest = blocks.at(-1) ?? title;
  const siblings = followers(widest, peers);
  const isOnlyATitleBar = !hasContent(page, widest, title) || (title.role === 'heading' && widest.text === title.text);
  if (siblings.length > 0 && isOnlyATitleBar) return { lead: widest, siblings };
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
