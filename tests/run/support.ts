import type { RunReport } from '../../src/report/run.js';
import type { RunOptions, UserProject } from '../support/project.js';

/** `gen-e2e run <args>`. `statuses` and `failures` are by title. */
export async function run(project: UserProject, args: string[] = [], options?: RunOptions) {
  const finished = await project.genE2e(['run', ...args], options);
  const report = finished.report as unknown as RunReport;
  const byTitle = <T>(pick: (scenario: RunReport['scenarios'][number]) => T) =>
    Object.fromEntries(report.scenarios.map((scenario) => [scenario.title, pick(scenario)]));
  return {
    ...finished,
    report,
    statuses: byTitle(({ status }) => status),
    failures: byTitle(({ steps }) => steps.find(({ status }) => status === 'failed')),
  };
}
