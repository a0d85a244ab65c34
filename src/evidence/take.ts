import { contains, type PageNode, type Snapshot } from '../page/node.js';
import { columnOf } from '../page/tree/captions.js';
import { elementOf } from '../page/tree/element.js';
import { printRival, printUnseen, SEPARATOR, traitsIn, type Fingerprint } from './fingerprint.js';
import { compareWording } from './meaning.js';
import { printPage } from './page-print.js';
import { keyOf, recordOf, territoryOf, twinsOf } from './records.js';
import { fold, steadyText, withoutNumbers } from './steady.js';
import { controlsOf, isWrapper, namesOf, neighboursOf, traitsOf } from './traits.js';

const RIVALS_EACH_SIDE = 5;
const LOOK_ALIKES = 12;

/** What heal will need to know this node again. The same page gives the same bytes. */
export function takeFingerprint(snapshot: Snapshot, node: PageNode): Fingerprint {
  const control = elementOf(node).control ?? node;
  const target = control.id >= 0 ? control : node;
  const column = columnOf(elementOf(target));
  return withoutEmpty({
    use: target.use,
    ...traitsOf(snapshot, target),
    column: column && steadyText(column, target),
    ...(target.use ? asControl(snapshot, target) : asContent(snapshot, target)),
    before: neighboursOf(snapshot, target, -1).join(SEPARATOR),
    after: neighboursOf(snapshot, target, 1).join(SEPARATOR),
    page: printPage(snapshot),
  });
}

function asControl(snapshot: Snapshot, node: PageNode): Fingerprint {
  const names = namesOf(node);
  const twins = twinsOf(snapshot, node);
  const block = twins.length > 0 ? territoryOf(node, twins) : recordOf(node);
  const keyNode = block && keyOf(snapshot, block);
  const key = keyNode && steadyText(keyNode.ownText, keyNode);
  const isOwnKey = key !== undefined && (contains(node, keyNode!) || names.some((name) => fold(name) === fold(key)));
  const row = isOwnKey ? undefined : key;
  const repeated = row !== undefined && (twins.length > 0 || fold(names[0] ?? '').includes(fold(row)));
  const peers = controlsOf(snapshot, node.use)
    .filter((other) => !repeated || contains(block!, other))
    .filter((other) => other === node || !contains(other, node) || !isWrapper(snapshot, other));
  const rivals = rivalsOf(snapshot, node, peers);
  return {
    labels: names.slice(1, 4),
    row,
    repeated: repeated || undefined,
    listed: (isOwnKey && recordOf(node) !== undefined) || undefined,
    rivals: rivals.map((rival) => printRival(traitsOf(snapshot, rival))),
    unseen: unseenOf(snapshot, node),
    index: rivals.filter((rival) => rival.id < node.id).length,
  };
}

/** Its text may be what a check is about, so only the words around the numbers are kept. */
function asContent(snapshot: Snapshot, node: PageNode): Fingerprint {
  const record = recordOf(node);
  const key = record && keyOf(snapshot, record);
  return {
    name: namesOf(node)[0] ?? withoutNumbers(steadyText(node.ownText, node)),
    row: key && key !== node ? steadyText(key.ownText, key) : undefined,
    rivals: record === node ? peersOf(snapshot, node) : undefined,
  };
}

/** The records on either side, by their keys. They show where this one ends, whatever its markup becomes. */
function peersOf(snapshot: Snapshot, record: PageNode): string[] {
  const peers = record.parent!.children.filter((other) => other.tag === record.tag);
  const at = peers.indexOf(record);
  const keys = peers
    .slice(Math.max(0, at - 2), at + 3)
    .flatMap((peer) => (peer !== record && keyOf(snapshot, peer)) || []);
  return keys.map((key) => printRival({ ...traitsIn({}), role: record.role, name: steadyText(key.ownText, key) }));
}

/** The nearest peers, and those anywhere on the page that could later be taken for the target. */
function rivalsOf(snapshot: Snapshot, node: PageNode, peers: readonly PageNode[]): PageNode[] {
  const shown = peers.filter((peer) => peer.visibility !== 'hidden' || node.visibility === 'hidden' || peer === node);
  const at = shown.indexOf(node);
  const near = shown.slice(Math.max(0, at - RIVALS_EACH_SIDE), at + RIVALS_EACH_SIDE + 1);
  const { name, does, id } = traitsOf(snapshot, node);
  const likeness = (peer: PageNode): number => {
    const other = traitsOf(snapshot, peer);
    if ((does && other.does === does) || (id && other.id === id)) return 0;
    return name ? ['same', 'reworded', 'extended'].indexOf(compareWording(name, other.name)) : -1;
  };
  const alike = shown
    .filter((peer) => !near.includes(peer))
    .map((peer) => ({ peer, rank: likeness(peer) }))
    .filter(({ rank }) => rank >= 0)
    .sort((a, b) => a.rank - b.rank || Math.abs(a.peer.id - node.id) - Math.abs(b.peer.id - node.id));
  // A long list of namesakes may not crowd out the one control with another name.
  const byName = new Map(alike.toReversed().map((each) => [fold(traitsOf(snapshot, each.peer).name), each]));
  const kept = new Set([...alike.slice(0, LOOK_ALIKES), ...[...byName.values()].slice(-LOOK_ALIKES)]);
  const rivals = [...near, ...[...kept].map(({ peer }) => peer)];
  return rivals.filter((rival) => rival !== node).sort((a, b) => a.id - b.id);
}

function unseenOf(snapshot: Snapshot, node: PageNode): string[] {
  const own = traitsOf(snapshot, node);
  const isAlike = (other: PageNode): boolean =>
    ['same', 'reworded', 'extended'].includes(compareWording(own.name, namesOf(other)[0] ?? ''));
  const lines = snapshot.nodes
    .filter((other) => other.use === node.use && other !== node && (other.blocked || other.visibility === 'hidden'))
    .filter((other) => own.name && isAlike(other))
    .slice(0, LOOK_ALIKES)
    .map((other) => traitsOf(snapshot, other))
    // A narrow layout's copy of a link is that link.
    .filter(({ does }) => !does.startsWith('/') || does !== own.does)
    .map(printUnseen);
  return [...new Set(lines)].filter((line) => line !== printUnseen(own));
}

function withoutEmpty(fingerprint: Fingerprint): Fingerprint {
  const isEmpty = (value: unknown): boolean => !value || (Array.isArray(value) && value.length === 0);
  return Object.fromEntries(Object.entries(fingerprint).filter(([, value]) => !isEmpty(value)));
}
