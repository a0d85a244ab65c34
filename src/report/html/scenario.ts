import { describeUsage } from '../../models/meter.js';
import { plural, truncate } from '../../support/text.js';
import { markup, type Content, type Markup } from '../markup.js';
import { failureIn, type Repair, type RunScenario, type RunStep, type Status } from '../run.js';
import type { Media } from './media.js';

const MOST_REQUESTS = 50;
const SIGNS: Record<Status, string> = { passed: '✓', healed: '✚', failed: '✕', skipped: '–' };
const REASONS: Record<NonNullable<RunStep['reason']>, string> = {
  false: 'The app did not do what the step says',
  'not-found': 'What the step names was not found',
  ambiguous: 'The step fits more than one thing',
  'not-understood': 'The step was not understood',
  replay: 'It passed once, but not when repeated',
  environment: 'Something that the test needs is out of order',
};

export function duration(ms: number): string {
  if (ms < 1000) return `${Math.round(ms)} ms`;
  return ms < 60_000 ? `${(ms / 1000).toFixed(1)} s` : `${Math.floor(ms / 60_000)} min ${Math.floor(ms / 1000) % 60} s`;
}

export function diffBlock(lines: string[]): Markup {
  const kinds: Record<string, string> = { '+': 'added', '-': 'removed' };
  return markup`<pre class="diff">${lines.map((line) => markup`<span class="${kinds[line.charAt(0)]}">${line}</span>`)}</pre>`;
}

const mark = (status: Status): Markup =>
  markup`<span class="mark ${status}" role="img" aria-label="${status}">${SIGNS[status]}</span>`;
const remarks = (texts: string[] = []): Content => texts.map((text) => markup`<p class="remark">${text}</p>`);

export function scenarioCard(scenario: RunScenario, media: Media, isOpen: boolean): Markup {
  const { title, status, tags, ms, steps, warnings, videos = [], network, trace, spec, repairs = [] } = scenario;
  const cause = gistOf(scenario);
  const repairsOf = ({ status, keyword, text }: RunStep): Repair[] =>
    repairs.filter(({ step }) => status === 'healed' && step === keyword + text);
  return markup`<details class="scenario" data-status="${status}" data-tags="${JSON.stringify(tags)}" ${isOpen && 'open'}>
<summary>${mark(status)}<span class="heading"><span class="title">${title}</span>${tags.map((tag) => markup` <span class="tag">${tag}</span>`)}${cause && markup`<span class="cause ${status}">${cause}</span>`}</span><span class="time">${duration(ms)}</span></summary>
<div class="body">
<p class="facts">${factsOf(scenario).join(' · ')}</p>
${remarks(warnings)}
<ol class="steps">${steps.map((step) =>
    stepItem(
      step,
      repairsOf(step).map((repair) => repairBox(repair, spec)),
      media,
    ),
  )}</ol>
${repairs.filter((repair) => !steps.some((step) => repairsOf(step).includes(repair))).map((repair) => repairBox(repair, spec))}
${videos.map((file) => markup`<video controls preload="none" aria-label="Video of the scenario" src="${media.sourceOf(file)}"></video>`)}
${network && requestList(network, media)}
${trace && markup`<p class="facts"><a href="${media.linkTo(trace)}">Playwright trace</a> (its secrets are not masked)</p>`}
</div>
</details>
`;
}

function gistOf(scenario: RunScenario): string | undefined {
  const { status, repairs = [], flaky, warnings = [] } = scenario;
  if (status === 'healed') return `${plural(repairs.length, 'locator')} repaired`;
  return flaky || status === 'skipped' ? warnings[0] : failureIn(scenario)?.error?.split('\n')[0];
}

function factsOf({ file, line, spec, status, compiled, model }: RunScenario): string[] {
  const how = status === 'skipped' ? [] : [`${compiled ? 'compiled into' : 'replayed from'} ${spec}`];
  return [`${file}:${line}`, ...how, ...(model ? [describeUsage(model)] : [])];
}

function stepItem(step: RunStep, repairs: Content, media: Media): Markup {
  const { status, keyword, text, table, docString, code, by, ms, screenshot, warnings = [], notes = [] } = step;
  return markup`<li class="step ${status}">${mark(status)}<div class="what">
<p class="words"><b>${keyword}</b>${text}${by === 'model' && markup` <span class="tag">model</span>`} <span class="time">${status !== 'skipped' && duration(ms)}</span></p>
${table && markup`<div class="scroll"><table>${table.map((row) => markup`<tr>${row.map((cell) => markup`<td>${cell}</td>`)}</tr>`)}</table></div>`}
${docString !== undefined && markup`<pre>${docString}</pre>`}
${code.length > 0 && markup`<pre class="code">${code.join('\n')}</pre>`}
${status === 'failed' && failureBox(step)}${repairs}${remarks([...warnings, ...notes])}
</div>${screenshot && markup`<button class="shot" type="button"><img loading="lazy" alt="The page after: ${keyword}${text}" src="${media.sourceOf(screenshot)}"></button>`}</li>
`;
}

function failureBox({ reason = 'false', error, candidates = [], hint, file, line }: RunStep): Markup {
  const offers = candidates.map(({ description, wording }, index) => {
    const isNew = wording !== candidates[index - 1]?.wording;
    return markup`<li>${description}${wording && isNew && markup`<br><span class="facts">Try: ${wording}</span>`}</li>`;
  });
  return markup`<div class="failure"><p><b>${REASONS[reason]}</b> <span class="facts">${file}:${line}</span></p><pre>${error}</pre>
${offers.length > 0 && markup`<p>The page offers:</p><ul>${offers}</ul>`}${hint && markup`<p>${hint}</p>`}</div>`;
}

function repairBox({ line, old, new: now, evidence }: Repair, spec: string): Markup {
  return markup`<div class="repair"><p><b>Healed</b> <span class="facts">${spec}:${line}</span></p>${diffBlock([`- ${old}`, `+ ${now}`])}<p class="facts">${evidence.join('; ')}</p></div>`;
}

interface Request {
  method: string;
  url: string;
  status?: number;
  error?: string;
}

function requestList(file: string, media: Media): Markup {
  const { requests } = JSON.parse(media.read(file).toString()) as { requests: Request[] };
  const hasFailed = ({ status = 0, error }: Request): boolean => status >= 400 || error !== undefined;
  const failed = requests.filter(hasFailed);
  const shown = new Set([...failed, ...requests].slice(0, MOST_REQUESTS + failed.length));
  const rows = requests
    .filter((request) => shown.has(request))
    .map(
      (request) =>
        markup`<tr class="${hasFailed(request) && 'failed'}"><td>${request.status ?? request.error ?? '…'}</td><td>${request.method}</td><td>${truncate(request.url, 200)}</td></tr>`,
    );
  return markup`<details class="network"><summary>${plural(requests.length, 'request')}${failed.length > 0 && `, ${failed.length} failed`}</summary><table>${rows}</table><p class="facts"><a href="${media.linkTo(file)}">The whole log, with headers</a></p></details>`;
}
