import type { Claim } from '../../../actions/action.js';
import type { TextMatch } from '../../../actions/value.js';
import { matches } from '../../../actions/match.js';
import type { Chain } from '../../../actions/locator.js';
import { contains, type PageNode } from '../../../page/node.js';
import type { Thing, Words } from '../../grammar/intent.js';
import { locateIn, nodesIn, type Area } from '../match/area.js';
import type { Want } from '../match/candidates.js';
import { bestFor, find, type Found } from '../match/find.js';
import { isVisible, kindOf, markupWords } from '../match/kinds.js';
import { MESSAGE_TONES } from '../match/lexicon.js';
import { closestTo, describeThing } from '../match/refusal.js';
import { areaOf, areasOf } from '../match/scope.js';
import { showing } from '../match/text.js';
import { closest, outermost, prefer } from '../match/tree.js';
import { CONTROL } from '../match/wants.js';
import { matchOf, NotSo, type ClaimOf, type Scene } from '../scene.js';
import { absent } from './absence.js';
import { check, checkOf, startOf, VISIBLE } from './check.js';
import { offers } from './content.js';
import { wasFaint } from './fleeting.js';
import { headingOfPlace } from './place.js';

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

const SEEN: Want = {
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
  const area = areaOf(scene, thing.scope?.thing);
  const texts = isText(thing) ? textSeen(scene, area, thing).nodes : [];
  return (texts.length === 0 && thing.noun === 'message' ? messagesIn(scene, area, thing) : texts).map(found(area));
}

/** Text that stands in a field, as its value, its chosen option or its placeholder. */
async function seeInField(scene: Scene, area: Area, label: Words): Promise<boolean> {
  const match = matchOf(scene, label, 'words');
  const holds = (text: string | undefined): boolean =>
    Boolean(text) && matches(match, text ?? '', scene.context.reveal);
  const wasEntered = [...scene.context.earlier.flatMap(({ actions }) => actions), ...scene.stage.performed].some(
    (action) =>
      action.kind === 'goto'
        ? holds(scene.context.reveal(action.url).replace(/\+|%20/g, ' '))
        : (action.kind === 'fill' || action.kind === 'type') && holds(scene.context.reveal(action.value)),
  );
  for (const node of nodesIn(scene, area).filter((each) => each.use !== undefined && isVisible(each))) {
    const isButton = node.tag === 'input' && node.use === 'click';
    const locate = (): ReturnType<typeof locateIn> => locateIn(scene, area, node, { notByText: true });
    if (isButton && holds(node.attributes.value))
      await scene.stage.perform(checkOf([...(await startOf(scene, area, node)), { by: 'text', match }], VISIBLE), node);
    else if (node.options?.some((option) => option.selected && holds(option.label)))
      await check(scene, await locate(), { is: 'option', match });
    // What the scenario typed is no evidence that the app shows it, unless the step points at the place.
    else if (
      node.use === 'type' &&
      holds(node.value) &&
      (area.anchor || node.state.readonly || node.state.disabled || !wasEntered)
    )
      await check(scene, await locate(), { is: 'value', match });
    else if (node.use === 'type' && !node.value && holds(node.attributes.placeholder))
      await scene.stage.perform(
        checkOf([...(await startOf(scene, area, node)), { by: 'placeholder', match }], VISIBLE),
        node,
      );
    else continue;
    return true;
  }
  return false;
}

export async function seeText(scene: Scene, area: Area, thing: Thing & { label: Words }): Promise<boolean> {
  const { nodes, match } = textSeen(scene, area, thing);
  const [node] = prefer(nodes, (each) => !each.blocked && (!area.anchor || !contains(each, area.anchor)));
  if (!node) return thing.noun === undefined || thing.noun === 'text' ? seeInField(scene, area, thing.label) : false;
  const start = await startOf(scene, area, node);
  const heading = ['heading', 'title', 'header', 'column'].includes(thing.noun ?? '')
    ? closest(node, ({ role }) => role === 'heading' || role === 'columnheader')
    : headingOfPlace(scene, thing, { nodes, match });
  const byText: Chain = [...start, { by: 'text', match }];
  const chains = heading
    ? [[...start, { by: 'role', role: heading.role, name: match }] satisfies Chain, byText]
    : [byText];
  // Right after a button, say, the text has no word boundary in the DOM.
  const own = node.ownText;
  if (own !== node.text && own === match.value)
    chains.push([...start, { by: 'css', selector: `:text-is(${JSON.stringify(own)})` }]);
  const claim: Claim = wasFaint(scene, match) ? { is: 'visible', byEye: true } : VISIBLE;
  for (const chain of chains) {
    if (await scene.stage.holds(checkOf(chain, VISIBLE)))
      return scene.stage.perform(checkOf(chain, claim), heading ?? node).then(() => true);
  }
  // It spans several blocks, so only the rendered text of what holds them has it.
  const isWithin = start.length > 0 && start.at(-1)?.by !== 'frame';
  await scene.stage.perform(
    checkOf(isWithin ? start : [...start, { by: 'css', selector: 'body' }], { is: 'text', match }),
  );
  return true;
}

