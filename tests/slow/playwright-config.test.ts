import { expect, test } from 'vitest';
import { executablePath } from '../support/browser.js';
import { UserProject } from '../support/project.js';
import { feature, notesApp, saving } from '../compile/app.js';

const launchOptions = JSON.stringify({ executablePath });

test("the stock scaffold's config works as it is, in an ES module project at an awkward path", async () => {
  const app = await notesApp();
  const config = `import { defineConfig, devices } from '@playwright/test';
    export default defineConfig({ testDir: './tests', fullyParallel: true, reporter: 'html', use: { trace: 'on-first-retry', launchOptions: ${launchOptions} },
      projects: [{ name: 'chromium', use: devices['Desktop Chrome'] }, { name: 'firefox', use: devices['Desktop Firefox'] }, { name: 'webkit', use: devices['Desktop Safari'] }] });`;
  const files = {
    'package.json': '{ "type": "module" }',
    'playwright.config.ts': config,
    'test-results/keep.txt': 'mine',
    'a/login.feature': feature(saving('A')),
    'b ü/login.feature': feature(saving('B')),
  };
  const project = new UserProject(files, 'my prøject');
  const { code, output } = await project.genE2e(['compile', 'a\\login.feature', 'b ü', '--base-url', app.url]);

  expect(code, output).toBe(0);
  expect(Object.keys(project.files('tests'))).toEqual([
    'tests/generated/a-login.spec.ts',
    'tests/generated/b ü-login.spec.ts',
  ]);
  expect([project.has('playwright-report'), project.has('test-results/keep.txt')]).toEqual([false, true]);
  expect((await project.replay(['--project=chromium'])).tests).toEqual({ A: 'passed', B: 'passed' });
});

test("compile sees what the project's replay sees: its server, set-up, fixtures and narrow screen", async () => {
  const free = await notesApp();
  await free.close();
  const page = `<style>nav { display: none } @media (min-width: 600px) { nav { display: block } #menu { display: none } }</style>
    <button id="menu" onclick="document.querySelector('nav').style.display = 'block'">Menu</button><nav><a href="#orders">Orders</a></nav>`;
  const project = new UserProject({
    'server.js': `require('http').createServer((request, response) => response.setHeader('content-type', 'text/html').end(${JSON.stringify(page)} + '<p>Hello ' + request.headers.cookie + ' ' + request.headers['x-team'])).listen(${new URL(free.url).port}, '127.0.0.1');`,
    'playwright.config.ts': `export default { webServer: { command: 'node server.js', url: '${free.url}' }, use: { baseURL: '${free.url}', launchOptions: ${launchOptions} },
      projects: [{ name: 'setup', testMatch: /\\.setup\\.ts/ }, { name: 'mobile', dependencies: ['setup'], use: { viewport: { width: 375, height: 600 }, storageState: 'state.json' } }] };`,
    'auth.setup.ts': `import { test } from '@playwright/test';
      test('sign in', async ({ context, baseURL }) => { await context.addCookies([{ name: 'user', value: 'ann', url: baseURL }]); await context.storageState({ path: 'state.json' }); });`,
    'fixtures.ts': `import { test as base } from '@playwright/test'; export { expect } from '@playwright/test';
      export const test = base.extend({ extraHTTPHeaders: { 'x-team': 'blue' } });`,
    'gen-e2e.config.ts': "export default { fixtures: 'fixtures.ts' };",
    'menu.feature': `Feature: Menu
      Scenario: Through the menu\nGiven I am on "/"\nThen I should see "Hello user=ann blue"\nWhen I click Menu\nAnd I click Orders\nThen the URL should end with "#orders"
      Scenario: Past the menu\nGiven I am on "/"\nWhen I click Orders`,
  });
  const { report, output } = await project.genE2e(['compile', 'menu.feature']);
  expect(
    report.scenarios.map(({ status }) => status),
    output,
  ).toEqual(['passed', 'failed']);
  expect(output).toContain('link "Orders" in navigation (hidden)');
  await expect(fetch(free.url)).rejects.toThrow();
});

test('a bare folder is given a config that replays', async () => {
  const app = await notesApp();
  const project = new UserProject({ 'notes.feature': feature(saving('A')) });
  const { code, output } = await project.genE2e(['compile', 'notes.feature', '--base-url', app.url, '--no-verify']);
  expect([code, output]).toEqual([0, expect.stringContaining('Created playwright.config.ts')]);
  expect((await project.replay()).tests).toEqual({ A: 'passed' });
});

test("a run in one of the project's folders says where the config is", async () => {
  const project = UserProject.at((await notesApp()).url, { 'features/notes.feature': feature(saving('A')) });
  const { code, output } = await project.genE2e(['compile', '.', '--dry-run'], { cwd: 'features' });
  expect([code, output]).toEqual([2, expect.stringContaining('To use ../playwright.config.ts, run gen-e2e beside it')]);
});
