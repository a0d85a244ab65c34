import type { Action, Claim } from '../../../actions/action.js';
import type { Chain } from '../../../actions/locator.js';
import type { Located } from '../../../page/live-snapshot.js';
import type { PageNode } from '../../../page/node.js';
import { StepError } from '../../../support/errors.js';
import type { Area } from '../match/area.js';
import type { Scene } from '../scene.js';

export const VISIBLE: Claim = { is: 'visible' };

export function checkOf(target: Chain, claim: Claim, negated = false): Action {
  return { kind: 'check', target, claim, ...(negated && { negated }) };
}

export function check({ stage }: Scene, { node, chain }: Located, claim: Claim, negated = false): Promise<void> {
  return stage.perform(checkOf(chain, claim, negated), node);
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
