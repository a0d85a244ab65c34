import type { PageNode } from '../../../page/node.js';
import { wordsOf } from '../../../support/text.js';
import type { Thing } from '../../grammar/intent.js';
import type { Scene } from '../scene.js';
import type { Area } from './area.js';
import { isChrome, isDataRow, isHeading, isTable, markupWords } from './kinds.js';
import { recordGroups } from './records.js';
import { ambiguous } from './refusal.js';
import { closest, prefer } from './tree.js';

const stem = (word: string): string => word.replace(/ies$/, 'y').replace(/e?s$|e$/, '');

/** Whether the page calls these records by the step's word: in their classes, their list's name or the heading above. */
function isCalled({ page }: Scene, [first]: PageNode[], word: string, by: 'markup' | 'title'): boolean {
  if (!first) return false;
  const list = closest(first, isTable) ?? first.parent ?? first;
  const title = page.nodes.slice(0, first.id).findLast(isHeading);
  const words = by === 'markup' ? [first, list].flatMap(markupWords) : wordsOf(`${list.name} ${title?.text ?? ''}`);
  return words.some((other) => stem(other) === stem(word));
}

/** The list of records that "rows", "results" or "orders" means here. Empty if there is none. */
export function recordsOf(scene: Scene, area: Area, thing: Thing): PageNode[] {
  const all = recordGroups(scene.page, area.roots).filter(([first]) => first && !first.blocked);
  const isScoped = area.roots[0]?.parent !== undefined;
  const content = all.filter(([first]) => first && (isScoped || !isChrome(first)));
  const word = wordsOf(thing.label?.text ?? thing.nounText ?? '').at(-1) ?? '';
  let groups = content;
  if (thing.noun === 'row') groups = prefer(groups, ([first]) => first !== undefined && isDataRow(first));
  const called = groups.filter(
    (group) => isCalled(scene, group, word, 'markup') || isCalled(scene, group, word, 'title'),
  );
  // An unknown word such as "orders" names a list only if the page says so, or the step gave the list.
  if (called.length > 0 || (thing.label && !isScoped))
    groups = prefer(called, (group) => isCalled(scene, group, word, 'markup'));
  groups = withoutNested(prefer(groups, ([first]) => first?.role !== ''));
  if (groups.length > 1)
    throw ambiguous(
      scene,
      thing,
      groups.flatMap((group) => group[0]?.parent ?? []),
    );
  return groups[0] ?? [];
}

/** The tags of each card are no list of their own. */
function withoutNested(groups: PageNode[][]): PageNode[][] {
  const members = new Set(groups.flat());
  return groups.filter(([first]) => !first?.parent || !closest(first.parent, (node) => members.has(node)));
}

/** "The second row": found by its place, never by today's text. */
export function recordAt(scene: Scene, outer: Area, thing: Thing, index: number): Area[] {
  const records = recordsOf(scene, outer, thing);
  const node = records.at(index);
  if (!node) return [];
  const locate: Area['locate'] = async () => {
    const all = await scene.page.locateAll(records, { within: await outer.locate(node), notByText: true });
    return { node, chain: [...all, { by: 'nth', index }] };
  };
  return [{ roots: [node], locate }];
}
