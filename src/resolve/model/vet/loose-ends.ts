// A plan can use every word of its step and still leave a part undone.
import { describeValue } from '../../../actions/value.js';
import type { Brief } from '../brief.js';
import type { Doubt, Move } from '../move.js';

/** Steps that want something to exist afterwards, which typing alone does not bring about. */
const MAKES = /\b(add|create|register|submit|send|save|post|ha(s|ve))s?\b|\b(log|sign)s? ?(in|up)\b/i;
const THEN_CLICKS = /\b(and|then) (I |s?he |they )?(clicks?|press(es)?|hits?|taps?)\b/i;
const ONLY_ENTERS = /\b(enter|type|fill|input|provide|writ|field|box)/i;

/** A link leaves what was typed behind, unless it only stands in for a button. */
function maySend({ action, node, wording }: Move): boolean {
  if (action.kind !== 'click')
    return wording !== undefined || (action.kind === 'press' && /Enter|Tab/.test(action.key));
  const leaves = node?.role === 'link' && !/^(#|javascript:|$)/.test(node.attributes.href ?? '');
  return node?.role !== 'heading' && node?.use !== 'type' && node?.use !== 'toggle' && !leaves;
}

/** The moves since the last that may have sent a form. */
function unsent(moves: readonly Move[]): readonly Move[] {
  return moves.slice(moves.findLastIndex(maySend) + 1);
}

/** A value of the step that is typed over has been "used", and still never reaches the app. */
export function overwrites({ action }: Move, moves: readonly Move[], { text }: Brief): boolean {
  return unsent(moves).some(({ action: earlier }) => {
    if (action.kind !== 'fill' || earlier.kind !== 'fill') return false;
    const typed = describeValue(earlier.value);
    const isSameField = JSON.stringify(action.target) === JSON.stringify(earlier.target);
    return isSameField && text.includes(typed) && !describeValue(action.value).includes(typed);
  });
}

export function doubtAboutLooseEnds(moves: readonly Move[], { text, phrases }: Brief): Doubt {
  const words = phrases.reduce((rest, phrase) => rest.replace(phrase, ''), text);
  const isPending = unsent(moves).some(({ action }) => action.kind === 'fill' || action.kind === 'type');
  if (THEN_CLICKS.test(words) && (moves.length < 2 || isPending)) return 'The step asks for more actions than that.';
  return isPending && MAKES.test(words) && !ONLY_ENTERS.test(words) ? 'What was typed has not been sent.' : undefined;
}
