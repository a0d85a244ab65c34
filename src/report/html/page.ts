import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { describeUsage } from '../../models/meter.js';
import { plural } from '../../support/text.js';
import { markup, Markup } from '../markup.js';
import { byFeature, countStatuses, headlineOf, STATUSES, type RunReport, type RunScenario } from '../run.js';
import type { Media } from './media.js';
import { diffBlock, duration, scenarioCard } from './scenario.js';

/** With more failures than this, the list of their causes is the better overview. */
const MOST_OPEN = 5;

const asset = (name: string): string =>
  fs.readFileSync(new URL(`../../../templates/report/${name}`, import.meta.url), 'utf8').replaceAll('\r', '');

/** One page that needs no other file and no network. Only its filters need JavaScript. */
export function printHtml(report: RunReport, media: Media): string {
  const { scenarios, problems, changes, model, startedAt, ms } = report;
  const script = asset('report.js');
  const hash = createHash('sha256').update(script).digest('base64');
  const counts = countStatuses(scenarios);
  const isOpen = ({ status }: RunScenario): boolean =>
    scenarios.length === 1 || (status === 'failed' && counts.failed <= MOST_OPEN);
  const features = byFeature(scenarios).map(
    (group) =>
      markup`<section class="feature"><h2>${group[0].feature} <span class="facts">${group[0].file}</span></h2>\n${group.map((scenario) => scenarioCard(scenario, media, isOpen(scenario)))}</section>\n`,
  );
  const diffs = changes.map(
    ({ spec, diff, written }) =>
      markup`<details class="change"><summary>${written ? 'Changed' : 'Not written'}: ${spec}</summary>${diffBlock(diff.trimEnd().split('\n'))}</details>`,
  );
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="generator" content="gen-e2e report 1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data: file: 'self'; media-src data: file: 'self'; style-src 'unsafe-inline'; script-src 'sha256-${hash}'">
<title>${headlineOf(report)} · gen-e2e</title>
<style>${new Markup(asset('report.css'))}</style>
</head>
<body>
<header>
<p class="facts">gen-e2e · <time datetime="${startedAt}">${startedAt.slice(0, 16).replace('T', ' ')} UTC</time> · ${duration(ms)} · ${model.calls > 0 ? describeUsage(model) : 'no model calls'}</p>
<h1>${headlineOf(report)}</h1>
<div class="bar">${STATUSES.map((status) => counts[status] > 0 && markup`<span class="${status}" style="flex:${counts[status]}"></span>`)}</div>
${problems.map((problem) => markup`<div class="failure"><pre>${problem}</pre></div>`)}
${media.linked > 0 && markup`<p class="remark">To keep this page small, it shows ${plural(media.linked, 'file')} from the folder of proofs.</p>`}
</header>
${scenarios.length > 0 && filters(scenarios)}
<main>
${features}<p id="nothing" class="facts" hidden>No scenario matches.</p>
${diffs.length > 0 && markup`<section><h2>Healed specs</h2>${diffs}</section>`}
</main>
<dialog id="viewer" aria-label="Screenshot"><img alt=""><p></p></dialog>
<script>${new Markup(script)}</script>
</body>
</html>
`.source;
}

function filters(scenarios: RunScenario[]): Markup {
  const counts = Object.entries(countStatuses(scenarios)).filter(([, count]) => count > 0);
  const tags = [...new Set(scenarios.flatMap((scenario) => scenario.tags))].sort();
  const choice = (value: string, count: number): Markup =>
    markup`<label class="choice"><input type="radio" name="status" value="${value}" ${value === 'all' && 'checked'}><span>${value} <b>${count}</b></span></label>`;
  return markup`<form id="filters" hidden>
<div role="radiogroup" aria-label="Status">${choice('all', scenarios.length)}${counts.map(([status, count]) => choice(status, count))}</div>
<select name="tag" aria-label="Tag" ${tags.length === 0 && 'hidden'}><option value="">All tags</option>${tags.map((tag) => markup`<option value="${JSON.stringify(tag)}">${tag}</option>`)}</select>
<input type="search" name="words" aria-label="Search" placeholder="Search">
<label class="toggle"><input type="checkbox" name="code" checked> Code</label>
</form>`;
}
