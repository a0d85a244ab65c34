import type { Claim } from '../../../actions/action.js';
import { matches } from '../../../actions/match.js';
import type { Chain } from '../../../actions/locator.js';
import { contains, type PageNode } from '../../../page/node.js';
import type { Thing, Words } from '../../grammar/intent.js';
import { locateByWords, locateIn, nodesIn, type Area } from '../match/area.js';
import { hasColumn } from '../match/cells.js';
import { bestFor, find } from '../match/find.js';
import { isVisible, kindOf } from '../match/kinds.js';
import { closestTo, describeThing } from '../match/refusal.js';
import { areaOf } from '../match/scope.js';
import { closest, prefer } from '../match/tree.js';
import { CONTROL } from '../match/wants.js';
import { matchOf, NotSo, type ClaimOf, type Scene } from '../scene.js';
import { absent } from './absence.js';
import { bareText, check, checkOf, startOf, VISIBLE } from './check.js';
import { columnHas } from './columns.js';
import { wasFaint } from './fleeting.js';
import { offers } from './options.js';
import { headingOfPlace } from './place.js';
import { areaShowing, isRegion, isText, SEEN, sightingsOf, textSeen } from './sightings.js';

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
  if (node.shadowText === 'bare') chains.push([...start, ...bareText([node], match)]);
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
  const isColumn = list?.noun === 'column' && (!list.scope || list.scope.thing.noun === 'table');
  if (isColumn && list.label && thing.label && hasColumn(scene, areaOf(scene, list.scope?.thing), list.label))
    return columnHas(scene, { claim: 'has', thing: list, how: 'contains', text: thing.label, negated }, list.label);
  if (negated) return absent(scene, thing);
  if (isText(thing)) {
    const area = areaShowing(scene, thing);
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
  const alike = sightings
    .filter(({ node, area }) => area === first.area && node.role === first.node.role)
    .map(({ node }) => node);
  const byWords = thing.position === undefined && (await locateByWords(scene, first.area, alike, thing.label));
  if (byWords) return scene.stage.perform(checkOf(byWords, VISIBLE), first.node);
  if (alike.length === 1) return check(scene, await first.locate({ notByText }), VISIBLE);
  const chain = await scene.page.locateAll(alike, { within: await first.area.locate(), notByText });
  await scene.stage.perform(checkOf(chain, VISIBLE));
}
