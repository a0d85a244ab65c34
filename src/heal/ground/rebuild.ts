import type { Chain } from '../../actions/locator.js';
import { fold } from '../../evidence/steady.js';
import { controlsOf, namesOf, readsAs } from '../../evidence/traits.js';
import type { Located } from '../../page/live-snapshot.js';
import { ancestorsOf, contains, type PageNode } from '../../page/node.js';
import { failedFor } from '../../support/errors.js';
import { isOfField, ownStart, whyOutOfBounds } from '../boundary.js';
import { goesWith, type Place } from './place.js';
import type { Scene } from './scene.js';

/** How many blocks around a key are tried as its scope. */
const SCOPES_TRIED = 4;

/** The best locator for the node that keeps what the step says: its row, its region and its position. */
export async function chainFor(scene: Scene, place: Place, found: PageNode): Promise<Chain | undefined> {
  const node = found.visibility === 'visible' || found.use === 'upload' ? found : (found.labelNode ?? found);
  const kept = place.scope && contains(place.scope.node, node) ? place.scope : undefined;
  const ways = [
    ...(kept ? [() => inScope(scene, node, kept)] : []),
    ...Array.from(
      { length: place.keys.length > 0 ? SCOPES_TRIED : 0 },
      (_, level) => async () => inScope(scene, node, await keyedScope(scene, place, node, level)),
    ),
    () => inScope(scene, node, undefined),
  ];
  for (const way of ways) {
    const chain = await way().catch((error: unknown) => {
      if (!failedFor(error, 'ambiguous', 'not-found')) throw error;
    });
    if (chain && !whyOutOfBounds(scene.subject, chain)) return chain;
  }
  return undefined;
}

/** The old locator's own part, with its words as they were, in the smallest block that holds the node and its keys. */
export async function rescoped(scene: Scene, place: Place, node: PageNode): Promise<Chain | undefined> {
  const { chain } = scene.subject;
  const scope = await keyedScope(scene, place, node, 0).catch((error: unknown) => {
    if (!failedFor(error, 'ambiguous', 'not-found')) throw error;
  });
  return scope ? [...scope.chain, ...chain.slice(ownStart(chain))] : undefined;
}

/** The chain with the words that it expects as the node's text, for a node that shows them under another name. */
export async function byShownText(
  { subject: { chain }, snapshot, reveal }: Scene,
  node: PageNode,
): Promise<Chain | undefined> {
  const at = ownStart(chain);
  const own = chain[at];
  if (own?.by !== 'role' || !own.name || !readsAs(node, reveal(own.name.value))) return undefined;
  const { name, ...unnamed } = own;
  const shown = chain.toSpliced(at, 1, unnamed, { by: 'filter', hasText: name });
  return (await snapshot.nodesOf(shown)).includes(node) ? shown : undefined;
}

async function inScope(
  { snapshot, subject }: Scene,
  node: PageNode,
  within: Located | undefined,
): Promise<Chain | undefined> {
  const { action, chain } = subject;
  const position = chain.at(-1);
  if (position?.by !== 'nth') {
    const notByText = ['check', 'remember'].includes(action.kind) && !isOfField(action);
    return (await snapshot.locate(node, { within, notByText })).chain;
  }
  const isAlike = (other: PageNode): boolean =>
    other.visibility !== 'hidden' &&
    fold(namesOf(other)[0] ?? '') === fold(namesOf(node)[0] ?? '') &&
    (!within || contains(within.node, other));
  const alike = controlsOf(snapshot, node.use).filter(isAlike);
  return alike.at(position.index) === node ? [...(await snapshot.locateAll(alike, { within })), position] : undefined;
}

/** Locates, key by key, a block that holds both the key and the node. `level` 0 is the smallest. */
async function keyedScope(scene: Scene, { keys }: Place, node: PageNode, level: number): Promise<Located | undefined> {
  let within: Located | undefined;
  for (const { key, anchors } of keys) {
    const anchor = anchors.find((each) => goesWith(scene, node, each));
    const block = anchor && [node, ...ancestorsOf(node)].filter((outer) => contains(outer, anchor))[level];
    if (block) within = await scene.snapshot.locate(block, { within, key: { node: anchor, value: key.value } });
  }
  return within;
}
