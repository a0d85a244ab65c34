import type { Located } from '../../../page/live-snapshot.js';
import { subtreeOf, type PageNode } from '../../../page/node.js';
import type { Thing } from '../../grammar/intent.js';
import { locateAny, locateIn, type Area } from '../match/area.js';
import { isAnEnd } from '../match/ends.js';
import { find, type Found } from '../match/find.js';
import { isClickable, isHeading, isVisible } from '../match/kinds.js';
import { areaOf, areasOf } from '../match/scope.js';
import { closest, prefer } from '../match/tree.js';
import { CONTROL, POINTABLE } from '../match/wants.js';
import { unlessMissing, type CommandOf, type Scene } from '../scene.js';
import { reach } from './reach.js';
import { handleOf } from './toggle.js';
import { uncover } from './uncover.js';

const REGIONS = ['row', 'item', 'section', 'table', 'list', 'form', 'dialog', 'banner', 'footer', 'sidebar'];

async function rootOf(scene: Scene, area: Area): Promise<Located> {
  const [root] = area.roots;
  const located = await area.locate(root);
  return located ?? scene.page.locate(root as PageNode);
}

/** "The first result" is opened by its title's link; a row without one is clicked itself. */
async function openerOf(scene: Scene, area: Area, thing: Thing): Promise<Located> {
  const record = await rootOf(scene, area);
  const inside = subtreeOf(scene.page, record.node).slice(1).filter(isVisible);
  const links = inside.filter((node) => node.role === 'link');
  if (thing.noun === 'row' || record.node.use === 'click' || links.length === 0) return record;
  const titles = prefer(
    prefer(links, (link) => closest(link, isHeading) !== undefined || link.children.some(isHeading)),
    (link) => link.text !== '',
  );
  const [title] = titles as [PageNode];
  // Nothing but its place tells a title from the links after it, and the step does name a place.
  if (links.length > 1 && links[0] === title)
    return { node: title, chain: [...record.chain, { by: 'role', role: 'link' }, { by: 'nth', index: 0 }] };
  return locateIn(scene, area, title, { notByText: true });
}

/** In a diagram, a label often lets the pointer through to the shape beside it. Their group holds both. */
function shapeLabelledBy(label: PageNode): PageNode | undefined {
  if (label.tag !== 'text' && label.tag !== 'tspan') return undefined;
  const isShape = ({ tag }: PageNode): boolean => /^(rect|circle|ellipse|polygon|path)$/.test(tag);
  const group = closest(label, ({ tag, children }) => tag === 'g' && children.some(isShape));
  return group?.text === label.text ? group : undefined;
}

/** A column header or a tab often holds the link that does the work. */
async function innerControl(scene: Scene, found: Found, thing: Thing): Promise<Located> {
  const { node } = found;
  if (node.use === 'toggle') return handleOf(scene, found);
  const shape = shapeLabelledBy(node);
  if (shape && thing.position === undefined)
    return locateAny([shape, node], (each) => locateIn(scene, found.area, each));
  const inner = node.use
    ? []
    : subtreeOf(scene.page, node).filter((each) => isClickable(each) && isVisible(each) && each.text === node.text);
  const isPlaced = thing.position !== undefined;
  // A clickable div has no name of its own, and is best found by the words inside it.
  if (node.use === 'click' && !node.role && node.text && !isPlaced) {
    const words = subtreeOf(scene.page, node).findLast((each) => each.text === node.text) ?? node;
    return locateAny([words, node], (each) => locateIn(scene, found.area, each));
  }
  return inner[0] && !isPlaced
    ? locateIn(scene, found.area, inner[0])
    : found.locate({ notByText: isPlaced && !thing.label });
}

/** What the pointer goes to: a control, some text, or a whole row or region. */
export async function pointed(scene: Scene, thing: Thing, opens = false): Promise<Located> {
  const isCell = (thing.noun === 'cell' || thing.noun === 'column') && thing.label && thing.scope;
  const [cell, ...others] = isCell ? ((await unlessMissing(() => areasOf(scene, thing))) ?? []) : [];
  if (cell && !cell.anchor && others.length === 0) return rootOf(scene, cell);
  const isRecord =
    (thing.position !== undefined || isAnEnd(thing)) &&
    (thing.noun ? ['row', 'item'].includes(thing.noun) : thing.label?.quoted === false);
  const isRegion = thing.noun !== undefined && REGIONS.includes(thing.noun);
  if (!isRecord && !isRegion) return innerControl(scene, await reach(scene, thing, POINTABLE), thing);
  const named = thing.label && thing.noun !== 'row' && (await unlessMissing(() => find(scene, thing, POINTABLE)));
  if (named && (opens || !isRegion)) return innerControl(scene, named, thing);
  const area = areaOf(scene, thing);
  return opens && isRecord ? openerOf(scene, area, thing) : rootOf(scene, area);
}

export async function click(scene: Scene, { thing, count, button, modifier }: CommandOf<'click'>): Promise<void> {
  const { node, chain } = await pointed(scene, thing, true);
  await uncover(scene, { node, chain });
  const manner = { ...(count && { count }), ...(button && { button }), ...(modifier && { modifiers: [modifier] }) };
  await scene.stage.perform({ kind: 'click', target: chain, ...manner }, node);
}

export async function download(scene: Scene, thing: Thing): Promise<void> {
  await click(scene, { do: 'click', thing });
  await scene.stage.perform({ kind: 'checkDownload' });
}

export async function expand(scene: Scene, { thing, open }: CommandOf<'expand'>): Promise<void> {
  const { node, chain } = await pointed(scene, thing, true);
  const isAlreadySo = closest(node, ({ state }) => state.expanded !== undefined)?.state.expanded === open;
  if (isAlreadySo) return scene.stage.perform({ kind: 'check', target: chain, claim: { is: 'visible' } }, node);
  await scene.stage.perform({ kind: 'click', target: chain }, node);
}

export async function point(scene: Scene, kind: 'hover' | 'focus' | 'scrollTo', thing: Thing): Promise<void> {
  const { node, chain } =
    kind === 'focus' ? await (await find(scene, thing, CONTROL)).locate() : await pointed(scene, thing);
  await scene.stage.perform({ kind, target: chain }, node);
}

export async function pressOn(scene: Scene, { key, times, thing = {} }: CommandOf<'press'>): Promise<void> {
  const { node, chain } = await (await find(scene, thing, CONTROL)).locate();
  await scene.stage.perform({ kind: 'press', target: chain, key, ...(times && { times }) }, node);
}

export async function drag(scene: Scene, { thing, to }: CommandOf<'drag'>): Promise<void> {
  const from = await pointed(scene, thing);
  const isTitle =
    to.label && !to.noun && (await unlessMissing(() => find(scene, { ...to, noun: 'heading' }, POINTABLE)));
  const isZone = isTitle || to.noun === 'column';
  const onto = isZone ? await rootOf(scene, areaOf(scene, { ...to, noun: 'section' })) : await pointed(scene, to);
  await scene.stage.perform({ kind: 'drag', target: from.chain, to: onto.chain }, from.node);
}
