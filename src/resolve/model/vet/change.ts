import { matches } from '../../../actions/match.js';
import { requiredTexts } from '../../../actions/texts.js';
import type { PageNode, Snapshot } from '../../../page/node.js';
import { isDenial } from '../../guard/checks.js';
import { isVisible } from '../../rules/match/kinds.js';
import type { StepContext } from '../../stage.js';
import type { Move } from '../move.js';
import { noveltySince } from '../offer/offer.js';

/** Whether the last action made the check true. Undefined if there was none, or that cannot be told. */
export function hasChanged(
  { action, node }: Move,
  before: Snapshot | undefined,
  { reveal }: StepContext,
): boolean | undefined {
  if (!before) return undefined;
  if (action.kind === 'checkPage') {
    const subject = { title: before.title, url: before.url, path: URL.parse(before.url)?.pathname ?? '' };
    return matches(action.match, subject[action.subject], reveal) === Boolean(action.negated);
  }
  if (action.kind !== 'check') return undefined;
  const { claim, target } = action;
  const shown = before.nodes.filter(isVisible);
  if (node && ['checked', 'enabled', 'editable', 'focused', 'empty', 'value', 'option'].includes(claim.is))
    return !shown.some((old) => stateOf(old) === stateOf(node));
  if (isDenial(action)) {
    const texts = 'match' in claim ? [claim.match] : requiredTexts(target).slice(-1);
    const last = target.at(-1);
    return shown.some((old) =>
      texts.length > 0
        ? texts.some((text) => matches(text, old.text || old.name, reveal))
        : last?.by === 'role' && last.role === old.role,
    );
  }
  if (!node || claim.is === 'count' || claim.is === 'sorted') return undefined;
  const text =
    claim.is === 'text' ? claim.match : target.length === 1 && target[0]?.by === 'text' ? target[0].match : undefined;
  const wasSaid =
    text && shown.some((old) => (claim.is === 'visible' || old.tag === node.tag) && matches(text, old.text, reveal));
  return noveltySince(before)(node) && !wasSaid;
}

function stateOf({ role, name, text, value, state, parent }: PageNode): string {
  // Each row of a list has a checkbox of the same name.
  const around = state.checked !== undefined && parent && parent.text.length <= 120 ? parent.text : '';
  return JSON.stringify([role, name, text, around, value, state.checked, state.disabled]);
}
