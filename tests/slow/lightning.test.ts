import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { widgets } from '../../.ci/integration-cache.mjs';
import { runSteps } from '../support/live.js';
import type { Route } from '../support/site.js';

const folder = path.join(path.dirname(widgets), 'lightning');
const STYLES = 'node_modules/@salesforce-ux/design-system/assets/styles/salesforce-lightning-design-system.min.css';

const STEPS = [
  'I type "Ann Lee" into Full name',
  'I select "Red" from Colour',
  '"Red" should be selected in Colour',
  'I check Gift wrap',
  'I turn on Newsletter',
  'the Gift wrap checkbox should be checked',
  'I select "Large" as Size',
  'I pick 10 November 2031 from Delivery',
  'I type "Ring twice" into Notes',
  'I select "Ribbon" from Available',
  'I click Move selection to Chosen',
  'I choose "Archive" from the Actions menu',
  'I click the Products tab',
  'I check the checkbox in the "Lamp" row',
  'the Stock of "Lamp" should be "7"',
  'I click Show actions in the "Lamp" row',
  'I click Delete',
  'I click Save',
  'I should see "It cannot be undone."',
  'I click OK',
];
const DID = [
  ...['Ann Lee', 'Red', 'Gift wrap true', 'Newsletter true', 'Large', '2031-11-10', 'Ring twice', 'Ribbon', 'archive'],
  ...['selected Lamp', 'delete Lamp', 'saved true'],
];

function bundled(): Record<string, Route> {
  fs.cpSync(path.join(import.meta.dirname, 'lightning'), folder, { recursive: true });
  execFileSync('npm', ['install', '--ignore-scripts', '--no-audit', '--no-fund'], { cwd: folder });
  execFileSync(process.execPath, ['bundle.cjs'], { cwd: folder });
  const asset =
    (type: string, file: string): Route =>
    (_, response) =>
      response
        .writeHead(200, { 'content-type': `text/${type}; charset=utf-8` })
        .end(fs.readFileSync(path.join(folder, file)));
  return {
    '/': `<link rel="stylesheet" href="/app.css"><main></main>
      <script>process = { env: { NODE_ENV: 'production' } }</script><script src="/app.js"></script>`,
    '/app.js': asset('javascript', 'app.js'),
    '/app.css': asset('css', STYLES),
  };
}

test("Salesforce's Lightning base components are operated in plain words, live and on replay", async () => {
  const run = await runSteps(bundled(), STEPS, { settings: { timeout: 15_000 } });
  expect(run.failure, `${run.code}\n${run.results.find(({ failure }) => failure)?.step.text}`).toBeUndefined();
  await expect.poll(() => run.page.evaluate('log'), { timeout: 15_000 }).toEqual(DID);
  const replayed = await run.replay();
  await expect.poll(() => replayed.evaluate('log'), { timeout: 15_000 }).toEqual(DID);
});
