import type { PageNode } from '../../../page/node.js';
import { wordsOf } from '../../../support/text.js';
import type { Thing, Words } from '../../grammar/intent.js';
import { spelled, type Scene } from '../scene.js';
import { nodesIn, type Area } from './area.js';
import { fitOfText } from './fit.js';
import { isChrome, isDataRow, isHeading, isTable, isVisible, markupWords } from './kinds.js';
import { headersOf, recordGroups } from './records.js';
import { ambiguous } from './refusal.js';
import { closest, prefer, withBest } from './tree.js';

export const stem = (word: string): string => word.replace(/ies$/, 'y').replace(/e?s$|e$/, '');

/** In "the first issue" the word says what is listed, and is no label. */
export function isKindOfRecord({ label, noun, position }: Thing): boolean {
  return position !== undefined && !noun && label?.quoted === false && /^\p{Ll}+$/u.test(label.text);
}

/** Whether the page calls these records by the step's word: in their classes, their list's name or the heading above. */
function isCalled({ page }: Scene, [first]: PageNode[], word: string, by: 'markup' | 'title'): boolean {
  if (!first) return false;
  const list = closest(first, isTable) ?? first.parent ?? first;
  const title = page.nodes.slice(0, first.id).findLast(isHeading);
  const words = by === 'markup' ? [first, list].flatMap(markupWords) : wordsOf(`${list.name} ${title?.text ?? ''}`);
  return words.some((other) => stem(other) === stem(word));
}

export function headerNamed(scene: Scene, row: PageNode, label: Words): PageNode | undefined {
  const fitOf = (header: PageNode): number => fitOfText({ ...label, text: spelled(scene, label) }, header.text);
  const [header, ...others] = withBest(
    headersOf(scene.page, row).filter((each) => fitOf(each) > 0),
    fitOf,
  );
  return others.length === 0 ? header : undefined;
}

/** The list of records that "rows", "results" or "orders" means here. Empty if there is none. */
export function recordsOf(scene: Scene, area: Area, thing: Thing, column?: Words): PageNode[] {
  const all = recordGroups(scene.page, area.roots).filter(([first]) => first && !first.blocked);
  const isScoped = area.roots[0]?.parent !== undefined;
  const content = all.filter(([first]) => first && (isScoped || !isChrome(first)));
  const word = wordsOf(thing.label?.text ?? thing.nounText ?? '').at(-1) ?? '';
  let groups = content;
  if (column)
    groups = prefer(groups, ([first]) => first !== undefined && headerNamed(scene, first, column) !== undefined);
  const hasTable = nodesIn(scene, area).some(
    (node) => isTable(node) && isVisible(node) && !node.blocked && !isChrome(node),
  );
  if (thing.noun === 'row') {
    const tables = groups.filter(([first]) => first !== undefined && isDataRow(first));
    // An empty table has no rows, whatever lists stand around it.
    if (hasTable || tables.length > 0) groups = tables;
  }
  const called = groups.filter(
    (group) => isCalled(scene, group, word, 'markup') || isCalled(scene, group, word, 'title'),
  );
  // An unknown word such as "orders" names a list only if the page says so, or the step gave the list.
  if (called.length > 0 || (thing.label && !isScoped))
    groups = prefer(called, (group) => isCalled(scene, group, word, 'markup'));
  groups = withoutNested(prefer(groups, ([first]) => first?.role !== ''));
  if (groups.length > 1) groups = prefer(groups, (group) => !isLinkBar(group));
  if (groups.length > 1 && groups.every(([first]) => first && isDataRow(first)))
    groups = prefer(groups, ([first]) => first !== undefined && headersOf(scene.page, first).length > 0);
  if (groups.length > 1)
    throw ambiguous(
      scene,
      thing,
      groups.flatMap((group) => group[0]?.parent ?? []),
    );
  return groups[0] ?? [];
}

/** Menus, tabs and pagers, which pages often leave unmarked: nothing in them but short links. */
export function isLinkBar(group: readonly PageNode[]): boolean {
  const isControls = (node: PageNode): boolean =>
    node.use !== undefined || (!/\p{L}/u.test(node.ownText) && node.children.every(isControls));
  return group.every((node) => node.role !== 'row' && node.text.length < 30 && isControls(node));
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
