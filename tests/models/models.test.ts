import fs from 'node:fs';
import http from 'node:http';
import net, { type AddressInfo } from 'node:net';
import os from 'node:os';
import path from 'node:path';
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import type { ModelSettings } from '../../src/config/settings.js';
import { destinationOf } from '../../src/models/endpoint.js';
import { describeUsage } from '../../src/models/meter.js';
import type { ModelRequest } from '../../src/models/model.js';
import { openModels } from '../../src/models/open.js';
import { proxyFor } from '../../src/models/transport.js';
import { json, serveModel, WIRES, type Answer } from '../support/model-server.js';

const REQUEST: ModelRequest = { purpose: 'action', system: 'Rules', user: 'Step', maxTokens: 50 };
const NOW = { 'retry-after': '0' };
const problem = (status: number, message: string, headers = {}) => json(status, { error: { message } }, headers);

async function connect(provider: string, answers: Answer[], settings: Partial<ModelSettings> = {}, env = {}) {
  const server = await serveModel(...answers);
  const root = fs.mkdtempSync(path.join(os.tmpdir(), 'gen-e2e-models-'));
  onTestFinished(async () => {
    await server.close();
    fs.rmSync(root, { recursive: true });
  });
  const url = provider === 'azure' ? server.origin : server.url;
  const models = (await openModels({ root, model: { id: `${provider}/m`, url, ...settings } }, env))!;
  return { models, server, root, received: server.received, ask: (more = {}) => models.ask({ ...REQUEST, ...more }) };
}

afterEach(() => void vi.unstubAllEnvs());

describe.each(['openai', 'anthropic'] as const)('%s', (provider) => {
  test('answers, and charges tokens and money to the scenario', async () => {
    const { models, received } = await connect(provider, ['hello'], {
      price: { input: 10, cachedInput: 1, output: 100 },
    });
    expect(await models.ask(REQUEST, 'a')).toEqual({ text: 'hello', truncated: false });
    await models.ask(REQUEST, 'b');
    expect(models.usage('a')).toEqual({ calls: 1, inputTokens: 100, outputTokens: 10, cost: 0.00164 });
    expect(describeUsage(models.usage())).toBe('2 model calls, 200 tokens in, 20 out, $0.0033');
    expect(received[0]!.body.stream).toBeFalsy();
  });

  test('a 401 stops the run, and the echoed key is masked', async () => {
    const env = { GEN_E2E_MODEL_KEY: 'dummy-key-1234' };
    const { ask, models, received } = await connect(provider, [problem(401, 'bad key dummy-key-1234')], {}, env);
    await expect(ask()).rejects.toThrow(/refused the key.*\$\{GEN_E2E_MODEL_KEY\}/);
    await expect(ask()).rejects.toMatchObject({ failure: { reason: 'environment' } });
    expect([received.length, models.stopped?.cause]).toEqual([1, 'provider']);
    expect(JSON.stringify(received[0]!.headers)).toContain('dummy-key-1234');
  });

  test('429 and 500 are retried, and are not calls', async () => {
    const { ask, models } = await connect(provider, [problem(429, 'slow down', NOW), problem(500, 'oops'), 'fine']);
    expect((await ask()).text).toBe('fine');
    expect(models.usage().calls).toBe(1);
  });

  test('a lasting 500 fails only this call', async () => {
    const { ask, models, received } = await connect(provider, [problem(500, 'oops', NOW)]);
    await expect(ask()).rejects.toThrow(/overloaded or failing/);
    expect([received.length, models.stopped]).toEqual([5, undefined]);
  });

  test('an hour is not waited for', async () => {
    const { ask } = await connect(provider, [problem(429, 'later', { 'retry-after': '3600' })]);
    await expect(ask()).rejects.toThrow(/overloaded/);
  });

  test.each<[string, Answer]>([
    ['before the headers', () => {}],
    ['inside the body', (response) => response.writeHead(200, { 'content-type': 'application/json' }).write('{')],
  ])('a hang %s times out', async (_, hang) => {
    const { ask } = await connect(provider, [hang], { timeout: 100 });
    await expect(ask()).rejects.toThrow(/did not answer in time/);
  });

  test('empty, truncated and oversize replies come back as such', async () => {
    const { ask } = await connect(provider, [
      '',
      json(200, WIRES[provider]('await pa', true)),
      'x'.repeat(100_001),
      'x'.repeat(3e6),
    ]);
    expect(await ask()).toEqual({ text: '', truncated: false });
    expect(await ask()).toEqual({ text: 'await pa', truncated: true });
    expect(await ask()).toEqual({ text: '', truncated: true });
    expect(await ask()).toEqual({ text: '', truncated: true });
  });

  test('a web page, or a redirect, is a wrong address', async () => {
    const page = await connect(provider, [(response) => response.end('<html>')]);
    await expect(page.ask()).rejects.toThrow(/cannot be understood/);
    const moved = await connect(provider, [json(307, {}, { location: page.server.url })]);
    await expect(moved.ask()).rejects.toThrow(/was not found/);
    expect(page.received).toHaveLength(1);
  });

  test('a server that has died is named', async () => {
    const { ask, server } = await connect(provider, ['']);
    await server.close();
    await expect(ask()).rejects.toThrow(/cannot be reached.*ECONNREFUSED/);
  });

  test("neither the provider's key nor the SDK's own variables reach another address", async () => {
    const prefix = provider.toUpperCase();
    const env = Object.fromEntries(
      ['API_KEY', 'AUTH_TOKEN', 'ADMIN_KEY', 'ORG_ID', 'PROJECT_ID'].map((name) => [`${prefix}_${name}`, 'implicit']),
    );
    for (const [name, value] of Object.entries({ ...env, [`${prefix}_CUSTOM_HEADERS`]: 'x-extra: implicit' }))
      vi.stubEnv(name, value);
    const { ask, received } = await connect(
      provider,
      ['ok'],
      { headers: { 'x-team': '${TEAM}' } },
      { ...env, TEAM: 'quality' },
    );
    await ask();
    expect(JSON.stringify(received)).not.toContain('implicit');
    expect(received[0]!.headers['x-team']).toBe('quality');
  });

  test('an image is sent, and a rejected schema is given up', async () => {
    const { ask, received } = await connect(provider, [problem(400, 'json_schema is not supported'), 'ok'], {
      constrain: 'schema',
    });
    await ask({ image: 'UE5H', shape: { schema: { title: 'picked' } } });
    expect(received.map(({ body }) => JSON.stringify(body).includes('picked'))).toEqual([true, false]);
    expect(JSON.stringify(received[1]!.body)).toContain('UE5H');
  });
});

