import { targetOf } from '../../../actions/action.js';
import type { Located, LocateOptions } from '../../../page/live-snapshot.js';
import { contains, type PageNode } from '../../../page/node.js';
import { StepError } from '../../../support/errors.js';
import type { Thing, Words } from '../../grammar/intent.js';
import { currentSelector } from '../claims/marks.js';
import type { Scene } from '../scene.js';
import { locateAny, locateByWords, locateIn, nodesIn, type Area } from './area.js';
import { candidatesFor, isUsable, type Candidate, type Want } from './candidates.js';
import { atEnd, isAnEnd } from './ends.js';
import { isChrome, isDialog, isVisible, kindOf } from './kinds.js';
import { ambiguous, describeThing, notFound, rivalsOf, twoReadings } from './refusal.js';
import { areasOf } from './scope.js';
import { closest, formOf, innermost, prefer, withBest } from './tree.js';

/** One element that a step names. Its locator is built only when asked for, since that takes the live page. */
export interface Found {
  node: PageNode;
  area: Area;
  locate(options?: Pick<LocateOptions, 'notByText'>): Promise<Located>;
}

/** The best-fitting candidates, each once, in document order. */
export function bestFor(scene: Scene, thing: Thing, want: Want): Candidate[] {
  const reachable = prefer(candidatesFor(scene, thing, want), ({ node }) => !node.blocked);
  const best = withBest(
    prefer(reachable, ({ node }) => want.hidden === true || isUsable(node)),
    ({ score }) => score,
  );
  const inner = new Set(innermost(best.map(({ node }) => node)));
  return best.filter(({ node }) => inner.has(node));
}

/** The form that the step before typed into. */
async function formInUse({ page, context, stage }: Scene): Promise<PageNode | undefined> {
  const last = [...context.earlier.flatMap(({ actions }) => actions), ...stage.performed].findLast(
    (action) => action.kind !== 'settle' && !action.kind.startsWith('check'),
  );
  const target =
    last && ['fill', 'type', 'select', 'setChecked', 'upload'].includes(last.kind) ? targetOf(last) : undefined;
  const [field] = target ? await page.nodesOf(target) : [];
  return field && formOf(field);
}

function wasJustEnabled({ stage }: Scene, { name, role, state }: PageNode): boolean {
  const earlier = stage
    .before()
    ?.nodes.filter((node) => node.use !== undefined && node.role === role && node.name === name);
  return !state.disabled && earlier !== undefined && earlier.some((node) => node.state.disabled);
}

/** What a person would take for granted among equal labels. */
async function likeliest(scene: Scene, tied: Candidate[], labelled: boolean): Promise<Candidate[]> {
  const isOnTop = ({ node }: Candidate): boolean =>
    closest(
      node,
      (near) =>
        isDialog(near) || (['menu', 'listbox'].includes(near.role) && near !== node && !isChrome(near.parent ?? near)),
    ) !== undefined;
  const hasWords = ({ node }: Candidate): boolean => node.text !== '' || node.tag === 'input' || node.use !== 'click';
  const onTop = prefer(
    prefer(
      prefer(tied, ({ node }) => isVisible(node)),
      isOnTop,
    ),
    (each) => !labelled || hasWords(each),
  );
  const awakened = onTop.length > 1 ? prefer(onTop, ({ node }) => wasJustEnabled(scene, node)) : onTop;
  if (awakened.length < onTop.length) return awakened;
  const form = onTop.length > 1 ? await formInUse(scene) : undefined;
  return form ? prefer(onTop, ({ node }) => contains(form, node)) : onTop;
}

/** "My avatar" is the one in the page's own bar. Among tabs, one is the current one. */
function byNature(tied: Candidate[], { mine, noun }: Thing): Candidate[] {
  const isBar = ({ role }: PageNode): boolean => role === 'banner' || role === 'navigation';
  if (mine) return prefer(tied, ({ node }) => closest(node, isBar) !== undefined);
  return noun === 'tab' ? prefer(tied, ({ node }) => currentSelector(node) !== undefined) : tied;
}

