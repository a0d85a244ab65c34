import fc from 'fast-check';
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { resultOf } from '../../src/cache/convert.js';
import { openOutputs, specPathOf } from '../../src/cache/paths.js';
import { listCaches, parseCache, printCache, writeCache } from '../../src/cache/store.js';
import { defaultSettings } from '../../src/config/load.js';
import { InputError } from '../../src/support/errors.js';
import { folderWith, refusalOf } from '../support/folder.js';
import { judged } from './project.js';

const VERSION_1 = fs.readFileSync(new URL('version-1.json', import.meta.url), 'utf8');
const FEATURE = '@smoke;Scenario: Log in;Given I am on the login page;When I type "hunter2" into Password';
const cache = parseCache(VERSION_1, 'a.json');

test('a cache of version 1 is still understood', () => {
  const [judgement] = judged(FEATURE, cache, { settings: { pages: { login: '/login' } } }).judgements;
  expect(judgement!.stale).toBeUndefined();
  expect(resultOf(judgement!.cached!, 'a.feature', judgement!.scenario).steps).toMatchObject([
    { by: 'cache', step: { line: 4 }, actions: [{ kind: 'goto', url: '/login' }] },
    { by: 'cache', step: { line: 5, text: 'I type "${PASSWORD}" into Password' } },
  ]);
});

test('an action takes one line', () => {
  expect(
    printCache(cache)
      .split('\n')
      .map((line) => line.trim()),
  ).toContain('{"kind":"goto","url":"/login"}');
  expect(JSON.parse(printCache(cache))).toEqual(JSON.parse(VERSION_1));
});

test.each([
  [VERSION_1.replace('  "name"', '<<<<<<< HEAD\n  "name"'), 'a.json:4: This cache has merge-conflict markers'],
  ['{ "version": 99 }', 'from a newer gen-e2e'],
  [VERSION_1.slice(0, 200), 'it is not JSON'],
  ['null', 'This cache is damaged'],
  [VERSION_1.replace('"label"', '"lable"'), 'damaged at scenarios[0].steps[1].actions[0].target[0].by'],
])('refuses a bad cache, case %#', async (text, message) => {
  const root = folderWith({ 'cache/a.json': text });
  expect(await refusalOf(() => openOutputs(['a.feature'], defaultSettings(root)))).toContain(message);
  expect(openOutputs(['a.feature'], { ...defaultSettings(root), force: true }).get('a.feature')).toMatchObject({
    name: 'a',
    cached: undefined,
  });
});

test('a cache with any value replaced is refused, or can be judged', () => {
  const property = fc.property(fc.nat(60), fc.jsonValue({ maxDepth: 1 }), (position, replacement) => {
    let seen = 0;
    const text = JSON.stringify(JSON.parse(VERSION_1), (_, value) => (seen++ === position ? replacement : value));
    try {
      expect(judged(FEATURE, parseCache(text, 'a.json')).judgements).toHaveLength(1);
    } catch (error) {
      expect(error).toBeInstanceOf(InputError);
    }
  });
  fc.assert(property, { seed: 8, numRuns: 300 });
});

describe('names', () => {
  function compile(root: string, ...files: string[]): string[] {
    return [...openOutputs(files, defaultSettings(root))].map(([file, { name, cachePath }]) => {
      writeCache(root, cachePath, { ...cache, file });
      return name;
    });
  }
  const files = ['f/admin/login.feature', 'f/shop/Login.feature', 'f/cart.feature.md', 'f/cart.txt'];
  const project = () => folderWith(Object.fromEntries(files.map((file) => [file, ''])));

  test('namesakes are told apart, and keep their names when compiled alone', () => {
    const root = project();
    expect(compile(root, ...files)).toEqual(['admin-login', 'shop-Login', 'f-cart', 'f-cart-txt']);
    expect(compile(root, files[3]!)).toEqual(['f-cart-txt']);
    expect(listCaches(defaultSettings(root)).size).toBe(4);
  });

  test('a later namesake leaves the first its name', () => {
    const root = project();
    expect([...compile(root, files[0]!), ...compile(root, files[1]!)]).toEqual(['login', 'shop-Login']);
  });

  test('a moved feature takes its cache along', () => {
    const root = project();
    compile(root, files[0]!);
    fs.renameSync(path.join(root, 'f/admin'), path.join(root, 'g'));
    expect(openOutputs(['g/login.feature'], defaultSettings(root)).get('g/login.feature')!.cached!.file).toBe(files[0]);
  });

  test('each target has its own file name', () => {
    expect([specPathOf('my-cart', 'out', 'js'), specPathOf('my-cart', 'out', 'python')]).toEqual([
      'out/my-cart.spec.js',
      'out/test_my_cart.py',
    ]);
  });
});
