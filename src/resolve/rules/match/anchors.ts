// The text by which a step names a row, a region or a field.
import type { PageNode } from '../../../page/node.js';
import type { Words } from '../../grammar/intent.js';
import { spelled, type Scene } from '../scene.js';
import type { Area } from './area.js';
import { EXACT, fitOfText, type Wanted } from './fit.js';
import { mentions, type Mention } from './text.js';
import { prefer, withBest } from './tree.js';

export function wantedOf(scene: Scene, words: Words): Wanted {
  return { text: spelled(scene, words), quoted: words.quoted };
}

export function leastFit(scene: Scene): number {
  return scene.approximate ? 1 : EXACT;
}

/** The elements whose text best fits the words. */
export function anchorsOf(
  scene: Scene,
  outer: Area,
  words: Words,
  accept: (node: PageNode) => boolean = () => true,
): PageNode[] {
  const found = mentions(outer.roots, wantedOf(scene, words)).filter(
    ({ node, fit }) => fit >= leastFit(scene) && accept(node),
  );
  const tier = ({ fit }: Mention): number => Math.floor(fit / 100);
  return withBest(
    prefer(found, ({ node }) => !node.blocked),
    tier,
  ).map(({ node }) => node);
}

/** Once "Buy milk" has gone, "Buy milk powder" does not inherit its name. */
export function isNamesakeOfVanished(scene: Scene, node: PageNode, label: Words): boolean {
  const wanted = wantedOf(scene, label);
  const before = scene.stage.before()?.nodes.slice(0, 1);
  if (!before || fitOfText(wanted, node.text) >= EXACT || fitOfText(wanted, node.ownText) >= EXACT) return false;
  const earlier = mentions(before, wanted);
  return earlier.some(({ fit }) => fit >= EXACT) && earlier.some((mention) => mention.node.text === node.text);
}
