import { ancestorsOf, contains, type PageNode } from '../../../page/node.js';
import { failedFor, StepError } from '../../../support/errors.js';
import { wordsOf } from '../../../support/text.js';
import type { Noun, Thing, Words } from '../../grammar/intent.js';
import { spelled, type Scene } from '../scene.js';
import { keyedArea, locateIn, nodesIn, titledArea, wholePage, type Area } from './area.js';
import { atEnd, isAnEnd } from './ends.js';
import { EXACT, FIT, fitOfLabels, fitOfText, type Wanted } from './fit.js';
import { isChrome, isContainer, isField, isHeading, isTable, isVisible, kindOf, markupWords } from './kinds.js';
import { laidOutAs } from './layout.js';
import { ANY_CONTENT } from './lexicon.js';
import { recordAt, recordsOf, stem } from './position.js';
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

function nodeArea(scene: Scene, outer: Area, node: PageNode): Area {
  // A region with nothing in its markup to know it by is known by its first words.
  const byWords = (error: unknown): ReturnType<Area['locate']> => {
    if (!failedFor(error, 'ambiguous') || node.children.length === 0) throw error;
    return locateIn(scene, outer, node);
  };
  return { roots: [node], locate: () => locateIn(scene, outer, node, { notByText: true }).catch(byWords) };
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

  // The File menu does not title "the file list".
  const isCommand = (node: PageNode): boolean =>
    (noun === 'list' || noun === 'table') && closest(node, ({ role }) => role === 'menuitem') !== undefined;
  const titles = anchorsOf(
    scene,
    outer,
    label,
    (node) => node.text.length < wanted.text.length + 60 && !isCommand(node),
  );
  const isProse = (node: PageNode): boolean =>
    closest(node, (near) => near.role === 'link' || near.tag === 'p') !== undefined;
  const likeliest = prefer(
    prefer(titles, (node) => closest(node, isHeading) !== undefined),
    (node) => !isProse(node),
  );
  const titled = likeliest.map((title) =>
    narrowed(scene, titledArea(scene, outer, extentOf(scene.page, title), title, label), isSpecific ? noun : undefined),
  );
  if (titled.length > 0 || !scene.approximate) return titled;

  const words = wordsOf(wanted.text);
  const isMarked = (node: PageNode): boolean =>
    words.length > 0 && words.every((word) => markupWords(node).includes(word));
  const hinted = visible.filter((node) => isKind(node) && node.tag !== 'body' && (fitOf(node) > 0 || isMarked(node)));
  if (hinted.length === 0 && isSpecific) {
    const all = landmarkAreas(scene, outer, { noun });
    return all.length === 1 ? all.filter(({ roots }) => describes(scene, label, roots)) : [];
  }
  return outermost(hinted).map((node) => nodeArea(scene, outer, node));
}

/** On a page about users, "the users table" is simply its table. So is "the results table". */
function describes({ page }: Scene, { text, quoted }: Words, roots: PageNode[]): boolean {
  const around = roots.flatMap((root) => ancestorsOf(root).slice(0, 3)).flatMap(markupWords);
  const headings = page.nodes.filter((node) => isHeading(node) && isVisible(node)).map((node) => node.text);
  const topics = new Set(
    wordsOf([page.title, URL.parse(page.url)?.pathname, ...headings, ...around].join(' ')).map(stem),
  );
  return !quoted && wordsOf(text).every((word) => ANY_CONTENT.has(word) || topics.has(stem(word)));
}

/** Under the title "Orders", "the Orders table" is the table alone. */
function narrowed(scene: Scene, area: Area, noun?: Noun): Area {
  if (!noun || !area.anchor) return area;
  const { anchor } = area;
  const isKind = (node: PageNode): boolean => kindOf(node, noun) !== undefined;
  const ofKind = nodesIn(scene, area).filter((node) => isVisible(node) && isKind(node));
  const [first] = prefer(ofKind, (node) => kindOf(node, noun) === 'is');
  if (
    !first ||
    contains(first, anchor) ||
    ancestorsOf(anchor).some((node) => isKind(node) && area.roots.includes(node))
  )
    return area;
  return { ...nodeArea(scene, area, first), anchor };
}

