import type { Backend, Check, QueryExpectation } from '../action.js';
import {
  assert,
  assign,
  awaited,
  data,
  helper,
  list,
  method,
  negate,
  options,
  property,
  run,
  state,
  waiting,
  type Assertion,
  type Code,
  type Statement,
} from '../code.js';
import { COMPARISON_MATCHERS } from './claims.js';
import { literalOf, looksLikeJson, lowerBody, lowerPattern, lowerValue } from './values.js';

const response = state('response');
const rows = state('rows');

export function lowerBackend(action: Backend, page: Code): Statement {
  switch (action.kind) {
    case 'request':
      return lowerRequest(action, page);
    case 'stub': {
      const { url, status, body } = action;
      const fields = { method: action.method, status, body: body === undefined ? undefined : lowerBody(body) };
      return run(helper('stub', page, url, ...options(fields)));
    }
    case 'query': {
      const values = action.parameters.length > 0 ? [list(action.parameters.map(lowerValue))] : [];
      const name = action.driver === 'postgres' ? 'queryPostgres' : 'querySqlite';
      return assign(rows, awaited(helper(name, helper('env', action.connection), action.sql, ...values)));
    }
    case 'call': {
      const fixtures = (action.fixtures ?? []).map((name): [string, Code] => [name, { is: 'fixture', name }]);
      const args = action.args.map((arg) => {
        if (typeof arg === 'number') return arg;
        if (typeof arg === 'string' || Array.isArray(arg)) return lowerValue(arg);
        return list(arg.table.map((row) => list(row.map(lowerValue))));
      });
      const context = data({ ...Object.fromEntries(fixtures), page });
      return run({ is: 'custom', module: action.module, name: action.name, args: [context, ...args] });
    }
  }
}

/** Through the page's own client, so that a request is signed in whenever the page is. */
function lowerRequest(
  { method: verb, url, headers = {}, body }: Extract<Backend, { kind: 'request' }>,
  page: Code,
): Statement {
  const fields = Object.fromEntries(Object.entries(headers).map(([name, value]) => [name, lowerValue(value)]));
  const hasType = Object.keys(headers).some((name) => name.toLowerCase() === 'content-type');
  if (body !== undefined && looksLikeJson(body) && !hasType) fields['Content-Type'] = 'application/json';
  const hasShortcut = /^(get|post|put|patch|delete|head)$/i.test(verb);
  const rest = options({
    method: hasShortcut ? undefined : verb.toUpperCase(),
    headers: Object.keys(fields).length > 0 ? data(fields) : undefined,
    data: body === undefined ? undefined : lowerBody(body),
  });
  const call = method(property(page, 'request'), hasShortcut ? verb.toLowerCase() : 'fetch', lowerValue(url), ...rest);
  return assign(response, awaited(waiting(call, 'network')));
}

export function lowerResponseCheck(check: Extract<Check, { kind: 'checkResponse' }>): Assertion {
  return negate(responseAssertion(check), check.negated);
}

function responseAssertion({ part, expected }: Extract<Check, { kind: 'checkResponse' }>): Assertion {
  if (part.of === 'status') {
    const status = method(response, 'status');
    if (expected.is !== 'text') throw new TypeError(`A status cannot be checked as "${expected.is}".`);
    const literal = literalOf(expected.match.value) ?? '';
    if (/^\d{3}$/.test(literal)) return assert('once', status, 'toBe', Number(literal));
    const isClass = /^\d(xx)?$/i.test(literal) && (literal.length === 3 || expected.match.mode === 'start');
    const pattern = isClass ? new RegExp(`^${literal[0]}`) : lowerPattern(expected.match);
    return assert('once', { is: 'join', parts: [status] }, 'toMatch', pattern);
  }
  const path = part.of === 'field' ? [part.path] : [];
  const header = part.of === 'header' ? helper('headerOf', response, part.name) : undefined;
  const value = header ?? awaited(helper('fieldOf', response, ...path));
  switch (expected.is) {
    case 'text': {
      const text = awaited(part.of === 'field' ? helper('fieldText', response, part.path) : method(response, 'text'));
      return assert('once', header ?? text, 'toMatch', lowerPattern(expected.match));
    }
    case 'present':
      return part.of === 'body' ? assert('once', value, 'not.toBe', '') : assert('once', value, 'toBeDefined');
    case 'json':
      return assert('once', value, looksLikeJson(expected.json) ? 'toMatchObject' : 'toEqual', {
        is: 'json',
        text: lowerBody(expected.json),
      });
    default: {
      const size = expected.is === 'length' ? expected.count : 0;
      if (header) return assert('once', header, 'toHaveLength', size);
      return assert('once', awaited(helper('fieldSize', response, ...path)), 'toBe', size);
    }
  }
}

export function lowerCell(column: string | undefined): Code {
  return helper('cellOf', rows, ...(column === undefined ? [] : [column]));
}

export function lowerQueryCheck(expected: QueryExpectation): Assertion {
  switch (expected.is) {
    case 'count': {
      const { comparison, count } = expected;
      if (/^!?=$/.test(comparison)) return negate(assert('once', rows, 'toHaveLength', count), comparison === '!=');
      return assert('once', property(rows, 'length'), COMPARISON_MATCHERS[comparison], count);
    }
    case 'value':
      return assert('once', lowerCell(expected.column), 'toMatch', lowerPattern(expected.match));
    case 'rows': {
      const table = list(expected.rows.map((row) => list(row.map(lowerValue))));
      return assert('once', helper('tableOf', rows, list(expected.columns)), 'toEqual', table);
    }
  }
}
