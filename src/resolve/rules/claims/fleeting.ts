// Text that comes and goes, or that the page hides without Playwright's noticing.
import type { Chain } from '../../../actions/locator.js';
import { matches } from '../../../actions/match.js';
import type { TextMatch } from '../../../actions/value.js';
import type { PageNode } from '../../../page/node.js';
import type { Thing } from '../../grammar/intent.js';
import { isProgress, speaksOfLeaving } from '../../guard/leaving.js';
import type { StepContext } from '../../stage.js';
import { matchOf, type Scene } from '../scene.js';
import { checkOf, VISIBLE } from './check.js';

/** Steps that have had to wait for their thing to leave. */
const hasWaited = new WeakSet<StepContext>();

export function noteWaiting({ context }: Scene): void {
  hasWaited.add(context);
}

/** The step says that something does not come, as an error must not. Then its leaving again changes nothing. */
export function mustNeverCome(scene: Scene, { label, noun }: Thing): boolean {
  const { context, stage } = scene;
  if (speaksOfLeaving(context.step.text) || hasWaited.has(context)) return false;
  if (!label?.quoted) return noun === 'message' && !stage.before()?.nodes.some(({ role }) => role === 'alert');
  if (isProgress(label.text) || context.earlier.some(({ step }) => step.text.includes(label.text))) return false;
  const last = context.earlier.flatMap(({ actions }) => actions).findLast(({ kind }) => !/^(check|settle)/.test(kind));
  const before = stage.before()?.nodes[0];
  return (
    last?.kind === 'goto' ||
    (before !== undefined && !matches(matchOf(scene, label, 'words', true), before.text, context.reveal))
  );
}

/** Whether the text stood on the page unseen before the last action, so that Playwright would find it either way. */
export function wasFaint({ stage, context }: Scene, match: TextMatch): boolean {
  const holds = (node: PageNode): boolean =>
    node.visibility === 'faint' && matches(match, node.ownText, context.reveal);
  return stage.before()?.nodes.some(holds) ?? false;
}

/** Whether all that Playwright finds by this chain is transparent or clipped away. */
export async function isOnlyFaint({ page, stage }: Scene, chain: Chain): Promise<boolean> {
  const nodes = (await page.nodesOf(chain)).filter(({ visibility }) => visibility !== 'hidden');
  if (nodes.length === 0 || nodes.some(({ visibility }) => visibility === 'visible')) return false;
  return !(await stage.holds(checkOf(chain, VISIBLE, true)));
}
