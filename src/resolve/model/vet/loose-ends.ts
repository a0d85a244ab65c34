// A plan can use every word of its step and still leave a part undone.
import { targetOf } from '../../../actions/action.js';
import { describeValue } from '../../../actions/value.js';
import type { Step } from '../../../features/scenario.js';
import { subtreeOf, type PageNode } from '../../../page/node.js';
import { formOf } from '../../rules/match/tree.js';
import type { Brief } from '../brief.js';
import { isTyping, type Doubt, type Move } from '../move.js';

/** Steps that want something to exist afterwards, which typing alone does not bring about. */
const MAKES = /\b(add|create|register|submit|send|save|post|rename|ha(s|ve))s?\b|\b(log|sign)(s|ged|ed)? ?(in|up)\b/i;
const ABANDONS = /\b(clos|dismiss|cancel|abandon|discard|leav|back|without|mind|giv\w+ up)/i;
const THEN_CLICKS = /\b(and|then) (I |s?he |they )?(clicks?|press(es)?|hits?|taps?)\b/i;
const ONLY_CHOOSES = /\b(select|choos|chose|pick|search|filter|sort|set)/i;
export const ONLY_ENTERS = /\b(enter|type|fill|input|provide|writ|field|box)/i;

/** "Close", "Cancel" and their like. */
export const backsOut = ({ name, labels }: PageNode): boolean =>
  /^(close|dismiss|cancel|(go )?back|[x×✕✖])(\s|$)/i.test(name || (labels[0]?.text ?? ''));

const isInForm = (node?: PageNode): boolean => Boolean(node && formOf(node));

/** A link leaves what was typed behind, unless it only stands in for a button. */
function maySend({ action, node, wording }: Move): boolean {
  // A field outside a form may save itself when it is left.
  const keys = isInForm(node) ? /Enter/ : /Enter|Tab/;
  if (action.kind !== 'click') return wording !== undefined || (action.kind === 'press' && keys.test(action.key));
  const leaves = node?.role === 'link' && !/^(#|javascript:|$)/.test(node.attributes.href ?? '');
  return (
    node?.role !== 'heading' && node?.use !== 'type' && node?.use !== 'toggle' && !leaves && !(node && backsOut(node))
  );
}

function awaitsSubmit({ action, node, page }: Move): boolean {
  const form = ['fill', 'type', 'select'].includes(action.kind) && node && formOf(node);
  const submits = ({ tag, attributes: { type } }: PageNode): boolean =>
    type === 'submit' || (tag === 'button' && !type);
  return form ? subtreeOf(page, form).some(submits) : false;
}

/** The moves since the last that may have sent a form. */
export function unsent(moves: readonly Move[]): readonly Move[] {
  return moves.slice(moves.findLastIndex(maySend) + 1);
}

function entriesOf({ action }: Move): string[] {
  if (action.kind === 'select') return action.options.map(describeValue);
  return action.kind === 'fill' ? [describeValue(action.value)] : [];
}

/** A value of the step that is typed over, or chosen and then replaced, has been "used" and never reaches the app. */
export function overwrites(move: Move, moves: readonly Move[], { text }: Brief): boolean {
  const isKept = (old: string): boolean => entriesOf(move).some((entry) => entry.includes(old));
  const field = JSON.stringify(targetOf(move.action));
  return unsent(moves).some(
    (earlier) =>
      earlier.action.kind === move.action.kind &&
      JSON.stringify(targetOf(earlier.action)) === field &&
      entriesOf(earlier).some((old) => text.includes(old) && !isKept(old)),
  );
}

export function doubtAboutLooseEnds(moves: readonly Move[], { text, phrases }: Brief, next: Step | undefined): Doubt {
  const words = phrases.reduce((rest, phrase) => rest.replace(phrase, ''), text);
  const isPending = unsent(moves).some(isTyping);
  if (THEN_CLICKS.test(words) && isPending) return 'The step asks for more actions than that.';
  const last = moves.at(-1)?.node;
  const isChosen = unsent(moves).some(({ action, node }) => action.kind === 'select' && isInForm(node));
  if ((isPending || isChosen) && last?.use === 'click' && backsOut(last) && !ABANDONS.test(words))
    return `What was entered has not been sent: "${last.name}" drops it.`;
  if (ONLY_ENTERS.test(words)) return undefined;
  if (isPending && MAKES.test(words)) return 'What was typed has not been sent.';
  const isLeftSo = (!next || next.type === 'outcome') && !ONLY_CHOOSES.test(words);
  return isLeftSo && unsent(moves).some(awaitsSubmit) ? 'What was entered has not been sent.' : undefined;
}
