// Changes real pages at random and measures what heal makes of it. See docs/benchmarks/heal.md.
import http from 'node:http';
import { parseArgs } from 'node:util';
import { chromium } from '@playwright/test';
import { printChain } from '../../dist/actions/print.js';
import { findChromium } from '../corpus/workspace.mjs';
import { HARMLESS, REGRESSIONS, stepFor } from './changes.mjs';
import { installEdits } from './edits.mjs';
import { realPages } from './pages.mjs';
import { compile, HEALERS, passes, tryHealers } from './trial.mjs';

const { values: options } = parseArgs({
  options: {
    seeds: { type: 'string', default: '101' },
    each: { type: 'string', default: '2' },
    only: { type: 'string', default: '' },
    verbose: { type: 'boolean' },
  },
});

function randomFor(text) {
  let state = [...text].reduce((hash, letter) => Math.imul(hash ^ letter.charCodeAt(0), 16777619), 2166136261);
  const next = () => {
    state = (state + 0x6d2b79f5) | 0;
    const mixed = Math.imul(state ^ (state >>> 15), state | 1);
    return ((mixed ^ (mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61)) ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
  return { next, pick: (items) => items[Math.floor(next() * items.length)] };
}

const apply = (page, edits) =>
  page.evaluate((all) => all.every(([name, argument]) => window.edits[name](argument)), edits);

/** Up to `--each` changes of every kind on one page, for every seed. */
async function* changesOn(page, name) {
  const targets = (await page.evaluate(() => window.edits.survey())).filter(stepFor);
  const compiled = new Map();
  for (const seed of options.seeds.split(',')) {
    for (const [kind, change] of Object.entries({ ...HARMLESS, ...REGRESSIONS })) {
      if (!`${name} ${kind}`.match(options.only)) continue;
      const random = randomFor(`${seed} ${name} ${kind}`);
      const shuffled = targets.map((target) => [random.next(), target]).sort(([a], [b]) => a - b);
      let made = 0;
      for (const [, target] of shuffled) {
        const edits = made < Number(options.each) && change(target, random);
        const key = JSON.stringify([target.index, edits?.before]);
        if (!edits || compiled.get(key) === null) continue;
        await page.evaluate((index) => window.edits.restore(index), target.index);
        if (edits.before && !(await apply(page, edits.before))) continue;
        if (!compiled.has(key)) compiled.set(key, (await compile(page, stepFor(target))) ?? null);
        const subject = compiled.get(key);
        if (!subject || !(await apply(page, edits))) continue;
        made++;
        yield { kind, subject, edits };
      }
    }
  }
}

function printTable(title, kinds, trials, counts) {
  const rows = [...Object.keys(kinds), 'all'].map((kind) => {
    const made = trials.filter((trial) => (kind === 'all' ? trial.kind in kinds : trial.kind === kind));
    const broken = made.filter(({ results }) => results);
    return [
      kind,
      made.length,
      broken.length,
      ...Object.keys(HEALERS).map((healer) => counts(broken.map(({ results }) => results[healer]))),
    ];
  });
  const header = [title, 'changes', 'broke the line', ...Object.keys(HEALERS)];
  console.log([header, header.map(() => '-'), ...rows].map((row) => `| ${row.join(' | ')} |`).join('\n'), '\n');
}

const browser = await chromium.launch({ executablePath: findChromium() });
const pages = await realPages(browser);
let html;
const server = http.createServer((request, response) => {
  const isPage = request.headers['sec-fetch-dest'] === 'document';
  response.writeHead(isPage ? 200 : 404, {
    'content-type': 'text/html; charset=utf-8',
    'content-security-policy': "default-src 'self' data: 'unsafe-inline' 'unsafe-eval'",
  });
  response.end(isPage ? html : '');
});
await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));

const trials = [];
for (const saved of pages) {
  const page = await browser.newPage();
  page.setDefaultTimeout(300_000);
  if (options.verbose) console.log(`# ${saved.name}`);
  html = saved.html;
  await page.goto(`http://127.0.0.1:${server.address().port}${saved.path}`);
  await page.evaluate(installEdits);
  for await (const { kind, subject, edits } of changesOn(page, saved.name)) {
    const results = (await passes(page, subject, subject.chain))
      ? undefined
      : await tryHealers(page, subject, kind in REGRESSIONS);
    trials.push({ kind, results });
    if (!results && kind in REGRESSIONS && options.verbose)
      console.log(`unnoticed [${kind}] ${saved.name}: ${subject.step.text}`);
    for (const healer of results && options.verbose ? ['effect checked', 'nothing checked', 'no cache'] : []) {
      const { green, right, chain, why } = results[healer];
      const isMiss = kind in HARMLESS ? !right && (green || healer === 'effect checked') : green;
      if (isMiss)
        console.log(
          `${healer} [${kind}] ${saved.name}: ${subject.step.text} ${JSON.stringify(edits)}\n  ${chain ? printChain(chain) : '-'}: ${why}`,
        );
    }
  }
  await page.close();
}
await browser.close();
server.close();

const count = (results, test) => results.filter(test).length;
printTable('Harmless: repaired (wrong element)', HARMLESS, trials, (results) => {
  const [right, wrong] = [count(results, (each) => each.right), count(results, (each) => each.green && !each.right)];
  return `${right}, ${results.length ? ((100 * right) / results.length).toFixed(1) : '-'}% (${wrong})`;
});
printTable('Regression: healed away (tried, then withheld)', REGRESSIONS, trials, (results) => {
  const tried = count(results, (each) => each.acts && !each.green);
  return `${count(results, (each) => each.green)}${tried ? ` (${tried})` : ''}`;
});
