import type { Node } from '@babel/types';
import type { Need } from '../protocol.js';
import { asCall, isNamed, stringIn } from './syntax.js';

const names = (words: string): ReadonlySet<string> => new Set(words.split(' '));

const FINDERS = /^(getBy\w+|locator|frameLocator)$/;
const REFINERS = names('filter first last nth and or contentFrame');
const GESTURES = names(
  'click dblclick tap hover fill clear selectOption check uncheck setChecked dragTo scrollIntoViewIfNeeded',
);
const QUIET_GESTURES = names('focus press pressSequentially setInputFiles inputValue innerText');
/** These fail on a missing element whether negated or not. */
const STATES = names(
  'toBeChecked toBeEnabled toBeDisabled toBeEditable toBeFocused toBeEmpty toHaveValue toHaveAttribute',
);
const OF_ONE = names('slide scrollUntil clickUntil textOf numberOf positionOf');

/** The name of the page from which an expression builds a locator. Undefined for any other expression. */
export function pageOf(node: Node): string | undefined {
  const call = asCall(node);
  if (!call?.on || !(FINDERS.test(call.name) || REFINERS.has(call.name))) return undefined;
  if (call.on.type !== 'Identifier') return pageOf(call.on);
  return FINDERS.test(call.name) && /page|tab|popup/i.test(call.on.name) ? call.on.name : undefined;
}

/** A native select is checked through its options, and it is the select that has to be found. */
export function withoutOptions(node: Node): Node {
  const first = asCall(node);
  const call = first?.name === 'first' ? asCall(first.on) : first;
  const isOfOptions = call?.name === 'locator' && /^option(:checked)?$/.test(stringIn(call.args[0]) ?? '');
  return isOfOptions && call.on && pageOf(call.on) ? call.on : node;
}

/**
 * What the code around a locator needs of it. Undefined where finding nothing may be just what the line wants, as in a
 * check of an absence or the condition of an `if`: such a line is left alone.
 */
export function needOf(locator: Node, ancestors: readonly Node[]): Need | undefined {
  const [parent, grandparent] = ancestors;
  if (parent?.type === 'MemberExpression') {
    const method = asCall(grandparent)?.name ?? '';
    if (method === 'count') return needsSome(ancestors.slice(4)) ? 'some' : undefined;
    return GESTURES.has(method) ? 'visible' : QUIET_GESTURES.has(method) ? 'attached' : undefined;
  }
  const call = asCall(parent);
  if (!call) return undefined;
  if (call.name === 'expect' || (call.name === 'soft' && isNamed(call.on, 'expect'))) {
    return withoutOptions(locator) === locator ? needOfCheck(ancestors.slice(1)) : 'attached';
  }
  if (call.name === 'dragTo' || call.name === 'positionOf') return 'visible';
  if (call.args[0] !== locator || call.on) return undefined;
  return OF_ONE.has(call.name) ? 'visible' : call.name === 'orderOf' ? 'some' : undefined;
}

/** `after` is what follows `expect(…)`: a member and its call, with one more member for `.not`. */
function needOfCheck(after: readonly Node[]): Need | undefined {
  const positive = asCall(after[1]);
  const { name = '', args = [] } = positive ?? asCall(after[2]) ?? {};
  if (STATES.has(name)) return 'attached';
  if (!positive) return undefined;
  if (name === 'toBeVisible')
    return args.length === 0 || !JSON.stringify(args).includes('"visible"') ? 'visible' : undefined;
  if (name === 'toHaveText' || name === 'toContainText')
    return args[0]?.type === 'ArrayExpression' ? undefined : 'attached';
  return needsSome(after) ? 'some' : undefined;
}

function needsSome(after: readonly Node[]): boolean {
  const { name, args: [count] = [] } = asCall(after[1]) ?? {};
  if (count?.type !== 'NumericLiteral') return false;
  return (
    name === 'toBeGreaterThan' || (count.value > 0 && (name === 'toHaveCount' || name === 'toBeGreaterThanOrEqual'))
  );
}
