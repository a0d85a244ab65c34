import { ancestorsOf, contains, subtreeOf, type PageNode, type Snapshot } from '../page/node.js';
import { once } from '../page/tree/once.js';
import { ROW_ROLES } from '../page/tree/roles.js';
import { wordsOf } from '../support/text.js';
import { fold, steadyText } from './steady.js';
import { controlsOf, namesOf, traitsOf } from './traits.js';

const CARD_WORDS = new Set(['card', 'item', 'entry', 'result', 'tile']);
/** Their items are commands and not data. */
const CHROME = /^(navigation|menu|menubar|toolbar|tablist|banner|contentinfo|radiogroup)$/;

function isRecord(node: PageNode): boolean {
  if (ROW_ROLES.has(node.role) || node.role === 'option') return true;
  return !node.role && CARD_WORDS.has(wordsOf(node.attributes.class?.split(' ')[0] ?? '').at(-1) ?? '');
}

/** The table row, list item or card that holds the node, or is the node, among others like it. */
export function recordOf(node: PageNode): PageNode | undefined {
  const chain = [node, ...ancestorsOf(node)];
  if (chain.some((outer) => CHROME.test(outer.role))) return undefined;
  const hasPeers = (block: PageNode): boolean =>
    block.role === 'row' || block.parent!.children.some((other) => other !== block && other.tag === block.tag);
  return chain.find((block) => isRecord(block) && hasPeers(block));
}

