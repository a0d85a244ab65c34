// What no check may be, and what no step that only checks may do, whatever their words.
import { isCheck, type Action, type Claim } from '../../actions/action.js';
import type { Chain } from '../../actions/locator.js';
import { requiredTexts, segmentsOf } from '../../actions/texts.js';
import type { Assertion } from '../grammar/intent.js';
import { intentsOf, wordingOf, type Brief } from './brief.js';

export type Stated = Assertion & { negated: boolean };

const CLAIMS =
  /\b(should|shall|must|(?<!to )sees?|verif(y|ies)|ensures?|asserts?|expects?|(check|confirm|validate|make sure)s? that|sollte\w*|sehe|sieht|deber\w+|debe|veo)\b/i;
const STATES = /\b(is|are|was|were|has|have|shows?|contains?|appears?|displays?|lists?|equals?|am|gets?|receives?)\b/i;
const SOMEONE_ACTS =
  /^(I|we|he|she|they|(the )?user) (?!(am|is|are|was|were|ha(s|ve)|can(not|'t)?|do(es)?(n't)?|will|no|never|still|now|only|also)\b|(lands?|ends? up|arrives?|reach(es)?|finds?|notices?|observes?|spots?|remains?|stays?|becomes?|owes?|owns?)\b|see|get|receiv|verif|ensur|assert|expect|check|confirm|validat|make)/i;
const IMPERATIVE = /^(?!all|both|only|each|now|still|afterwards|finally)\w+ (the|an?|my)\b/i;
const NEGATION =
  /\b(not|no|never|none|nothing|nobody|cannot|without|gone|absent|hidden|invisible|disappear\w*|nicht|kein\w*|nunca|ning[uú]n\w*|sin)\b|n['’]t\b/i;
/** Words for which a check may rightly be a negative one. */
const LACK =
  /\b(empty|removed|deleted|closed|dismissed|cleared|disabled|read-?only|locked|un\w+ed|out|off|only|different|changed)\b/i;
/** Bringing something into view, or waiting for it, does not make a claim true. */
const HARMLESS = ['settle', 'hover', 'scrollTo', 'scrollPage', 'scrollUntil', 'switchTab'];
const WHOLE_PAGE = /^\s*(html|body|:root|\*|div|span|main|#(root|app)|body\s*>?\s*\*)\s*$/i;

const outsideQuotes = ({ step }: Brief): string => step.text.replace(/"[^"]*"|“[^”]*”/g, ' ');

/** Whether the step makes a claim and asks for nothing to be done. */
export function onlyClaims(brief: Brief): boolean {
  const intents = intentsOf(brief);
  // "Given my list has these todos" may ask for them to be entered.
  const maySetUp =
    brief.author === 'model' && brief.step.type === 'context' && brief.step.table && !CLAIMS.test(outsideQuotes(brief));
  if (intents.length > 0) return !maySetUp && intents.every((intent) => 'claim' in intent);
  const words = outsideQuotes(brief);
  if (/\bable to (?!see|view|read)|\b(and|then) (I )?(sees?|verif|should|expect)/i.test(words)) return false;
  // Testers put actions under Then too.
  if (SOMEONE_ACTS.test(words) && !/\b(should|shall|must)\b/i.test(words)) return false;
  // In a list of instructions, "The order is placed" has no keyword to say so.
  if (brief.step.type === 'unknown' && /^(the|an?|my|there|no)\b/i.test(words) && STATES.test(words)) return true;
  return CLAIMS.test(words) || (brief.step.type === 'outcome' && (STATES.test(words) || !IMPERATIVE.test(words)));
}

/** Whether words that no rule reads make a claim, alone or after an action. */
export function makesClaim(brief: Brief): boolean {
  return onlyClaims(brief) || CLAIMS.test(outsideQuotes(brief));
}

/** Whether words without a keyword, such as a custom step's, state something. */
export function soundsLikeClaim(words: string): boolean {
  return CLAIMS.test(words) || (STATES.test(words) && !SOMEONE_ACTS.test(words));
}

/** "Given I am signed in" may be so already, and then needs only a check. */
export function describesState(brief: Brief): boolean {
  const words = outsideQuotes(brief);
  return brief.step.type !== 'action' && STATES.test(words) && !SOMEONE_ACTS.test(words);
}

export function deniesSomething(brief: Brief): boolean {
  return NEGATION.test(outsideQuotes(brief));
}

export function claimOf(action: Action): Claim | undefined {
  return action.kind === 'check' ? action.claim : undefined;
}

/** Whether the check says that something is not so. */
export function isDenial(check: Action): boolean {
  const negated = 'negated' in check && check.negated === true;
  if (check.kind !== 'check' || check.claim.is !== 'count') return negated;
  const { comparison, count } = check.claim;
  const isNone =
    (count === '0' && (comparison === '=' || comparison === '<=')) || (count === '1' && comparison === '<');
  return isNone !== negated;
}

export function checkFault(action: Action, brief: Brief): string | undefined {
  if (brief.author === 'direct') return undefined;
  if (!isCheck(action)) {
    const callsTeamCode = action.kind === 'call';
    return onlyClaims(brief) && !HARMLESS.includes(action.kind) && !callsTeamCode
      ? 'The step only checks something, so it must not act on the page.'
      : undefined;
  }
  if (isTautology(action, brief)) return 'The check would pass on any page.';
  const mayDeny = brief.author !== 'model' || deniesSomething(brief) || LACK.test(outsideQuotes(brief));
  const isDenied = intentsOf(brief).some(
    (intent) => 'claim' in intent && (intent.negated || ['count', 'every'].includes(intent.claim)),
  );
  return isDenial(action) && !mayDeny && !isDenied
    ? 'The step denies nothing, so its check must not be a negative one.'
    : undefined;
}

function isTautology(check: Action, brief: Brief): boolean {
  const isBlank = (text: string): boolean => text.trim() === '';
  if (check.kind === 'checkPage') {
    const text = brief.reveal(check.match.value);
    const isInAnyUrl = check.subject !== 'title' && (brief.baseUrl ?? 'https://').includes(text.replace(/\/$/, ''));
    return (
      !check.negated &&
      check.match.mode !== 'exact' &&
      (isBlank(text) || (isInAnyUrl && !wordingOf(brief).includes(`"${text}"`) && brief.author === 'model'))
    );
  }
  if (check.kind !== 'check' || check.negated) return false;
  const { claim, target } = check;
  if ('match' in claim) return claim.match.mode !== 'exact' && isBlank(brief.reveal(claim.match.value));
  if (claim.is === 'count' && typeof claim.count === 'string') {
    const isAlways = (claim.comparison === '>=' && Number(claim.count) <= 0) || Number(claim.count) < 0;
    return isAlways || matchesAnything(target, brief);
  }
  return ['visible', 'enabled'].includes(claim.is) && matchesAnything(target, brief);
}

function matchesAnything(chain: Chain, brief: Brief): boolean {
  const alternatives = segmentsOf(chain).flatMap((segment) => (segment.by === 'or' ? [segment.other] : []));
  if (alternatives.some((other) => matchesAnything(other, brief))) return true;
  const own = chain.filter(({ by }) => by !== 'or' && by !== 'nth');
  if (requiredTexts(own).some(({ value }) => brief.reveal(value).trim() !== '')) return false;
  return own.every((segment) => {
    if (segment.by === 'css') return WHOLE_PAGE.test(segment.selector);
    if (segment.by === 'role')
      return /^(document|generic|main)$/.test(segment.role) && !/\bmain\b/i.test(brief.step.text);
    return segment.by === 'text' || (segment.by === 'filter' && !segment.has);
  });
}
