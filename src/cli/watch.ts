import type { Outcome } from '../report/outcome.js';
import { watchProject } from '../watch/watch.js';
import type { Invocation } from './command.js';
import { compileSummary } from './compile-summary.js';
import { paint } from './terminal.js';

/** `compile --watch`. It ends with Ctrl-C, and gives the last outcome. */
export function watch(paths: string[], invocation: Invocation): Promise<Outcome> {
  const { observer: terminal, settings } = invocation;
  return watchProject(paths, invocation, {
    compiled: (outcome) => terminal.print(...compileSummary(outcome, settings.dryRun)),
    failed: (error) => terminal.fail(error),
    waiting: () => terminal.print('', paint.dim('Watching for edits. Ctrl-C ends it.')),
  });
}
