import { ancestorsOf, contains, subtreeOf, type PageNode } from '../../../page/node.js';
import type { Thing, Words } from '../../grammar/intent.js';
import type { Scene } from '../scene.js';
import { keyedArea, nodesIn, wholePage, type Area } from './area.js';
import { EXACT, FIT, fitOfLabels, fitOfText, type Wanted } from './fit.js';
import { isChrome, isClickable, isField, isHeading, isVisible, kindOf, markupWords } from './kinds.js';
import { isKindOfRecord } from './position.js';
import { recordOf } from './records.js';
import { anchorsOf, isNamesakeOfVanished, leastFit, wantedOf } from './anchors.js';
import { markedAreas } from './regions.js';
import { areasOf } from './scope.js';
import { mentions } from './text.js';
import { closest, commonAncestor, prefer, withBest } from './tree.js';

/** What a command or claim can work with. */
export interface Want {
  /** For messages: "field". */
  noun: string;
  accepts(node: PageNode): boolean;
  /** Wins among equal labels. */
  prefers?(node: PageNode): boolean;
  /** Decides between those that are still tied. */
  suits?(node: PageNode): boolean;
  /** Plain text may be the target too, as for a click or a hover. */
  text?: boolean;
  /** Also controls that cannot be seen, such as a styled file input. */
  hidden?: boolean;
}

export interface Candidate {
  node: PageNode;
  area: Area;
  score: number;
}

const PENALTY = { passesFor: 30, text: 40, unpreferred: 20 };

/** A transparent checkbox under a drawn one is still what a person clicks. */
export function isUsable(node: PageNode): boolean {
  if (isVisible(node)) return true;
  if (node.use === 'toggle')
    return node.visibility === 'faint' || (node.labelNode !== undefined && isVisible(node.labelNode));
  return (
    node.visibility === 'faint' &&
    isField(node) &&
    node.parent !== undefined &&
    isVisible(node.parent) &&
    node.attributes['aria-hidden'] !== 'true'
  );
}

function spellings(scene: Scene, { nounText }: Thing, label: Words): Wanted[] {
  const wanted = wantedOf(scene, label);
  return nounText ? [wanted, { ...wanted, text: `${wanted.text} ${nounText}` }] : [wanted];
}

function controlsIn(scene: Scene, area: Area, thing: Thing, want: Want): Candidate[] {
  const { label, noun } = thing;
  const wanted = label && spellings(scene, thing, label);
  return nodesIn(scene, area).flatMap((node) => {
    if (!want.accepts(node) || !(want.hidden || isUsable(node))) return [];
    const kind = noun ? kindOf(node, noun) : 'is';
    if (!kind) return [];
    const acts = isClickable(node) && node.role !== 'link';
    // Where the words themselves can be the target, they do not stand for a control that is merely near them.
    const labels =
      want.text && !noun
        ? node.labels.filter(({ source }) => source !== 'caption' && source !== 'column')
        : node.labels;
    const isWordless = isVisible(node) ? !/\p{L}/u.test(node.text) : undefined;
    const fit = wanted
      ? Math.max(...wanted.map((each, index) => onlyExact(fitOfLabels(each, labels, acts, isWordless), index > 0)))
      : FIT.same;
    if (fit < leastFit(scene) || (label && fit < EXACT && isNamesakeOfVanished(scene, node, label))) return [];
    // "Click Comment" is not about the field "Leave a comment", nor "the first issue" about "New issue".
    if (fit < EXACT && ((want.text && !noun && node.use === 'type') || isKindOfRecord(thing))) return [];
    const penalty =
      (kind === 'is' ? 0 : PENALTY.passesFor) + (want.prefers?.(node) === false ? PENALTY.unpreferred : 0);
    return [{ node, area, score: fit - penalty }];
  });
}

const onlyExact = (fit: number, applies: boolean): number => (applies && fit < EXACT ? FIT.none : fit);

/** Whether text that is no control may be what the noun names. */
function textKind(node: PageNode, { noun }: Thing): boolean {
  if (
    !noun ||
    ['text', 'message', 'item', 'option', 'menu', 'tab', 'cell', 'row', 'section', 'dropdown'].includes(noun)
  )
    return true;
  const isDrawnButton = (near: PageNode): boolean =>
    noun === 'button' && markupWords(near).some((word) => word === 'btn' || word === 'button');
  return [node, ...ancestorsOf(node).slice(0, 4)].some(
    (near) => kindOf(near, noun) !== undefined || (near === node && isDrawnButton(near)),
  );
}

function textsIn(scene: Scene, area: Area, thing: Thing, controls: Candidate[]): Candidate[] {
  if (!thing.label) return [];
  const wanted = wantedOf(scene, thing.label);
  const covered = controls.filter(({ score }) => score >= EXACT).flatMap(({ node }) => [node, node.labelNode ?? node]);
  return mentions(area.roots, wanted).flatMap(({ node, fit }) => {
    if (fit < EXACT || covered.some((control) => contains(control, node)) || !textKind(node, thing)) return [];
    const control = closest(node, isClickable);
    // The words are only one span of a button that says something else: "<b>Save</b> as draft".
    if (control?.role === 'button' && control.ownText !== '' && fitOfText(wanted, control.text, true) === FIT.none)
      return [];
    const isInKind =
      thing.noun !== undefined && closest(node, (near) => kindOf(near, thing.noun ?? 'text') === 'is') !== undefined;
    return [
      {
        node,
        area,
        score: fit - (control || isInKind ? 10 : PENALTY.text) - (thing.noun && !isInKind ? PENALTY.passesFor : 0),
      },
    ];
  });
}

