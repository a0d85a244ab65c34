import { contains, type PageNode } from '../../../page/node.js';
import { StepError } from '../../../support/errors.js';
import type { Thing, Words } from '../../grammar/intent.js';
import type { Scene } from '../scene.js';
import { anchorsOf, isNamesakeOfVanished, wantedOf } from './anchors.js';
import { keyedArea, nodesIn, wholePage, type Area } from './area.js';
import { cellAreas } from './cells.js';
import { atEnd, isAnEnd } from './ends.js';
import { EXACT, FIT, fitOfText } from './fit.js';
import { isChrome, isHeading, isTable, isVisible, kindOf } from './kinds.js';
import { isLinkBar, recordAt, recordsOf } from './position.js';
import { cellUnder, headersOf, recordOf } from './records.js';
import { ambiguous, notFound, twoReadings } from './refusal.js';
import { fieldAreas, landmarkAreas, nodeArea, regionAreas } from './regions.js';
import { closest, prefer } from './tree.js';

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
  const inTables = prefer(anchors, (node) => recordOf(node)?.role === 'row');
  // A card's title names it; another card may mention it.
  const keys = prefer(inTables, (node) => closest(node, isHeading) !== undefined);
  const rows = new Map(keys.toReversed().map((anchor) => [recordOf(anchor) ?? anchor, anchor]));
  return [...rows].reverse().map(([row, anchor]) => keyedArea(scene, outer, [row], anchor, label));
}

/** Every part of the page that the thing may be. Throws if there is none. */
export function areasOf(scene: Scene, thing: Thing): Area[] {
  if (isAnEnd(thing) && (thing.noun === 'row' || thing.noun === 'item') && !thing.label)
    return areasOf(scene, atEnd(scene, thing, recordsOf(scene, areaOf(scene, thing.scope?.thing), thing)));
  if (thing.extreme) throw twoReadings(scene, thing.extreme);
  if (thing.pronoun) throw new StepError('not-understood', 'It is not clear what the pronoun stands for');
  const outers = thing.scope ? areasOf(scene, thing.scope.thing) : [wholePage(scene)];
  const areas = outers.flatMap((outer) => areasIn(scene, outer, thing));
  if (areas.length > 0) return areas;
  const isRow = thing.noun === 'row' || thing.noun === 'item';
  const isKey = (node: PageNode): boolean => node.ownText !== '' && !isChrome(node) && recordOf(node) !== undefined;
  const offered = scene.page.nodes.filter((node) => isVisible(node) && (isRow ? isKey(node) : isHeading(node)));
  throw notFound(scene, thing, offered, undefined, isRow);
}

function areasIn(scene: Scene, outer: Area, thing: Thing): Area[] {
  const { label, noun, position } = thing;
  const isRecord = noun === 'row' || noun === 'item';
  if (position !== undefined && (isRecord ? !label?.quoted : !noun)) return recordAt(scene, outer, thing, position);
  const isPlural = isRecord && !label && position === undefined && /s$/.test(thing.nounText ?? '');
  if (isPlural) return listOfRecords(scene, outer, thing);
  const cards = noun === 'list' && !label && position === undefined ? listOfCards(scene, outer) : [];
  if (cards.length > 0) return cards;
  const areas = !label ? landmarkAreas(scene, outer, thing) : labelledAreas(scene, outer, thing, label);
  const isResults = !noun && label?.quoted === false && /^(search )?results$/i.test(label.text);
  if (areas.length === 0 && isResults && scene.approximate)
    return listOfRecords(scene, outer, { noun: 'item', nounText: 'results' });
  return position === undefined ? areas : positioned(scene, outer, areas, position);
}

/** "The list", where only a class or an id calls some blocks so. */
function listOfCards(scene: Scene, outer: Area): Area[] {
  const isMarked = (node: PageNode): boolean =>
    (kindOf(node, 'list') === 'is' || isTable(node)) && isVisible(node) && !isChrome(node) && !isLinkBar(node.children);
  if (nodesIn(scene, outer).some(isMarked)) return [];
  return listOfRecords(scene, outer, { noun: 'item', label: { text: 'list', quoted: false } });
}

/** "In the results" is in the list that holds them. */
function listOfRecords(scene: Scene, outer: Area, thing: Thing): Area[] {
  const [first] = recordsOf(scene, outer, thing);
  const list = first && (closest(first, isTable) ?? first.parent);
  return list ? [nodeArea(scene, outer, list)] : [];
}

function labelledAreas(scene: Scene, outer: Area, thing: Thing, label: Words): Area[] {
  if (thing.noun === 'row' || thing.column) return rowAreas(scene, outer, label, thing.column);
  const cells = !thing.noun || thing.noun === 'column' || thing.noun === 'cell' ? cellAreas(scene, outer, label) : [];
  if (cells.length > 0) return cells;
  const fields = ['field', 'textarea', 'dropdown', 'checkbox'].includes(thing.noun ?? '')
    ? fieldAreas(scene, outer, label)
    : [];
  if (fields.length > 0) return fields;
  if (thing.noun === 'column') return boardColumns(scene, outer, label);
  if (thing.noun && thing.noun !== 'item') return regionAreas(scene, outer, thing, label);
  // Without a noun, a heading names its section and other text its row.
  const isTitled = anchorsOf(scene, outer, label).some(
    (node) => closest(node, isHeading) && recordOf(node)?.tag !== 'li',
  );
  const rows = isTitled && !thing.noun ? [] : rowAreas(scene, outer, label);
  return rows.length > 0 ? rows : regionAreas(scene, outer, { label }, label);
}

/** A board's column is a section with just that title: "Order status" heads no Status column. */
function boardColumns(scene: Scene, outer: Area, label: Words): Area[] {
  return regionAreas(scene, outer, { noun: 'section' }, label).filter(
    ({ anchor }) => !anchor || fitOfText(wantedOf(scene, label), anchor.text) >= EXACT,
  );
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

/** The same, but the markup may have cut the thing into several: a sidebar, or what only classes call a palette. */
export function partsOf(scene: Scene, thing: Thing | undefined): Area[] {
  const areas = thing ? areasOf(scene, thing) : [];
  const isLandmark = !thing?.label && ['sidebar', 'navigation', 'menu'].includes(thing?.noun ?? '');
  const isMarked = thing?.label?.quoted === false && !thing.noun && !thing.scope;
  // Any link passes for a menu, and a titled block is a whole of its own.
  const areParts = areas.every(({ anchor, roots }) => !anchor && roots.every(({ use }) => use === undefined));
  return (isLandmark || isMarked) && areParts ? areas : [areaOf(scene, thing)];
}

/** The parts in which something may be seen. What is absent must be so from all, but not any of them will do here. */
export function likelyPartsOf(scene: Scene, thing: Thing | undefined): Area[] {
  const parts = partsOf(scene, thing);
  if (parts.length < 2 || !thing) return parts;
  if (thing.label) return [areaOf(scene, thing)];
  // A footer has a navigation of its own.
  const isFooter = (node: PageNode): boolean => kindOf(node, 'footer') !== undefined;
  return prefer(parts, ({ roots }) => !roots.some((root) => closest(root, isFooter)));
}
