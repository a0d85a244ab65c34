import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { afterAll, expect, test } from 'vitest';
import { cli, UserProject } from '../support/project.js';
import { recordedApp } from './app.js';

const PASSWORD = 'Tiger-Lily-77';
const app = await recordedApp();
const project = UserProject.at(app.url, {
  '.env': `APP_PASSWORD=${PASSWORD}\n`,
  'gen-e2e.config.js': "console.log('not a message');\nexport default { timeout: 3000, verify: false };\n",
});
const client = new Client({ name: 'test', version: '1' });
const garbled: Error[] = [];
const answers: string[] = [];
client.onerror = (error) => garbled.push(error);
await client.connect(
  new StdioClientTransport({ command: process.execPath, args: [cli, 'mcp'], cwd: project.dir, stderr: 'ignore' }),
);
afterAll(() => client.close());

async function call(name: string, input: object = {}) {
  const { content, isError } = await client.callTool({ name, arguments: { ...input } }, undefined, {
    timeout: 200_000,
  });
  const [json = '', text = ''] = (content as { text: string }[]).map((each) => each.text);
  answers.push(json, text);
  return { ...JSON.parse(json), csv: text, isError };
}

const step = (text: string, code?: string) => call('step', { text, code });
const rowOf = async (filter: string) => `row(${(await call('rows', { filter })).csv.split('\n')[1].split(',')[0]})`;

test('the tools are listed, and refuse what they cannot do', async () => {
  const { tools } = await client.listTools();
  expect(tools.map(({ name }) => name)).toEqual(['open', 'rows', 'step', 'undo', 'save', 'compile', 'heal']);
  expect(await step('I go to "/"')).toMatchObject({ isError: true, error: 'No feature is open.' });
  expect(await call('open', { file: '../out.feature' })).toMatchObject({
    isError: true,
    error: '../out.feature is outside the project.',
  });
  expect(await call('open', { file: 'package.json' })).toMatchObject({
    isError: true,
    error: 'package.json is not a feature.',
  });
});

test("an agent's lines pass the parser, the guard and the masking", async () => {
  expect(await call('open', { file: 'flow.yml', scenario: 'Notes' })).toMatchObject({ isError: false, steps: [] });
  // Sent together, they take turns.
  const typed = await Promise.all([step('I type "${APP_PASSWORD}" into Password'), step('I click Unlock')]);
  expect(typed).toMatchObject([{ saved: true }, { saved: true, by: 'rules', page: { title: 'Notes' } }]);
  expect((await call('rows', { filter: 'welcome' })).csv).toContain('Welcome ${APP_PASSWORD}');

  const jot = 'I jot down "milk" and keep it';
  expect(await step(jot)).toMatchObject({ isError: true, saved: false, hint: expect.stringContaining('`code`') });
  const refusals = [
    [jot, 'page.evaluate(() => 1)', /evaluate/],
    ['I type "milk" into Note', 'page.getByLabel("Note").fill("tea")', /milk/],
    ['I fill in a note', 'page.getByLabel("Note").fill("${APP_PASSWORD}")', /APP_PASSWORD/],
    ['I should see "Saved milk"', 'expect(page.getByRole("heading")).toBeVisible()', /./],
  ] as const;
  for (const [text, code, why] of refusals) {
    expect(await step(text, code)).toMatchObject({
      saved: false,
      reason: 'not-understood',
      error: expect.stringMatching(why),
    });
  }

  const [note, save] = [await rowOf('textbox note'), await rowOf('button save')];
  const done = await step(jot, `${note}.fill("milk")\n${save}.click()`);
  expect(done, done.error).toMatchObject({ saved: true, by: 'agent' });
  expect(done.code).toContain("await page.getByRole('button', { name: 'Save', exact: true }).click();");
  expect(await step('I keep it again', `${save}.click()`)).toMatchObject({
    error: expect.stringContaining('Read the rows again'),
  });
  await step('I should see "Saved milk"');
  await step('I should see "Notes"');
  expect(await call('undo')).toMatchObject({ undone: 'I should see "Notes"' });
  expect(await call('save')).toMatchObject({ isError: false, feature: 'flow.yml', spec: 'generated/flow.spec.ts' });
  expect(app.sentTo('/save')).toEqual(['milk']);
});

test('what it saved is current, and heals', async () => {
  const compiled = await call('compile', { paths: ['flow.yml'] });
  expect(compiled.scenarios[0].steps.map(({ by }: { by: string }) => by)).toEqual(Array(5).fill('cache'));

  app.routes['/'] = (app.routes['/'] as string).replace('>Save<', '>Save note<');
  expect(await call('heal')).toMatchObject({ isError: false, scenarios: [{ status: 'healed' }] });
  expect(await step('I should see "Notes"')).toMatchObject({ saved: true });
  expect(project.read('generated/flow.spec.ts')).toContain("name: 'Save note'");
  expect(answers.join()).not.toContain(PASSWORD);
  expect(garbled).toEqual([]);
});
