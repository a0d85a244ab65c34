// What an Action is lowered to: the calls that the executor makes and that every target prints.
import type { Action } from './action.js';
import type { HelperName } from './helper-index.js';

export type Code =
  | string
  | number
  | boolean
  | RegExp
  | { is: 'tab'; name: string }
  | { is: 'state'; name: State }
  | { is: 'fixture'; name: string }
  | { is: 'remembered'; name: string }
  | { is: 'join'; parts: Code[] }
  | { is: 'list'; items: Code[] }
  /** Python spells `options` as keyword arguments, and `data` as a dictionary. */
  | { is: 'options' | 'data'; fields: Record<string, Code> }
  | { is: 'property'; on: Code; name: string }
  | { is: 'json'; text: Code }
  | { is: 'function'; actions: Action[] }
  /** A call that its receiver makes. */
  | { is: 'thunk'; call: Call }
  /** Only ever a statement's whole expression. */
  | { is: 'await'; call: Call }
  | Call;

export type Call = { args: Code[]; waits?: Waits } & (
  | { is: 'method'; on: Code; name: string }
  | { is: 'helper'; name: HelperName }
  | { is: 'custom'; module: string; name: string }
);

/** The call takes a `timeout` option. A spec leaves that to its config; the executor supplies it. */
export type Waits = 'element' | 'network';

/** What one step leaves for later steps of its test. */
export type State = 'runId' | 'dialogs' | 'download' | 'fileChooser' | 'response' | 'rows';

export type Variable = Extract<Code, { is: 'tab' | 'state' | 'remembered' }>;

export interface Assertion {
  do: 'assert';
  /** `page` matchers retry by themselves, `poll` computes the subject again and again, `once` does neither. */
  how: 'page' | 'poll' | 'once';
  subject: Code;
  matcher: string;
  args: Code[];
  negated: boolean;
}

export interface Listening {
  do: 'listen';
  tab: Code;
  events: { event: 'page' | 'download' | 'filechooser'; into: Variable }[];
  during: Call;
}

export type Statement =
  | { do: 'call'; call: Call }
  | { do: 'assign'; to: Variable; value: Code }
  | { do: 'if'; condition: Code; then: Statement[] }
  | { do: 'repeat'; times: number; call: Call }
  | Assertion
  | Listening;

export const tab = (name = 'page'): Variable => ({ is: 'tab', name });
export const state = (name: State): Variable => ({ is: 'state', name });
export const list = (items: Code[]): Code => ({ is: 'list', items });
export const data = (fields: Record<string, Code>): Code => ({ is: 'data', fields });
export const property = (on: Code, name: string): Code => ({ is: 'property', on, name });
export const method = (on: Code, name: string, ...args: Code[]): Call => ({ is: 'method', on, name, args });
export const helper = (name: HelperName, ...args: Code[]): Call => ({ is: 'helper', name, args });
export const waiting = (call: Call, waits: Waits = 'element'): Call => ({ ...call, waits });
export const awaited = (call: Call): Code => ({ is: 'await', call });
export const run = (call: Call): Statement => ({ do: 'call', call });
export const assign = (to: Variable, value: Code): Statement => ({ do: 'assign', to, value });

/** To spread into a call's arguments: nothing, if no option is set. */
export function options(all: Record<string, Code | undefined>): Code[] {
  const set = Object.entries(all).filter((entry): entry is [string, Code] => entry[1] !== undefined);
  return set.length > 0 ? [{ is: 'options', fields: Object.fromEntries(set) }] : [];
}

/** `matcher` may begin with "not.". */
export function assert(how: Assertion['how'], subject: Code, matcher: string, ...args: Code[]): Assertion {
  return {
    do: 'assert',
    how,
    subject,
    matcher: matcher.replace('not.', ''),
    args,
    negated: matcher.startsWith('not.'),
  };
}

export function negate(assertion: Assertion, negated: boolean | undefined): Assertion {
  return negated ? { ...assertion, negated: !assertion.negated } : assertion;
}

export function isNode(code: Code | undefined): code is Exclude<Code, string | number | boolean | RegExp> {
  return typeof code === 'object' && !(code instanceof RegExp);
}
