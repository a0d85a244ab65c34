import { isCheck, type Action, type Claim, type Comparison } from '../../actions/action.js';
import { matches } from '../../actions/match.js';
import { plainText, requiredTexts } from '../../actions/texts.js';
import type { TextMatch } from '../../actions/value.js';
import { normalize } from '../../support/text.js';
import type { Assertion, State, Thing, Words } from '../grammar/intent.js';
import { anyHolds, spelled, textsIn, type Brief, type Done } from './brief.js';
import { isDenial } from './checks.js';
import { bears, isAboutIt, isInItsRow, isLiteral } from './things.js';

type Stated = Assertion & { negated: boolean };

const MODES = { contains: 'words', is: 'exact', value: 'exact', start: 'start', end: 'end' } as const;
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

const claimOf = (action: Action): Claim | undefined => (action.kind === 'check' ? action.claim : undefined);

/** Whether one of the checks says all that the assertion does. */
export function bearsOut(assertion: Stated, all: readonly Done[], brief: Brief): boolean {
  const checks = all.filter(({ action }) => isCheck(action));
  if (assertion.claim === 'table') return showsTable(checks, assertion.negated, brief);
  return checks.some(
    (check) =>
      keepsValues(check, assertion, brief) && (brief.author !== 'model' || isAsStrong(check, assertion, brief)),
  );
}

/** The words that the assertion expects. */
function expectedBy(assertion: Assertion): Words | undefined {
  if (assertion.claim === 'see') return assertion.thing.label;
  if (assertion.claim === 'chosen') return assertion.option;
  if (assertion.claim === 'download') return assertion.content;
  return 'text' in assertion ? assertion.text : undefined;
}

