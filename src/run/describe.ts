import { reportScenario } from '../report/json.js';
import type { RunScenario, RunStep } from '../report/run.js';
import type { Passes } from './passes.js';

/** One scenario as the reports show it, still without its proofs. */
export function describe({ result, files, compiled }: Passes['results'][number]): RunScenario {
  const reported = reportScenario(result);
  const steps = result.steps.map(({ step: { keyword, file, table, docString }, ms }, index): RunStep => {
    const own = reported.steps[index]!;
    return { ...own, code: result.code?.[index]?.map(onOneLine) ?? own.code, keyword, file, table, docString, ms };
  });
  return {
    ...reported,
    feature: files.planned.feature.name || reported.file,
    status: result.isSkipped ? 'skipped' : result.status,
    compiled,
    ms: steps.reduce((sum, { ms }) => sum + ms, 0),
    steps,
    flaky: result.verdict === 'flaky' || undefined,
    // Those of a scenario that failed all the same were not written.
    repairs: result.status === 'healed' ? result.repairs : undefined,
  };
}

/** A statement that the spec's formatter broke up. A report wraps lines to its own width. */
function onOneLine(statement: string): string {
  if (statement.includes('//')) return statement;
  return statement.replace(/(?<=\()\n\s*|,?\n\s*(?=\))|\n\s*(?=\.)/g, '').replace(/\n\s*/g, ' ');
}
