import type { PageNode } from '../../../page/node.js';
import type { Thing } from '../../grammar/intent.js';
import type { Scene } from '../scene.js';
import { twoReadings } from './refusal.js';

/** "Top" and "bottom" are places on the screen, unlike "lowest" or "newest". */
export function isAnEnd({ extreme }: Thing): boolean {
  return extreme === 'top' || extreme === 'bottom';
}

/** The thing by its position among `nodes`, provided that each of them stands below the one before. */
export function atEnd(scene: Scene, { extreme = '', ...thing }: Thing, nodes: readonly PageNode[]): Thing {
  if (nodes.length < 2 && thing.label) return thing;
  const tops = nodes.map(({ box }) => box?.y ?? NaN);
  if (!tops.slice(1).every((top, index) => top > (tops[index] ?? NaN))) throw twoReadings(scene, extreme);
  return { ...thing, position: extreme === 'top' ? 0 : -1 };
}
