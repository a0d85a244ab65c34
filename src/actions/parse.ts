// Code to Actions. The code is only ever read, against an allow-list; it is never run.
import type { Action, Effect, Source } from './action.js';
import { argumentOf, compact, isCall, isName, itemsOf, oneOf, stringOf } from './parse/arguments.js';
import { backendAction, backendCheck } from './parse/backend.js';
import { parseCall } from './parse/calls.js';
import { elementOf, locate, tabOf, type Located } from './parse/chains.js';
import { expectationOf, parseCheck } from './parse/checks.js';
import { readLine, refuse, type CallTerm, type Line, type Term } from './parse/syntax.js';

/** One statement, bare or fenced. Requests, stubs and SQL need `backend`, which a model's line never gets. */
export function parseLine(code: string, { backend = false } = {}): Action {
  const { tab, ...action } = actionOf(readLine(code), backend);
  return tab === undefined || tab === 'page' ? action : { ...action, tab };
}

/** A locator such as `page.getByRole('button')`. */
export function parseChain(code: string): Located {
  const { term, assignedTo, times } = readLine(code);
  if (assignedTo || times !== undefined) refuse('Expected a locator, not a statement.');
  return { tab: locate(term).tab, chain: elementOf(term) };
}

function actionOf({ term, assignedTo, times }: Line, backend: boolean): Action {
  if (term.is !== 'call') refuse('Expected a call, such as await page.getByRole(…).click().');
  if (assignedTo?.is === 'list') return withEvents(assignedTo.items, term);
  if (assignedTo?.is === 'property' && isName(assignedTo.on, 'remembered')) {
    return { kind: 'remember', variable: assignedTo.name, ...sourceOf(term) };
  }
  const expectation = expectationOf(term);
  const beyondPage = backend && (expectation ? backendCheck(expectation) : backendAction(term));
  if (beyondPage && times === undefined) return beyondPage;
  if (assignedTo) refuse('A line may not assign anything.');
  const action = expectation ? parseCheck(expectation) : parseCall(term);
  if (times === undefined) return action;
  return action.kind === 'press' && times > 0 ? { ...action, times } : refuse('Only a key press can be repeated.');
}

function sourceOf(call: CallTerm): { source: Source; tab?: string } {
  const subject = call.on ?? call.args[0];
  const [, second] = call.args;
  const read = (what: 'text' | 'value' | 'count'): ReturnType<typeof sourceOf> => ({
    source: { read: what, target: elementOf(subject) },
    tab: locate(subject).tab,
  });
  switch (call.name) {
    case 'textOf':
    case 'innerText':
      return read('text');
    case 'inputValue':
      return read('value');
    case 'countOf':
      return read('count');
    case 'url':
      return { source: { read: 'url' }, tab: tabOf(subject) };
    case 'fieldText':
      return { source: { read: 'response', path: stringOf(second) } };
    case 'cellOf':
      return { source: compact({ read: 'query', column: second && stringOf(second) }) };
    default:
      return refuse(`${call.name}() cannot be remembered.`);
  }
}

/** `[download] = await Promise.all([page.waitForEvent('download'), …click()])`. */
function withEvents(variables: Term[], call: CallTerm): Action {
  if (call.name !== 'all' || !isName(call.on, 'Promise')) refuse('A line may not assign anything.');
  const calls = itemsOf(argumentOf(call));
  const last = calls.at(-1);
  if (last?.is !== 'call' || calls.length !== variables.length + 1)
    refuse('Expected events, then the action that causes them.');
  const causes = variables.map((variable, index): Effect => {
    const wait = calls[index];
    const event = isCall(wait, 'waitForEvent')
      ? oneOf(argumentOf(wait), 'page', 'popup', 'download')
      : refuse('Expected waitForEvent().');
    return event === 'download' ? { event } : { event: 'popup', tab: tabOf(variable) };
  });
  const action = parseCall(last);
  return { ...action, causes: [...causes, ...(action.causes ?? [])] };
}