/** Links to one address, or buttons that submit one form alike, do the same whichever is clicked. */
function areInterchangeable(nodes: PageNode[]): boolean {
  const effectOf = (node: PageNode): string | undefined => {
    const control = closest(node, (near) => near.use === 'click') ?? node;
    const { href, type, name, value, formaction, target } = control.attributes;
    if (href !== undefined) return /^(#?$|javascript:)/.test(href) ? undefined : `${href} ${target}`;
    const form = formOf(control);
    const isInRecord = closest(control, (near) => near.tag === 'tr' || near.tag === 'li') !== undefined;
    return form && type === 'submit' && !isInRecord ? [form.id, name, value, formaction].join(' ') : undefined;
  };
  const effects = new Set(nodes.map(effectOf));
  return effects.size === 1 && !effects.has(undefined);
}

function foundAmong(scene: Scene, equivalent: Candidate[], label?: Words): Found | undefined {
  const ordered = [
    ...equivalent.filter(({ node }) => !isChrome(node)),
    ...equivalent.filter(({ node }) => isChrome(node)),
  ];
  const [first] = ordered;
  const areaOf = new Map(ordered.map(({ node, area }) => [node, area]));
  return (
    first && {
      ...first,
      async locate(options) {
        const chain = options?.notByText ? undefined : await locateByWords(scene, first.area, [first.node], label);
        if (chain) return { node: first.node, chain };
        return locateAny([...areaOf.keys()], (node) => locateIn(scene, areaOf.get(node) ?? first.area, node, options));
      },
    }
  );
}

function atPosition(scene: Scene, all: Candidate[], index: number, label?: Words): Found | undefined {
  const chosen = all.at(index);
  if (!chosen) return undefined;
  const { node, area } = chosen;
  const locate: Found['locate'] = async (options) => {
    const isShared = all.every((other) => other.area === area);
    const within = isShared ? await area.locate(area.roots.length > 1 ? undefined : node) : undefined;
    const nodes = all.map((each) => each.node);
    const byWords = isShared && !options?.notByText ? await locateByWords(scene, area, nodes, label) : undefined;
    const chain = byWords ?? (await scene.page.locateAll(nodes, { ...options, within }));
    return { node, chain: [...chain, { by: 'nth', index }] };
  };
  return { node, area, locate };
}

/** The one element that the thing names. Asks the user, or refuses, if several fit equally. */
export async function find(scene: Scene, thing: Thing, want: Want): Promise<Found> {
  if (thing.extreme && !isAnEnd(thing)) throw twoReadings(scene, thing.extreme);
  if (thing.pronoun) throw new StepError('not-understood', 'It is not clear what the pronoun stands for');
  const best = bestFor(scene, thing, want);
  if (thing.extreme)
    return find(
      scene,
      atEnd(
        scene,
        thing,
        best.map(({ node }) => node),
      ),
      want,
    );
  const likely =
    thing.position === undefined ? await likeliest(scene, byNature(best, thing), thing.label !== undefined) : [];
  const tied = prefer(likely, ({ node }) => want.suits?.(node) ?? true);
  if (tied.length > 1 && !areInterchangeable(tied.map(({ node }) => node))) return askWhich(scene, thing, tied);
  const found =
    thing.position === undefined
      ? foundAmong(scene, tied, thing.label)
      : atPosition(scene, best, thing.position, thing.label);
  if (!found) throw missing(scene, thing, want);
  if (found.node.blocked && closest(found.node, isDialog) === undefined && want.text) {
    throw new StepError('not-found', `${describeThing(thing, want.noun)} is behind an open dialog`, {
      hint: 'Close the dialog first.',
    });
  }
  return found;
}

export function missing(scene: Scene, thing: Thing, want: Want): StepError {
  const { noun } = thing;
  const offered = nodesInScope(scene, thing).filter(
    (node) => want.accepts(node) && !node.blocked && (!noun || kindOf(node, noun)),
  );
  return notFound(scene, thing, offered, want.noun);
}

/** A wording that keeps the step's scope works only for what is in that scope. */
function nodesInScope(scene: Scene, { scope }: Thing): readonly PageNode[] {
  try {
    return scope ? areasOf(scene, scope.thing).flatMap((area) => nodesIn(scene, area)) : scene.page.nodes;
  } catch (error) {
    if (error instanceof StepError) return scene.page.nodes;
    throw error;
  }
}

async function askWhich(scene: Scene, thing: Thing, tied: Candidate[]): Promise<Found> {
  const nodes = tied.map(({ node }) => node);
  const answer = await scene.stage.choose(`Which ${describeThing(thing)}?`, rivalsOf(scene, thing, nodes));
  const chosen = answer === undefined ? undefined : foundAmong(scene, tied.slice(answer, answer + 1));
  if (!chosen) throw ambiguous(scene, thing, nodes);
  return chosen;
}
