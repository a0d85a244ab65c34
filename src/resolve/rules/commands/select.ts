import { contains, subtreeOf, type PageNode } from '../../../page/node.js';
import { StepError } from '../../../support/errors.js';
import type { Thing, Words } from '../../grammar/intent.js';
import { locateAny, locateIn } from '../match/area.js';
import { bestFor, find, type Found } from '../match/find.js';
import { EXACT, FIT, fitOfText } from '../match/fit.js';
import { isDialog, isVisible } from '../match/kinds.js';
import { describeThing } from '../match/refusal.js';
import { wantedOf } from '../match/anchors.js';
import { closest } from '../match/tree.js';
import { CHOOSER, POINTABLE, TOGGLE } from '../match/wants.js';
import { spelled, unlessMissing, untilGrounded, type CommandOf, type Scene } from '../scene.js';
import { pickDate } from './calendar.js';
import { parseDate } from './dates.js';
import { chooseIn, noSuchOption, OPTION, optionsFitting } from './dropdown.js';
import { findToggle, setToggle } from './toggle.js';

/** Radios, checkboxes, or options that are already on show. */
async function chooseShown(scene: Scene, label: Words, scope: Thing['scope']): Promise<boolean> {
  const toggle = await unlessMissing(() => find(scene, { label, scope }, TOGGLE));
  if (toggle) await setToggle(scene, toggle, true);
  const option = toggle ? undefined : await unlessMissing(() => find(scene, { label, scope }, OPTION));
  if (option) await scene.stage.perform({ kind: 'click', target: (await option.locate()).chain }, option.node);
  return Boolean(toggle ?? option);
}

async function selectInNamed(scene: Scene, options: Words[], control: Thing): Promise<void> {
  const [first] = options as [Words];
  const thing = ['list', 'menu', 'option', 'field'].includes(control.noun ?? '')
    ? { ...control, noun: undefined }
    : control;
  // A select that has the option is a better reading than a text field of the same name, such as its filter.
  const offering = { ...CHOOSER, accepts: (node: PageNode) => optionsFitting(scene, node, first).length > 0 };
  const rivals = bestFor(scene, thing, CHOOSER);
  const isDoubtful =
    control.position === undefined && (rivals.length > 1 || rivals.some(({ node }) => !CHOOSER.prefers?.(node)));
  const native = isDoubtful
    ? await unlessMissing(() => find({ ...scene, approximate: true }, thing, offering))
    : undefined;
  const found = native ?? (await unlessMissing(() => find(scene, thing, CHOOSER)));
  if (found) return chooseIn(scene, byOwnName(scene, found, thing), options);
  const scope = { relation: 'in', thing: { ...control, noun: 'section' } } as const;
  if (await unlessMissing(() => chooseShown(scene, first, scope))) return selectRest(scene, options, control);
  const inRegion = scene.approximate ? await unlessMissing(() => find(scene, { scope }, offering)) : undefined;
  if (inRegion) return chooseIn(scene, inRegion, options);
  const link = await unlessMissing(() =>
    find({ ...scene, approximate: false }, { label: first, scope }, { ...POINTABLE, text: false }),
  );
  if (link)
    return scene.stage
      .perform({ kind: 'click', target: (await link.locate()).chain }, link.node)
      .then(() => selectRest(scene, options, control));
  const opener = scene.approximate
    ? ((await unlessMissing(() => findByPrompt(scene, thing))) ?? (await unlessMissing(() => findOpener(scene, thing))))
    : undefined;
  await chooseIn(scene, byOwnName(scene, opener ?? (await find(scene, thing, CHOOSER)), thing), options);
}

/** A dropdown's text is usually its current choice, and no way to find it. A menu's text is its name. */
function byOwnName(scene: Scene, found: Found, { label }: Thing): Found {
  const { node, area } = found;
  if (!label || fitOfText(wantedOf(scene, label), node.text) < FIT.same) return found;
  const words = subtreeOf(scene.page, node).findLast((each) => each.text === node.text) ?? node;
  return {
    ...found,
    locate: () => locateAny(node.name ? [node, words] : [words, node], (each) => locateIn(scene, area, each)),
  };
}

