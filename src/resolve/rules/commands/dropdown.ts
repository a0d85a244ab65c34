import { contains, subtreeOf, type PageNode, type Snapshot } from '../../../page/node.js';
import { StepError } from '../../../support/errors.js';
import type { Words } from '../../grammar/intent.js';
import { locateIn } from '../match/area.js';
import type { Want } from '../match/candidates.js';
import { find, type Found } from '../match/find.js';
import { fitOfText } from '../match/fit.js';
import { isOption, isVisible } from '../match/kinds.js';
import { leastFit, wantedOf } from '../match/anchors.js';
import { mentions } from '../match/text.js';
import { closest, withBest } from '../match/tree.js';
import { spelled, unlessMissing, untilGrounded, type Scene } from '../scene.js';
import { pickDate } from './calendar.js';
import { nativeDateValue, parseDate } from './dates.js';
import { scrollWithin } from './reach.js';

export const OPTION: Want = { noun: 'option', accepts: isOption };

/** The labels of a native select's options that fit best: "Red" is not "Red wine" while there is a "Red". */
export function optionsFitting(scene: Scene, node: PageNode, words: Words): string[] {
  const fits = (node.options ?? []).map(({ label }) => ({
    label,
    fit: fitOfText(wantedOf(scene, words), label, true),
  }));
  return [
    ...new Set(
      withBest(
        fits.filter(({ fit }) => fit >= leastFit(scene)),
        ({ fit }) => fit,
      ).map(({ label }) => label),
    ),
  ];
}

export function noSuchOption(words: Words, offered: readonly string[]): StepError {
  const candidates = offered.slice(0, 12).map((label) => ({ description: `option "${label}"` }));
  return new StepError('not-found', `There is no option "${words.text}"`, { candidates });
}

async function chooseNative(scene: Scene, found: Found, options: Words[]): Promise<void> {
  const values = options.map((words) => {
    const [label, ...others] = optionsFitting(scene, found.node, words);
    if (label === undefined) throw noSuchOption(words, found.node.options?.map((option) => option.label) ?? []);
    if (others.length > 0)
      throw new StepError(
        'ambiguous',
        `"${words.text}" fits several options`,
        noSuchOption(words, [label, ...others]).failure,
      );
    return label === spelled(scene, words) ? scene.context.value(words.text) : label;
  });
  const { chain, node } = await found.locate({ notByText: true });
  await scene.stage.perform({ kind: 'select', target: chain, options: values }, node);
}

/** A choice that has no role is known by having appeared when its dropdown opened. */
function freshChoice(closed: Snapshot, scene: Scene, words: Words): Want {
  const wanted = wantedOf(scene, words);
  const place = (node: PageNode): string =>
    `${node.tag} ${node.attributes.class} ${node.parent?.attributes.class} ${node.text}`;
  const old = new Set(mentions(closed.nodes.slice(0, 1), wanted).map(({ node }) => place(node)));
  const all = mentions(scene.page.nodes.slice(0, 1), wanted).filter(({ node }) => !old.has(place(node)));
  const fresh = all.map(({ node }) => closest(node, (near) => near.use === 'click' && near.text === node.text) ?? node);
  return { noun: 'option', accepts: (node) => fresh.includes(node) };
}

async function findChoice(closed: Snapshot, scene: Scene, label: Words): Promise<Found | undefined> {
  const option = await unlessMissing(() => find(scene, { label }, OPTION));
  if (option) return option;
  const want = freshChoice(closed, scene, label);
  const fitOf = (node: PageNode): number => fitOfText(wantedOf(scene, label), node.text, true);
  const best = withBest(
    scene.page.nodes.filter((node) => want.accepts(node) && fitOf(node) >= leastFit(scene)),
    fitOf,
  );
  return unlessMissing(() => find(scene, {}, { ...want, accepts: (node) => best.includes(node) }));
}

function overflows({ tag, state, box, children }: PageNode): boolean {
  const isOutgrown =
    box !== undefined && box.height > 0 && children.some((child) => (child.box?.height ?? 0) > box.height * 1.5);
  return tag !== 'html' && tag !== 'body' && (state.scrolls === true || isOutgrown);
}

