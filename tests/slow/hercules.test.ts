import { afterAll, describe, expect, test } from 'vitest';
import { loadData } from '../../src/data/load.js';
import { withCapitalKeywords } from '../../src/features/loose.js';
import { Inputs, type HerculesFlags } from '../../src/hercules/inputs.js';
import { placesOf } from '../../src/hercules/layout.js';
import { modelOf } from '../../src/hercules/models.js';
import { destinationOf } from '../../src/resolve/rules/commands/navigate.js';
import type { StepContext } from '../../src/resolve/stage.js';
import { openSecrets } from '../../src/secrets/open.js';
import { notesApp } from '../compile/app.js';
import { run } from '../run/support.js';
import { serveModel } from '../support/model-server.js';
import { UserProject } from '../support/project.js';

const NOTES = `Feature: Notes
  Scenario Outline: Keep a note
    Given the user is on the home page
    When the user enters "\${note}" into Note
    and the user commits it to memory
    And the user rings the bell
    Then the user should see "Saved Milk"
`;
const LOST = 'Feature: Lost\n  Scenario: Nowhere\n    Given a user is on the billing page\n';
const TOOL = `export async function ring({ page }) { await page.request.get('/bell'); }
ring.step = { expression: 'the user rings the bell', description: 'Rings' };`;

describe('a project in its layout', async () => {
  const app = await notesApp();
  const model = await serveModel("await page.getByRole('button', { name: 'Save' }).click();");
  afterAll(() => model.close());
  const agent = {
    ...{ model_name: 'small', model_api_key: 'dummy-key-123', model_base_url: model.url },
    llm_config_params: { cache_seed: null, temperature: 0.25 },
  };
  const project = new UserProject({
    '.env': 'AGENTS_LLM_CONFIG_FILE=agents.json\nAGENTS_LLM_CONFIG_FILE_REF_KEY=local\nRECORD_VIDEO=false\n',
    'agents.json': JSON.stringify({ local: { planner_agent: agent, browser_nav_agent: agent } }),
    'opt/input/notes.feature': NOTES,
    'opt/input/lost.feature': LOST,
    'opt/test_data/test_data.txt': `URL: ${app.url}\nnote: Milk\n`,
    'tools/bell.ts': TOOL,
    'tools/old.py': 'def old(): pass\n',
  });
  const env = { ADDITIONAL_TOOL_DIRS: 'tools' };

  test('runs as it is', async () => {
    const { code, statuses, output } = await run(project, ['--input-file', 'opt/input/notes.feature'], { env });
    expect([code, statuses], output).toEqual([0, { 'Keep a note': 'passed' }]);
    expect(output).toMatch(/tools\/old.py: Python tools are not run. To port/);
    expect(app.requests.filter(({ url }) => url === '/bell')).toHaveLength(1);
    expect(Object.keys(project.files('opt')).filter((file) => !/input|test_data/.test(file))).toEqual([
      'opt/log_files/chat_messages.json',
      'opt/output/notes.feature_result.html',
      'opt/output/notes.feature_result.xml',
      'opt/proofs/Keep_a_note/network_logs.json',
      ...[1, 2, 3, 4, 5].map((number) => `opt/proofs/Keep_a_note/screenshots/step-0${number}.png`),
    ]);
    expect(model.received[0]).toMatchObject({
      headers: { authorization: 'Bearer dummy-key-123' },
      body: { model: 'small', temperature: 0.25 },
    });
    expect(model.received[0]!.body).not.toHaveProperty('cache_seed');
    const calls = model.received.length;
    expect(JSON.parse(project.read('opt/log_files/chat_messages.json')).exchanges).toHaveLength(calls);
    expect(project.read('opt/output/notes.feature_result.xml')).toContain(`"model.totalTokens" value="${calls * 110}"`);
    const { 'agents.json': _, ...rest } = project.files();
    expect(JSON.stringify(rest) + output).not.toContain('dummy-key-123');
  });

  test('runs again for free, and refuses a page that has no address', async () => {
    const quiet = { ...env, TAKE_SCREENSHOTS: 'false', CAPTURE_NETWORK: 'False' };
    const { code, statuses, failures, output, report } = await run(project, ['--output-path', 'out'], { env: quiet });
    expect([code, statuses], output).toEqual([1, { Nowhere: 'failed', 'Keep a note': 'passed' }]);
    expect(report.scenarios[1]).toMatchObject({ compiled: false });
    expect(failures.Nowhere!.hint).toMatch(/pages: .* test data/);
    expect(project.read('out/notes.feature_result.xml')).toMatch(/tests="1" failures="0"[^]*"model.calls" value="0"/);
    expect(project.read('out/lost.feature_result.xml')).toContain('tests="1" failures="1"');
    expect(project.files('opt/proofs')).toEqual({});
  });
});

