import type { Claim } from '../../../actions/action.js';
import type { PageNode } from '../../../page/node.js';
import type { State, Thing } from '../../grammar/intent.js';
import { optionsFitting } from '../commands/dropdown.js';
import { findField } from '../commands/fields.js';
import { findToggle } from '../commands/toggle.js';
import { find, type Found } from '../match/find.js';
import { markupWords } from '../match/kinds.js';
import { areaOf } from '../match/scope.js';
import { CHOOSER, CONTROL, TOGGLE } from '../match/wants.js';
import { matchOf, spelled, unlessMissing, type ClaimOf, type Scene } from '../scene.js';
import { check, unsupported } from './check.js';
import { count } from './count.js';
import { isRegion } from './see.js';

const flag = (name: string, value = 'true'): Claim => ({ is: 'attribute', name, match: { value, mode: 'exact' } });

/** How this element says that it is the current one. */
function selection(node: PageNode): Claim {
  const { attributes } = node;
  if (node.use === 'toggle') return { is: 'checked' };
  const stated = ['aria-selected', 'aria-pressed'].find((name) => name in attributes);
  if (stated) return flag(stated);
  const currents = [node, ...(node.parent?.parent?.children.flatMap(({ children }) => children) ?? [])].map(
    (each) => each.attributes['aria-current'],
  );
  const current = currents.find((value) => value && value !== 'false');
  if (current) return flag('aria-current', current);
  const word = markupWords(node).find((each) => ['selected', 'active', 'current'].includes(each));
  const className = attributes.class?.split(/\s+/).find((name) => word && name.toLowerCase().includes(word));
  if (!className) throw unsupported('whether this is selected: the page does not mark it');
  return { is: 'attribute', name: 'class', match: { value: className, mode: 'words' } };
}

function claimOf(state: State, node: PageNode): Claim {
  switch (state) {
    case 'checked':
    case 'selected':
    case 'pressed':
      return selection(node);
    case 'expanded':
      if (node.state.expanded === undefined) throw unsupported('whether this is expanded: it has no aria-expanded');
      return flag('aria-expanded');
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
  if (!found && state === 'selected' && thing.label)
    return chosen(scene, { claim: 'chosen', option: thing.label, control: { scope: thing.scope }, negated });
  const subject = found ?? (await subjectOf(scene, thing, state));
  if (state === 'expanded' && subject.node.tag === 'summary') {
    const { node, chain } = await subject.locate();
    const selector = negated ? 'details:not([open]) > summary' : 'details[open] > summary';
    const other = [...(await scene.page.frameOf(node)), { by: 'css', selector } as const];
    return check(scene, { node, chain: [...chain, { by: 'and', other }] }, { is: 'visible' });
  }
  // "The Wi-Fi switch is enabled" is about its position; only a greyed-out one is about whether it can be used.
  const isSwitchedOn =
    state === 'enabled' && (subject.node.role === 'switch' || thing.noun === 'switch') && !subject.node.state.disabled;
  await check(
    scene,
    await subject.locate({ notByText: state === 'empty' }),
    claimOf(isSwitchedOn ? 'checked' : state, subject.node),
    negated,
  );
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