/** A list that renders only its first options is scrolled; one that filters is typed into. */
async function bringOut(scene: Scene, control: Found, label: Words): Promise<boolean> {
  const { page, stage } = scene;
  const search = page.nodes.findLast((node) => node.state.focused && node.use === 'type' && !node.state.readonly);
  if (search) {
    const { chain } = await page.locate(search, { notByText: true });
    await stage.perform({ kind: 'type', target: chain, value: scene.context.value(label.text) }, search);
    return true;
  }
  const owned = page.nodes.find(
    ({ attributes: { id } }) =>
      id !== undefined && id === page.nodes.findLast((node) => node.state.focused)?.attributes['aria-controls'],
  );
  const option = page.nodes.find((node) => isOption(node) && isVisible(node) && !contains(control.node, node));
  const box =
    (option && closest(option, overflows)) ?? (owned?.parent && subtreeOf(page, owned.parent).find(overflows));
  return box ? scrollWithin(scene, await page.locate(box, { notByText: true }), label) : false;
}

/** A see-through input inside a drawn box is opened by a click on that box. */
async function open(scene: Scene, control: Found): Promise<void> {
  const { node, area } = control;
  const isCovered =
    !isVisible(node) || (node.tag === 'input' && node.state.readonly === true && node.role === 'combobox');
  const { chain } = await control.locate({ notByText: true });
  if (isCovered && node.tag === 'input')
    return scene.stage.perform({ kind: 'press', target: chain, key: 'ArrowDown' }, node);
  const handle = isVisible(node)
    ? { node, chain }
    : await locateIn(scene, area, closest(node, isVisible) ?? node, { notByText: true });
  await scene.stage.perform({ kind: 'click', target: handle.chain }, handle.node);
}

async function chooseCustom(
  scene: Scene,
  control: Found,
  label: Words,
  isOpen = control.node.state.expanded,
): Promise<void> {
  const { stage, page: closed } = scene;
  const isList =
    control.node.role === 'listbox' &&
    subtreeOf(closed, control.node).some((node) => isOption(node) && isVisible(node));
  if (isList) {
    const option = await find(
      scene,
      { label },
      { ...OPTION, accepts: (node) => isOption(node) && contains(control.node, node) },
    );
    const { chain } = await closed.locate(option.node, { within: await control.locate({ notByText: true }) });
    return stage.perform({ kind: 'click', target: chain }, option.node);
  }
  if (!isOpen) await open(scene, control);
  const opened = { ...scene, page: await stage.look(), approximate: false };
  if (!(await findChoice(closed, opened, label))) await bringOut(opened, control, label);
  await untilGrounded(scene, async (now) => {
    const choice = await findChoice(closed, now, label);
    if (!choice)
      throw noSuchOption(
        label,
        now.page.nodes.filter((node) => isOption(node) && isVisible(node)).map(({ text }) => text),
      );
    await stage.perform({ kind: 'click', target: (await choice.locate()).chain }, choice.node);
  });
}

export async function chooseIn(scene: Scene, control: Found, options: Words[]): Promise<void> {
  const { node } = control;
  if (node.options && node.tag === 'select') return chooseNative(scene, control, options);
  const [first, ...rest] = options as [Words, ...Words[]];
  const text = spelled(scene, first);
  const typed =
    nativeDateValue(node, text) ??
    (node.attributes.list || node.attributes.type === 'range' ? scene.context.value(first.text) : undefined);
  if (typed) return scene.stage.perform({ kind: 'fill', target: (await control.locate()).chain, value: typed }, node);
  const date =
    node.use === 'choose' && node.role === 'combobox' && node.attributes['aria-haspopup'] !== 'dialog'
      ? undefined
      : parseDate(text);
  if (date) return pickDate(scene, date, control);
  const { chain } = await control.locate({ notByText: true });
  await chooseCustom(scene, control, first);
  for (const label of rest) {
    const page = await scene.stage.look();
    const [again] = await page.nodesOf(chain);
    const isStillOpen = page.nodes.some((each) => isOption(each) && isVisible(each));
    const same = { node: again ?? node, chain };
    await chooseCustom(
      { ...scene, page },
      { ...control, node: same.node, locate: () => Promise.resolve(same) },
      label,
      isStillOpen,
    );
  }
}