describe('settings', () => {
  const { dir } = new UserProject({
    'e2e/input/a.feature': '',
    'e2e/input/more/A.feature': '',
    'broken.json': '{ "k": "dummy-key-123" ',
    'agents.json': JSON.stringify({
      mixed: {
        planner_agent: { model_name: 'claude-x', model_api_key: 'two', llm_config_params: { seed: 1 } },
        nav_agent: {
          model_name: 'llama',
          model_api_key: ' ',
          model_api_type: 'ollama',
          model_client_host: 'http://localhost:1/',
        },
      },
      bedrock: { planner_agent: { model_name: 'x', model_api_type: 'bedrock' } },
      nameless: { planner_agent: {} },
    }),
    'data.txt': 'URL: http://a.test\n\nUsers, as CSV:\n\nName,Email,Password\n"Lee, Ann",ann@a.test,x=9:yz\nnote: hi\n',
  });
  const inputs = (env: Record<string, string>, flags: HerculesFlags = {}) => new Inputs(dir, flags, env);
  const fromFile = (key: string, file = 'agents.json') =>
    modelOf(dir, inputs({ AGENTS_LLM_CONFIG_FILE: file, AGENTS_LLM_CONFIG_FILE_REF_KEY: key }));

  test('its variables are read only in its layout', () => {
    expect(inputs({ HEADLESS: 'false', LLM_MODEL_NAME: 'x' }).isHercules(false)).toBe(false);
    expect([true, false].map((hasPaths) => inputs({ PROJECT_SOURCE_ROOT: 'e2e' }).isHercules(hasPaths))).toEqual([
      false,
      true,
    ]);
    expect(() => inputs({ HEADLESS: 'flase' }).yesOrNo('HEADLESS')).toThrow('HEADLESS must be true or false');
  });

  test('namesakes get a report each', () => {
    const { reports } = placesOf(dir, inputs({ PROJECT_SOURCE_ROOT: 'x' }, { projectBase: 'e2e' }), []);
    expect(reports.map(({ junit }) => junit)).toEqual([
      'e2e/output/a.feature_result.xml',
      'e2e/output/2_A.feature_result.xml',
    ]);
    expect(() => placesOf(dir, inputs({}), [])).toThrow('There is no .feature file in opt/input.');
  });

  test('each model gets its own provider, address and key', () => {
    expect(modelOf(dir, inputs({ LLM_MODEL_API_KEY: 'one' }))).toBeUndefined();
    expect(modelOf(dir, inputs({ LLM_MODEL_NAME: 'x', LLM_MODEL_API_KEY: 'one' }, { llmModel: 'gpt-4o' }))).toEqual({
      model: { id: 'openai/gpt-4o', keyEnv: 'LLM_MODEL_API_KEY', params: {} },
      keys: { LLM_MODEL_API_KEY: 'one' },
    });
    expect(fromFile('mixed')).toEqual({
      model: {
        ...{ id: 'openai/llama', url: 'http://localhost:1/v1', params: {} },
        ...{ planner: 'anthropic/claude-x', plannerKeyEnv: 'LLM_PLANNER_API_KEY', plannerParams: {} },
      },
      keys: { LLM_PLANNER_API_KEY: 'two' },
    });
  });

  test.each([
    ['other', 'agents.json', 'There is no configuration "other".'],
    ['', 'agents.json', 'AGENTS_LLM_CONFIG_FILE_REF_KEY must name'],
    ['bedrock', 'agents.json', 'has the type "bedrock"'],
    ['nameless', 'agents.json', 'nameless.planner_agent.model_name: '],
    ['k', 'broken.json', /^This is not valid JSON\.$/],
  ])('the configuration "%s" of %s is refused', (key, file, message) => {
    expect(() => fromFile(key, file)).toThrow(message);
  });

  test('a table inside a text file is data, and its passwords are secrets', async () => {
    expect(await loadData({ root: dir, data: ['data.txt'] }, openSecrets(dir, {}))).toMatchObject({
      URL: 'http://a.test',
      'data.1.Name': 'Lee, Ann',
      'data.1.Password': expect.stringMatching(/^\$\{\w+\}$/),
      note: 'hi',
    });
  });

  test("a site's name stands for the data's URL only if that URL has it", () => {
    const context = { settings: { pages: {} }, data: { URL: 'http://acme.test/start' } } as unknown as StepContext;
    const names = ['Acme home', 'Acme website', 'Other home', 'Acme billing'];
    expect(names.map((text) => destinationOf(context, { text, quoted: false }))).toEqual([
      context.data.URL,
      context.data.URL,
      undefined,
      undefined,
    ]);
  });

  test('only a keyword in the place of a step is capitalised', () => {
    const text = (word: string) =>
      `Feature: F\n and so\nScenario: S\n Given x\n """\n and y\n """\n # c\n ${word} z\nScenario: T\n Prose\n and more`;
    expect(withCapitalKeywords(text('THEN'))).toBe(text('Then'));
  });
});