function keepsValues(check: Done, assertion: Stated, brief: Brief): boolean {
  if (['state', 'count', 'compare'].includes(assertion.claim))
    return isInItsRow(check, (assertion as { thing: Thing }).thing, brief);
  if (isDenial(check.action) !== assertion.negated) return false;
  if ('thing' in assertion && !isInItsRow(check, assertion.thing, brief)) return false;
  const words = expectedBy(assertion);
  if (!words?.quoted) return true;
  const wanted = spelled(brief, words.text).replace(assertion.claim === 'page' ? /^https?:\/\/[^/?#]+/ : /^$/, '');
  const isDate =
    claimOf(check.action)?.is === 'value' &&
    /\d{4}/.test(wanted) &&
    /date|time|month/.test(check.node?.attributes.type ?? '');
  const isControl = assertion.claim === 'see' && assertion.thing.noun !== undefined;
  return (
    anyHolds(textsIn(brief, check.action), wanted) ||
    isDate ||
    (isControl && (brief.author !== 'model' || bears(check, words, brief)))
  );
}

function isAsStrong(check: Done, assertion: Stated, brief: Brief): boolean {
  const { action } = check;
  const claim = claimOf(action);
  switch (assertion.claim) {
    case 'see':
      return sees(check, assertion.thing, assertion.negated, brief);
    case 'has':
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
      return (
        (action.kind === 'checkPage'
          ? (action.subject === 'title') === (assertion.subject === 'title')
          : assertion.subject === 'title' && check.node?.role === 'heading') &&
        (assertion.subject === 'url' ||
          expects(action, assertion.text, MODES[assertion.how], assertion.negated, brief)) &&
        (assertion.how !== 'is' || matchesIn(action).some(({ mode }) => mode === 'exact'))
      );
    case 'onPage': {
      const address = /^(?:https?:\/\/[^/?#]+)?(\/\S*)$/.exec(spelled(brief, assertion.destination.text))?.[1];
      if (address === undefined) return isVaguelyRight(check, assertion.destination, assertion.negated, brief);
      return (
        action.kind === 'checkPage' &&
        action.match.mode === 'exact' &&
        brief.reveal(action.match.value).replace(/^https?:\/\/[^/?#]+/, '') === address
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
    const isEverywhere =
      action.kind === 'check' && (plainText(action.target) !== undefined || (!isText && isOfKind(action, noun)));
    const isInScope = scope !== undefined && isAboutIt(check, { scope }, brief);
    return (isEverywhere || isInScope) && expects(action, label, 'words', true, brief);
  }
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

function isOfKind(action: Action, noun: string | undefined): boolean {
  const last =
    action.kind === 'check' ? action.target.findLast(({ by }) => by !== 'filter' && by !== 'nth') : undefined;
  return last?.by === 'role'
    ? last.role === noun || (noun === 'field' && last.role === 'textbox')
    : last?.by === 'label' && noun === 'field';
}

/**
 * For words that are not the page's own, such as "the dashboard": their numbers must survive, and the check must
 * share a word with them or tell this page from the one before. Anything at all is absent, so a denial needs the word.
 */
export function isVaguelyRight(
  check: Done,
  words: Words,
  negated: boolean,
  brief: Brief,
  all: readonly Done[] = [check],
): boolean {
  const text = spelled(brief, words.text);
  const texts = all.flatMap(({ action }) => textsIn(brief, action));
  if (!(text.match(/\d+(?:[.,]\d+)*/g) ?? []).every((number) => anyHolds(texts, number))) return false;
  return sharesWord(check, text, brief) || (!negated && !check.heldBefore && check.action.kind !== 'checkScreenshot');
}

function sharesWord({ action, node }: Done, text: string, brief: Brief): boolean {
  const stems = (text.toLowerCase().match(/\p{L}{3,}/gu) ?? [])
    .filter((word) => !COMMON.test(word))
    .map((word) => word.slice(0, 4));
  const roles =
    action.kind === 'check' ? action.target.flatMap((segment) => (segment.by === 'role' ? segment.role : [])) : [];
  const said = [
    ...textsIn(brief, action),
    node?.name ?? '',
    ...roles.map((role) => (role === 'alert' ? 'alert error message warning' : role)),
  ];
  return stems.some((stem) => said.join(' ').toLowerCase().includes(stem));
}

const COMMON =
  /^(the|and|should|see|not|that|are|was|has|have|with|for|page|user|any|there|shown|visible|displayed|longer)$/;

function isInState({ action }: Done, state: State, negated: boolean): boolean {
  const claim = claimOf(action);
  if (!claim || !STATE_CLAIMS[state].includes(claim.is)) return false;
  if (claim.is === 'count') return isDenial(action) !== negated;
  if ('match' in claim && state === 'empty' && claim.match.value !== '') return false;
  const saysFalse = claim.is === 'attribute' && claim.match.value === 'false';
  const isItsAttribute = claim.is !== 'attribute' || /class|current/.test(claim.name) || claim.name.includes(state);
  return isItsAttribute && (isDenial(action) !== saysFalse) === negated;
}

function stated({ comparison, negated }: { comparison: Comparison; negated: boolean }): Comparison {
  return negated ? OPPOSITE[comparison] : comparison;
}

function comparisonOf(action: Action): Comparison | undefined {
  const claim = claimOf(action);
  return claim && 'comparison' in claim
    ? stated({ ...claim, negated: 'negated' in action && action.negated === true })
    : undefined;
}

function counts(check: Done, assertion: Extract<Stated, { claim: 'count' }>, brief: Brief): boolean {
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

/** Every cell is expected by some check. The first row may be a header, and the first of two columns labels. */
function showsTable(checks: readonly Done[], negated: boolean, brief: Brief): boolean {
  const rows = brief.step.table ?? [];
  const texts = checks
    .filter(({ action }) => isDenial(action) === negated)
    .flatMap(({ action }) => textsIn(brief, action));
  const cells = rows.slice(rows.length > 1 ? 1 : 0).flatMap((row) => (row.length === 2 ? row.slice(1) : row));
  const first = rows[0]?.length === 1 && brief.author === 'model' ? rows[0] : [];
  const isShown = (cell: string): boolean =>
    anyHolds(texts, spelled(brief, cell)) || (brief.author !== 'model' && /\d{4}/.test(cell));
  return checks.length > 0 && [...first, ...cells].every(isShown);
}
