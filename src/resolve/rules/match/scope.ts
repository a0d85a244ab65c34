import { ancestorsOf, contains, type PageNode } from '../../../page/node.js';
import { StepError } from '../../../support/errors.js';
import { wordsOf } from '../../../support/text.js';
import type { Thing, Words } from '../../grammar/intent.js';
import { spelled, type Scene } from '../scene.js';
import { keyedArea, locateIn, nodesIn, titledArea, wholePage, type Area } from './area.js';
import { EXACT, FIT, fitOfLabels, fitOfText, type Wanted } from './fit.js';
import { isChrome, isContainer, isHeading, isVisible, kindOf, markupWords } from './kinds.js';
import { recordAt } from './position.js';
import { cellUnder, headersOf, recordOf } from './records.js';
import { ambiguous, notFound, twoReadings } from './refusal.js';
import { extentOf } from './section.js';
import { mentions, type Mention } from './text.js';
import { closest, outermost, prefer, withBest } from './tree.js';

export function wantedOf(scene: Scene, words: Words): Wanted {
  return { text: spelled(scene, words), quoted: words.quoted };
}

export function leastFit(scene: Scene): number {
  return scene.approximate ? 1 : EXACT;
}

/** The elements whose text best fits the words. */
export function anchorsOf(
  scene: Scene,
  outer: Area,
  words: Words,
  accept: (node: PageNode) => boolean = () => true,
): PageNode[] {
  const found = mentions(outer.roots, wantedOf(scene, words)).filter(
    ({ node, fit }) => fit >= leastFit(scene) && accept(node),
  );
  const tier = ({ fit }: Mention): number => Math.floor(fit / 100);
  return withBest(
    prefer(found, ({ node }) => !node.blocked),
    tier,
  ).map(({ node }) => node);
}

function isInColumn(scene: Scene, node: PageNode, column: Words): boolean {
  const row = recordOf(node);
  const header =
    row && headersOf(scene.page, row).find(({ text }) => fitOfText(wantedOf(scene, column), text) >= FIT.part);
  const cell = header && cellUnder(header, row);
  return cell !== undefined && contains(cell, node);
}

function rowAreas(scene: Scene, outer: Area, label: Words, column?: Words): Area[] {
  const isKey = (node: PageNode): boolean => (column ? isInColumn(scene, node, column) : recordOf(node) !== undefined);
  const anchors = prefer(anchorsOf(scene, outer, label, isKey), (node) => !isChrome(node));
  if (anchors.some((node) => isNamesakeOfVanished(scene, node, label))) return [];
  const rows = new Map(anchors.toReversed().map((anchor) => [recordOf(anchor) ?? anchor, anchor]));
  return prefer([...rows].reverse(), ([row]) => row.role === 'row').map(([row, anchor]) =>
    keyedArea(scene, outer, [row], anchor, label),
  );
}

/** Once "Buy milk" has gone, "Buy milk powder" does not inherit its name. */
export function isNamesakeOfVanished(scene: Scene, node: PageNode, label: Words): boolean {
  const wanted = wantedOf(scene, label);
  const before = scene.stage.before()?.nodes.slice(0, 1);
  if (!before || fitOfText(wanted, node.text) >= EXACT || fitOfText(wanted, node.ownText) >= EXACT) return false;
  const earlier = mentions(before, wanted);
  return earlier.some(({ fit }) => fit >= EXACT) && earlier.some((mention) => mention.node.text === node.text);
}

export function nodeArea(scene: Scene, outer: Area, node: PageNode): Area {
  return { roots: [node], locate: () => locateIn(scene, outer, node, { notByText: true }) };
}

/** Regions that carry the label as their name, their title, or in their id or class. */
function regionAreas(scene: Scene, outer: Area, { noun }: Thing, label: Words): Area[] {
  const wanted = wantedOf(scene, label);
  const isSpecific = noun !== undefined && noun !== 'section';
  const isKind = (node: PageNode): boolean =>
    isSpecific ? kindOf(node, noun) !== undefined : isContainer(node) || node.use === undefined;
  const visible = prefer(nodesIn(scene, outer).filter(isVisible), (node) => !node.blocked);
  const named = visible.filter(
    (node) =>
      node.children.length + (node.options?.length ?? 0) > 0 &&
      node.name !== node.text &&
      isKind(node) &&
      node.labels.length > 0,
  );
  const fitOf = (node: PageNode): number => fitOfLabels(wanted, node.labels);
  const best = withBest(
    named.filter((node) => fitOf(node) >= EXACT),
    fitOf,
  );
  if (best.length > 0) return outermost(best).map((node) => nodeArea(scene, outer, node));

  const titles = anchorsOf(scene, outer, label, (node) => node.text.length < wanted.text.length + 60);
  const isProse = (node: PageNode): boolean =>
    closest(node, (near) => near.role === 'link' || near.tag === 'p') !== undefined;
  const likeliest = prefer(
    prefer(titles, (node) => closest(node, isHeading) !== undefined),
    (node) => !isProse(node),
  );
  const titled = likeliest.map((title) =>
    narrowed(
      scene,
      titledArea(scene, outer, extentOf(scene.page, title), title, label),
      isSpecific ? isKind : undefined,
    ),
  );
  if (titled.length > 0 || !scene.approximate) return titled;

  const words = wordsOf(wanted.text);
  const isMarked = (node: PageNode): boolean =>
    words.length > 0 && words.every((word) => markupWords(node).includes(word));
  const hinted = visible.filter((node) => isKind(node) && node.tag !== 'body' && (fitOf(node) > 0 || isMarked(node)));
  return outermost(hinted).map((node) => nodeArea(scene, outer, node));
}

