import fs from 'node:fs';
import { pathToFileURL } from 'node:url';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { annotationsOf, printJobSummary } from '../../src/report/github.js';
import { Media } from '../../src/report/html/media.js';
import { printHtml } from '../../src/report/html/page.js';
import { printJunit } from '../../src/report/junit.js';
import type { RunReport, RunScenario, RunStep } from '../../src/report/run.js';
import { sharedBrowser } from '../support/browser.js';
import { UserProject } from '../support/project.js';

const ODD = `</script><img src=x onerror="document.title='ran'">]]> & ' %0A\u0007\u001b[31m\ud800\n\n::error::x ${'w'.repeat(90)}`;
const SHOWN = ODD.replace('\u0007\u001b', '␇␛').replace('\ud800', '\ufffd');

const project = new UserProject();
for (const name of ['a', 'b'])
  project.write({ [`proofs/${name} #.png`]: PNG.sync.write(new PNG({ width: 1280, height: 720 })) });

const step = (more: Partial<RunStep> = {}): RunStep => ({
  ...{ keyword: 'When ', text: 'I pay', file: 'a,b.feature', line: 3, status: 'passed', code: [ODD], ms: 5 },
  ...more,
});
const scenario = (title: string, more: Partial<RunScenario> = {}): RunScenario => ({
  ...{ title, feature: ODD, file: 'a,b.feature', line: 2, spec: 'a.spec.ts', tags: [], compiled: false, ms: 1500 },
  ...{ status: 'passed', steps: [step()] },
  ...more,
});
const failing = {
  status: 'failed',
  reason: 'false',
  text: ODD,
  error: ODD,
  hint: ODD,
  table: [[ODD]],
} satisfies Partial<RunStep>;
const model = { calls: 2, inputTokens: 100, outputTokens: 10, cost: 0.25 };
const report: RunReport = {
  ...{ version: 1, exitCode: 1, startedAt: '2030-01-02T03:04:05.000Z', ms: 6000, model, reports: [], problems: [] },
  changes: [{ spec: ODD, diff: ODD, written: true }],
  scenarios: [
    scenario('Fine', { tags: ['@smoke'], model, steps: [step({ screenshot: 'proofs/a #.png' })] }),
    scenario(ODD, {
      status: 'failed',
      tags: ['@smoke', '@"<i>'],
      steps: [step({ ...failing, screenshot: 'proofs/b #.png' })],
    }),
    scenario('Down', { status: 'failed', steps: [step({ status: 'failed', reason: 'environment', error: 'No app' })] }),
    scenario('Mended', {
      status: 'healed',
      steps: [step({ status: 'healed' })],
      repairs: [{ step: 'When I pay', line: 9, old: ODD, new: 'now', evidence: [ODD] }],
    }),
    scenario('Later', { status: 'skipped', warnings: [ODD] }),
  ],
};

const browser = await sharedBrowser();

async function open(budget?: number) {
  const file = project.path(`out/report-${budget}.html`);
  project.write({
    [`out/report-${budget}.html`]: printHtml(report, new Media(project.dir, file, report.scenarios, budget)),
  });
  const page = await browser.newPage({ viewport: { width: 360, height: 700 } });
  const files: string[] = [];
  page.on('request', (request) => files.push(request.url()));
  await page.goto(pathToFileURL(file).href);
  return { page, files };
}

test('JUnit is well-formed, counts each kind, and keeps text as text', async () => {
  const page = await browser.newPage();
  const parsed = await page.evaluate((xml) => {
    const all = [...new DOMParser().parseFromString(xml, 'text/xml').querySelectorAll('*')];
    return all.map(({ tagName, attributes }) => ({
      tagName,
      ...Object.fromEntries([...attributes].map((each) => [each.name, each.value])),
    }));
  }, printJunit(report));
  const named = (name: string) => parsed.filter(({ tagName }) => tagName === name);
  expect(named('parsererror')).toEqual([]);
  expect(named('testsuite')).toMatchObject([
    { name: SHOWN, tests: '5', failures: '1', errors: '1', skipped: '1', time: '7.500' },
  ]);
  expect(named('testcase')[1]).toMatchObject({ name: SHOWN });
  expect(named('property')).toContainEqual({ tagName: 'property', name: 'model.totalTokens', value: '110' });
  expect(named('property')).toContainEqual({ tagName: 'property', name: 'model.cost', value: '0.250000' });
});

test('the HTML report needs no other file, fits a phone, and keeps text as text', async () => {
  const { page, files } = await open();
  await page.locator('details').evaluateAll((all) => all.forEach((each) => each.setAttribute('open', '')));
  expect(await page.locator('.title').nth(1).textContent()).toBe(SHOWN);
  expect(await page.locator('img[src="x"], i').count()).toBe(0);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await page.locator('.shot').last().click();
  await expect
    .poll(() => page.locator('dialog[open] img').evaluate((img: HTMLImageElement) => img.naturalWidth))
    .toBe(1280);
  expect(files.filter((url) => !url.startsWith('data:'))).toEqual([page.url()]);
});

test('it filters by status, tag and words', async () => {
  const { page } = await open();
  const titles = () => page.locator('.title:visible').allTextContents();
  await page.getByLabel('Tag').selectOption({ label: '@smoke' });
  expect(await titles()).toEqual(['Fine', SHOWN]);
  await page.getByRole('radiogroup').getByText('failed').click();
  expect(await titles()).toEqual([SHOWN]);
  await page.getByLabel('Tag').selectOption({ label: 'All tags' });
  await page.getByLabel('Search').fill('DOWN');
  expect(await titles()).toEqual(['Down']);
});

test("past its budget it links to pictures, and a failure's is the last to go", async () => {
  const { page } = await open(fs.statSync(project.path('proofs/a #.png')).size);
  const sources = await page.locator('.shot img').evaluateAll((all) => all.map((img) => img.getAttribute('src')));
  expect(sources).toEqual(['../proofs/a%20%23.png', expect.stringMatching(/^data:image\/png/)]);
  await page.getByText('Fine').click();
  await expect
    .poll(() =>
      page
        .locator('.shot img')
        .first()
        .evaluate((img: HTMLImageElement) => img.naturalWidth),
    )
    .toBe(1280);
});

test("GitHub's annotations and summary keep text as text", () => {
  const annotations = annotationsOf(report, (file) => `e2e/${file}`);
  expect(annotations.map((line) => line.split(' ')[0])).toEqual(['::error', '::error', '::warning']);
  expect(annotations[0]).toMatch(/^::error file=e2e\/a%2Cb\.feature,line=3,title=[^:,\n]+::When .* %250A.*$/);
  const lines = printJobSummary(report).split('\n').filter(Boolean);
  expect(lines).toEqual([
    '## gen-e2e: 2 failed, 1 healed, 1 passed, 1 skipped',
    expect.stringMatching(/^<table>(<\/?t[rdh]>|[^<>])*<\/table>$/),
    '2 model calls, 100 tokens in, 10 out, $0.2500.',
  ]);
});
