import { targetOf, type Action } from '../../actions/action.js';
import type { Chain } from '../../actions/locator.js';
import { matches } from '../../actions/match.js';
import { printChain } from '../../actions/print.js';
import { segmentsOf } from '../../actions/texts.js';
import { describeNode } from '../../page/describe.js';
import type { LiveSnapshot, Located, LocateOptions } from '../../page/live-snapshot.js';
import { contains, subtreeOf, type PageNode } from '../../page/node.js';
import { failedFor, StepError } from '../../support/errors.js';
import { isUsable } from '../rules/match/candidates.js';
import { recordGroups, recordOf } from '../rules/match/records.js';
import { prefer } from '../rules/match/tree.js';
import type { StepContext } from '../stage.js';
import type { Brief } from './brief.js';
import { rowIn } from './line.js';
import { refuse, type Move } from './move.js';

/** Where a line is to be understood. */
export interface Ground {
  page: LiveSnapshot;
  /** The nodes that `row(N)` stands for, of that same snapshot. */
  rows: readonly PageNode[];
  brief: Brief;
  context: StepContext;
}

const USES: Partial<Record<Action['kind'], (node: PageNode) => boolean>> = {
  fill: (node) => node.use === 'type' || node.use === 'slide',
  type: (node) => node.use === 'type',
  select: (node) => node.options !== undefined,
  setChecked: (node) => node.use === 'toggle',
};

/** A chain with a real locator in place of its `row(N)`. */
export async function spelledOut(chain: Chain, { page, rows }: Ground): Promise<Chain> {
  const row = rowIn(chain, rows);
  return row ? [...(await page.locate(row)).chain, ...chain.slice(1)] : chain;
}

export async function nodesAt(chain: Chain, ground: Ground): Promise<PageNode[]> {
  const row = chain.length === 1 ? rowIn(chain, ground.rows) : undefined;
  if (row) return [row];
  const isPositional = (segment: Chain[number]): boolean =>
    segment.by === 'nth' || (segment.by === 'css' && /:(nth|first|last)-|nth=/.test(segment.selector));
  const full = await spelledOut(chain, ground);
  const nodes = await ground.page.nodesOf(full).catch(() => refuse(`${printChain(full)} is not a valid locator.`));
  if (!segmentsOf(chain).some(isPositional) || ground.brief.places.length > 0) return nodes;
  // `.first()` would hide that several match.
  return full.at(-1)?.by === 'nth'
    ? nodesAt(full.slice(0, -1), ground)
    : refuse('The step names no position. Use row(N).');
}

/** The one element that a chain means. */
export async function nodeAt(chain: Chain, ground: Ground): Promise<PageNode> {
  const nodes = prefer(await nodesAt(chain, ground), isUsable);
  const [node] = nodes;
  if (!node) throw new StepError('not-found', `${printChain(chain)} matches nothing.`);
  if (nodes.length === 1) return node;
  const candidates = nodes.slice(0, 5).map((each) => ({ description: describeNode(each) }));
  throw new StepError('ambiguous', `${printChain(chain)} matches ${nodes.length} elements.`, { candidates });
}

/** The model only says which element. How the spec finds it is decided here, by what the step says. */
export async function locatorFor(node: PageNode, ground: Ground, options: LocateOptions = {}): Promise<Chain> {
  const within = await recordAround(node, ground);
  return within?.node === node ? within.chain : (await ground.page.locate(node, { ...options, within })).chain;
}

/** The node's row or card, found by the position or the quoted text that the step gives. */
async function recordAround(node: PageNode, { page, brief, context }: Ground): Promise<Located | undefined> {
  const record = recordOf(node);
  if (!record) return undefined;
  const { places } = brief;
  const peers =
    places.length > 0 ? recordGroups(page, page.nodes.slice(0, 1)).find((group) => group.includes(record)) : undefined;
  const index = places.find((place) => peers?.at(place) === record);
  if (peers && index !== undefined) {
    return { node: record, chain: [...(await page.locateAll(peers, { notByText: true })), { by: 'nth', index }] };
  }
  for (const value of brief.phrases.filter(Boolean).map((phrase) => context.value(phrase))) {
    const isKey = (inner: PageNode): boolean => matches({ value, mode: 'exact' }, inner.ownText, context.reveal);
    const key = subtreeOf(page, record).find(isKey);
    if (key && (node === record || !contains(node, key))) return page.locate(record, { key: { node: key, value } });
  }
  return undefined;
}

/** Finds the element of an action that is no check. */
export async function groundGesture(action: Action, ground: Ground): Promise<Move> {
  const { page } = ground;
  const target = targetOf(action);
  if (!target) return { action, node: undefined, page };
  const node = await nodeAt(target, ground);
  const described = describeNode(node);
  if (USES[action.kind]?.(node) === false) refuse(`That cannot be done to ${described}.`);
  const holdsButton = !node.use && subtreeOf(page, node).some(({ role }) => role === 'button');
  if (action.kind === 'click' && holdsButton) refuse(`${described} is no control. Click the one inside it.`);
  if (node.blocked) refuse(`${described} is behind an open dialog.`);
  if (node.state.disabled && action.kind !== 'hover') refuse(`${described} is disabled.`);
  if (!isUsable(node) && action.kind !== 'upload')
    refuse(`${described} is hidden. Hover over its row or open its menu first.`);
  if (action.kind === 'select') {
    const labels = node.options?.map(({ label }) => label) ?? [];
    const absent = action.options.find((option) => !labels.includes(ground.context.reveal(option)));
    if (absent !== undefined) throw new StepError('not-found', `${described} has no such option.`);
  }
  return { action, node, page };
}

/** The gesture with proven locators in place of the model's. */
export async function relocated({ action, node }: Move, ground: Ground): Promise<Action> {
  if (!node || !('target' in action)) return action;
  const target = await locatorFor(node, ground).catch((error: unknown) => {
    const isPlaced = action.target?.at(-1)?.by === 'nth' && ground.brief.places.length > 0;
    if (!failedFor(error, 'ambiguous') || !isPlaced) throw error;
    return spelledOut(action.target ?? [], ground);
  });
  if (action.kind !== 'drag') return { ...action, target };
  return { ...action, target, to: await locatorFor(await nodeAt(action.to, ground), ground) };
}
