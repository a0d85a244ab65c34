import type { Action } from '../../actions/action.js';
import { matches } from '../../actions/match.js';
import { plainText, requiredTexts } from '../../actions/texts.js';
import type { TextMatch } from '../../actions/value.js';
import { normalize } from '../../support/text.js';
import type { Thing, Words } from '../grammar/intent.js';
import { pathIn, spelled, type Brief, type Done } from './brief.js';
import { claimOf, type Stated } from './checks.js';
import { comparisonOf, counts, isInState, stated } from './states.js';
import { bears, isAboutIt, isLiteral } from './things.js';
import { isVaguelyRight } from './vague.js';

const MODES = { contains: 'words', is: 'exact', value: 'exact', start: 'start', end: 'end' } as const;
/** Whether the check fails on every page of which the assertion is false. */
export function isAsStrong(check: Done, assertion: Stated, brief: Brief): boolean {
  const { action } = check;
  const claim = claimOf(action);
  switch (assertion.claim) {
    case 'see':
      return sees(check, assertion.thing, assertion.negated, brief);
    case 'has':
      if (!isLiteral(assertion.text)) {
        const words = { text: brief.step.text, quoted: false };
        return isAboutIt(check, assertion.thing, brief) && isVaguelyRight(check, words, assertion.negated, brief);
      }
      return (
        isAboutIt(check, assertion.thing, brief) &&
        !isWholePage(action, assertion.thing) &&
        expects(action, assertion.text, MODES[assertion.how], assertion.negated, brief)
      );
    case 'attribute':
      return claim?.is === 'attribute' && claim.name === assertion.name && isAboutIt(check, assertion.thing, brief);
    case 'chosen':
      return (
        claim !== undefined &&
        claim.is !== 'visible' &&
        (claim.is !== 'text' || check.node?.tag !== 'select') &&
        bears(check, assertion.option, brief)
      );
    case 'state':
      return isInState(check, assertion.state, assertion.negated) && isAboutIt(check, assertion.thing, brief);
    case 'count':
      return counts(check, assertion, brief);
    case 'page':
      return isAboutPage(check, assertion, brief);
    case 'onPage': {
      const address = pathIn(spelled(brief, assertion.destination.text));
      if (address === undefined) return isVaguelyRight(check, assertion.destination, assertion.negated, brief);
      return (
        action.kind === 'checkPage' &&
        action.match.mode === 'exact' &&
        pathIn(brief.reveal(action.match.value)) === address
      );
    }
    case 'sorted':
      return claim?.is === 'sorted' && claim.order === assertion.order;
    case 'before':
      return (
        claim?.is === 'before' &&
        isAboutIt(check, assertion.thing, brief) &&
        (!assertion.other.label || bears(check, assertion.other.label, brief))
      );
    case 'compare':
      return (
        (claim?.is === 'number' || claim?.is === 'count') &&
        assertion.by === undefined &&
        comparisonOf(action) === stated(assertion) &&
        (!assertion.to || !/\d/.test(assertion.to.text) || bears({ action }, assertion.to, brief))
      );
    case 'download':
      return action.kind === 'checkDownload' && (!assertion.name || bears(check, assertion.name, brief));
    default:
      return true;
  }
}

function isAboutPage(
  { action, node }: Done,
  { subject, how, text, negated }: Extract<Stated, { claim: 'page' }>,
  brief: Brief,
): boolean {
  if (subject === 'url') {
    return (
      action.kind === 'checkPage' &&
      action.subject !== 'title' &&
      (how === 'contains' || action.match.mode === 'exact' || action.match.mode === MODES[how])
    );
  }
  const isTitle = action.kind === 'checkPage' ? action.subject === 'title' : node?.role === 'heading';
  return isTitle && expects(action, text, MODES[how], negated, brief);
}

function matchesIn(action: Action): TextMatch[] {
  const claim = claimOf(action);
  if (action.kind !== 'check') return 'match' in action && action.match ? [action.match] : [];
  if (claim && 'match' in claim) return [claim.match];
  return claim?.is === 'visible' || claim?.is === 'count' ? requiredTexts(action.target) : [];
}

