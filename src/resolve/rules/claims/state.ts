import type { Claim } from '../../../actions/action.js';
import type { Chain } from '../../../actions/locator.js';
import { subtreeOf, type PageNode } from '../../../page/node.js';
import type { State, Thing } from '../../grammar/intent.js';
import { optionsFitting } from '../commands/dropdown.js';
import { findField } from '../commands/fields.js';
import { findToggle } from '../commands/toggle.js';
import { find, type Found } from '../match/find.js';
import { isField, isVisible } from '../match/kinds.js';
import { areaOf } from '../match/scope.js';
import { CHOOSER, CONTROL, TOGGLE } from '../match/wants.js';
import { matchOf, spelled, unlessMissing, type ClaimOf, type Scene } from '../scene.js';
import { check, unsupported, VISIBLE } from './check.js';
import { count } from './count.js';
import { holderOf } from './holder.js';
import { currentSelector, disabledSelector } from './marks.js';
import { isRegion } from './sightings.js';

const flag = (name: string, value = 'true'): Claim => ({ is: 'attribute', name, match: { value, mode: 'exact' } });

/** How this element says that it is the current one. */
function selection(node: PageNode): Claim | undefined {
  const { attributes } = node;
  if (node.use === 'toggle') return { is: 'checked' };
  const stated = ['aria-selected', 'aria-pressed'].find((name) => name in attributes);
  if (stated) return flag(stated);
  const currents = [node, ...(node.parent?.parent?.children.flatMap(({ children }) => children) ?? [])].map(
    (each) => each.attributes['aria-current'],
  );
  const current = currents.find((value) => value && value !== 'false');
  return current ? flag('aria-current', current) : undefined;
}

/** Undefined for a state that only the markup around it, or a class, tells. */
function claimOf(state: State, node: PageNode): Claim | undefined {
  switch (state) {
    case 'checked':
    case 'selected':
    case 'pressed':
      return selection(node);
    case 'expanded':
      if (node.state.expanded === undefined) throw unsupported('whether this is expanded: it has no aria-expanded');
      return node.tag === 'summary' ? undefined : flag('aria-expanded');
    case 'enabled':
      return disabledSelector(node) ? undefined : { is: state };
    case 'required':
      return 'aria-required' in node.attributes
        ? flag('aria-required')
        : flag('required', node.attributes.required ?? '');
    default:
      return { is: state };
  }
}

function subjectOf(scene: Scene, thing: Thing, state: State): Promise<Found> {
  if (state === 'checked') return findToggle(scene, thing);
  return state === 'empty' || state === 'editable' || state === 'required'
    ? findField(scene, thing)
    : find(scene, thing, CONTROL);
}

export async function inState(scene: Scene, { thing, state, negated }: ClaimOf<'state'>): Promise<void> {
  if (state === 'empty' && isRegion(thing)) {
    areaOf(scene, thing);
    const records: Thing = { noun: thing.noun === 'table' ? 'row' : 'item', scope: { relation: 'in', thing } };
    return count(scene, { claim: 'count', thing: records, comparison: '=', count: 0, negated });
  }
  const found = await unlessMissing(() => subjectOf(scene, thing, state));
  if (!found && state === 'empty' && thing.label && thing.scope && thing.noun !== 'field') {
    const cell = await holderOf(scene, thing);
    // A cell with a field or a tick in it has no text either.
    const inside = subtreeOf(scene.page, cell.node);
    if (inside.some(isField)) throw unsupported('a cell that holds a field; name the field');
    if (inside.some((node) => isVisible(node) && (node.role === 'img' || node.tag === 'svg')))
      throw unsupported('whether a cell that holds a picture is empty');
    return check(scene, await cell.locate(), { is: 'empty' }, negated);
  }
  if (!found && state === 'selected' && thing.label)
    return chosen(scene, { claim: 'chosen', option: thing.label, control: { scope: thing.scope }, negated });
  const subject = found ?? (await subjectOf(scene, thing, state));
  // "The Wi-Fi switch is enabled" is about its position; only a greyed-out one is about whether it can be used.
  const isSwitchedOn =
    state === 'enabled' && (subject.node.role === 'switch' || thing.noun === 'switch') && !subject.node.state.disabled;
  const { node, chain } = await subject.locate({ notByText: state === 'empty' });
  const claim = claimOf(isSwitchedOn ? 'checked' : state, node);
  if (claim) return check(scene, { node, chain }, claim, negated);
  const [selector, holds] = markOf(state, node, negated);
  const other: Chain = [
    ...(await scene.page.frameOf(node)),
    { by: 'css', selector: holds ? selector : `:not(${selector})` },
  ];
  await check(scene, { node, chain: [...chain, { by: 'and', other }] }, VISIBLE);
}

/** A selector that tells the state, and whether the step wants it to match. */
function markOf(state: State, node: PageNode, negated: boolean): [selector: string, holds: boolean] {
  if (state === 'expanded') return ['details[open] > summary', !negated];
  const selector = state === 'enabled' ? disabledSelector(node) : currentSelector(node);
  if (!selector) throw unsupported('whether this is selected: the page does not mark it');
  return [selector, state === 'enabled' ? negated : !negated];
}

export async function chosen(scene: Scene, { option, control, negated }: ClaimOf<'chosen'>): Promise<void> {
  const thing = control.noun === 'dropdown' ? control : { ...control, noun: undefined };
  const want = control.label
    ? CHOOSER
    : {
        ...CHOOSER,
        accepts: (node: PageNode) =>
          optionsFitting(scene, node, option).length > 0 || (node.tag !== 'select' && node.use === 'choose'),
      };
  const found = await unlessMissing(() => find(scene, thing, want));
  const scope = { relation: 'in', thing: { ...control, noun: 'section' } } as const;
  const radio =
    found || !control.label ? undefined : await unlessMissing(() => find(scene, { label: option, scope }, TOGGLE));
  if (radio) return check(scene, await radio.locate(), { is: 'checked' }, negated);
  const { node, locate } = found ?? (await find(scene, thing, want));
  const [label] = optionsFitting({ ...scene, approximate: false }, node, option);
  const match =
    label && label !== spelled(scene, option)
      ? { value: label, mode: 'exact' as const }
      : matchOf(scene, option, 'exact', !option.quoted && !label);
  const located = await locate({ notByText: true });
  if (node.tag === 'select') return check(scene, located, { is: 'option', match }, negated);
  if (node.tag !== 'input' || node.value)
    return check(scene, located, { is: node.tag === 'input' ? 'value' : 'text', match }, negated);
  // The choice is drawn beside an empty input, in the smallest block that has any text.
  let box = node;
  while (box.parent && box.text === '') box = box.parent;
  const within = await scene.page.locate(box, { notByText: true });
  await check(scene, { node: box, chain: [...within.chain, { by: 'text', match }] }, { is: 'visible' }, negated);
}
