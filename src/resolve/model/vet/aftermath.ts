// A form can be filled in, sent, and turned down.
import type { PageNode, Snapshot } from '../../../page/node.js';
import { quotedIn } from '../../../secrets/literals.js';
import { truncate } from '../../../support/text.js';
import { isVisible, kindOf, markupWords } from '../../rules/match/kinds.js';
import type { StepContext } from '../../stage.js';
import type { Doubt, Move } from '../move.js';
import { noveltySince } from '../offer/offer.js';
import { expectsFailure, fails, toneOf } from './tone.js';

const ONLY_TRIES =
  /\b(tr(y|ies)|attempts?|still|stays?|remains?|empty|blank|missing|bad|unknown|duplicate|existing)\b/i;

function isComplaint(node: PageNode): boolean {
  if (!isVisible(node) || node.text === '' || node.text.length > 300) return false;
  const isMarked = markupWords(node).some((word) => /^(error|danger|invalid)/.test(word));
  return (
    (isMarked && node.ownText !== '') ||
    (kindOf(node, 'message') !== undefined && (isMarked || fails(toneOf(node.text).affirmed)))
  );
}

/** Judges the page that a plan's last action left, unless the scenario is about that failure. */
export function doubtAboutAftermath(moves: readonly Move[], now: Snapshot, { step, next, mask }: StepContext): Doubt {
  const sent = moves.findLast(({ action }) => action.kind === 'click' || action.kind === 'press');
  const complaints = sent ? now.nodes.filter(isComplaint).filter(noveltySince(moves[0]?.page)) : [];
  const isExpected = (text = ''): boolean => {
    const phrases = quotedIn(text);
    const isQuoted = phrases.some((phrase) => complaints.some((node) => node.text.includes(phrase)));
    return expectsFailure(toneOf(text)) || ONLY_TRIES.test(text) || (text !== step.text && isQuoted);
  };
  const [complaint] = complaints;
  if (!complaint || isExpected(step.text) || isExpected(next?.text)) return undefined;
  return `The page now complains: "${truncate(mask(complaint.text), 100)}".`;
}