/** A longer or stricter text is a stronger claim if it must be there, and a weaker one if it must not. */
function expects(action: Action, words: Words, mode: TextMatch['mode'], negated: boolean, brief: Brief): boolean {
  if (!isLiteral(words)) return true;
  const wanted: TextMatch = { value: spelled(brief, words.text), mode, ignoreCase: !words.quoted };
  return matchesIn(action).some((match) => {
    const text = normalize(brief.reveal(match.value));
    if (negated)
      return (
        text.toLowerCase() === (wanted.value as string).toLowerCase() && (match.mode === mode || match.mode === 'words')
      );
    // "40.00" is the value of "$40.00".
    const isAmount = mode === 'exact' && /^-?[\d.,]+$/.test(wanted.value as string);
    return (
      matches({ ...wanted, mode: isAmount ? 'words' : mode }, text) &&
      (isAmount || mode === 'words' || match.mode === 'exact' || match.mode === mode)
    );
  });
}

/** Text anywhere on the page says nothing about the one place that the step names. */
function isWholePage(action: Action, { noun, label }: Thing): boolean {
  const isPlace = noun !== 'page' && noun !== 'message' && (label !== undefined || noun !== undefined);
  return (
    isPlace &&
    action.kind === 'check' &&
    action.claim.is === 'visible' &&
    !action.negated &&
    plainText(action.target) !== undefined
  );
}

function sees(check: Done, thing: Thing, negated: boolean, brief: Brief): boolean {
  const { action, node } = check;
  const { label, noun, scope } = thing;
  if (!label?.quoted)
    return isVaguelyRight(check, label ?? { text: thing.nounText ?? '', quoted: false }, negated, brief);
  if (action.kind !== 'check' && !(action.kind === 'checkDialog' || (action.kind === 'checkPage' && noun === 'title')))
    return false;
  const isText = noun === undefined || noun === 'text' || noun === 'message';
  if (negated) {
    // Absent from one corner, or as one kind of element, is less than absent.
    const isAbsent = isEverywhere(action) || (!isText && isOfKind(action, noun));
    const isInScope = scope !== undefined && isAboutIt(check, { scope }, brief);
    return (isAbsent || isInScope) && expects(action, label, 'words', true, brief);
  }
  // A count takes in hidden elements, nobody sees an attribute, and a field's value may be what the scenario typed.
  if (action.kind === 'check' && !['visible', 'text', 'option'].includes(action.claim.is)) return false;
  const isRecased =
    node !== undefined &&
    isText &&
    ![node.text, node.shownText, node.value ?? '', node.name].some((text) => text.includes(spelled(brief, label.text)));
  const isSaid = expects(action, label, 'words', false, brief) || (!isText && bears(check, label, brief));
  const isRightKind =
    !['button', 'link', 'heading', 'checkbox', 'tab'].includes(noun ?? '') ||
    isOfKind(action, noun) ||
    node?.role === noun;
  return (
    isSaid &&
    !isRecased &&
    isRightKind &&
    node?.visibility !== 'faint' &&
    isAboutIt(check, { scope }, brief) &&
    !(scope && isWholePage(action, scope.thing))
  );
}

function isEverywhere(action: Action): boolean {
  if (action.kind !== 'check') return false;
  const [first, ...rest] = action.target;
  const isBody = first?.by === 'css' && first.selector === 'body' && rest.length === 0;
  return action.claim.is === 'text'
    ? isBody
    : ['visible', 'count'].includes(action.claim.is) && plainText(action.target) !== undefined;
}

function isOfKind(action: Action, noun: string | undefined): boolean {
  const last =
    action.kind === 'check' ? action.target.findLast(({ by }) => by !== 'filter' && by !== 'nth') : undefined;
  return last?.by === 'role'
    ? last.role === noun || (noun === 'field' && last.role === 'textbox')
    : last?.by === 'label' && noun === 'field';
}
