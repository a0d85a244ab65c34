import path from 'node:path';
import { healProject } from '../heal/heal.js';
import { healReportOf, type HealOutcome } from '../heal/result.js';
import { countVerdicts, newWordings, printSummary, standingRepairs, unrepaired, VERDICTS } from '../heal/summary.js';
import { failedStepOf } from '../report/outcome.js';
import { writeAtomic } from '../support/files.js';
import { plural } from '../support/text.js';
import type { Command } from './command.js';
import { tally, usageLines } from './summary.js';
import { inert, paint, placeText } from './terminal.js';

function diffLines(diff: string): string[] {
  const colours: Record<string, (text: string) => string> = { '+': paint.green, '-': paint.red, '@': paint.dim };
  return [
    '',
    ...inert(diff.replaceAll('\r', ''))
      .trimEnd()
      .split('\n')
      .map((line) => colours[line.charAt(0)]?.(line) ?? line),
  ];
}

function section(title: string, lines: string[]): string[] {
  return lines.length > 0 ? ['', paint.bold(title), ...lines.map((line) => `  ${line}`)] : [];
}

function healSummary(outcome: HealOutcome, dryRun: boolean): string[] {
  const evidence = standingRepairs(outcome).map(
    ({ spec, line, target, evidence: reasons }) =>
      `${placeText({ file: spec, line })}  ${inert(`${target}: ${reasons.join(', ')}`)}`,
  );
  const wordings = newWordings(outcome).map(({ place, text }) => `${placeText(place)}  ${inert(text)}`);
  const verdicts = unrepaired(outcome).map((result) => {
    const { step = result.scenario, failure } = failedStepOf(result) ?? {};
    const cause = failure?.message.split('\n')[0] ?? result.warnings.join(' ');
    const withheld =
      result.verdict !== 'repaired' && result.repairs.length > 0
        ? ` (${plural(result.repairs.length, 'repair')} not written)`
        : '';
    return `${paint.red(VERDICTS[result.verdict!])}  ${placeText(step)}  ${inert(`${result.scenario.title}: ${cause}${withheld}`)}`;
  });
  return [
    ...outcome.changes.flatMap(({ diff }) => diffLines(diff)),
    ...section('Evidence', evidence),
    ...section('Suggested wording', wordings),
    ...section('Verdicts', verdicts),
    '',
    tally(countVerdicts(outcome)),
    ...usageLines(outcome),
    ...(dryRun ? ['Dry run: nothing was written.'] : []),
  ];
}

export const run: Command = async ({ paths, summary }, invocation) => {
  const outcome = await healProject(paths, invocation);
  invocation.observer.print(...healSummary(outcome, invocation.settings.dryRun));
  if (typeof summary === 'string') writeAtomic(path.resolve(summary), printSummary(outcome), summary);
  return healReportOf(outcome);
};
