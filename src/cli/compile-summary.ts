import type { Outcome, Reported } from '../report/outcome.js';
import { failureList, tally, usageLines, variableLines } from './summary.js';
import { inert, paint } from './terminal.js';

const MOST_SPECS_NAMED = 5;

const hasFailed = ({ status }: Reported): boolean => status === 'failed';
const isUnchanged = (result: Reported): boolean =>
  !hasFailed(result) && result.steps.every(({ by, ms }) => by === 'cache' && ms === 0);

export function checkSummary(outcome: Outcome): string[] {
  const stale = outcome.scenarios.filter(hasFailed).length;
  const advice = outcome.exitCode === 0 ? [] : ['Run gen-e2e compile, and commit what it writes.'];
  return [tally({ current: outcome.scenarios.length - stale, stale }), ...failureList(outcome), ...advice];
}

export function compileSummary(outcome: Outcome, dryRun: boolean): string[] {
  const { scenarios } = outcome;
  const [failed, unchanged] = [scenarios.filter(hasFailed).length, scenarios.filter(isUnchanged).length];
  const blocked = new Set(outcome.specProblems?.flatMap(({ place }) => place?.file ?? []));
  const good = scenarios.filter((result) => !hasFailed(result) && !blocked.has(result.spec));
  const specs = [...new Set(good.map(({ spec }) => spec))];
  const named = specs.length > MOST_SPECS_NAMED ? `${specs[0]} and ${specs.length - 1} more` : specs.join(', ');
  return [
    '',
    tally({ compiled: scenarios.length - failed - unchanged, unchanged, failed }),
    ...failureList(outcome),
    ...[...blocked].map((spec) => `  ${paint.red('✗')} ${inert(spec)} was left as it is, because of a conflict.`),
    ...usageLines(outcome),
    ...(dryRun ? ['Dry run: nothing was written.'] : specs.length > 0 ? [`Specs: ${inert(named)}`] : []),
    ...variableLines(outcome),
  ];
}
