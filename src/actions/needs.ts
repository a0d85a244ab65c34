import type { Action } from './action.js';
import { isNode, type Code, type State, type Statement } from './code.js';
import type { HelperName } from './helper-index.js';
import { lower } from './lower/lower.js';

/** What must be declared, imported or copied for some actions to run. */
export interface Needs {
  tabs: Set<string>;
  states: Set<State>;
  fixtures: Set<string>;
  helpers: Set<HelperName>;
  modules: Set<string>;
  matchers: Set<string>;
  remembers: boolean;
}

export function needsOf(actions: Action[]): Needs {
  const needs: Needs = {
    tabs: new Set(),
    states: new Set(),
    fixtures: new Set(),
    helpers: new Set(),
    modules: new Set(),
    matchers: new Set(),
    remembers: false,
  };
  const visit = (node: Statement | Code): void => {
    if (!isNode(node as Code)) return;
    const known = node as Statement | Extract<Code, { is: string }>;
    if ('do' in known) {
      if (known.do === 'assert') needs.matchers.add(known.matcher);
    } else if (known.is === 'tab') needs.tabs.add(known.name);
    else if (known.is === 'state') needs.states.add(known.name);
    else if (known.is === 'fixture') needs.fixtures.add(known.name);
    else if (known.is === 'helper') needs.helpers.add(known.name);
    else if (known.is === 'custom') needs.modules.add(known.module);
    else if (known.is === 'remembered') needs.remembers = true;
    ('do' in known ? partsOfStatement(known) : partsOf(known)).forEach(visit);
  };
  for (const action of actions) lower(action).forEach(visit);
  return needs;
}

function partsOfStatement(statement: Statement): (Statement | Code)[] {
  switch (statement.do) {
    case 'call':
    case 'repeat':
      return [statement.call];
    case 'assign':
      return [statement.to, statement.value];
    case 'if':
      return [statement.condition, ...statement.then];
    case 'assert':
      return [statement.subject, ...statement.args];
    case 'listen':
      return [statement.tab, ...statement.events.map(({ into }) => into), statement.during];
  }
}

function partsOf(code: Extract<Code, { is: string }>): (Statement | Code)[] {
  if ('args' in code) return code.is === 'method' ? [code.on, ...code.args] : code.args;
  if ('fields' in code) return Object.values(code.fields);
  if (code.is === 'join') return code.parts;
  if (code.is === 'list') return code.items;
  if (code.is === 'property') return [code.on];
  if (code.is === 'json') return [code.text];
  if (code.is === 'await' || code.is === 'thunk') return [code.call];
  return code.is === 'function' ? code.actions.flatMap(lower) : [];
}