/** A dropdown by what it shows while nothing is chosen: "Bulk actions", "Select a country". */
function findByPrompt(scene: Scene, { label, ...thing }: Thing): Promise<Found> {
  const shows = (node: PageNode): boolean =>
    label !== undefined &&
    node.use === 'choose' &&
    fitOfText(wantedOf(scene, label), node.options?.[0]?.label ?? node.text) >= FIT.part;
  return find(scene, thing, { ...CHOOSER, accepts: shows });
}

/** A dropdown that is only a button or a div, named by its own text or by a caption. */
async function findOpener(scene: Scene, thing: Thing): Promise<Found> {
  const isOpener = (node: PageNode): boolean =>
    node.use === 'click' && node.attributes.type !== 'submit' && !/^[^#]/.test(node.attributes.href ?? '');
  const want = { ...CHOOSER, accepts: isOpener, prefers: undefined };
  const beside = thing.label && {
    scope: { relation: 'beside', thing: { label: thing.label, scope: thing.scope } } as const,
  };
  return (
    (await unlessMissing(() => find(scene, { ...thing, noun: undefined }, want))) ?? find(scene, beside ?? thing, want)
  );
}

async function selectRest(scene: Scene, [, ...rest]: Words[], control: Thing | undefined): Promise<void> {
  if (rest.length > 0) await untilGrounded(scene, (now) => select(now, { do: 'select', options: rest, control }));
}

async function selectAnywhere(scene: Scene, options: Words[], control: Thing | undefined): Promise<void> {
  const [label] = options as [Words];
  const scope = control?.scope;
  const offers = (node: PageNode): boolean => optionsFitting(scene, node, label).length > 0;
  const native = await unlessMissing(() => find(scene, { scope }, { ...CHOOSER, accepts: offers }));
  if (native) return chooseIn(scene, native, options);
  if (await chooseShown(scene, label, scope)) return selectRest(scene, options, control);
  const date = parseDate(spelled(scene, label));
  if (date) return pickDate(scene, date);
  // What a dropdown or a filter offers is no row to tick.
  const mayBeRow = control?.noun !== 'dropdown' && control?.noun !== 'menu';
  const row = mayBeRow && (await unlessMissing(() => findToggle({ ...scene, approximate: false }, { label, scope })));
  if (row) return setToggle(scene, row, true).then(() => selectRest(scene, options, control));
  const shown = bestFor(scene, { label, scope }, POINTABLE).filter(
    ({ node, score }) =>
      score >= EXACT && node.use !== 'choose' && closest(node, (near) => near.use === 'click' || isDialog(near)),
  );
  if (shown.length > 0) {
    const found = await find(scene, { label, scope }, POINTABLE);
    await scene.stage.perform({ kind: 'click', target: (await found.locate()).chain }, found.node);
    return selectRest(scene, options, control);
  }
  const isClosed = (node: PageNode): boolean =>
    node.tag !== 'select' && (node.use === 'choose' || node.role === 'combobox');
  const closed = scene.approximate
    ? await unlessMissing(() => find(scene, { scope }, { ...CHOOSER, accepts: isClosed }))
    : undefined;
  const opener =
    closed ?? (scene.approximate ? await unlessMissing(() => openerOfHidden(scene, label, scope)) : undefined);
  if (opener) return chooseIn(scene, opener, options);
  throw new StepError(
    'not-found',
    `Nothing on the page offers ${describeThing({ label, scope })}`,
    noSuchOption(
      label,
      scene.page.nodes.flatMap((node) => node.options?.map((option) => option.label) ?? []),
    ).failure,
  );
}

/** The one visible control beside a closed menu that holds the option. */
function openerOfHidden(scene: Scene, label: Words, scope: Thing['scope']): Promise<Found> {
  const hidden = bestFor(scene, { label, scope }, { ...POINTABLE, text: false, hidden: true }).filter(
    ({ node }) => !isVisible(node),
  );
  const widgets = hidden.flatMap(({ node }) => closest(node, isVisible) ?? []).filter(({ tag }) => tag !== 'body');
  return find(
    scene,
    { scope },
    { ...CHOOSER, accepts: (node) => node.use === 'click' && widgets.some((widget) => contains(widget, node)) },
  );
}

export function select(scene: Scene, { options, control }: CommandOf<'select'>): Promise<void> {
  const isNamed = control && (control.label !== undefined || control.position !== undefined);
  return isNamed ? selectInNamed(scene, options, control) : selectAnywhere(scene, options, control);
}
