import type { Action, Claim } from '../../../actions/action.js';
import type { Chain } from '../../../actions/locator.js';
import type { TextMatch } from '../../../actions/value.js';
import type { Located } from '../../../page/live-snapshot.js';
import { subtreeOf, type PageNode } from '../../../page/node.js';
import { StepError } from '../../../support/errors.js';
import type { Area } from '../match/area.js';
import type { Scene } from '../scene.js';

export const VISIBLE: Claim = { is: 'visible' };

export function checkOf(target: Chain, claim: Claim, negated = false): Action {
  return { kind: 'check', target, claim, ...(negated && { negated }) };
}

/** Finds text that stands directly in the shadow roots of such elements. */
export function bareText(hosts: readonly PageNode[], match: TextMatch): Chain {
  const selector = [...new Set(hosts.map(({ tag }) => tag))].join(', ');
  return [...(selector ? [{ by: 'css', selector } as const] : []), { by: 'filter', hasText: match }];
}

export async function check(
  { page, stage }: Scene,
  { node, chain }: Located,
  claim: Claim,
  negated = false,
): Promise<void> {
  if (claim.is !== 'text' || !node.shadowText) return stage.perform(checkOf(chain, claim, negated), node);
  // Playwright reads the text of such an element as empty, but its locators look inside.
  if (negated) await stage.perform(checkOf(chain, VISIBLE), node);
  const host = subtreeOf(page, node).find((each) => each.text === node.text && each.shadowText === 'bare');
  const shown: Chain = host ? bareText(host === node ? [] : [host], claim.match) : [{ by: 'text', match: claim.match }];
  await stage.perform(checkOf([...chain, ...shown], VISIBLE, negated), node);
}

/** The start of a chain that searches the area, in the frame that holds `node`. */
export async function startOf({ page }: Scene, area: Area, node?: PageNode): Promise<Chain> {
  const within = await area.locate(node);
  const [own, inner] = await Promise.all(
    [within?.node, node].map((each) => (each ? page.frameOf(each) : Promise.resolve([]))),
  );
  if (node && inner && inner.length > (own?.length ?? 0) && within?.node.tag !== 'iframe') return inner;
  if (!within) return [];
  return within.node.tag === 'iframe' ? [...within.chain, { by: 'frame' }] : within.chain;
}

export function unsupported(what: string): StepError {
  return new StepError('not-understood', `The rules cannot check ${what}`);
}
