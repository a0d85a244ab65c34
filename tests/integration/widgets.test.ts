import path from 'node:path';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { widgets } from '../../.ci/integration-cache.mjs';
import { runSteps } from '../support/live.js';

const FORM = [
  'I type "Ann Lee" into Full name',
  'I select "Red" from Colour',
  '"Red" should be selected in Colour',
  'I check Gift wrap',
  'I turn on Newsletter',
  'the Gift wrap checkbox should be checked',
];

const GALLERIES = [
  {
    file: 'mui.jsx',
    steps: [
      ...FORM,
      'I select "Bern" from City',
      'I set Volume to 40',
      'I pick 10 October 2030 from Delivery',
      'I click the Reviews tab',
      'the Reviews tab should be selected',
      'I click Actions',
      'I click Archive',
      'I click Archive in the dialog',
      'I should see "Order archived"',
    ],
    did: ['Ann Lee', 'Red', 'gift true', 'news true', 'Bern', 40, '2030-10-10', 'archived'],
  },
  {
    file: 'antd.jsx',
    steps: [
      ...FORM,
      'I select "Batch 70" from Batch',
      'I select "Large" as Size',
      'I pick 10 October 2030 from Delivery',
      'I set Volume to 14',
      'I upload "receipt.txt" to "Add receipt"',
      'I hover over More',
      'I click Export',
      'I check the checkbox in the "Lamp" row',
      'the Stock of "Lamp" should be "7"',
      'I click Delete in the "Lamp" row',
      'I click OK',
      'I should see "Removed"',
    ],
    did: [
      'Ann Lee',
      'Red',
      'true',
      'true',
      'Batch 70',
      'Large',
      '2030-10-10',
      14,
      'receipt.txt',
      'export',
      'selected Lamp',
      'deleted Lamp',
    ],
  },
  {
    file: 'shoelace.js',
    steps: [...FORM, 'I click Archive', 'I should see "It cannot be undone."', 'I click Archive'],
    did: ['Ann Lee', 'red', 'gift', 'news', 'archived'],
  },
  {
    file: 'editors.js',
    steps: [
      'I type "Hi there" into Notes',
      'I type "run(1)" into Script',
      'I type "select 1" into Query',
      'I type "5551234567" into Phone',
      'the Query field should contain "select 1"',
      'I click Save',
    ],
    did: ['Hi there', 'run(1)', 'select 1', '5551234567'],
  },
];

async function pageOf(file: string) {
  const { outputFiles } = await build({
    entryPoints: [path.join(import.meta.dirname, 'widgets', file)],
    nodePaths: [path.join(widgets, 'node_modules')],
    define: { 'process.env.NODE_ENV': '"production"' },
    jsx: 'automatic',
    bundle: true,
    write: false,
    outdir: '/',
  });
  const asset = (type: string) => (_, response) =>
    response
      .writeHead(200, { 'content-type': `text/${type}; charset=utf-8` })
      .end(outputFiles.find((output) => output.path.endsWith(type === 'css' ? 'css' : 'js'))?.text);
  const html =
    '<link rel="stylesheet" href="/app.css"><main></main><script>log = []; did = (what) => log.push(what)</script><script src="/app.js"></script>';
  return { '/': html, '/app.js': asset('javascript'), '/app.css': asset('css') };
}

test.each(GALLERIES)('$file is operated in plain words, live and on replay', async ({ file, steps, did }) => {
  const run = await runSteps(await pageOf(file), steps, {
    files: { 'receipt.txt': 'Paid' },
    settings: { timeout: 15_000 },
  });
  expect(run.failure, `${run.code}\n${run.results.find(({ failure }) => failure)?.step.text}`).toBeUndefined();
  expect(await run.page.evaluate('log'), run.code).toEqual(did);
  // Only a cell, whose column the step names, is found by its place.
  expect(run.code).not.toMatch(/(?<!'cell'\)\.)nth\(|css-|_r_|rc_/);
  const replayed = await run.replay();
  await expect.poll(() => replayed.evaluate('log'), { timeout: 15_000 }).toEqual(did);
});
