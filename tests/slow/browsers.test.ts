import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chromium } from '@playwright/test';
import { expect, onTestFinished, test } from 'vitest';
import { feature, notesApp } from '../compile/app.js';
import { executablePath } from '../support/browser.js';
import { repository, UserProject } from '../support/project.js';
import { freePort } from '../support/site.js';
import { run } from '../run/support.js';

const app = await notesApp({
  '/who': (request, response) =>
    response.writeHead(200, { 'content-type': 'text/html' })
      .end(`<meta name="viewport" content="width=device-width"><p>${request.headers['user-agent']}</p>
        <script>document.write('<p>Width ' + innerWidth)</script>`),
});
const seeing = (...texts: string[]) => ({
  'features/who.feature': feature(
    `Scenario: Who\nGiven I am on "/who"\n${texts.map((text) => `Then I should see "${text}"\n`).join('')}`,
  ),
});

test('a browser over CDP compiles and replays, and is left running', async () => {
  const port = await freePort();
  const remote = await chromium.launch({
    executablePath,
    args: [`--remote-debugging-port=${port}`, '--user-agent=Faraway'],
  });
  onTestFinished(() => remote.close());
  const project = UserProject.at(app.url, seeing('Faraway'));
  const { code, output, report } = await run(project, [
    '--cdp-url',
    `http://127.0.0.1:${port}`,
    '--verify',
    '--screenshots',
  ]);
  expect(code, output).toBe(0);
  expect(output).toContain('Proof: replaying 1 scenario');
  expect(report.scenarios[0]!.steps[1]!.screenshot).toBeDefined();
  expect(remote.isConnected()).toBe(true);

  await remote.close();
  const gone = await run(project, ['--cdp-url', `ws://127.0.0.1:${port}/?token=dummy-token-123`]);
  expect([gone.code, gone.failures.Who?.reason]).toEqual([2, 'environment']);
  expect(gone.failures.Who!.error).toMatch(/remote browser cannot be reached.*ECONNREFUSED/);
  expect(JSON.stringify([gone.output, project.files()])).not.toContain('dummy-token-123');
});

test('`playwright run-server` serves a device', async () => {
  const port = await freePort();
  const cli = `${repository}node_modules/@playwright/test/cli.js`;
  // Only with --unsafe does it start the executable that the config names.
  const server = spawn(process.execPath, [cli, 'run-server', '--host', '127.0.0.1', '--port', port, '--unsafe'], {
    env: { ...process.env, DEBUG: 'pw:server' },
  });
  onTestFinished(() => void server.kill());
  let log = '';
  server.stderr.on('data', (text) => (log += text));
  await once(server.stdout, 'data');
  const project = UserProject.at(app.url, seeing('Pixel 7', 'Width 412'));
  const { code, output, report } = await run(project, [
    '--connect-url',
    `ws://127.0.0.1:${port}/`,
    '--device',
    'Pixel 7',
    '--network',
  ]);
  expect(code, output).toBe(0);
  expect(log).toContain('serving connection');
  expect(project.read(report.scenarios[0]!.network!)).toContain('/who');
});
