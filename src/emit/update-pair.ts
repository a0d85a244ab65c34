import { diffArrays } from 'diff';
import { groupBy } from '../support/lists.js';
import type { Block } from './update-outline.js';

export function keyOf(block: Block): string {
  return `${block.kind} ${block.name}`;
}

/** For each of `blocks` that came from one of `base`, that one: by its name, or else by its place. */
export function pairWith(base: Block[], blocks: Block[]): Map<Block, Block> {
  const pairs = new Map<Block, Block>();
  const paired = new Set<Block>();
  const pair = (block: Block, origin: Block | undefined): void => {
    if (!origin || pairs.has(block) || paired.has(origin)) return;
    pairs.set(block, origin);
    paired.add(origin);
  };
  const byKey = new Map(base.map((block) => [keyOf(block), block]));
  const steps = (list: Block[]): Block[] => list.filter((block) => block.kind === 'step');
  // Steps may repeat, and then only their order tells them apart.
  for (const [origin, block] of inCommon(steps(base), steps(blocks))) pair(block, origin);
  const waiting = groupBy(base.filter((block) => !paired.has(block)).reverse(), keyOf);
  for (const block of blocks)
    if (!pairs.has(block) && byKey.has(keyOf(block))) pair(block, waiting.get(keyOf(block))?.pop());

  // What is left after the same neighbour on both sides was reworded or renamed.
  const gapsOf = (list: Block[], originOf: (block: Block) => Block | undefined): Map<Block | undefined, Block[]> => {
    let neighbour: Block | undefined;
    const titled = list.filter(({ kind }) => kind === 'step' || kind === 'test' || kind === 'describe');
    return groupBy(titled, (block) => (neighbour = originOf(block) ?? neighbour));
  };
  const baseGaps = gapsOf(base, (block) => (paired.has(block) ? block : undefined));
  for (const [neighbour, gap] of gapsOf(blocks, (block) => pairs.get(block))) {
    const lost = (baseGaps.get(neighbour) ?? []).filter((block) => !paired.has(block));
    for (const block of gap.filter((candidate) => !pairs.has(candidate))) {
      const index = lost.slice(0, 20).findIndex((origin) => isAlike(origin, block));
      if (index >= 0) pair(block, lost.splice(index, 1)[0]);
    }
  }
  return pairs;
}

function inCommon(base: Block[], blocks: Block[]): [Block, Block][] {
  const common: [Block, Block][] = [];
  let [i, j] = [0, 0];
  for (const { count, added, removed } of diffArrays(base.map(keyOf), blocks.map(keyOf))) {
    for (let n = 0; !added && !removed && n < count; n++) common.push([base[i + n]!, blocks[j + n]!]);
    if (!added) i += count;
    if (!removed) j += count;
  }
  return common;
}

/** A test is the same under another title if most of its steps are. */
function isAlike(origin: Block, block: Block): boolean {
  if (origin.kind !== block.kind) return false;
  if (origin.kind !== 'test') return true;
  const titles = new Set(block.children.map(keyOf));
  const steps = origin.children.filter((child) => child.kind === 'step');
  return steps.filter((step) => titles.has(keyOf(step))).length * 2 > steps.length;
}

/** `first`, with each item that only `second` has put after the one that it follows there. */
export function interleave<T>(first: T[], second: T[]): T[] {
  const known = new Set(first);
  let anchor: T | undefined;
  const runs = groupBy(second, (item) => (anchor = known.has(item) ? item : anchor));
  return [...(runs.get(undefined) ?? []), ...first.flatMap((item) => runs.get(item) ?? [item])];
}