/** A field with what belongs to it, such as its error or its clear button: all around it that no other field shares. */
function fieldAreas(scene: Scene, outer: Area, label: Words): Area[] {
  const fields = nodesIn(scene, outer).filter((node) => isField(node) && isVisible(node) && !node.blocked);
  const fitOf = (node: PageNode): number => fitOfLabels(wantedOf(scene, label), node.labels);
  return withBest(
    fields.filter((node) => fitOf(node) >= EXACT),
    fitOf,
  ).map((field) => {
    const isOwn = (block: PageNode): boolean =>
      (!isContainer(block) || block.tag === 'tr' || block.tag === 'li') &&
      fields.every((other) => other === field || !contains(block, other));
    const blocks = ancestorsOf(field);
    const group = field.options
      ? field
      : (blocks[
          Math.min(
            blocks.findIndex((block) => !isOwn(block)),
            4,
          ) - 1
        ] ?? field);
    const { labelNode } = field;
    return labelNode && group !== field && contains(group, labelNode)
      ? keyedArea(scene, outer, [group], labelNode, label)
      : nodeArea(scene, outer, group);
  });
}

function landmarkAreas(scene: Scene, outer: Area, thing: Thing): Area[] {
  const { noun } = thing;
  if (!noun) return [];
  if (noun === 'page') return [outer];
  const marked = nodesIn(scene, outer).filter((node) => isVisible(node) && kindOf(node, noun));
  // Every card may have a part whose class is "header".
  const isDoubtful = noun === 'banner' ? !marked.some(({ role }) => role === 'banner') : marked.length === 0;
  const placed = isDoubtful && !outer.roots[0]?.parent ? laidOutAs(scene.page, nodesIn(scene, outer), noun) : [];
  const all = placed.length > 0 ? placed : marked;
  const proper = prefer(
    prefer(all, (node) => !node.blocked),
    (node) => kindOf(node, noun) === 'is',
  );
  const content = ['list', 'table', 'form'].includes(noun) ? prefer(proper, (node) => !isChrome(node)) : proper;
  return outermost(content).map((node) => nodeArea(scene, outer, node));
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
  const offered = scene.page.nodes.filter((node) => isVisible(node) && (isRow ? node.ownText !== '' : isHeading(node)));
  throw notFound(scene, thing, offered);
}

function areasIn(scene: Scene, outer: Area, thing: Thing): Area[] {
  const { label, noun, position } = thing;
  const isRecord = noun === 'row' || noun === 'item';
  if (position !== undefined && (isRecord ? !label?.quoted : !noun)) return recordAt(scene, outer, thing, position);
  const isPlural = isRecord && !label && position === undefined && /s$/.test(thing.nounText ?? '');
  if (isPlural) return listOfRecords(scene, outer, thing);
  const areas = !label ? landmarkAreas(scene, outer, thing) : labelledAreas(scene, outer, thing, label);
  const isResults = !noun && label?.quoted === false && /^(search )?results$/i.test(label.text);
  if (areas.length === 0 && isResults && scene.approximate)
    return listOfRecords(scene, outer, { noun: 'item', nounText: 'results' });
  return position === undefined ? areas : positioned(scene, outer, areas, position);
}

/** "In the results" is in the list that holds them. */
function listOfRecords(scene: Scene, outer: Area, thing: Thing): Area[] {
  const [first] = recordsOf(scene, outer, thing);
  const list = first && (closest(first, isTable) ?? first.parent);
  return list ? [nodeArea(scene, outer, list)] : [];
}

function labelledAreas(scene: Scene, outer: Area, thing: Thing, label: Words): Area[] {
  if (thing.noun === 'row' || thing.column) return rowAreas(scene, outer, label, thing.column);
  const fields = ['field', 'textarea', 'dropdown', 'checkbox'].includes(thing.noun ?? '')
    ? fieldAreas(scene, outer, label)
    : [];
  if (fields.length > 0) return fields;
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
