import { isNode, type Call, type Code } from './code.js';
import { HELPERS } from './helper-index.js';

/** The nodes whose value depends on the test that is running. */
export type Reference = Extract<Code, { is: 'tab' | 'state' | 'fixture' | 'remembered' | 'function' | 'custom' }>;

export interface Scope {
  resolve(reference: Reference): unknown;
  env(name: string): string;
  timeout: number;
}

type Callable = (...args: unknown[]) => unknown;

/** A page load or a request gets Playwright's usual time, however short the wait for an element is. */
const NETWORK_TIMEOUT = 30_000;

/** The value of an expression, or a promise of it. */
export function evaluate(code: Code, scope: Scope): unknown {
  if (!isNode(code)) return code;
  switch (code.is) {
    case 'join':
      return code.parts.map((part) => evaluate(part, scope)).join('');
    case 'list':
      return code.items.map((item) => evaluate(item, scope));
    case 'options':
    case 'data':
      return Object.fromEntries(Object.entries(code.fields).map(([name, field]) => [name, evaluate(field, scope)]));
    case 'property':
      return (evaluate(code.on, scope) as Record<string, unknown>)[code.name];
    case 'json':
      return JSON.parse(evaluate(code.text, scope) as string);
    case 'await':
      return evaluate(code.call, scope);
    case 'thunk':
      return () => evaluate(code.call, scope);
    case 'method':
      return (evaluate(code.on, scope) as Record<string, Callable>)[code.name]!(...argumentsOf(code, scope));
    case 'helper':
      if (code.name === 'env') return scope.env(code.args[0] as string);
      return (HELPERS[code.name] as Callable)(...argumentsOf(code, scope));
    case 'custom':
      return (scope.resolve(code) as Callable)(...argumentsOf(code, scope));
    default:
      return scope.resolve(code);
  }
}

function argumentsOf({ args, waits }: Call, scope: Scope): unknown[] {
  const values = args.map((arg) => evaluate(arg, scope));
  if (!waits) return values;
  const last = args.at(-1);
  const given = isNode(last) && last.is === 'options' ? (values.pop() as object) : {};
  return [
    ...values,
    { timeout: waits === 'network' ? Math.max(scope.timeout, NETWORK_TIMEOUT) : scope.timeout, ...given },
  ];
}