/** Other controls with the same role and name that do not simply lead to the same address. */
export function twinsOf(snapshot: Snapshot, node: PageNode): PageNode[] {
  const nameOf = (control: PageNode): string => fold(namesOf(control)[0] ?? '');
  const name = nameOf(node);
  const { does } = traitsOf(snapshot, node);
  const leadsAlike = (other: PageNode): boolean =>
    /^[/#]/.test(does) && !recordOf(node) && traitsOf(snapshot, other).does === does;
  return controlsOf(snapshot, node.use).filter(
    (other) =>
      other !== node && nameOf(other) === name && other.role === node.role && isPeer(other, node) && !leadsAlike(other),
  );
}

/** A hidden copy, as a narrow layout keeps, is no twin of a visible control. */
function isPeer(other: PageNode, node: PageNode): boolean {
  return other.visibility !== 'hidden' || node.visibility === 'hidden' || recordOf(other) !== undefined;
}

/** The largest block around the node that holds none of its twins, whatever the markup calls it. */
export function territoryOf(node: PageNode, twins: readonly PageNode[]): PageNode {
  let block = node;
  while (block.parent && !twins.some((twin) => contains(block.parent!, twin))) block = block.parent;
  return block;
}

/** The text that names a block: a heading, else its first words that stand nowhere else on the page. */
export function keyOf(snapshot: Snapshot, block: PageNode): PageNode | undefined {
  const texts = subtreeOf(snapshot, block)
    .slice(0, 200)
    .filter((node) => node.visibility === 'visible' && node.ownText && node.role !== 'button');
  const steady = texts.filter((node) => !/^\W*$|#/.test(steadyText(node.ownText, node).replace(/^#(?=\d)/, '')));
  const isOwn = (node: PageNode): boolean => showing(snapshot, node.ownText).every((other) => contains(block, other));
  const isOwnAmongPeers = (node: PageNode): boolean =>
    showing(snapshot, node.ownText).every((other) => contains(block, other) || !contains(block.parent ?? block, other));
  const own = steady.filter((node) => isOwn(node) || isOwnAmongPeers(node));
  return own.find((node) => node.role === 'heading') ?? own.find((node) => /\p{L}/u.test(node.ownText)) ?? own[0];
}

function showing(snapshot: Snapshot, text: string): PageNode[] {
  return nodesByText(snapshot).get(fold(text)) ?? [];
}

const nodesByText = once((snapshot: Snapshot) => {
  const index = new Map<string, PageNode[]>();
  for (const node of snapshot.nodes) {
    if (!node.ownText) continue;
    const text = fold(node.ownText);
    if (!index.has(text)) index.set(text, []);
    index.get(text)!.push(node);
  }
  return index;
});

/** The innermost nodes that show exactly this key, which is steady text. */
export function nodesShowing(snapshot: Snapshot, key: string): PageNode[] {
  const wanted = fold(key);
  const shows = (node: PageNode, text: string | undefined): boolean =>
    Boolean(text) && fold(steadyText(text!, node)) === wanted;
  const found = snapshot.nodes.filter(
    (node) =>
      node.visibility !== 'hidden' &&
      !node.blocked &&
      (shows(node, node.ownText) || (node.lastId - node.id < 8 && shows(node, node.text))),
  );
  return found.filter((node, index) => !found[index + 1] || !contains(node, found[index + 1]!));
}

/** Whether the control is the one that goes with this key: no other record, and none of its twins, comes between. */
export function belongsTo(snapshot: Snapshot, node: PageNode, key: PageNode): boolean {
  const chain = [node, ...ancestorsOf(node)];
  const shared = chain.find((outer) => contains(outer, key))!;
  const keyRecord = recordOf(key);
  if (keyRecord && !contains(keyRecord, node) && keyRecord.text !== key.text) return false;
  if (isInOtherRow(node, key, shared) || hasOwnKey(snapshot, node, key, shared)) return false;
  const record = recordOf(node);
  const isBare = record && record.text === node.text;
  if (record && !isBare && !contains(record, key) && !isHeadedBy(shared, key, snapshot)) return false;
  return (
    shared.parent !== undefined &&
    shared.tag !== 'body' &&
    (!node.use || !twinsOf(snapshot, node).some((twin) => contains(shared, twin)))
  );
}

/** Rows and items part a key from a control also in a menu, where they are no records. A row may be a mere heading. */
function isInOtherRow(node: PageNode, key: PageNode, shared: PageNode): boolean {
  const [ours, keys] = [node, key].map((inner) => shared.children.find((child) => contains(child, inner)));
  const areRows = [ours, keys].every((branch) => branch && ROW_ROLES.has(branch.role));
  return areRows && (keys!.text !== key.text || ours!.text !== node.text);
}

/** Whether something of the key's own make stands nearer to the node: a later heading, or the title of another card. */
function hasOwnKey(snapshot: Snapshot, node: PageNode, key: PageNode, shared: PageNode): boolean {
  const pathOf = (inner: PageNode): string => {
    const chain = [inner, ...ancestorsOf(inner)];
    const path = chain.slice(0, chain.indexOf(shared));
    // Records of one make may each have a class of their own.
    const classed = path.length > 2 ? path.slice(0, -1) : path;
    return path.map((each) => `${each.tag}.${classed.includes(each) && each.attributes.class?.split(' ')[0]}`).join();
  };
  const isLikeKey = (other: PageNode): boolean =>
    other.tag === key.tag &&
    other !== key &&
    other.text !== '' &&
    !contains(node, other) &&
    !contains(other, node) &&
    pathOf(other) === pathOf(key);
  const isHeading = [key, key.parent].some(
    (each) => each?.role === 'heading' || /^(dt|legend|summary)$/.test(each?.tag ?? ''),
  );
  if (isHeading && snapshot.nodes.slice(key.id, node.id).some(isLikeKey)) return true;
  const branch = [node, ...ancestorsOf(node)].find((outer) => outer.parent === shared);
  return shared.role !== 'row' && branch !== undefined && subtreeOf(snapshot, branch).slice(1).some(isLikeKey);
}

/** A section may hold rows of its own, below the words that name it. */
function isHeadedBy(section: PageNode, key: PageNode, snapshot: Snapshot): boolean {
  const announces = [key, ...ancestorsOf(key)].some((outer) => /^(alert|status)$/.test(outer.role));
  const earlier = snapshot.nodes.slice(section.id, key.id).filter((node) => node.ownText);
  return !announces && recordOf(key) === undefined && earlier.length < 4;
}
