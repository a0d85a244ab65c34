import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { ServerResponse } from 'node:http';
import { chromium } from '@playwright/test';
import { expect, onTestFinished, test } from 'vitest';
import { executablePath } from '../support/browser.js';
import { UserProject } from '../support/project.js';
import { freePort } from '../support/site.js';
import { feature, notesApp, saving } from '../compile/app.js';

const FILES = {
  'a.feature': feature(
    '  Background:\n    Given I am on "/"\n',
    saving('A1'),
    `  @serial${saving('A2')}`,
    saving('A3'),
  ),
  'b.feature': feature(saving('B', 'b', '\n    When I type "Tulip-Anvil-93" into Password')),
  'c.feature': feature(saving('C', 'c', '\n    When I type "Otter-Spoon-17" into Password')),
};
/** With this, only a remote browser can work. */
const NO_LOCAL_BROWSER = { use: { launchOptions: { executablePath: '/no/such/browser' } } };
const written = (project: UserProject) => ({ ...project.files('generated'), ...project.files('cache') });

test('three shards against a browser over CDP give the bytes of one parallel run against run-server', async () => {
  const app = await notesApp();
  const whole = UserProject.at(app.url, FILES);
  const [serverPort, cdpPort] = [await freePort(), await freePort()];
  // It ends when its input does, so that is left open.
  const flags = ['--unsafe', '--host', '127.0.0.1', '--port', serverPort];
  const server = spawn(process.execPath, [whole.path('node_modules/@playwright/test/cli.js'), 'run-server', ...flags]);
  onTestFinished(() => void server.kill());
  await once(server.stdout, 'data');
  const one = await whole.genE2e([
    'compile',
    '.',
    '--no-verify',
    '--workers',
    '2',
    '--connect-url',
    `ws://127.0.0.1:${serverPort}/`,
  ]);
  expect(one.code, one.output).toBe(0);

  const browser = await chromium.launch({ executablePath, args: [`--remote-debugging-port=${cdpPort}`] });
  onTestFinished(() => browser.close());
  const shards = [];
  for (const index of [1, 2, 3]) {
    const project = UserProject.at(app.url, FILES, NO_LOCAL_BROWSER);
    const { code, output } = await project.genE2e([
      'compile',
      '.',
      '--no-verify',
      '--shard',
      `${index}/3`,
      '--cdp-url',
      `http://127.0.0.1:${cdpPort}`,
    ]);
    expect(code, output).toBe(0);
    shards.push(written(project));
  }
  expect(shards.map((files) => Object.keys(files).length)).toEqual([2, 2, 2]);
  expect(Object.assign({}, ...shards)).toEqual(written(whole));
});

test('--workers compiles scenarios side by side, and one tagged @serial alone, in the proof too', async () => {
  const log: string[] = [];
  const meeting: ServerResponse[] = [];
  const app = await notesApp({
    // Neither of the first two visitors is answered until both have come.
    '/meet': (_, response) => {
      log.push('meet');
      if (meeting.push(response) >= 2) for (const each of meeting) if (!each.writableEnded) each.end('Met');
    },
    '/part': (_, response) => response.end(String(log.push('part'))),
    '/alone': (_, response) => response.end(String(log.push('alone'))),
  });
  const visiting = (title: string, first: string, second: string) =>
    `  Scenario: ${title}\n    Given I am on "${first}"\n    When I go to "${second}"\n`;
  const notes = feature(
    `  @serial\n${visiting('Alone', '/alone', '/alone?again')}`,
    visiting('A', '/meet', '/part'),
    visiting('B', '/meet', '/part'),
  );
  const project = UserProject.at(app.url, { 'notes.feature': notes });
  const { code, output } = await project.genE2e(['compile', '.', '--workers', '2', '--timeout', '60000']);
  expect(code, output).toBe(0);
  expect(log.slice(0, 6).join(' ')).toBe('meet meet part part alone alone');
  expect(log.slice(6).join(' ')).toBe('alone alone meet part meet part');
});
