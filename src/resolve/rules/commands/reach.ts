import type { Chain } from '../../../actions/locator.js';
import type { Located } from '../../../page/live-snapshot.js';
import { subtreeOf, type PageNode } from '../../../page/node.js';
import { failedFor } from '../../../support/errors.js';
import type { Thing, Words } from '../../grammar/intent.js';
import { isUsable, type Want } from '../match/candidates.js';
import { find, missing, type Found } from '../match/find.js';
import { isVisible } from '../match/kinds.js';
import { recordOf } from '../match/records.js';
import { matchOf, unlessMissing, type Scene } from '../scene.js';

/** Finds a thing, and does what a person would to bring it into reach: hover over its row, or scroll its list. */
export async function reach(scene: Scene, thing: Thing, want: Want): Promise<Found> {
  const found = await unlessMissing(() => find(scene, thing, want));
  if (found) return found;
  if (scene.approximate && ((await hoverOverRow(scene, thing, want)) || (await scrollToItem(scene, thing)))) {
    return find({ ...scene, page: await scene.stage.look() }, thing, want);
  }
  // Only this says which part of the step, the thing or its scope, the page lacks.
  await find(scene, thing, want);
  throw missing(scene, thing, want);
}

async function hoverOverRow(scene: Scene, thing: Thing, want: Want): Promise<boolean> {
  const hidden = thing.scope && (await unlessMissing(() => find(scene, thing, { ...want, text: false, hidden: true })));
  if (!hidden || isUsable(hidden.node) || recordOf(hidden.node) !== hidden.area.roots[0]) return false;
  const row = await hidden.area.locate(hidden.node);
  if (!row) return false;
  await scene.stage.explore({ kind: 'hover', target: row.chain });
  const revealed = await unlessMissing(async () => find({ ...scene, page: await scene.stage.look() }, thing, want));
  if (revealed) await scene.stage.perform({ kind: 'hover', target: row.chain });
  return revealed !== undefined;
}

/** A box whose content is far taller than what it has rendered. */
function isVirtual({ page }: Scene, node: PageNode): boolean {
  if (!isVisible(node) || node.blocked || !node.box || node.use === 'type' || ['html', 'body'].includes(node.tag))
    return false;
  const inside = node.state.scrolls ? subtreeOf(page, node).slice(1) : [];
  const texts = inside.flatMap(({ ownText, box }) => (ownText && box ? [box] : []));
  const rendered = Math.max(...texts.map((box) => box.y + box.height)) - Math.min(...texts.map((box) => box.y));
  const tallest = Math.max(...inside.map(({ box }) => box?.height ?? 0));
  return texts.length > 2 && texts.length < 2_000 && tallest > rendered * 1.3;
}

export async function scrollWithin(scene: Scene, box: Located, label: Words): Promise<boolean> {
  const until: Chain = [...box.chain, { by: 'text', match: matchOf(scene, label, 'exact', !label.quoted) }];
  const action = { kind: 'scrollUntil', target: box.chain, until } as const;
  try {
    await scene.stage.explore(action);
  } catch (error) {
    if (failedFor(error, 'not-found', 'false')) return false;
    throw error;
  }
  await scene.stage.perform(action);
  return true;
}

async function scrollToItem(scene: Scene, thing: Thing): Promise<boolean> {
  const label =
    thing.scope?.thing.noun === 'row' || thing.scope?.relation === 'beside' ? thing.scope.thing.label : thing.label;
  const [box, ...others] = label ? scene.page.nodes.filter((node) => isVirtual(scene, node)) : [];
  if (!label || !box || others.length > 0) return false;
  return scrollWithin(scene, await scene.page.locate(box, { notByText: true }), label);
}
