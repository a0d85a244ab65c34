import { isDeepStrictEqual } from 'node:util';
import type { Action, Claim, Comparison } from '../action.js';
import type { Chain } from '../locator.js';
import { firstShown } from '../lower/chain.js';
import { COMPARISON_MATCHERS, STATE_MATCHERS } from '../lower/claims.js';
import type { Value } from '../value.js';
import {
  argumentOf,
  compact,
  fileOf,
  flagOf,
  isHelper,
  isName,
  keyOf,
  numberOf,
  oneOf,
  optionsOf,
  stringOf,
  valueOf,
} from './arguments.js';
import { elementOf, locate, tabOf, withoutShown } from './chains.js';
import { matchOf, urlMatchOf } from './matches.js';
import { refuse, type CallTerm, type Term } from './syntax.js';

export interface Expectation {
  subject: Term;
  matcher: CallTerm;
  negated: boolean;
  polls: boolean;
}

export function expectationOf(matcher: CallTerm): Expectation | undefined {
  const negated = matcher.on?.is === 'property' && matcher.on.name === 'not';
  const start = matcher.on?.is === 'property' && negated ? matcher.on.on : matcher.on;
  if (start?.is !== 'call') return undefined;
  const [subject] = start.args;
  if (start.name === 'expect' && !start.on && subject) return { subject, matcher, negated, polls: false };
  const polls = start.name === 'poll' && isName(start.on, 'expect') && subject?.is === 'thunk';
  return polls ? { subject: subject.body, matcher, negated, polls } : undefined;
}

export function parseCheck(expectation: Expectation): Action {
  if (expectation.polls) return polledCheck(expectation);
  const { subject, matcher, negated } = expectation;
  if (matcher.name !== 'toHaveURL' && matcher.name !== 'toHaveTitle') {
    return { ...elementCheck(elementOf(subject), matcher, negated), tab: locate(subject).tab };
  }
  const expected = argumentOf(matcher);
  const about =
    matcher.name === 'toHaveURL'
      ? urlMatchOf(expected)
      : { subject: 'title' as const, match: matchOf(expected, 'exact') };
  return compact({ kind: 'checkPage', ...about, negated: negated || undefined, tab: tabOf(subject) });
}

function check(target: Chain, claim: Claim, negated: boolean): Action {
  return compact({ kind: 'check', target, claim, negated: negated || undefined });
}

function elementCheck(target: Chain, matcher: CallTerm, negated: boolean): Action {
  const [first, second] = matcher.args;
  const last = target.at(-1);
  switch (matcher.name) {
    case 'toBeVisible':
    case 'toBeHidden': {
      optionsOf(matcher, 0);
      const bare = withoutShown(target.slice(0, -1));
      const isAnyShown = isDeepStrictEqual(firstShown(bare), target);
      return check(
        isAnyShown ? bare : withoutShown(target),
        { is: 'visible' },
        negated !== (matcher.name === 'toBeHidden'),
      );
    }
    case 'toHaveCount': {
      const count = amountOf(argumentOf(matcher)).value;
      if (count === '0' && withoutShown(target) !== target)
        return check(withoutShown(target), { is: 'visible' }, !negated);
      return check(target, { is: 'count', comparison: '=', count }, negated);
    }
    case 'toHaveText':
    case 'toContainText': {
      const { ignoreCase } = optionsOf(matcher, 1, 'useInnerText', 'ignoreCase');
      if (
        last?.by === 'css' &&
        last.selector === 'option:checked' &&
        target.length > 1 &&
        first?.is === 'list' &&
        first.items.length === 1
      ) {
        return check(target.slice(0, -1), { is: 'option', match: matchOf(first.items[0], 'exact') }, negated);
      }
      const match = matchOf(first, matcher.name === 'toHaveText' ? 'exact' : 'words');
      return check(
        withoutShown(target),
        { is: 'text', match: flagOf(ignoreCase) ? { ...match, ignoreCase: true } : match },
        negated,
      );
    }
    case 'toHaveValue':
      return check(target, { is: 'value', match: matchOf(argumentOf(matcher), 'exact') }, negated);
    case 'toHaveAttribute':
      optionsOf(matcher, 2);
      return check(target, { is: 'attribute', name: stringOf(first), match: matchOf(second, 'exact') }, negated);
    default: {
      const state = matcher.name === 'toBeDisabled' ? 'enabled' : keyOf(STATE_MATCHERS, matcher.name);
      if (!state) refuse(`${matcher.name}() is not an allowed check.`);
      const isOpposite = flagOf(optionsOf(matcher, 0, state)[state]) === false;
      return check(target, { is: state }, (negated !== isOpposite) !== (matcher.name === 'toBeDisabled'));
    }
  }
}

function amountOf(term: Term | undefined): { value: Value; offset?: number } {
  if (!isHelper(term, 'numberIn')) return { value: String(numberOf(term)) };
  return compact({ value: valueOf(term.args[0]), offset: term.args[1] && numberOf(term.args[1]) });
}

export function comparisonOf(matcher: CallTerm): Comparison {
  if (matcher.name === 'toBe' || matcher.name === 'toHaveLength') return '=';
  return keyOf(COMPARISON_MATCHERS, matcher.name) ?? refuse(`${matcher.name}() is not an allowed comparison.`);
}

function polledCheck({ subject, matcher, negated }: Expectation): Action {
  if (subject.is !== 'call') refuse('This cannot be polled.');
  const [first, second] = subject.args;
  const [expected] = matcher.args;
  const on = (term: Term | undefined, claim: Claim, isNegated = negated): Action => ({
    ...check(elementOf(term), claim, isNegated),
    tab: locate(term).tab,
  });

  switch (`${subject.on ? '.' : ''}${subject.name}`) {
    case '.count':
      return on(subject.on, { is: 'count', comparison: comparisonOf(matcher), count: amountOf(expected).value });
    case 'numberOf':
      return on(first, { is: 'number', comparison: comparisonOf(matcher), ...amountOf(expected) });
    case 'orderOf':
      if (matcher.name === 'toContain')
        return on(first, { is: 'sorted', order: oneOf(expected, 'ascending', 'descending') });
      break;
    case 'positionOf':
      if (matcher.name !== 'toBe' || negated) break;
      return on(first, { is: 'before', other: elementOf(second) }, oneOf(expected, 'before', 'after') === 'after');
    case 'pixelsChanged':
      if (matcher.name === 'toBeLessThan' && !negated)
        return { kind: 'checkScreenshot', path: fileOf(second), tab: tabOf(first) };
      break;
    case '.message':
      if (!isName(subject.on, 'dialogs') || negated) break;
      if (matcher.name === 'toMatch') return { kind: 'checkDialog', match: matchOf(expected, 'words') };
      if (matcher.name === 'toBeDefined') return { kind: 'checkDialog' };
  }
  return refuse('This cannot be polled.');
}