/** A toast that has come and gone since the last action. */
async function sawBriefly(scene: Scene, { label, noun, scope }: Thing & { label: Words }): Promise<boolean> {
  const shown = checkOf([{ by: 'text', match: matchOf(scene, label, 'words') }], VISIBLE);
  const isPlain = !scope && (!noun || noun === 'text' || noun === 'message');
  // Text that is still there, but transparent or part of a longer number, was never seen either.
  if (!isPlain || (await scene.stage.holds(shown)) || !(await scene.stage.hasHeld(shown))) return false;
  await scene.stage.perform(shown);
  return true;
}

export function notShown(scene: Scene, thing: Thing, area?: Area): NotSo {
  const isOffered = (node: PageNode): boolean =>
    isVisible(node) && (isText(thing) ? node.ownText !== '' : kindOf(node, thing.noun ?? 'text') !== undefined);
  const offered = (area ? nodesIn(scene, area) : scene.page.nodes).filter(isOffered);
  return new NotSo(`The page does not show ${describeThing(thing)}`, {
    candidates: closestTo(scene, thing, offered).map(({ description }) => ({ description })),
  });
}

export async function see(scene: Scene, { thing, negated }: ClaimOf<'see'>): Promise<void> {
  const list = thing.scope?.relation === 'in' && isText(thing) ? thing.scope.thing : undefined;
  const isOffer = list?.noun === 'dropdown' || (list?.label && (list.noun === 'list' || thing.noun === 'option'));
  if (
    list &&
    thing.label &&
    isOffer &&
    (await offers(scene, { claim: 'has', thing: list, how: 'contains', text: thing.label, negated }))
  )
    return;
  if (negated) return absent(scene, thing);
  if (isText(thing)) {
    const area = areaOf(scene, thing.scope?.thing);
    if ((await seeText(scene, area, thing)) || (await sawBriefly(scene, thing))) return;
    // "The logo is displayed" names a picture or a control by a label that nobody sees.
    const labelled =
      !thing.label.quoted && !thing.noun && scene.approximate
        ? bestFor({ ...scene, approximate: false }, thing, SEEN)
        : [];
    if (labelled.length === 1) return check(scene, await (await find(scene, thing, SEEN)).locate(), VISIBLE);
    if (thing.noun !== 'message') throw notShown(scene, thing, area);
  }
  const sightings =
    thing.position !== undefined && !isRegion(thing) && thing.noun !== 'item'
      ? [await find(scene, thing, CONTROL)]
      : sightingsOf(scene, thing);
  const [first] = sightings;
  if (!first) throw notShown(scene, thing);
  const notByText = !thing.label;
  // A control's usual locator forgives a changing counter, but here the step expects that very number.
  if (thing.label && thing.position === undefined && /\d/.test(thing.label.text)) {
    const { node, area } = first;
    const match = matchOf(scene, thing.label, 'words', true);
    const numbered = checkOf(
      [
        ...(await startOf(scene, area, node)),
        node.role ? { by: 'role', role: node.role, name: match } : { by: 'text', match },
      ],
      VISIBLE,
    );
    if (await scene.stage.holds(numbered)) return scene.stage.perform(numbered, node);
  }
  if (sightings.length === 1) return check(scene, await first.locate({ notByText }), VISIBLE);
  const alike = sightings
    .filter(({ node, area }) => area === first.area && node.role === first.node.role)
    .map(({ node }) => node);
  if (alike.length === 1) return check(scene, await first.locate({ notByText }), VISIBLE);
  const chain = await scene.page.locateAll(alike, { within: await first.area.locate(), notByText });
  await scene.stage.perform(checkOf(chain, VISIBLE));
}
