import { checkProject } from '../compile/check.js';
import { compileProject } from '../compile/compile.js';
import { InputError } from '../support/errors.js';
import type { Command } from './command.js';
import { checkSummary, compileSummary } from './compile-summary.js';

export const run: Command = async ({ paths, check, watch }, invocation) => {
  if (watch && check) throw new InputError('--watch and --check do not go together.');
  if (watch) return (await import('./watch.js')).watch(paths, invocation);
  const outcome = await (check ? checkProject : compileProject)(paths, invocation);
  invocation.observer.print(...(check ? checkSummary(outcome) : compileSummary(outcome, invocation.settings.dryRun)));
  return outcome;
};
