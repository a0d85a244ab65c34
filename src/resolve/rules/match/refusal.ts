import { distance } from 'fastest-levenshtein';
import { describeNode } from '../../../page/describe.js';
import { ancestorsOf, contains, subtreeOf, type PageNode, type Snapshot } from '../../../page/node.js';
import { StepError, type Candidate } from '../../../support/errors.js';
import { truncate, wordsOf } from '../../../support/text.js';
import type { Thing } from '../../grammar/intent.js';
import type { Scene } from '../scene.js';
import { isHeading, isVisible } from './kinds.js';
import { recordOf } from './records.js';
import { prefer } from './tree.js';

const MOST_OFFERED = 6;
const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth'];
const RELATIONS = { in: 'in', beside: 'next to', under: 'under' } as const;

export function describeThing({ label, noun, nounText, scope }: Thing, fallbackNoun = ''): string {
  const own = [label && `"${label.text}"`, nounText ?? noun ?? fallbackNoun].filter(Boolean).join(' ');
  return scope ? `${own || 'control'} ${RELATIONS[scope.relation]} ${describeThing(scope.thing)}` : own;
}

function nameOf(node: PageNode): string {
  return truncate(node.labels[0]?.text ?? node.text, 80);
}

function likeness(wanted: string, name: string): number {
  const words = new Set(wordsOf(name));
  const shared = wordsOf(wanted).filter((word) => words.has(word)).length;
  const [a, b] = [wanted.toLowerCase().slice(0, 80), name.toLowerCase()];
  return shared + 1 - distance(a, b) / Math.max(a.length, b.length, 1);
}

/** The step with its label swapped for another. */
function reworded({ context }: Scene, { label }: Thing, replacement: string): string | undefined {
  if (!label) return undefined;
  const { text } = context.step;
  const start = text.lastIndexOf(label.text);
  const quote = label.quoted ? 1 : 0;
  return start < 0
    ? undefined
    : text.slice(0, start - quote) + replacement + text.slice(start + label.text.length + quote);
}

const quoted = (text: string): string => (text.includes('"') ? `'${text}'` : `"${text}"`);

/** The step with this node's name, and with its row or section if others have that name too. */
function wordingFor(scene: Scene, thing: Thing, node: PageNode, namesakes: readonly PageNode[]): string | undefined {
  const wording = isVisible(node) ? reworded(scene, thing, quoted(nameOf(node))) : undefined;
  if (!wording || namesakes.length < 2) return wording;
  const scope = thing.scope ? undefined : scopeWording(scene.page, node, namesakes);
  return scope && `${wording.replace(/[.:]$/, '')} ${scope}`;
}

/** What the page has instead, likest first, each name once. `asKeys`: as names of rows, so a repeated one is no use. */
export function closestTo(scene: Scene, thing: Thing, offered: readonly PageNode[], asKeys = false): Candidate[] {
  const byName = new Map<string, PageNode[]>();
  for (const node of offered) {
    const namesakes = byName.get(nameOf(node)) ?? [];
    byName.set(nameOf(node), namesakes);
    namesakes.push(node);
  }
  const ranked = [...byName]
    .filter(([name, namesakes]) => name !== '' && !(asKeys && namesakes.length > 1))
    .map(([name, namesakes]) => ({ namesakes, score: likeness(thing.label?.text ?? '', name) }))
    .sort((a, b) => b.score - a.score);
  return ranked.slice(0, MOST_OFFERED).map(({ namesakes }) => {
    const shown = prefer(namesakes, isVisible);
    const [node] = shown as [PageNode];
    const wording = wordingFor(scene, thing, node, shown);
    const others = shown.length > 1 ? `, and ${shown.length - 1} more` : '';
    return { description: describeNode(node) + (isVisible(node) ? others : ' (hidden)'), ...(wording && { wording }) };
  });
}

export function notFound(
  scene: Scene,
  thing: Thing,
  offered: readonly PageNode[],
  fallbackNoun?: string,
  asKeys?: boolean,
): StepError {
  return new StepError('not-found', `The page has no ${describeThing(thing, fallbackNoun)}`, {
    candidates: closestTo(scene, thing, offered, asKeys),
  });
}

/** The scope that holds this node and none of its rivals, in a step's words. */
function scopeWording(page: Snapshot, node: PageNode, rivals: readonly PageNode[]): string | undefined {
  const isOwn = (block: PageNode): boolean => !rivals.some((rival) => rival !== node && contains(block, rival));
  const block = ancestorsOf(node).filter(isOwn).at(-1);
  const titleOf = (target: PageNode): PageNode | undefined =>
    page.nodes.slice(0, target.id).findLast((other) => isHeading(other) && isVisible(other));
  const title = titleOf(node);
  if (title && rivals.every((rival) => rival === node || titleOf(rival) !== title))
    return `under ${quoted(title.text)}`;
  const record = recordOf(node);
  if (!block || !record || !isOwn(record)) return undefined;
  const others = rivals.filter((rival) => rival !== node).map((rival) => recordOf(rival)?.text ?? '');
  const key = subtreeOf(page, record).find(
    (cell) => cell.ownText && isVisible(cell) && !others.some((text) => text.includes(cell.ownText)),
  );
  return key && `in the ${quoted(key.ownText)} row`;
}

export function rivalsOf(scene: Scene, thing: Thing, rivals: readonly PageNode[]): Candidate[] {
  const shown = rivals.slice(0, MOST_OFFERED);
  return shown.map((node, index) => {
    const name = quoted(nameOf(node));
    const hasOwnName = shown.every((rival) => rival === node || nameOf(rival) !== nameOf(node));
    const scope = scopeWording(scene.page, node, shown);
    const byScope = scope && `${scene.context.step.text.replace(/[.:]$/, '')} ${scope}`;
    const byPosition = reworded(scene, thing, `the ${ORDINALS[index]} ${name}`)?.replace(/\bthe the\b/, 'the');
    return {
      description: describeNode(node),
      wording: (hasOwnName ? reworded(scene, thing, name) : undefined) ?? byScope ?? byPosition,
    };
  });
}

export function ambiguous(scene: Scene, thing: Thing, rivals: readonly PageNode[]): StepError {
  return new StepError('ambiguous', `${describeThing(thing) || 'The step'} fits ${rivals.length} things on the page`, {
    candidates: rivalsOf(scene, thing, rivals),
  });
}

/** "The lowest entry" is the last on the screen, or the one with the least value. */
export function twoReadings(scene: Scene, extreme: string): StepError {
  const { text } = scene.context.step;
  return new StepError('ambiguous', `"${extreme}" may mean a place on the screen or a value`, {
    candidates: [
      { description: 'by its place at the top', wording: text.replace(extreme, 'first') },
      { description: 'by its place at the bottom', wording: text.replace(extreme, 'last') },
      { description: `by its value: the ${extreme} date or amount` },
    ],
    hint: 'Say "first" or "last", or name the entry by its text.',
  });
}