test('Anthropic is asked to cache the fixed part', async () => {
  const { ask, received } = await connect('anthropic', ['ok']);
  await ask();
  expect(received[0]!.body.system).toEqual([{ type: 'text', text: 'Rules', cache_control: { type: 'ephemeral' } }]);
});

test('Azure gets its deployment, version and key header', async () => {
  const { ask, received } = await connect(
    'azure',
    ['ok'],
    { keyEnv: 'MY_KEY', apiVersion: '2025-01-01' },
    { MY_KEY: 'dummy' },
  );
  await ask();
  expect(received[0]).toMatchObject({
    url: '/openai/deployments/m/chat/completions?api-version=2025-01-01',
    headers: { 'api-key': 'dummy' },
  });
});

test("a reasoning model's complaints are remembered", async () => {
  const { ask, received } = await connect('openai', [
    problem(400, "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead."),
    problem(400, "Unsupported value: 'temperature' does not support 0 with this model."),
    'ok',
  ]);
  await Promise.all([await ask(), ask()]);
  expect(received).toHaveLength(4);
  expect(Object.keys(received[3]!.body)).toEqual(['model', 'messages', 'max_completion_tokens']);
});

test('any other rejection is reported', async () => {
  const { ask, received } = await connect('openai', [problem(400, 'context too long')]);
  await expect(ask()).rejects.toThrow(/rejected the request.*context too long/);
  expect(received).toHaveLength(1);
});

test('a model that thinks aloud gets room, and its thoughts are dropped', async () => {
  const { ask, received } = await connect('openai', [
    json(200, WIRES.openai('<think>row(1).click()', true)),
    '<think>row(1)?</think>\nrow(2).click()',
  ]);
  expect((await ask()).text).toBe('row(2).click()');
  expect(received.map(({ body }) => body.max_tokens)).toEqual([50, 8050]);
});

test('only llama.cpp is sent a grammar', async () => {
  const shape = { grammar: 'root ::= "a"' };
  const llama = await connect('openai', [json(200, WIRES.openai('a'), { server: 'llama.cpp' })]);
  const other = await connect('openai', ['a']);
  await Promise.all([llama.ask({ shape }), other.ask({ shape })]);
  expect([llama, other].map(({ received }) => received.map(({ body }) => body.grammar))).toEqual([
    [undefined, shape.grammar],
    [undefined],
  ]);
});

test('llama.cpp gets a menu in place of the prompt, and no call for a single choice', async () => {
  const choices = [
    { say: 'click "A"', reply: 'row(1).click()' },
    { say: 'done', reply: 'DONE' },
  ];
  const menu = { system: 'Choose.', user: 'Next:', choices };
  const answers = ['anything', 'click "A"'].map((text) => json(200, WIRES.openai(text), { server: 'llama.cpp' }));
  const { ask, received } = await connect('openai', answers);
  expect((await ask({ shape: { menu } })).text).toBe('row(1).click()');
  expect((await ask({ shape: { menu: { ...menu, choices: choices.slice(1) } } })).text).toBe('DONE');
  expect(received).toHaveLength(2);
  expect(received[1]?.body).toMatchObject({
    messages: [{ content: 'Choose.' }, { content: 'Next:' }],
    grammar: 'root ::= "click \\"A\\"" | "done"',
  });
});

