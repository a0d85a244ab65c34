import { valuesIn } from '../../../actions/texts.js';
import { describeValue } from '../../../actions/value.js';
import { contains, type PageNode } from '../../../page/node.js';
import { elementOf } from '../../../page/tree/element.js';
import { surroundingsOf } from '../../../page/describe.js';
import { recordOf } from '../../rules/match/records.js';
import type { Move } from '../move.js';
import { termsOf, wordingOf } from '../terms.js';

/** What a move is about: its values and its element's words. */
export function wordsOfMove({ action, node, wording = '' }: Move): string {
  const files = action.kind === 'upload' ? action.files : [];
  const key = action.kind === 'press' ? action.key : '';
  return [...valuesIn(action).map(describeValue), ...files, key, wording, node ? wordingOf(node) : ''].join(' ');
}

/** What a check is about. A part of an address or a title stands for all of it, as a part of a text does. */
export function wordsOfCheck(move: Move): string {
  const { action, page } = move;
  if (action.kind === 'checkPage' && !action.negated)
    return action.subject === 'title' ? page.title : page.url.replace(/^\w+:\/\/[^/]+/, '').replace(/\W+/g, ' ');
  const roles = action.kind === 'check' ? action.target.flatMap((part) => (part.by === 'role' ? part.role : [])) : [];
  const texts = [...valuesIn(action).map(describeValue), move.node ? wordingOf(move.node) : ''];
  return [...roles, ...texts].join('. ');
}

/** The row and regions that a move's element stands in. */
export function wordsAround({ node }: Move): string {
  if (!node) return '';
  const record = recordOf(node);
  const regions = surroundingsOf(elementOf(node)).map(({ description }) => description);
  return [record && record.text.length <= 400 ? record.text : '', ...regions].join(' ');
}

/** What the page calls itself. */
export function wordsOfPage({ page }: Move): string {
  const headings = page.nodes.filter(
    ({ tag, visibility }) => (tag === 'h1' || tag === 'h2') && visibility === 'visible',
  );
  return [page.title, page.url.replace(/^\w+:\/\/[^/]+/, ''), ...headings.slice(0, 2).map(({ text }) => text)].join(
    ' ',
  );
}

/** The terms of a step's numbers and names, which no paraphrase changes. */
export function particularsOf(text: string): Set<string> {
  const words = text
    .replace(/\$\{[^}]*\}/g, '')
    .split(/\s+/)
    .slice(1);
  return termsOf(words.filter((word) => /^\d[\d.,]*$|^\p{Lu}\p{Ll}/u.test(word)).join(' '));
}

export function isTouched(node: PageNode, moves: readonly Move[]): boolean {
  return moves.some(
    (move) =>
      move.page.nodes[node.id] === node && move.node && (contains(move.node, node) || contains(node, move.node)),
  );
}
