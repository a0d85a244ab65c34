import { countStatuses, failureIn, type RunReport } from '../report/run.js';
import { planOf, type RunFlags } from '../run/flags.js';
import { runProject } from '../run/run.js';
import type { Command } from './command.js';
import { withGithub } from './github.js';
import { tally, usageLines } from './summary.js';
import { inert, paint, placeText } from './terminal.js';

const MOST_REPORTS_NAMED = 4;

function runSummary({ scenarios, problems, model, reports }: RunReport, dryRun: boolean): string[] {
  const findings = scenarios.flatMap((scenario) => {
    const { title, spec, repairs = [] } = scenario;
    const step = failureIn(scenario);
    if (step) return `  ${paint.red('✗')} ${placeText(step)}  ${inert(`${title}: ${step.error?.split('\n')[0]}`)}`;
    return repairs.map(
      ({ line, old, new: now }) =>
        `  ${paint.yellow('✚')} ${placeText({ file: spec, line })}  ${inert(`${old} → ${now}`)}`,
    );
  });
  const more = reports.length > MOST_REPORTS_NAMED ? ` and ${reports.length - MOST_REPORTS_NAMED} more` : '';
  return [
    '',
    tally(countStatuses(scenarios)),
    ...new Set(findings),
    ...problems.map((problem) => paint.red(inert(problem))),
    ...usageLines({ usage: model }),
    ...(dryRun ? ['Dry run: nothing was written.'] : []),
    ...(reports.length > 0 ? [`Reports: ${inert(reports.slice(0, MOST_REPORTS_NAMED).join(', '))}${more}`] : []),
  ];
}

export const run: Command = (args, invocation) =>
  withGithub(invocation, async () => {
    const report = await runProject(...planOf(args.paths, args as RunFlags, invocation));
    invocation.observer.print(...runSummary(report, invocation.settings.dryRun));
    return report;
  });
