import { describeUsage } from '../models/meter.js';
import { truncate } from '../support/text.js';
import { markup, printable, type Markup } from './markup.js';
import { explanationOf, failureIn, headlineOf, type RunReport, type RunScenario } from './run.js';

/** GitHub drops a summary of more than 1 MiB. */
const MOST_ROWS = 100;
const LONGEST_CELL = 400;

const asData = (text: string): string => printable(text).replace(/[%\n]/g, encodeURIComponent);
const asProperty = (text: string): string => asData(text).replace(/[:,]/g, encodeURIComponent);

export const problemAnnotation = (problem: string): string => `::error title=gen-e2e::${asData(problem)}`;

/** Workflow commands that mark each failed or healed step in its feature. `inRepository` maps a project path. */
export function annotationsOf({ scenarios, problems }: RunReport, inRepository: (file: string) => string): string[] {
  const marks = scenarios.flatMap(({ title, steps, status }) =>
    steps.flatMap((step) => {
      const where = `file=${asProperty(inRepository(step.file))},line=${step.line},title=${asProperty(title)}`;
      const text = step.keyword + step.text;
      if (step.status === 'failed') return `::error ${where}::${asData(`${text}\n${explanationOf(step)}`)}`;
      if (step.status !== 'healed' || status !== 'healed') return [];
      return `::warning ${where}::${asData(`Healed: ${text}\n${step.code.join('\n')}`)}`;
    }),
  );
  return [...problems.map(problemAnnotation), ...marks];
}

/** For `GITHUB_STEP_SUMMARY`. Each HTML block is one line, and inside it Markdown's own signs mean nothing. */
export function printJobSummary(report: RunReport): string {
  const { scenarios, problems, model } = report;
  const notable = scenarios.filter(({ status, flaky }) => status !== 'passed' || flaky);
  const table = markup`<table><tr><th>Status</th><th>Scenario</th><th>Step</th><th>Why</th></tr>${notable.slice(0, MOST_ROWS).map(row)}</table>`;
  const blocks = [
    `## gen-e2e: ${headlineOf(report)}`,
    ...problems.map((problem) => markup`<pre>${truncate(problem, 2_000)}</pre>`.source),
    ...(notable.length > 0 ? [table.source] : []),
    ...(notable.length > MOST_ROWS ? [`The HTML report has ${notable.length - MOST_ROWS} more.`] : []),
    model.calls > 0 ? `${describeUsage(model)}.` : 'No model was called.',
  ];
  return `\n${blocks.join('\n\n')}\n`;
}

function row(scenario: RunScenario): Markup {
  const { status, title, file, line, steps, repairs = [], warnings = [] } = scenario;
  const step = failureIn(scenario) ?? steps.find((each) => each.status === 'healed');
  const why = step?.error ?? [...repairs.map((repair) => `${repair.old} → ${repair.new}`), ...warnings].join('\n');
  const cells = [status, `${title} (${file}:${step?.line ?? line})`, step ? step.keyword + step.text : '', why];
  return markup`<tr>${cells.map((cell) => markup`<td>${truncate(cell, LONGEST_CELL)}</td>`)}</tr>`;
}