/** The smallest block around some text that holds a wanted control, without leaving that text's record. */
function around(
  scene: Scene,
  outer: Area,
  anchor: PageNode,
  words: Words,
  find: (area: Area) => Candidate[],
  reach: number,
): Candidate[] {
  const record = recordOf(anchor);
  const limit = record && ['tr', 'li'].includes(record.tag) ? record : undefined;
  const blocks = [anchor, ...ancestorsOf(anchor)].filter(
    (block) => block.tag !== 'body' && block.parent && outer.roots.some((root) => contains(root, block)),
  );
  for (const block of blocks.slice(0, limit ? blocks.indexOf(limit) + 1 : reach)) {
    const spansSections =
      !limit &&
      block !== record &&
      subtreeOf(scene.page, block).filter((node) => node.role === 'heading' && isVisible(node)).length > 1;
    if (spansSections) break;
    const found = find(keyedArea(scene, outer, [limit ?? block], anchor, words)).filter(({ node }) =>
      contains(block, node),
    );
    if (found.length > 0) return found;
    if (block === record && !closest(anchor, isHeading)) break;
  }
  return [];
}

/** In a flat run of text and controls, the one that touches the text. */
function nearest(anchor: PageNode, found: Candidate[]): Candidate[] {
  const from = anchor.box;
  if (found.length < 2 || !from) return found;
  const sameLine = found.filter(
    ({ node: { box } }) => box && box.y < from.y + from.height && from.y < box.y + box.height,
  );
  return sameLine.length === 1 ? sameLine : found;
}

/** A field that only a title or a neighbouring cell names. */
function captioned(scene: Scene, area: Area, thing: Thing, want: Want): Candidate[] {
  const { label, ...unlabelled } = thing;
  if (!label) return [];
  const isCaption = (node: PageNode): boolean =>
    closest(node, (near) => near.role === 'link' || near.role === 'button') === undefined;
  const anchors = prefer(
    anchorsOf({ ...scene, approximate: false }, area, label, isCaption),
    (node) => closest(node, isHeading) !== undefined,
  );
  return anchors.flatMap((anchor) => {
    const isUnnamed = ({ node }: Candidate): boolean =>
      isField(node) && (!node.labelNode || closest(anchor, isHeading) !== undefined);
    const following = (near: Area): Candidate[] =>
      controlsIn(scene, near, unlabelled, want).filter(
        (found) =>
          isUnnamed(found) &&
          (found.node.id > anchor.id || found.node.use === 'toggle') &&
          want.prefers?.(found.node) !== false,
      );
    const found = nearest(anchor, around(scene, area, anchor, label, following, 5));
    const isAnothers = ({ node }: Candidate): boolean =>
      subtreeOf(scene.page, commonAncestor(anchor, node)).some(
        (other) =>
          other.id > anchor.lastId &&
          other.id < node.id &&
          other.tag === anchor.tag &&
          other.attributes.class === anchor.attributes.class &&
          isVisible(other) &&
          other.ownText !== '',
      );
    return found.filter((each) => !isAnothers(each)).map((each) => ({ ...each, score: EXACT - 1 }));
  });
}

function inArea(scene: Scene, area: Area, thing: Thing, want: Want): Candidate[] {
  const controls = controlsIn(scene, area, thing, want);
  const found = want.text ? [...controls, ...textsIn(scene, area, thing, controls)] : controls;
  const hasExact = found.some(({ node, score }) => score >= EXACT && want.prefers?.(node) !== false);
  if (!scene.approximate || hasExact) return found;
  const byCaption = captioned(scene, area, thing, want);
  // A title over many fields says less than a word in one field's own label.
  if (byCaption.length > 1 && found.length > 0) return found;
  return [...found.filter(({ node }) => !byCaption.some((other) => other.node === node)), ...byCaption];
}

function inScope(scene: Scene, thing: Thing, want: Want): Candidate[] {
  const { scope } = thing;
  if (!scope) return inArea(scene, wholePage(scene), thing, want);
  const { label, noun, position } = scope.thing;
  const isBesideText =
    scope.relation === 'beside' &&
    label &&
    position === undefined &&
    (!noun || ['text', 'field', 'link', 'heading', 'button'].includes(noun));
  if (!isBesideText) return areasOf(scene, scope.thing).flatMap((area) => inArea(scene, area, thing, want));
  const outers = scope.thing.scope ? areasOf(scene, scope.thing.scope.thing) : [wholePage(scene)];
  const near = outers.flatMap((outer) =>
    anchorsOf(scene, outer, label, (node) => !isNamesakeOfVanished(scene, node, label)).map((anchor) => ({
      anchor,
      found: nearest(
        anchor,
        withBest(
          around(scene, outer, anchor, label, (area) => inArea(scene, area, thing, want), 6),
          ({ score }) => score,
        ),
      ),
    })),
  );
  // "Of the repository" may be a part of the page that only its markup calls so.
  if (scene.approximate && !label.quoted && near.every(({ found }) => found.length === 0))
    return outers
      .flatMap((outer) => markedAreas(scene, outer, label))
      .flatMap((area) => inArea(scene, area, thing, want));
  // A menu or a sentence may mention a thing without being it.
  const isMention = (node: PageNode): boolean =>
    isChrome(node) || (node.parent?.tag === 'p' && node.parent.ownText !== '');
  return prefer(
    near.filter(({ found }) => found.length > 0),
    ({ anchor }) => !isMention(anchor),
  ).flatMap(({ found }) => found);
}

/** Everything that the thing may name, in document order, ignoring its position. */
export function candidatesFor(scene: Scene, thing: Thing, want: Want): Candidate[] {
  const best = new Map<PageNode, Candidate>();
  for (const found of inScope(scene, thing, want)) {
    if (found.score > (best.get(found.node)?.score ?? 0)) best.set(found.node, found);
  }
  return [...best.values()].sort((a, b) => a.node.id - b.node.id);
}
