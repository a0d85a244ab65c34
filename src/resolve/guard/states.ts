// Whether a check says as much as a step does about a state or a number.
import type { Action, Claim, Comparison } from '../../actions/action.js';
import type { State } from '../grammar/intent.js';
import { anyHolds, textsIn, type Brief, type Done } from './brief.js';
import { claimOf, isDenial, type Stated } from './checks.js';
import { bears } from './things.js';
import { sharesWord } from './vague.js';

const OPPOSITE: Record<Comparison, Comparison> = { '=': '!=', '!=': '=', '<': '>=', '<=': '>', '>': '<=', '>=': '<' };
const STATE_CLAIMS: Record<State, Claim['is'][]> = {
  checked: ['checked', 'attribute'],
  selected: ['checked', 'attribute', 'option'],
  pressed: ['checked', 'attribute'],
  expanded: ['attribute'],
  required: ['attribute'],
  enabled: ['enabled'],
  editable: ['editable'],
  focused: ['focused'],
  empty: ['empty', 'value', 'text', 'count'],
};

export function isInState({ action }: Done, state: State, negated: boolean): boolean {
  const claim = claimOf(action);
  if (!claim || !STATE_CLAIMS[state].includes(claim.is)) return false;
  if (claim.is === 'count') return isDenial(action) !== negated;
  if ('match' in claim && state === 'empty' && claim.match.value !== '') return false;
  const saysFalse = claim.is === 'attribute' && claim.match.value === 'false';
  const isItsAttribute = claim.is !== 'attribute' || /class|current/.test(claim.name) || claim.name.includes(state);
  return isItsAttribute && (isDenial(action) !== saysFalse) === negated;
}

export function stated({ comparison, negated }: { comparison: Comparison; negated: boolean }): Comparison {
  return negated ? OPPOSITE[comparison] : comparison;
}

export function comparisonOf(action: Action): Comparison | undefined {
  const claim = claimOf(action);
  return claim && 'comparison' in claim
    ? stated({ ...claim, negated: 'negated' in action && action.negated === true })
    : undefined;
}

export function counts(check: Done, assertion: Extract<Stated, { claim: 'count' }>, brief: Brief): boolean {
  const claim = claimOf(check.action);
  const comparison = stated(assertion);
  const { label, nounText = '' } = assertion.thing;
  const counted = `${label?.text ?? ''} ${nounText}`;
  if (assertion.count === 0 && comparison === '=' && isDenial(check.action)) {
    return label?.quoted ? bears(check, label, brief) : sharesWord(check, `${counted} row listitem`, brief);
  }
  if (claim?.is === 'count' || claim?.is === 'number') {
    const number = brief.reveal(claim.is === 'count' ? claim.count : claim.value);
    return (
      Number(number) === assertion.count &&
      comparisonOf(check.action) === comparison &&
      (!label?.quoted || bears(check, label, brief))
    );
  }
  // A page may say "4 orders" itself.
  const saysNumber =
    anyHolds(textsIn(brief, check.action), String(assertion.count)) && sharesWord(check, counted, brief);
  return comparison === '=' && !isDenial(check.action) && saysNumber;
}
