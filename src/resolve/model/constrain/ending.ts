// A model that chooses from a menu will say "done" whenever it can. So it can only once the step has no word left over.
import type { Brief } from '../brief.js';
import { isTyping, type Move } from '../move.js';
import { termsOf } from '../terms.js';
import { wordsAround, wordsOfMove, wordsOfPage } from '../vet/coverage.js';
import { ONLY_ENTERS, unsent } from '../vet/loose-ends.js';
import { partsOf } from '../vet/parts.js';

/** These say how or where to act, and ask for nothing by themselves. */
const MEANS = termsOf(
  'select choose pick tick check hit tap push use find open expand switch set put go done below above called named ' +
    'labeled labelled saying text textbox textarea box checkbox dropdown list item element widget form between look back clicking dialog fields buttons links',
);

/** The step's terms that no move has used yet. */
export function wordsLeft(moves: readonly Move[], { terms }: Pick<Brief, 'terms'>): Set<string> {
  const used = termsOf(
    moves
      .map(wordsOfMove)
      .join(' ')
      .replace(/\ball\b/i, 'all every everything'),
  );
  return new Set([...terms].filter((term) => !used.has(term)));
}

export function isAccountedFor(moves: readonly Move[], brief: Brief): boolean {
  if (unsent(moves).some(isTyping) && !ONLY_ENTERS.test(brief.text)) return false;
  const around = termsOf(moves.map((move) => `${wordsAround(move)} ${wordsOfPage(move)}`).join(' '));
  // A form that was filled in and sent does the verb's work, whatever its button is called.
  const isFilledIn = moves.some((move) => isTyping(move) || move.action.kind === 'select');
  const verbs = termsOf(
    isFilledIn
      ? partsOf(brief)
          .map(({ verb }) => verb)
          .join(' ')
      : '',
  );
  if (moves.filter(isTyping).length === 2) verbs.add('both');
  return [...wordsLeft(moves, brief)].every((term) => MEANS.has(term) || around.has(term) || verbs.has(term));
}
