import { ancestorsOf, contains, type PageNode, type Snapshot } from '../page/node.js';
import { listIn, readRival, type Fingerprint } from './fingerprint.js';
import { compareWording } from './meaning.js';
import { belongsTo, nodesShowing, territoryOf } from './records.js';
import type { Found } from './relocate.js';
import { fold } from './steady.js';
import { takeFingerprint } from './take.js';
import { neighboursOf, traitsOf } from './traits.js';

/**
 * Finds again an element whose text is read or checked. That text is never evidence: the same amount may well stand
 * somewhere else. Its id, or the caption before it, has to say that it is the same.
 */
export function relocateContent(
  old: Fingerprint,
  snapshot: Snapshot,
  isInPlace?: (node: PageNode) => boolean,
): Found | undefined {
  const keys = old.row === undefined ? undefined : nodesShowing(snapshot, old.row);
  const belongs = isInPlace ?? ((node: PageNode) => keys?.some((key) => belongsTo(snapshot, node, key)) ?? true);
  const texts = snapshot.nodes.filter(
    (node) => node.visibility === 'visible' && !node.blocked && !node.use && node.ownText,
  );
  const [caption] = listIn(old.before);
  const follows = (node: PageNode, text: string | undefined): boolean =>
    text !== undefined && fold(neighboursOf(snapshot, node, -1)[0] ?? '') === fold(text);
  const near = texts.filter((node) => (follows(node, caption) || follows(node, old.column) || keys) && belongs(node));
  const matches = near.flatMap((node) => {
    const evidence = evidenceFor(old, snapshot, node);
    return evidence.length > 0 ? [{ node, evidence }] : [];
  });
  return matches.length === 1 ? matches[0] : undefined;
}

/** The block that a row has become: the largest around its key that holds none of the rows that stood beside it. */
export function relocateRecord(old: Fingerprint, snapshot: Snapshot, keys: readonly PageNode[]): Found | undefined {
  const others = (old.rivals ?? []).flatMap((rival) => nodesShowing(snapshot, readRival(rival).name));
  const blocks = keys.flatMap((key) => {
    const peers = others.filter(
      (other) => other.tag === key.tag && ancestorsOf(other).length === ancestorsOf(key).length,
    );
    const block = territoryOf(key, peers);
    const isAmongPeers = block.parent?.children.some(
      (other) => other.tag === block.tag && peers.some((peer) => contains(other, peer)),
    );
    return isAmongPeers && block !== key ? [block] : [];
  });
  const [node, second] = new Set(blocks);
  return node && !second ? { node, evidence: ['same key, among the same records'] } : undefined;
}

/** What says that the node shows the same thing as the old one did. Empty if nothing does. */
export function evidenceFor(old: Fingerprint, snapshot: Snapshot, node: PageNode): string[] {
  const { id } = traitsOf(snapshot, node);
  if (id && id === old.id) return [`same id (${id})`];
  const now = takeFingerprint(snapshot, node);
  const agree = (a: string | undefined, b: string | undefined): boolean =>
    Boolean(a && b) && ['same', 'reworded'].includes(compareWording(a!, b!));
  const [before, after] = [listIn(now.before)[0], listIn(now.after)[0]];
  if (old.column) return agree(old.column, now.column ?? before) ? [`same column ("${old.column}")`] : [];
  const isAlike = (old.name ?? '').replace(/[^\p{L}#]/gu, '') === (now.name ?? '').replace(/[^\p{L}#]/gu, '');
  const sameAfter = agree(listIn(old.after)[0], after) || (!old.after && !after);
  return agree(listIn(old.before)[0], before) && sameAfter && (isAlike || old.role === now.role)
    ? [`same caption ("${before}") and neighbours`]
    : [];
}
