import { expect, onTestFinished, test } from 'vitest';
import { feature, notesApp, saving } from '../compile/app.js';
import { lines, recordedApp } from '../record/app.js';
import { serveModel } from '../support/model-server.js';
import { UserProject } from '../support/project.js';
import { serve } from '../support/site.js';

const app = await recordedApp();
const RECORD = ['record', '--headless', '--timeout', '3000'];
const record = (project: UserProject, args: string[], ...input: string[]) =>
  project.genE2e([...RECORD, ...args], { input: lines(...input) });

function converse(project: UserProject, file: string) {
  const started = project.start([...RECORD, file], { keepsInput: true });
  const say = (...input: string[]) => started.child.stdin!.write(lines(...input));
  return { ...started, say };
}

test('a YAML list is recorded, with an included file and a line that spells out a password, and then run', async () => {
  const project = UserProject.at(app.url, { 'write.txt': 'I type "tea" into Note\nI click Save\n' });
  const { code, output } = await record(
    project,
    ['flow.yml'],
    'I click Nothing',
    '/manual command=embed file=write.txt',
    '/manual command=embed file=missing.txt',
    "/manual await page.getByLabel('Password').fill('Tiger-Lily-77')",
    '/secret TOKEN',
    'Fox-Glove-12',
    'I type "${TOKEN}" into Note',
    'I type "${UNSET}" into Note',
    "/manual command=wait-for-text text='Saved tea'",
    '/quit',
    'I click Wipe',
  );
  expect(code, output).toBe(1);
  expect(project.read('flow.yml')).toBe(`version: 1
name: flow
steps:
  - command=embed file=write.txt
  - await page.getByLabel('Password').fill(env('PASSWORD'))
  - I type "\${TOKEN}" into Note
  - command=wait-for-text text='Saved tea'
`);
  expect(output).toMatch(/no file "missing.txt"[^]*UNSET is not set[^]*Not saved: 3 instructions/);
  expect(output).not.toMatch(/Tiger-Lily|Fox-Glove/);
  expect((await project.genE2e(['compile', 'flow.yml', '--check'])).code).toBe(0);
  const again = await project.genE2e(['run', 'flow.yml', '--force']);
  expect(again.code, again.output).toBe(0);
});

test('a stale file is compiled, and no step is added behind one that fails', async () => {
  const broken = `Feature: Notes
  Background:
    Given I am on "/"
  Scenario: Good
    Then I should see "Notes"
  Scenario: Bad
    When I click Save
    Then I should see "Lost"
`;
  const project = UserProject.at(app.url, { 'a.feature': broken });
  const refused = await record(project, ['a.feature'], 'I should see "Notes"');
  expect(refused).toMatchObject({ code: 1, output: expect.stringContaining('No step can be added') });
  expect(project.read('a.feature')).toBe(broken);
  expect((await project.replay()).tests).toEqual({ Good: 'passed', Bad: 'failed' });

  // Without its own steps, it must not pass on its background's.
  const emptied = await record(project, ['a.feature'], '/undo', '/undo', '/undo');
  expect(emptied).toMatchObject({ code: 1, output: expect.stringContaining('no step to undo') });
  expect((await project.replay()).tests).toEqual({ Good: 'passed', Bad: 'failed' });

  const mended = await record(
    project,
    ['a.feature'],
    'I click Unlock',
    'I see "Welcome"',
    '/scenario Third',
    'I click Wipe',
  );
  expect(mended.code, mended.output).toBe(0);
  expect((await project.replay()).tests).toEqual({ Good: 'passed', Bad: 'passed', Third: 'passed' });
});

test('a step that fails halfway, or closes a dialog, leaves nothing on the page', async () => {
  const project = UserProject.at(app.url);
  const { output } = await record(
    project,
    ['a.txt'],
    'I go to "/"',
    'I fill in the form with:',
    '| Note | half |',
    '| Nowhere | x |',
    'the Note field should have the value "half"',
    'I click Wipe',
    'I click Nothing',
    'I accept the dialog',
    'I should see "Wiped"',
  );
  expect(project.read('a.txt'), output).toBe(
    lines('I go to "/"', 'I click Wipe', 'I accept the dialog', 'I should see "Wiped"'),
  );
  expect((await project.replay()).tests).toEqual({ a: 'passed' });
});

test('undoing every step leaves no file, and a step that Python cannot express is not saved', async () => {
  const project = UserProject.at(app.url, {
    'gen-e2e.config.js': "export default { steps: ['steps.js'] };",
    'steps.js': "export async function rest() {}\nrest.step = { expression: 'I rest', description: 'Nothing' };\n",
  });
  const { output } = await record(
    project,
    ['a.feature', '--target', 'python'],
    'I go to "/"',
    'I rest',
    '/save',
    '/undo',
  );
  expect(output).toMatch(/✗ I rest[^]*Python[^]*generated\/test_a\.py[^]*↶ Given I go to "\/"/);
  expect([project.has('a.feature'), project.files('generated'), project.files('cache')]).toEqual([false, {}, {}]);
});

