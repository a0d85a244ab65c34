import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { feature, notesApp, saving } from '../compile/app.js';
import { run } from '../run/support.js';
import { UserProject } from '../support/project.js';

const SPEC = 'generated/notes.spec.ts';

describe('a spec that was edited by hand', async () => {
  const app = await notesApp();
  const titles = ['Skipped', 'Known', 'Hollow', 'Stricter', 'Plain'];
  const project = UserProject.at(app.url, {
    'features/notes.feature': feature(...titles.map((title) => saving(title))),
  });

  test('is green only where its steps happened, with and without --heal', async () => {
    expect((await run(project)).code).toBe(0);
    project.edit(SPEC, "test('Skipped'", "test.skip('Skipped'");
    project.edit(
      SPEC,
      "test('Known', async ({ page }) => {",
      "test.fail('Known', async ({ page }) => {\nexpect(1).toBe(2);",
    );
    project.edit(SPEC, `await test.step('Then I should see "Saved Hollow"'`, `void ('Then'`);
    project.edit(
      SPEC,
      `"Saved Stricter"', async () => {`,
      `"Saved Stricter"', async () => {\nawait expect(page).toHaveTitle('Other');`,
    );
    for (const flags of [[], ['--heal', '--no-verify']]) {
      const { code, statuses, failures, output } = await run(project, flags);
      expect(statuses, output).toEqual({
        Skipped: 'skipped',
        Known: 'skipped',
        Hollow: 'failed',
        Stricter: 'failed',
        Plain: 'passed',
      });
      expect(code).toBe(1);
      expect(failures.Hollow!.error).toBe(`${SPEC} does not run this step.`);
      expect(failures.Stricter).toMatchObject({ reason: 'false', error: expect.stringMatching(/"Other"[^]*"Notes"/) });
      expect(failures.Stricter!.code[0]).toBe("await expect(page).toHaveTitle('Other');");
    }
  });

  test('runs its added lines also when its scenario is compiled again', async () => {
    project.edit('features/notes.feature', 'Scenario: Stricter', '@new\n  Scenario: Stricter');
    const { failures, output } = await run(project, ['--tags', '@new']);
    expect(failures.Stricter?.reason, output).toBe('replay');
    expect(failures.Stricter!.error).toContain('a conflict kept its spec from being written');

    project.edit(SPEC, `void ('Then'`, `await test.step('Then I should see "Saved Hollow"'`);
    const mended = await run(project, ['--tags', '@new']);
    expect(mended.failures.Stricter, mended.output).toMatchObject({
      reason: 'replay',
      error: expect.stringContaining('"Other"'),
    });
  });

  test('fails its scenarios by name when it does not load', async () => {
    project.edit(SPEC, 'import ', "import './missing.js';\nimport ");
    const { code, failures } = await run(project, ['--tags', 'not @new']);
    expect(code).toBe(2);
    expect(failures.Plain).toMatchObject({ reason: 'environment', error: expect.stringContaining('missing.js') });
  });
});

test("a Playwright project, the team's fixtures, workers and a trace", async () => {
  const app = await notesApp({ '/width': `<script>document.write('Width ' + innerWidth)</script>` });
  const seeing = (title: string) => `Scenario: ${title}\nGiven I am on "/width"\nThen I should see "Width 400"\n`;
  const files = {
    'gen-e2e.config.js': "module.exports = { fixtures: 'fixtures.ts' };",
    'fixtures.ts': `import { test as base } from '@playwright/test';
      export { expect } from '@playwright/test';
      export const test = base.extend({ hello: [async ({ request }, use) => use(await request.get('/hello')), { auto: true }] });`,
    'features/a.feature': feature(seeing('Same'), `@serial\n${seeing('Alone')}`),
    'features/b.feature': feature(seeing('Same')),
  };
  const projects = [{ name: 'wide' }, { name: 'narrow', use: { viewport: { width: 400, height: 600 } } }];
  const project = UserProject.at(app.url, files, { projects });
  for (const compiled of [true, false]) {
    const { code, output, report } = await run(project, [
      '--project',
      'narrow',
      '--workers',
      '2',
      '--screenshots',
      '--trace',
    ]);
    expect(code, output).toBe(0);
    expect(output).toMatch(/^Warning: Traces cannot be masked/);
    expect(report.scenarios.map((each) => [each.compiled, each.trace, each.steps[1]!.screenshot])).toEqual(
      ['Same', 'Alone', 'Same_2'].map((name) => [
        compiled,
        `gen-e2e-report/proofs/${name}/trace.zip`,
        `gen-e2e-report/proofs/${name}/screenshots/step-02.png`,
      ]),
    );
  }
  expect(app.requests.filter(({ url }) => url === '/hello')).toHaveLength(6);
});

test('an interrupted run reports what had finished, and is not green', async () => {
  let onHang = () => {};
  const app = await notesApp({ '/slow': '<p>Here</p>' });
  const waiting = 'Scenario: B\nGiven I am on "/slow"\nThen I should see "Here"\n';
  const project = UserProject.at(app.url, { 'features/notes.feature': feature(saving('A'), waiting) });
  expect((await run(project)).code).toBe(0);
  app.routes['/slow'] = () => onHang();
  const { child, done } = project.start(['run']);
  onHang = () => child.kill('SIGINT');
  expect((await done).code).toBe(130);
  expect(project.read('gen-e2e-report/junit.xml')).toMatch(
    /name="A"[^]*name="B"[^>]*>\s*<skipped[^]*<error [^>]*interrupted/,
  );
});

test('a Python target, a dry run, a browser that is not installed, and a dead app', async () => {
  const app = await notesApp();
  const project = UserProject.at(app.url, { 'features/notes.feature': feature(saving('A')) });
  const before = project.files();
  expect((await run(project, ['--dry-run', '--proofs'])).statuses).toEqual({ A: 'passed' });
  expect(project.files()).toEqual(before);
  for (const flags of [[], [], ['--heal']]) {
    const { code, output, report } = await run(project, ['--target', 'python', '--screenshots', ...flags]);
    expect(code, output).toBe(0);
    expect(fs.existsSync(project.path(report.scenarios[0]!.steps[3]!.screenshot!))).toBe(true);
  }
  const bare = new UserProject({
    'features/notes.feature': feature(saving('A')),
    'playwright.config.js': 'module.exports = {};',
  });
  const firefox = await run(bare, ['--browser', 'firefox'], { env: { PLAYWRIGHT_BROWSERS_PATH: bare.path('none') } });
  expect(firefox.failures.A).toMatchObject({
    reason: 'environment',
    error: expect.stringContaining('firefox'),
    hint: expect.stringContaining('playwright install'),
  });
  await app.close();
  const dead = await run(project, ['--target', 'python']);
  expect([dead.code, dead.failures.A?.error]).toEqual([2, expect.stringContaining('The app cannot be reached')]);
});
