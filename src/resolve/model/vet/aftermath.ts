// A form can be filled in, sent, and turned down.
import { subtreeOf, type PageNode, type Snapshot } from '../../../page/node.js';
import { quotedIn } from '../../../secrets/literals.js';
import { truncate } from '../../../support/text.js';
import { isVisible, kindOf, markupWords } from '../../rules/match/kinds.js';
import { formOf } from '../../rules/match/tree.js';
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

/** The browser's own refusal is not in the page. It shows by the focus, on an empty required field of a filled form. */
function fieldAskedFor(page: Snapshot): PageNode | undefined {
  const field = page.nodes.find(
    ({ state, attributes, value }) => state.focused && 'required' in attributes && value === '',
  );
  const form = field && formOf(field);
  return form && subtreeOf(page, form).some(({ use, value }) => use === 'type' && value) ? field : undefined;
}

/** Judges the page that a plan's last action left, unless the scenario is about that failure. */
export function doubtAboutAftermath(moves: readonly Move[], now: Snapshot, { step, next, mask }: StepContext): Doubt {
  const sent = moves.findLast(({ action }) => action.kind === 'click' || action.kind === 'press');
  const complaints = sent ? now.nodes.filter(isComplaint).filter(noveltySince(moves[0]?.page)) : [];
  const isExpected = (text = ''): boolean => {
    const phrases = quotedIn(text);
    const tone = toneOf(text, phrases);
    const isQuoted = phrases.some((phrase) => complaints.some((node) => node.text.includes(phrase)));
    // That "Loading" is not shown says nothing about what this step sent.
    const isAboutStep = phrases.length === 0 || phrases.some((phrase) => step.text.includes(phrase));
    const expects = isAboutStep ? expectsFailure(tone) : fails(tone.affirmed);
    return expects || ONLY_TRIES.test(`${tone.affirmed} ${tone.denied ?? ''}`) || (text !== step.text && isQuoted);
  };
  if (!sent || isExpected(step.text) || isExpected(next?.text)) return undefined;
  const [complaint] = complaints;
  if (complaint) return `The page now complains: "${truncate(mask(complaint.text), 100)}".`;
  const missing = sent === moves.at(-1) && sent.node?.use === 'click' ? fieldAskedFor(now) : undefined;
  return missing && `The browser has not sent the form: "${truncate(mask(missing.name), 100)}" is required.`;
}
