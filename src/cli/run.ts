import { Inputs, type HerculesFlags } from '../hercules/inputs.js';
import { countStatuses, failureIn, type RunReport } from '../report/run.js';
import { planOf, type RunFlags } from '../run/flags.js';
import { runProject } from '../run/run.js';
import { plural } from '../support/text.js';
import type { Arguments, Command } from './command.js';
import { withGithub } from './github.js';
import { tally, usageLines } from './summary.js';
import { inert, paint, placeText } from './terminal.js';

const MOST_REPORTS_NAMED = 4;

function runSummary({ scenarios, problems, model, reports }: RunReport, dryRun: boolean): string[] {
  const findings = scenarios.flatMap((scenario) => {
    const { title, spec, repairs = [], flaky } = scenario;
    const step = failureIn(scenario);
    if (step) return `  ${paint.red('✗')} ${placeText(step)}  ${inert(`${title}: ${step.error?.split('\n')[0]}`)}`;
    if (!flaky && repairs.length === 0) return [];
    const gist = flaky ? 'flaky' : `${plural(repairs.length, 'locator')} repaired in ${spec}`;
    return `  ${paint.yellow(flaky ? '?' : '✚')} ${placeText(scenario)}  ${inert(`${title}: ${gist}`)}`;
  });
  const more = reports.length > MOST_REPORTS_NAMED ? ` and ${reports.length - MOST_REPORTS_NAMED} more` : '';
  return [
    '',
    tally(countStatuses(scenarios)),
    ...findings,
    ...problems.map((problem) => paint.red(inert(problem))),
    ...usageLines({ usage: model }),
    ...(dryRun ? ['Dry run: nothing was written.'] : []),
    ...(reports.length > 0 ? [`Reports: ${inert(reports.slice(0, MOST_REPORTS_NAMED).join(', '))}${more}`] : []),
  ];
}

export const run: Command = (args, invocation) =>
  withGithub(invocation, async () => {
    const flags = args as Arguments & RunFlags & HerculesFlags;
    const inputs = new Inputs(invocation.settings.root, flags, invocation.env);
    const report = inputs.isHercules(args.paths.length > 0)
      ? await (await import('../hercules/hercules.js')).runHercules(args.paths, flags, inputs, invocation)
      : await runProject(...planOf(args.paths, flags, invocation));
    invocation.observer.print(...runSummary(report, invocation.settings.dryRun));
    return report;
  });
