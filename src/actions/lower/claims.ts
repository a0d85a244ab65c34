import type { Check, Claim, Comparison } from '../action.js';
import { assert, awaited, helper, list, method, negate, options, type Assertion, type Code } from '../code.js';
import { parseNumber } from '../helpers/numbers.js';
import type { Chain } from '../locator.js';
import type { Value } from '../value.js';
import { firstShown, lowerChain, shown } from './chain.js';
import { literalOf, lowerMatch, lowerPattern, lowerUrlPattern, lowerValue } from './values.js';

export const STATE_MATCHERS = {
  checked: 'toBeChecked',
  enabled: 'toBeEnabled',
  editable: 'toBeEditable',
  focused: 'toBeFocused',
  empty: 'toBeEmpty',
} as const;

/** Each of these fails on what is not a number, also when negated. */
export const COMPARISON_MATCHERS = {
  '=': 'toBeCloseTo',
  '!=': 'not.toBeCloseTo',
  '<': 'toBeLessThan',
  '<=': 'toBeLessThanOrEqual',
  '>': 'toBeGreaterThan',
  '>=': 'toBeGreaterThanOrEqual',
} as const;

export function lowerClaim(target: Chain, claim: Claim, negated: boolean, page: Code): Assertion[] {
  const find = (chain: Chain): Code => lowerChain(chain, page);
  const holds = (...parts: Parameters<typeof assert>): Assertion => negate(assert(...parts), negated);

  switch (claim.is) {
    case 'visible': {
      const byEye = claim.byEye ? [assert('poll', helper('isSeen', find(target)), 'toBe', !negated)] : [];
      if (!negated) return [assert('page', find(firstShown(target)), 'toBeVisible'), ...byEye];
      if (claim.byEye) return byEye;
      const laidOut = absentAsLaidOut(target, page, claim.never);
      const none = assert('page', find(shown(target)), 'toHaveCount', 0);
      if (!claim.never) return [none, ...laidOut];
      if (laidOut.length > 0) return [...laidOut, none];
      return [assert('once', awaited(method(find(shown(target)), 'count')), 'toBe', 0)];
    }
    case 'text': {
      // A hidden element's innerText is all of its text. An empty element has no size, and so is never visible.
      const subject = find(literalOf(claim.match.value)?.trim() === '' && !negated ? target : shown(target));
      const matcher = claim.match.mode === 'exact' ? 'toHaveText' : 'toContainText';
      return [holds('page', subject, matcher, lowerMatch(claim.match), ...options({ useInnerText: true }))];
    }
    case 'value':
      return [holds('page', find(target), 'toHaveValue', lowerMatch(claim.match))];
    case 'attribute':
      return [holds('page', find(target), 'toHaveAttribute', claim.name, lowerMatch(claim.match))];
    case 'option': {
      const chosen = method(find(target), 'locator', 'option:checked');
      const check = holds('page', chosen, 'toContainText', list([lowerPattern(claim.match)]));
      if (!negated) return [check];
      return [assert('page', method(method(find(target), 'locator', 'option'), 'first'), 'toBeAttached'), check];
    }
    case 'count': {
      const { comparison } = claim;
      const count = lowerNumber(claim.count);
      if (comparison === '=') return [holds('page', find(target), 'toHaveCount', count)];
      if (comparison === '!=') return [holds('page', find(target), 'not.toHaveCount', count)];
      return [holds('poll', method(find(target), 'count'), COMPARISON_MATCHERS[comparison], count)];
    }
    case 'number':
      return [
        negate(
          compare(helper('numberOf', find(target)), claim.comparison, lowerNumber(claim.value, claim.offset)),
          negated,
        ),
      ];
    case 'sorted':
      return [holds('poll', helper('orderOf', find(target)), 'toContain', claim.order)];
    case 'before':
      return [
        assert('poll', helper('positionOf', find(target), find(claim.other)), 'toBe', negated ? 'after' : 'before'),
      ];
    default:
      if (claim.is === 'enabled' && negated) return [assert('page', find(target), 'toBeDisabled')];
      return [holds('page', find(target), STATE_MATCHERS[claim.is])];
  }
}

/** Text beside a block or a line break has no word boundary in the DOM, so a locator alone cannot prove it absent. */
function absentAsLaidOut(target: Chain, page: Code, never = false): Assertion[] {
  const index = target.at(-1)?.by === 'filter' && shown(target) === target ? -2 : -1;
  const [scope, segment] = [target.slice(0, index), target.at(index)];
  if (segment?.by !== 'text' || segment.match.mode !== 'words') return [];
  const pattern = lowerPattern(segment.match);
  if (never && scope.length === 0)
    return [assert('once', awaited(helper('textSinceAction', page)), 'not.toMatch', pattern)];
  if (scope.length === 0 || scope.at(-1)?.by === 'frame') scope.push({ by: 'css', selector: 'body' });
  const text = helper('visibleText', lowerChain(scope, page));
  return [assert(never ? 'once' : 'poll', never ? awaited(text) : text, 'not.toMatch', pattern)];
}

function compare(subject: Code, comparison: Comparison, number: Code): Assertion {
  const decimals = comparison === '=' || comparison === '!=' ? [9] : [];
  return assert('poll', subject, COMPARISON_MATCHERS[comparison], number, ...decimals);
}

function lowerNumber(value: Value, offset = 0): Code {
  const known = offset === 0 ? parseNumber(literalOf(value) ?? '') : undefined;
  return known ?? helper('numberIn', lowerValue(value), ...(offset === 0 ? [] : [offset]));
}

export function lowerPageCheck(
  { subject, match, negated }: Extract<Check, { kind: 'checkPage' }>,
  page: Code,
): Assertion {
  if (subject === 'title') return negate(assert('page', page, 'toHaveTitle', lowerMatch(match)), negated);
  return negate(assert('page', page, 'toHaveURL', lowerUrlPattern(match, subject)), negated);
}
