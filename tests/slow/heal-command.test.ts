import { describe, expect, test } from 'vitest';
import { executablePath } from '../support/browser.js';
import type { Route } from '../support/site.js';
import { button, compiled, page, type Story } from '../heal/app.js';

const DONE = 'Then I should see "Done"';
const REWORDED: Story = {
  steps: ['When I click "Place order"', DONE],
  old: page(button('Place order')),
  now: page(button('Place my order')),
  tag: '@order',
};
const html =
  (body: () => string): Route =>
  (_, response) =>
    response.writeHead(200, { 'content-type': 'text/html' }).end(body());

describe('a JavaScript spec', async () => {
  let visits = 0;
  const SPEC = 'generated/app.spec.js';
  const stories = {
    Reworded: REWORDED,
    Flaky: {
      steps: ['Then I should see "Ready"'],
      old: page('Ready'),
      now: html(() => page(visits++ === 0 ? 'Oops' : 'Ready')),
    },
    'Look-alike': {
      steps: ['When I click "Save"', DONE],
      old: page(button('Save') + button('Save search')),
      now: page(button('Save search')),
      tag: '@gone',
    },
  };
  const app = await compiled(stories, { flags: ['--target', 'js'] });
  const before = app.written();

  test.each([
    [
      SPEC,
      (text: string) => text.replace('async ({ page }) => {', 'async ({ page } => {'),
      /app.spec.js:\d+: This spec does not parse/,
    ],
    [
      'cache/app.json',
      (text: string) => `<<<<<<< HEAD\n${text}`,
      /cache\/app.json:1: This cache has merge-conflict markers/,
    ],
    ['cache/app.json', (text: string) => text.replace('"version": 1', '"version": 99'), /newer gen-e2e/],
  ])('is left alone when %s is damaged (%#)', async (file, damage, message) => {
    app.project.write({ [file]: damage(before[file]!) });
    const damaged = app.written();
    const { code, output } = await app.heal();
    expect([code, app.written(), app.site.requests]).toEqual([2, damaged, []]);
    expect(output).toMatch(message);
    app.project.write(before);
  });

  test('gets verdicts from two passes, each after a reset, and a dry run writes nothing', async () => {
    const { code, output, report } = await app.heal(
      '--dry-run',
      '--tags',
      'not @gone',
      '--reset',
      'echo reset >> resets.txt',
    );
    expect(
      report.scenarios.map(({ verdict }) => verdict),
      output,
    ).toEqual(['repaired', 'flaky']);
    expect([code, app.written(), app.project.read('resets.txt').match(/reset/g)!.length]).toEqual([0, before, 2]);
    expect(output).toContain("+    await page.getByRole('button', { name: 'Place my order', exact: true }).click();");
  });

  test('belongs to one shard only, for the library too', async () => {
    const { heal } = await import('../../dist/index.js');
    expect(await heal([], { cwd: app.project.dir, shard: '2/2' })).toMatchObject({ exitCode: 0, scenarios: [] });
  });

  test('is healed without its cache, but not with a near match', async () => {
    app.project.remove('cache');
    app.site.requests.length = 0;
    const { report, output } = await app.heal('--no-verify', '--tags', '@order or @gone');
    expect(
      report.scenarios.map(({ status }) => status),
      output,
    ).toEqual(['healed', 'failed']);
    expect(report.scenarios[0]!.steps[1]).toMatchObject({
      text: 'I click "Place order"',
      line: 5,
      code: [expect.stringContaining('Place my order')],
    });
    expect(app.deeds()).toEqual(['/reworded Done']);
    expect(app.written()).toEqual({ [SPEC]: before[SPEC]!.replace("name: 'Place order'", "name: 'Place my order'") });
  });

  test('is not blamed for an app that is down', async () => {
    await app.site.close();
    const { code, scenario } = await app.heal('--tags', '@order');
    expect([code, scenario('Reworded').verdict]).toEqual([2, 'environment']);
  });
});

test("heal sees what its project's replay sees: its set-up, its narrow layout and its fixtures", async () => {
  const layout =
    (menu: string): Route =>
    (request, response, body) => {
      const narrow = `<style>.wide { display: none } @media (min-width: 600px) { .wide { display: block } .narrow { display: none } }</style>
      <div class="wide">${button('Menu', 'Wide')}</div><div class="narrow">${button(menu)}</div>`;
      return (
        html(() => page(request.headers.cookie === 'user=ada' ? narrow : 'Who are you?')) as Exclude<Route, string>
      )(request, response, body);
    };
  const setup = `import { test } from '@playwright/test';
    test('sign in', async ({ context, baseURL }) => {
      await context.addCookies([{ name: 'user', value: 'ada', url: baseURL }]);
      await context.storageState({ path: 'state.json' });
    });`;
  const projects = [
    { name: 'setup', testMatch: 'auth.setup.ts' },
    {
      name: 'mobile',
      dependencies: ['setup'],
      use: { viewport: { width: 375, height: 600 }, storageState: 'state.json', launchOptions: { executablePath } },
    },
  ];
  const files = {
    'auth.setup.ts': setup,
    'fixtures.ts': "export { expect, test } from '@playwright/test';",
    'gen-e2e.config.js': "module.exports = { fixtures: 'fixtures.ts' };",
  };
  const app = await compiled(
    { Menu: { steps: ['When I click "Menu"', DONE], old: layout('Menu'), now: layout('Open menu') } },
    { config: { projects }, files },
  );
  app.project.remove('state.json');
  const { code, output } = await app.heal('--no-verify');
  expect([code, app.deeds()], output).toEqual([0, ['/menu Done']]);
  expect(app.project.read('generated/app.spec.ts')).toContain("name: 'Open menu'");
});
