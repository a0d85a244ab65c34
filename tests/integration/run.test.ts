import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { account } from '../../examples/shop/settings.js';
import { startShop } from '../../examples/shop/shop.js';
import { run } from '../run/support.js';
import { repository, UserProject } from '../support/project.js';
import { linkDrivers, startPostgres } from './tools.js';

const project = new UserProject({
  'features/orders.feature': fs.readFileSync(`${repository}examples/sql/orders.feature`, 'utf8'),
  'features/shelf.feature': 'Feature: Shelf\nScenario: Shelf\nGiven I am on "/"\nThen I should see "Clay Pot"\n',
});
// The project's own node_modules is a link, so the drivers go in the folder above it. The shop looks where it runs.
linkDrivers(path.dirname(project.dir));
const cwd = process.cwd();
process.chdir(project.dir);
const postgres = await startPostgres();
const shop = await startShop({ database: postgres.url });
afterAll(async () => {
  process.chdir(cwd);
  await shop.close();
  await postgres.stop();
});

const runWith = (database: string, ...flags: string[]) =>
  run(project, ['--base-url', shop.url, ...flags], {
    env: { SHOP_PASSWORD: account.password, DATABASE_URL: database },
  });

test('an order is made by API, shipped on the page and found by SQL, on video', async () => {
  const { code, output, report } = await runWith(postgres.url, '--proofs');
  expect(code, output).toBe(0);
  const { videos, network } = report.scenarios[0]!;
  const probe = ['-v', 'error', '-show_entries', 'stream=codec_name', '-of', 'csv=p=0', project.path(videos![0]!)];
  expect(execFileSync('ffprobe', probe, { encoding: 'utf8' }).trim()).toMatch(/^vp[89]$/);
  expect(JSON.parse(project.read(network!)).requests[0]).toMatchObject({ type: 'api', method: 'POST', status: 201 });
  expect(project.read('gen-e2e-report/index.html')).toContain('src="data:video/webm;base64,');
  expect(JSON.stringify(project.files('gen-e2e-report'))).not.toContain(account.password);
});

test('a dead database fails its own scenario only', async () => {
  const dead = await startPostgres();
  await dead.stop();
  const { code, output, report, failures } = await runWith(dead.url);
  expect([code, ...report.scenarios.map(({ status }) => status)], output).toEqual([2, 'failed', 'passed']);
  expect(Object.values(failures)[0]).toMatchObject({
    text: expect.stringContaining('SELECT status'),
    reason: 'environment',
    error: expect.stringContaining('PostgreSQL cannot be reached'),
  });
});
