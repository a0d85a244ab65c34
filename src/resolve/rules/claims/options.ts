import type { PageNode } from '../../../page/node.js';
import { find } from '../match/find.js';
import { CHOOSER } from '../match/wants.js';
import { matchOf, unlessMissing, type ClaimOf, type Scene } from '../scene.js';
import { checkOf, VISIBLE } from './check.js';

/** "The list should contain X", said of a select, is about its options. */
export async function offers(scene: Scene, { thing, text, negated }: ClaimOf<'has'>): Promise<boolean> {
  const want = { ...CHOOSER, accepts: (node: PageNode) => node.tag === 'select' };
  const select = await unlessMissing(() => find(scene, { ...thing, noun: undefined }, want));
  if (!select || (!thing.label && thing.noun !== 'dropdown')) return false;
  const { chain } = await select.locate({ notByText: true });
  const option = [
    ...chain,
    { by: 'css', selector: 'option' } as const,
    { by: 'filter', hasText: matchOf(scene, text, 'exact', !text.quoted) } as const,
  ];
  if (negated) await scene.stage.perform(checkOf(chain, VISIBLE), select.node);
  await scene.stage.perform(checkOf(option, { is: 'count', comparison: '=', count: negated ? '0' : '1' }));
  return true;
}
