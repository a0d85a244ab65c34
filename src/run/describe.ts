import { reportOf } from '../report/json.js';
import { emptyOutcome } from '../report/outcome.js';
import type { RunScenario, RunStep } from '../report/run.js';
import type { Passes } from './passes.js';

/** One scenario as the reports show it, still without its proofs. */
export function describe({ result, files, compiled }: Passes['results'][number]): RunScenario {
  const reported = reportOf({ ...emptyOutcome(), scenarios: [result] }).scenarios[0]!;
  const steps = result.steps.map(({ step: { keyword, file, table, docString }, ms }, index): RunStep => {
    const own = reported.steps[index]!;
    return { ...own, code: result.code?.[index] ?? own.code, keyword, file, table, docString, ms };
  });
  return {
    ...reported,
    feature: files.planned.feature.name || reported.file,
    status: result.isSkipped ? 'skipped' : result.status,
    compiled,
    ms: steps.reduce((sum, { ms }) => sum + ms, 0),
    steps,
    // Those of a scenario that failed all the same were not written.
    repairs: result.status === 'healed' ? result.repairs : undefined,
  };
}
