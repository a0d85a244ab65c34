import type { ModelSettings } from '../../config/settings.js';
import type { ModelRequest } from '../model.js';

/** Everything that a client may use. It reads nothing else, from the environment least of all. */
export interface Endpoint {
  model: string;
  url: string;
  /** The provider's own service, rather than a compatible server. */
  official: boolean;
  key: string;
  headers: Record<string, string>;
  apiVersion: string | undefined;
  constrain: NonNullable<ModelSettings['constrain']>;
  /** The user's own fields, added to each request. */
  params: Record<string, unknown>;
  fetch: typeof fetch;
}

export interface Tokens {
  /** Cached ones included. */
  input: number;
  cached: number;
  output: number;
}

export interface Completion {
  text: string;
  truncated: boolean;
  /** Part of the output allowance went on thinking. */
  thought: boolean;
  /** Undefined when the server does not count. */
  tokens: Tokens | undefined;
}

export interface Client {
  /** May turn true with the first answer, which tells what the server is. */
  readonly takesGrammar?: boolean;
  /** One request, never retried. */
  complete(request: ModelRequest, signal: AbortSignal): Promise<Completion>;
  /** Gives up the parameter that a rejection complains of. False when there is none to give up. */
  adapt(complaint: string): boolean;
}

export interface Provider {
  /** The variable that holds the key. It is sent only to a host that `hosts` matches. */
  keyVariable: string;
  hosts: RegExp;
  defaultUrl?: string;
  connect(endpoint: Endpoint): Promise<Client>;
}

/** The SDKs' constructors read addresses, headers and logging from variables that no option turns off. */
export function withoutEnvironment<T>(construct: () => T): T {
  const { env } = process;
  process.env = {};
  try {
    return construct();
  } finally {
    process.env = env;
  }
}

/** Removes from `parameters` the first one that the complaint names. */
export function dropNamed<T extends string>(parameters: Set<T>, signs: Record<T, RegExp>, complaint: string): boolean {
  const named = [...parameters].find((parameter) => signs[parameter].test(complaint));
  return named !== undefined && parameters.delete(named);
}
