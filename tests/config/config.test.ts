import { expect, test } from 'vitest';
import { defaultSettings, loadSettings, type Flags } from '../../src/config/load.js';
import { folderWith, refusalOf } from '../support/folder.js';

const withConfig = (body: string, flags: Flags = {}) =>
  loadSettings(flags, folderWith({ 'gen-e2e.config.ts': `export default {\n${body}\n};` }), {});

test('a key in the environment names no model', async () => {
  const root = folderWith();
  expect(await loadSettings({}, root, { OPENAI_API_KEY: 'dummy' })).toEqual(defaultSettings(root));
});

test.each([
  [
    'ts',
    'commonjs',
    `import { defineConfig } from 'gen-e2e'; const n: number = 7; export default defineConfig({ timeout: n });`,
  ],
  ['ts', 'module', `import { n } from './n'; export default { timeout: n };`],
  ['js', 'commonjs', `module.exports = require('gen-e2e').defineConfig({ timeout: 7 });`],
  ['js', 'module', 'export default { timeout: await Promise.resolve(7) };'],
  ['mjs', 'commonjs', '\ufeffexport default { version: 1, timeout: 7 };'],
])('reads a .%s config in a %s project', async (extension, type, source) => {
  const root = folderWith({
    [`gen-e2e.config.${extension}`]: source,
    'package.json': JSON.stringify({ type }),
    'n.ts': 'export const n: number = 7;',
  });
  expect((await loadSettings({}, root)).timeout).toBe(7);
});

test('flags win, and what they leave out stays', async () => {
  const settings = await withConfig(
    `baseUrl: 'http://a.test', workers: 3, data: '.\\\\test data\\\\', proofs: true, allowedOrigins: ['https://sso.test/login'],
     model: { id: 'openai/a', url: 'http://gateway.test', budget: '5k' }`,
    { baseUrl: 'http://b.test', workers: undefined, model: 'openai/b', shard: '2/3' },
  );
  expect(settings).toMatchObject({
    baseUrl: 'http://b.test',
    workers: 3,
    data: ['test data'],
    allowedOrigins: ['https://sso.test'],
    shard: { index: 2, total: 3 },
    proofs: { screenshots: true, video: true, network: true, trace: false },
    model: { id: 'openai/b', url: 'http://gateway.test', budget: '5k' },
  });
});

test("one provider's address and key do not go to another", async () => {
  const config = `model: { id: 'openai/a', url: 'http://gateway.test', keyEnv: 'GATEWAY_KEY', budget: '5k' }`;
  expect((await withConfig(config, { model: 'anthropic/b' })).model).toEqual({ id: 'anthropic/b', budget: '5k' });
});

test('model settings without an id wait for --model', async () => {
  expect((await withConfig(`model: { budget: '5k' }`)).model).toBeUndefined();
});

test.each([
  [`timeout: 1,\nbaseURL: 'http://a.test'`, 'ts:3: "baseURL" is not a setting. Did you mean "baseUrl"?'],
  [`model: { id: 'openai/a',\nbudgt: '5k' }`, 'ts:3: "model.budgt" is not a setting. Did you mean "budget"?'],
  [`colour: 1`, 'The settings are: version, baseUrl'],
  [`timeout: '5s'`, 'ts:2: "timeout" is not valid'],
  [`version: 2`, 'only version 1'],
  [`timeout: 1 2`, 'ts:2: Cannot load gen-e2e.config.ts'],
  [`timeout: missing`, 'ts:2: Cannot load gen-e2e.config.ts: missing is not defined'],
  [`database: { connection: 'postgres://u:p@h/db' }`, 'name of an environment variable'],
])('refuses the config %j', async (body, message) => {
  expect(await refusalOf(() => withConfig(body))).toContain(message);
});

test.each<[Flags, string]>([
  [{ baseUrl: 'localhost:3000' }, '--base-url must be a whole URL'],
  [{ timeout: NaN }, '--timeout must be a whole number'],
  [{ workers: 0 }, '--workers must be'],
  [{ shard: '4/3' }, '--shard must be i/n'],
  [{ resolver: 'model' }, 'needs a model'],
  [{ modelUrl: 'http://a.test' }, '--model-url needs a model'],
])('refuses the flags %j', async (flags, message) => {
  expect(await refusalOf(() => loadSettings(flags, folderWith()))).toContain(message);
});

test('refuses two config files, and one that exports nothing', async () => {
  const two = folderWith({ 'gen-e2e.config.ts': '', 'gen-e2e.config.js': '' });
  expect(await refusalOf(() => loadSettings({}, two))).toContain('Both');
  const named = folderWith({ 'gen-e2e.config.ts': 'export const timeout = 1;' });
  expect(await refusalOf(() => loadSettings({}, named))).toContain('does not export');
});