test('an edit from outside is followed, a dead browser is replaced, and an interrupt keeps what was done', async () => {
  const fixtures = `import fs from 'node:fs';
import { test as base } from '@playwright/test';
export { expect } from '@playwright/test';
export const test = base.extend({ page: ({ page }, use) => (fs.writeFileSync('worker.pid', String(process.pid)), use(page)) });`;
  const project = UserProject.at(app.url, {
    'fixtures.ts': fixtures,
    'gen-e2e.config.js': "export default { fixtures: 'fixtures.ts' };",
  });
  const { say, printed, child, done } = converse(project, 'a.txt');
  say('I go to "/"', '/save');
  await printed('Saved a.txt');
  project.write({ 'a.txt': lines('I go to "/"', 'I type "edited" into Note') });
  say('I click Save', '/help');
  await printed('Show this');
  process.kill(Number(project.read('worker.pid')), 'SIGKILL');
  say('I should see "Saved edited"', '/savechat', 'I wait 100 seconds');
  await printed('Stored the history');
  child.kill('SIGINT');
  const { code, output } = await done;

  expect(code, output).toBe(130);
  expect(project.read('a.txt')).toBe(
    lines('I go to "/"', 'I type "edited" into Note', 'I click Save', 'I should see "Saved edited"'),
  );
  expect(Object.keys(project.files('generated'))).toEqual(['generated/a.spec.ts']);
  expect((await project.replay()).tests).toEqual({ a: 'passed' });
});

test('without a display, it says to use --headless, which overrides the config', async () => {
  const project = UserProject.at(app.url, {}, { use: { launchOptions: {}, headless: false } });
  expect((await record(project, ['b.feature'], 'I go to "/"')).code).toBe(0);
  expect(await project.genE2e(['record', 'a.feature'])).toMatchObject({
    code: 2,
    output: expect.stringContaining('--headless'),
  });
});

test("--watch proves each edit, sharing the config's own server with the warm browser", async () => {
  const [site, placeholder] = [await notesApp(), await serve({})];
  await placeholder.close();
  const server = `require('node:http').createServer((_, response) => response.end()).listen(${new URL(placeholder.url).port}, '127.0.0.1');`;
  const project = UserProject.at(
    site.url,
    { 'a.feature': feature(saving('One')), 'server.cjs': server },
    { webServer: { command: 'node server.cjs', url: placeholder.url } },
  );
  const { printed, child, done } = project.start(['compile', 'a.feature', '--watch']);
  await printed('Watching');
  project.write({ 'a.feature': feature(saving('One'), saving('Two')) });
  await printed('1 compiled, 1 unchanged');
  project.write({ 'a.feature': feature(saving('One'), saving('Two', 'tea', '\n    And I should see "Lost"')) });
  await printed('1 unchanged, 1 failed');
  child.kill('SIGINT');
  expect((await done).output.match(/Proof: replaying 1 scenario/g)).toHaveLength(2);
  await expect(fetch(placeholder.url)).rejects.toThrow();
});

test('a model is asked once for a vague step, and --reset runs before each replay and new scenario', async () => {
  const model = await serveModel("await page.getByRole('button', { name: 'Save' }).click();");
  onTestFinished(() => model.close());
  const site = await recordedApp();
  const project = UserProject.at(site.url, { 'reset.mjs': `await fetch('${site.url}/save?reset');\n` });
  const flags = ['--model', 'openai/m', '--model-url', model.url, '--reset', 'node reset.mjs'];
  const input = lines(
    ...['I go to "/"', 'I type "tea" into Note', 'I make it permanent', 'I should see "Saved tea"'],
    ...['I click Unlock', '/undo', '/run', '/scenario Another', 'I go to "/"'],
  );
  const env = { OPENAI_API_KEY: 'dummy' };
  const { code, output, report } = await project.genE2e([...RECORD, 'a.feature', ...flags], { input, env });

  expect([code, report.model.calls, model.received.length], output).toEqual([0, 1, 1]);
  expect(project.read('generated/a.spec.ts')).toContain("name: 'Save', exact: true }).click()");
  const [reset, save] = ['/save?reset', '/save'];
  const deeds = site.requests.map(({ url }) => url).filter((url) => url.startsWith(save));
  expect(deeds).toEqual([reset, save, reset, save, reset, save, reset]);
  expect((await project.genE2e(['compile', 'a.feature', '--check'])).code).toBe(0);

  const before = project.files('generated');
  const broken = await record(project, ['a.feature', '--reset', 'exit 3'], 'I click Save');
  expect(broken).toMatchObject({ code: 2, output: expect.stringContaining('reset') });
  expect(project.files('generated')).toEqual(before);
});
