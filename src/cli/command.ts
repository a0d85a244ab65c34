import type { Context } from '../compile/project.js';
import type { Flags } from '../config/flags.js';
import type { Report } from '../report/json.js';
import type { Outcome } from '../report/outcome.js';
import type { RunReport } from '../report/run.js';
import type { Terminal } from './terminal.js';

/** One command's flags in camel case, and its arguments as `paths`. */
export type Arguments = Flags & { paths: string[]; json?: string } & Record<string, unknown>;

export interface Invocation extends Context {
  observer: Terminal;
  signal: AbortSignal;
}

/** What each command's file exports as `run`. It is loaded only when that command is given. */
export type Command = (args: Arguments, invocation: Invocation) => Promise<Outcome | Report | RunReport>;
