// What a person would say that they see. Nothing here acts or checks.
import type { TextMatch } from '../../../actions/value.js';
import type { PageNode } from '../../../page/node.js';
import type { Thing, Words } from '../../grammar/intent.js';
import { locateIn, nodesIn, type Area } from '../match/area.js';
import type { Want } from '../match/candidates.js';
import { bestFor, type Found } from '../match/find.js';
import { isVisible, kindOf, markupWords } from '../match/kinds.js';
import { MESSAGE_TONES } from '../match/lexicon.js';
import { areaOf, areasOf, likelyPartsOf } from '../match/scope.js';
import { showing } from '../match/text.js';
import { closest, outermost } from '../match/tree.js';
import { matchOf, type Scene } from '../scene.js';

const TEXT_NOUNS = [undefined, 'text', 'message', 'heading', 'title', 'header', 'cell', 'item', 'option', 'column'];
const REGION_NOUNS = [
  'row',
  'table',
  'list',
  'form',
  'dialog',
  'frame',
  'section',
  'banner',
  'footer',
  'sidebar',
  'navigation',
];

export const isText = (thing: Thing): thing is Thing & { label: Words } =>
  thing.label !== undefined && thing.position === undefined && TEXT_NOUNS.includes(thing.noun);
export const isRegion = ({ noun }: Thing): boolean => noun !== undefined && REGION_NOUNS.includes(noun);

/** Text in the area, and the match that finds it. Quoted text keeps its case, as shown or as in the source. */
export function textSeen(
  scene: Scene,
  area: Area,
  { label, noun }: Thing & { label: Words },
): { nodes: PageNode[]; match: TextMatch } {
  const isKind = (node: PageNode): boolean =>
    !noun ||
    !['heading', 'title', 'header', 'column'].includes(noun) ||
    closest(node, (near) => kindOf(near, noun) !== undefined) !== undefined;
  const cased = matchOf(scene, label, 'words');
  const nodes = showing(scene, area.roots, cased).filter(isKind);
  if (nodes.length > 0) return { nodes, match: cased };
  const match = { ...cased, ignoreCase: true };
  return {
    nodes: (label.quoted ? showing(scene, area.roots, cased, 'shownText') : showing(scene, area.roots, match)).filter(
      isKind,
    ),
    match,
  };
}

/** Where to look for the text: of a sidebar in several parts, the one that has it. */
export function areaShowing(scene: Scene, thing: Thing & { label: Words }): Area {
  const parts = likelyPartsOf(scene, thing.scope?.thing);
  return parts.find((part) => textSeen(scene, part, thing).nodes.length > 0) ?? (parts[0] as Area);
}

export const SEEN: Want = {
  noun: '',
  accepts: (node) =>
    node.use !== undefined ||
    node.role === 'img' ||
    node.tag === 'svg' ||
    node.tag === 'canvas' ||
    node.role === 'navigation' ||
    node.role === 'menu',
};

/** "An error message": a message that the page marks as one. */
export function messagesIn(scene: Scene, area: Area, { label, nounText }: Thing): PageNode[] {
  const tone = MESSAGE_TONES.find(({ said }) => said.test(label?.text ?? nounText ?? ''));
  if (label && (label.quoted || !tone || label.text.includes(' '))) return [];
  const hasTone = (node: PageNode): boolean => !tone || tone.marked.test(markupWords(node).join(' '));
  const isMessage = (node: PageNode): boolean =>
    kindOf(node, 'message') !== undefined || (tone !== undefined && node.text !== '');
  return outermost(
    nodesIn(scene, area).filter(
      (node) =>
        isVisible(node) &&
        node.tag !== 'body' &&
        node.use === undefined &&
        node.text.length < 400 &&
        hasTone(node) &&
        isMessage(node),
    ),
  );
}

/** Every element by which a person would say that they see the thing. */
export function sightingsOf(scene: Scene, thing: Thing): Found[] {
  const found =
    (area: Area) =>
    (node: PageNode): Found => ({ node, area, locate: (options) => locateIn(scene, area, node, options) });
  if (isRegion(thing) || (thing.position !== undefined && thing.noun === 'item'))
    return areasOf(scene, thing).flatMap((area) => area.roots.slice(0, 1).map(found(area)));
  if (!isText(thing) && thing.noun !== 'message') {
    const isHeadingKind = thing.noun === 'heading' || thing.noun === 'title';
    const want = isHeadingKind
      ? { noun: '', accepts: (node: PageNode) => node.role === 'heading' }
      : { ...SEEN, text: ['tab', 'menu', 'button'].includes(thing.noun ?? '') };
    return bestFor(scene, thing, want).map(({ node, area }) => found(area)(node));
  }
  const area = isText(thing) ? areaShowing(scene, thing) : areaOf(scene, thing.scope?.thing);
  const texts = isText(thing) ? textSeen(scene, area, thing).nodes : [];
  return (texts.length === 0 && thing.noun === 'message' ? messagesIn(scene, area, thing) : texts).map(found(area));
}
