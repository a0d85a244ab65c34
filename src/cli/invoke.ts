import path from 'node:path';
import { loadSettings } from '../config/load.js';
import type { Report } from '../report/json.js';
import { emptyOutcome } from '../report/outcome.js';
import { InputError, messageOf } from '../support/errors.js';
import { writeAtomic } from '../support/files.js';
import type { Arguments, Command } from './command.js';
import { Terminal } from './terminal.js';

const INTERRUPTED = 130;

/** The first signal asks for a clean stop, which keeps finished work. A second ends the process at once. */
function signalOfInterrupts(): AbortSignal {
  const controller = new AbortController();
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.on(name, () => (controller.signal.aborted ? process.exit(INTERRUPTED) : controller.abort()));
  }
  return controller.signal;
}

/** Runs one command, turns whatever stops it into a message, and returns its exit code. */
export async function invoke(
  load: () => Promise<{ run: Command }>,
  args: Arguments,
  stream: NodeJS.WriteStream,
): Promise<number> {
  const observer = new Terminal(stream);
  const signal = signalOfInterrupts();
  let result: Awaited<ReturnType<Command>> = emptyOutcome(2);
  let error: Report['error'];
  try {
    const [{ run }, settings] = await Promise.all([load(), loadSettings(args, process.cwd(), process.env)]);
    result = await run(args, { settings, env: process.env, observer, signal });
  } catch (thrown) {
    if (!signal.aborted) observer.fail(thrown);
    error = { message: messageOf(thrown), ...(thrown instanceof InputError && { ...thrown.place, hint: thrown.hint }) };
  }
  if (signal.aborted) observer.announce('Interrupted. What had finished is kept.');
  const exitCode = signal.aborted ? INTERRUPTED : result.exitCode;
  if (args.json === undefined) return exitCode;
  try {
    const report = 'version' in result ? result : (await import('../report/json.js')).reportOf(result);
    writeAtomic(path.resolve(args.json), `${JSON.stringify({ ...report, exitCode, error }, null, 2)}\n`, args.json);
    return exitCode;
  } catch (thrown) {
    observer.fail(thrown);
    return 2;
  }
}