/** Under the title "Orders", "the Orders table" is the table alone. */
function narrowed(scene: Scene, area: Area, isKind?: (node: PageNode) => boolean): Area {
  if (!isKind || !area.anchor) return area;
  const { anchor } = area;
  const [first] = nodesIn(scene, area).filter((node) => isVisible(node) && isKind(node));
  if (
    !first ||
    contains(first, anchor) ||
    ancestorsOf(anchor).some((node) => isKind(node) && area.roots.includes(node))
  )
    return area;
  return { ...nodeArea(scene, area, first), anchor };
}

function landmarkAreas(scene: Scene, outer: Area, thing: Thing): Area[] {
  const { noun } = thing;
  if (!noun) return [];
  if (noun === 'page') return [outer];
  const all = nodesIn(scene, outer).filter((node) => isVisible(node) && kindOf(node, noun));
  const proper = prefer(
    prefer(all, (node) => !node.blocked),
    (node) => kindOf(node, noun) === 'is',
  );
  const content = ['list', 'table', 'form'].includes(noun) ? prefer(proper, (node) => !isChrome(node)) : proper;
  return outermost(content).map((node) => nodeArea(scene, outer, node));
}

/** Every part of the page that the thing may be. Throws if there is none. */
export function areasOf(scene: Scene, thing: Thing): Area[] {
  if (thing.extreme) throw twoReadings(scene, thing.extreme);
  if (thing.pronoun) throw new StepError('not-understood', 'It is not clear what the pronoun stands for');
  const outers = thing.scope ? areasOf(scene, thing.scope.thing) : [wholePage(scene)];
  const areas = outers.flatMap((outer) => areasIn(scene, outer, thing));
  if (areas.length > 0) return areas;
  const isRow = thing.noun === 'row' || thing.noun === 'item';
  const offered = scene.page.nodes.filter((node) => isVisible(node) && (isRow ? node.ownText !== '' : isHeading(node)));
  throw notFound(scene, thing, offered);
}

function areasIn(scene: Scene, outer: Area, thing: Thing): Area[] {
  const { label, noun, position } = thing;
  const isRecord = noun === 'row' || noun === 'item';
  if (position !== undefined && (isRecord ? !label?.quoted : !noun)) return recordAt(scene, outer, thing, position);
  const areas = !label ? landmarkAreas(scene, outer, thing) : labelledAreas(scene, outer, thing, label);
  return position === undefined ? areas : positioned(scene, outer, areas, position);
}

function labelledAreas(scene: Scene, outer: Area, thing: Thing, label: Words): Area[] {
  if (thing.noun === 'row' || thing.column) return rowAreas(scene, outer, label, thing.column);
  if (thing.noun && thing.noun !== 'item') return regionAreas(scene, outer, thing, label);
  // Without a noun, a heading names its section and other text its row.
  const isTitled = anchorsOf(scene, outer, label).some(
    (node) => closest(node, isHeading) && recordOf(node)?.tag !== 'li',
  );
  const rows = isTitled && !thing.noun ? [] : rowAreas(scene, outer, label);
  return rows.length > 0 ? rows : regionAreas(scene, outer, { label }, label);
}

function positioned(scene: Scene, outer: Area, areas: Area[], index: number): Area[] {
  const nodes = areas.flatMap((area) => area.roots.slice(0, 1));
  const node = nodes.at(index);
  if (!node) return [];
  const locate: Area['locate'] = async () => ({
    node,
    chain: [...(await scene.page.locateAll(nodes, { within: await outer.locate(node) })), { by: 'nth', index }],
  });
  return [{ roots: [node], locate }];
}

/** The one part of the page that the thing is. */
export function areaOf(scene: Scene, thing: Thing | undefined): Area {
  const areas = thing ? areasOf(scene, thing) : [wholePage(scene)];
  const [only] = areas;
  if (only && areas.length === 1) return only;
  throw ambiguous(
    scene,
    thing ?? {},
    areas.flatMap((area) => area.roots.slice(0, 1)),
  );
}