test("plans go to the planner, which does not inherit another server's key", async () => {
  const planner = await serveModel('planned');
  onTestFinished(async () => void (await planner.close()));
  const settings = { keyEnv: 'MY_KEY', planner: 'anthropic/big', plannerUrl: planner.url };
  const { ask } = await connect('openai', ['acted'], settings, { MY_KEY: 'dummy-main' });
  expect([(await ask()).text, (await ask({ purpose: 'plan' })).text]).toEqual(['acted', 'planned']);
  expect(JSON.stringify(planner.received)).not.toContain('dummy-main');
});

test.each(['2calls', '250', '0.25k tokens', '$0.00025'])('the budget %s stops before it is passed', async (budget) => {
  const { ask, models, received } = await connect('openai', ['ok'], { budget, price: { input: 1, output: 1 } });
  await ask();
  await ask();
  await expect(ask()).rejects.toThrow(/budget is spent/);
  expect([received.length, models.stopped?.cause]).toEqual([2, 'budget']);
});

test('parallel calls cannot overspend together', async () => {
  const { ask, received } = await connect('openai', ['ok'], { budget: '2 calls' });
  await Promise.allSettled([ask(), ask(), ask(), ask()]);
  expect(received).toHaveLength(2);
});

test('the transcript is masked', async () => {
  const { ask, root } = await connect(
    'openai',
    ['echo dummy-key-1234'],
    { transcript: 'logs/model.jsonl' },
    { GEN_E2E_MODEL_KEY: 'dummy-key-1234' },
  );
  await ask();
  const entry = JSON.parse(fs.readFileSync(path.join(root, 'logs/model.jsonl'), 'utf8'));
  expect(entry).toMatchObject({
    version: 1,
    user: 'Step',
    reply: 'echo ${GEN_E2E_MODEL_KEY}',
    usage: { inputTokens: 100 },
  });
});

test('requests go through a proxy', async () => {
  const tunnels: string[] = [];
  const proxy = http.createServer().on('connect', (request, socket) => {
    tunnels.push(request.url!);
    const upstream = net.connect(Number(request.url!.split(':')[1]), '127.0.0.1', () =>
      socket.write('HTTP/1.1 200 OK\r\n\r\n'),
    );
    socket
      .on('error', () => {})
      .pipe(upstream.on('error', () => {}))
      .pipe(socket);
  });
  await new Promise<void>((resolve) => proxy.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => void proxy.close());
  const { ask, server } = await connect('openai', ['ok'], {
    proxy: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`,
  });
  expect((await ask()).text).toBe('ok');
  expect(tunnels).toEqual([new URL(server.url).host]);

  const env = { HTTPS_PROXY: 'http://proxy.test', NO_PROXY: 'inside.test' };
  expect(proxyFor(new URL('https://model.test'), undefined, env)).toEqual({
    url: env.HTTPS_PROXY,
    except: env.NO_PROXY,
  });
  expect(proxyFor(new URL('https://localhost'), undefined, env)).toBeUndefined();
});

test.each([
  [undefined, 'OPENAI_API_KEY'],
  ['https://eu.api.openai.com/v1', 'OPENAI_API_KEY'],
  ['http://api.openai.com/v1', 'GEN_E2E_MODEL_KEY'],
  ['https://api.openai.com.example.test/v1', 'GEN_E2E_MODEL_KEY'],
])('the key for %s is %s', (url, variable) => {
  expect(destinationOf({ id: 'openai/m', url }, (name) => name, {}).endpoint.key).toBe(variable);
});

test.each<[ModelSettings, RegExp]>([
  [{ id: 'gpt' }, /no known provider/],
  [{ id: 'constructor/x' }, /no known provider/],
  [{ id: 'anthropic/x' }, /ANTHROPIC_API_KEY is not set/],
  [{ id: 'azure/x' }, /no address/],
  [{ id: 'openai/x', url: 'localhost:8080' }, /must be http/],
  [{ id: 'openai/x', url: 'http://localhost', budget: 'lots' }, /not a budget/],
  [{ id: 'openai/x', url: 'http://localhost', budget: '$1' }, /needs the price/],
])('%j is bad input', async (model, message) => {
  await expect(openModels({ root: import.meta.dirname, model }, {})).rejects.toMatchObject({
    name: 'InputError',
    message: expect.stringMatching(message),
  });
});

test('a key alone selects no model', async () => {
  expect(await openModels({ root: import.meta.dirname }, { OPENAI_API_KEY: 'dummy' })).toBeUndefined();
});
