// Lines that reach past the page, exactly as they are printed.
import type { Action, Expectation as Expected, QueryExpectation, ResponsePart } from '../action.js';
import { looksLikeJson } from '../lower/values.js';
import {
  argumentOf,
  compact,
  isCall,
  isHelper,
  isName,
  itemsOf,
  numberOf,
  optionsOf,
  stringOf,
  valueOf,
} from './arguments.js';
import { tabOf } from './chains.js';
import { comparisonOf, type Expectation } from './checks.js';
import { matchOf } from './matches.js';
import { refuse, type CallTerm, type Term } from './syntax.js';

export function backendAction(call: CallTerm): Action | undefined {
  const [first, second, third] = call.args;
  if (call.on?.is === 'property' && call.on.name === 'request') return { ...requestOf(call), tab: tabOf(call.on.on) };
  if (call.on) return undefined;
  if (call.name === 'stub') {
    const { method, status, body } = optionsOf(call, 2, 'method', 'status', 'body');
    const reply = { status: numberOf(status), body: body && valueOf(body) };
    return compact({
      kind: 'stub',
      method: method && stringOf(method),
      url: stringOf(second),
      ...reply,
      tab: tabOf(first),
    });
  }
  if (call.name !== 'queryPostgres' && call.name !== 'querySqlite') return undefined;
  return {
    kind: 'query',
    driver: call.name === 'querySqlite' ? 'sqlite' : 'postgres',
    connection: isHelper(first, 'env') ? stringOf(argumentOf(first)) : refuse('A connection comes from env().'),
    sql: stringOf(second),
    parameters: third ? itemsOf(third).map(valueOf) : [],
  };
}

function requestOf(call: CallTerm): Action {
  if (!/^(get|post|put|patch|delete|head|fetch)$/.test(call.name)) refuse(`request.${call.name}() is not allowed.`);
  const { method, headers, data } = optionsOf(call, 1, 'method', 'headers', 'data');
  const body = data && valueOf(data);
  const isImplied = (name: string, value: unknown): boolean =>
    name === 'Content-Type' && value === 'application/json' && looksLikeJson(body ?? '');
  const given = (headers?.is === 'object' ? [...headers.fields] : [])
    .map(([name, term]) => [name, valueOf(term)] as const)
    .filter(([name, value]) => !isImplied(name, value));
  return compact({
    kind: 'request',
    method: call.name === 'fetch' ? stringOf(method) : call.name.toUpperCase(),
    url: valueOf(call.args[0]),
    headers: given.length > 0 ? Object.fromEntries(given) : undefined,
    body,
  });
}

export function backendCheck({ subject, matcher, negated }: Expectation): Action | undefined {
  const query = queryExpectation(subject, matcher, negated);
  if (query) return { kind: 'checkQuery', expected: query };
  const part = responsePart(subject.is === 'join' ? subject.parts[1] : subject);
  if (!part) return undefined;
  const expected = responseExpectation(subject, matcher);
  const isNegated = negated !== (expected.is === 'present' && matcher.name === 'toBe');
  return compact({ kind: 'checkResponse', part, expected, negated: isNegated || undefined });
}

function queryExpectation(subject: Term, matcher: CallTerm, negated: boolean): QueryExpectation | undefined {
  const [expected] = matcher.args;
  if (isName(subject.is === 'property' && subject.name === 'length' ? subject.on : subject, 'rows')) {
    if (negated && matcher.name !== 'toHaveLength') return undefined;
    return { is: 'count', comparison: negated ? '!=' : comparisonOf(matcher), count: numberOf(expected) };
  }
  if (negated) return undefined;
  if (isHelper(subject, 'cellOf') && matcher.name === 'toMatch') {
    return compact({
      is: 'value',
      column: subject.args[1] && stringOf(subject.args[1]),
      match: matchOf(expected, 'words'),
    });
  }
  if (!isHelper(subject, 'tableOf') || matcher.name !== 'toEqual') return undefined;
  const rows = itemsOf(expected).map((row) => itemsOf(row).map(valueOf));
  return { is: 'rows', columns: itemsOf(subject.args[1]).map(stringOf), rows };
}

function responsePart(term: Term | undefined): ResponsePart | undefined {
  if (term?.is !== 'call' || !isName(term.on ?? term.args[0], 'response')) return undefined;
  const [, name] = term.args;
  if (term.name === 'status') return { of: 'status' };
  if (term.name === 'headerOf') return { of: 'header', name: stringOf(name) };
  if (!/^(text|fieldOf|fieldText|fieldSize)$/.test(term.name)) return undefined;
  return name ? { of: 'field', path: stringOf(name) } : { of: 'body' };
}

function responseExpectation(subject: Term, matcher: CallTerm): Expected {
  const [expected] = matcher.args;
  if (matcher.name === 'toMatch') return { is: 'text', match: matchOf(expected, 'words') };
  if (matcher.name === 'toBeDefined') return { is: 'present' };
  if (/^(toMatchObject|toEqual)$/.test(matcher.name) && isCall(expected, 'parse') && isName(expected.on, 'JSON')) {
    return { is: 'json', json: valueOf(argumentOf(expected)) };
  }
  if (matcher.name !== 'toBe' && matcher.name !== 'toHaveLength') refuse(`${matcher.name}() is not an allowed check.`);
  if (isCall(subject, 'status')) return { is: 'text', match: { value: String(numberOf(expected)), mode: 'exact' } };
  if (isCall(subject, 'fieldOf') && stringOf(expected) === '') return { is: 'present' };
  const count = numberOf(expected);
  return count === 0 ? { is: 'empty' } : { is: 'length', count };
}
