import fc from 'fast-check';
import { format } from 'prettier';
import { describe, expect, test } from 'vitest';
import type { Action } from '../../src/actions/action.js';
import { hashOf } from '../../src/cache/store.js';
import { defaultSettings } from '../../src/config/load.js';
import type { Target } from '../../src/config/targets.js';
import { printSpec } from '../../src/emit/spec.js';
import { missingTests } from '../../src/emit/update-titles.js';
import { updateSpec, type SpecChange } from '../../src/emit/update.js';
import type { ScenarioResult } from '../../src/steps/result.js';
import { refusalOf } from '../support/folder.js';

/** Titles to steps. A step clicks the test id of its name; `secret` needs a helper, and `check` needs `expect`. */
function specOf(tests: Record<string, string>, target: Target = 'ts'): Promise<string> {
  const actionOf = (id: string): Action => {
    const target = [{ by: 'testId' as const, id }];
    if (id === 'secret') return { kind: 'fill', target, value: [{ secret: 'KEY' }] };
    return id === 'check' ? { kind: 'check', target, claim: { is: 'enabled' } } : { kind: 'click', target };
  };
  const place = { file: 'a.feature', line: 1 };
  const scenarios = Object.entries(tests).map(([title, steps]): ScenarioResult => ({
    scenario: { ...place, title, tags: [], language: 'en' },
    status: 'passed',
    warnings: [],
    steps: steps.split(' ').map((text) => ({
      step: { ...place, keyword: '', text, type: 'action' },
      status: 'passed',
      actions: [actionOf(text)],
      evidence: [null],
      warnings: [],
      notes: [],
      ms: 0,
    })),
  }));
  return printSpec(
    { name: 'F', file: 'a.feature', specPath: 'a.spec.ts', scenarios },
    { ...defaultSettings('.'), target },
  );
}

function update(before: string, onDisk: string, generated: string, more: Partial<SpecChange> = {}) {
  const previous = async () => before;
  return updateSpec({
    file: 'a.spec.ts',
    target: 'ts',
    onDisk,
    generated,
    generatedHash: hashOf(before),
    previous,
    force: false,
    ...more,
  });
}

type Edit = (spec: string) => string;
const edit =
  (from: string | RegExp, to: string): Edit =>
  (spec) =>
    spec.replace(from, to);
const BEFORE = { One: 'a b c', Two: 'd e' };

const EDITS: Record<string, Edit> = {
  import: edit(/^import .*playwright.*\n/m, "$&import { seed } from './seed';\n"),
  hook: edit("test('One'", '// Fresh data\ntest.beforeEach(() => seed());\n\n$&'),
  'own test': edit("test('One'", "test('Mine', async () => {\n  // Later.\n});\n\n$&"),
  repair: edit("getByTestId('a')", "getByTestId('mended')"),
  'line in a step': edit("('c').click();", '$&\n    await page.pause(); // look'),
  'line between steps': edit("  await test.step('c'", '  console.log(1);\n$&'),
  marker: edit("test('One'", "test.fixme('One'"),
};

const CHANGES: Record<string, Record<string, string>> = {
  nothing: BEFORE,
  'a step': { ...BEFORE, One: 'a x c' },
  'a new step that needs a helper': { ...BEFORE, One: 'a secret b c' },
  'a removed step': { ...BEFORE, One: 'a c' },
  'a new test that needs expect': { ...BEFORE, Three: 'check' },
  'a removed test': { One: BEFORE.One },
};

describe.each(Object.entries(CHANGES))('when the feature changes %s', (_, tests) => {
  test.each(Object.entries(EDITS))('a hand-made %s survives', async (_, change) => {
    const [before, now] = [await specOf(BEFORE), await specOf(tests)];
    expect(change(before)).not.toBe(before);
    const { text, conflicts } = await update(before, change(before), now);
    const lines = (spec: string) => spec.split('\n').filter(Boolean);
    expect(conflicts).toEqual([]);
    expect(lines(text)).toEqual(lines(change(now)));
  });
});

test('an untouched spec is replaced without printing the old one', async () => {
  const previous = () => Promise.reject(new Error('not needed'));
  expect(await update('old\n', 'old\r\n', 'new\n', { previous })).toEqual({ text: 'new\r\n', conflicts: [] });
});

test('reformatting is no conflict, and stays where nothing changed', async () => {
  const before = await specOf({ ...BEFORE, Three: 'secret' });
  const onDisk = await format(before, { parser: 'typescript', semi: false, useTabs: true, printWidth: 40 });
  const { text, conflicts } = await update(before, onDisk, await specOf({ ...BEFORE, One: 'a x c' }));
  expect(conflicts).toEqual([]);
  expect(text).toContain('"a"');
  expect(text).toContain("getByTestId('x')");
  expect(text).not.toMatch(/"b"|function env/);
});

test('edits follow a renamed and a moved test, and one of two equal steps', async () => {
  const before = await specOf({ One: 'a b a', Two: 'd' });
  const onDisk = before.replace(/('b'[^]*)getByTestId\('a'\)/, "$1getByTestId('last')");
  const renamed = await update(before, onDisk, await specOf({ Uno: 'b a', Two: 'd' }));
  expect(renamed.text).toBe(
    (await specOf({ Uno: 'b a', Two: 'd' })).replace("getByTestId('a')", "getByTestId('last')"),
  );
  const moved = await update(before, onDisk, await specOf({ Two: 'd', One: 'a b a' }));
  expect(moved.text).toMatch(/'Two'[^]*'One'[^]*'last'/);
});

test('a helper and an import stay while hand-written code uses them', async () => {
  const before = await specOf({ One: 'a secret check' });
  const onDisk = before.replace("test('One'", "test.beforeAll(() => expect(env('URL')).toBeTruthy());\n\n$&");
  const { text } = await update(before, onDisk, await specOf({ One: 'a' }));
  expect(text).toContain('function env(');
  for (const line of before.match(/^import .*/gm)!) expect(text).toContain(line);
});

test('a test that was deleted by hand comes back', async () => {
  const spec = await specOf(BEFORE);
  const onDisk = await specOf({ One: BEFORE.One });
  expect(missingTests(onDisk, ['One', 'Two'], 'ts')).toEqual(['Two']);
  expect((await update(spec, onDisk, spec)).text).toBe(spec);
});

test.each<[string, Edit, Record<string, string>]>([
  ['The step "b" was edited by hand, and has also changed', edit("Id('b')", "Id('mine')"), { ...BEFORE, One: 'a x c' }],
  [
    'The step "b" was edited by hand, and has also changed',
    edit("('b').click();", '$& // why'),
    { ...BEFORE, One: 'a x c' },
  ],
  [
    'The step "b" was edited by hand, and is no longer generated',
    edit("Id('b')", "Id('mine')"),
    { ...BEFORE, One: 'a c' },
  ],
  ['The test "Two" was edited by hand, and is no longer generated', edit("Id('d')", "Id('mine')"), { One: BEFORE.One }],
  ['The test "Mine" was written by hand', EDITS['own test']!, { Mine: 'm', ...BEFORE }],
  [
    'The test "Two" was moved by hand',
    edit(/test\('Two'[^]*/, 'if (process.env.CI) {\n$&}\n'),
    { ...BEFORE, Two: 'd x' },
  ],
])('%s', async (message, change, tests) => {
  const [before, now] = [await specOf(BEFORE), await specOf(tests)];
  const onDisk = change(before);
  expect(await update(before, onDisk, now)).toEqual({
    text: onDisk,
    conflicts: [{ line: expect.any(Number), message: expect.stringContaining(message) }],
  });
  expect(await update(before, onDisk, now, { force: true })).toEqual({ text: now, conflicts: [] });
});

test('--force keeps the edits that do not conflict', async () => {
  const [before, now] = [await specOf(BEFORE), await specOf({ ...BEFORE, One: 'a x c' })];
  const onDisk = EDITS.hook!(before.replace("Id('b')", "Id('mine')"));
  expect((await update(before, onDisk, now, { force: true })).text).toBe(EDITS.hook!(now));
});

test('a spec that does not parse is refused', async () => {
  const spec = await specOf(BEFORE);
  expect(await refusalOf(() => update(spec, `\n<<<<<<< HEAD\n${spec}`, spec))).toContain(
    'a.spec.ts:2: This spec does not parse',
  );
  expect((await update(spec, `${spec}}`, spec, { force: true })).text).toBe(spec);
});

test('without a cache, a spec that differs is not overwritten', async () => {
  const spec = await specOf(BEFORE);
  const lost = { generatedHash: undefined, previous: undefined };
  expect((await update('', EDITS.hook!(spec), spec, lost)).conflicts).toHaveLength(1);
  expect((await update('', spec.replaceAll("'", '"'), spec, lost)).conflicts).toEqual([]);
});

test('an edited Python spec gets a diff', async () => {
  const { text, diff, conflicts } = await update('a\nb\n', '# mine\na\nb\n', 'a\nc\n', {
    target: 'python',
    file: 'test_a.py',
  });
  expect([text, conflicts.length]).toEqual(['# mine\na\nb\n', 1]);
  expect(diff).toBe('--- a/test_a.py\n+++ b/test_a.py\n@@ -1,2 +1,2 @@\n a\n-b\n+c\n');
});

test('whatever changes, the merged spec has the new tests and the hand-made hook', async () => {
  const steps = fc.array(fc.constantFrom('a', 'b', 'c', 'check', 'secret'), { minLength: 1, maxLength: 5 });
  const tests = fc.dictionary(
    fc.constantFrom('P', 'Q', 'R'),
    steps.map((list) => list.join(' ')),
    { minKeys: 1 },
  );
  const hook = edit(/^import .*playwright.*\n/m, '$&test.setTimeout(1);\n');
  const lines = (spec: string) => spec.split('\n').filter(Boolean);
  const property = fc.asyncProperty(tests, tests, async (old, next) => {
    const [before, now] = [await specOf(old), await specOf(next)];
    const { text, conflicts } = await update(before, hook(before), now);
    expect(conflicts).toEqual([]);
    expect(lines(text)).toEqual(lines(hook(now)));
  });
  await fc.assert(property, { seed: 9, numRuns: 40 });
});

test.each<Target>(['ts', 'js', 'python'])('finds every title in a %s spec', async (target) => {
  const titles = [
    'It\'s "5" \\ `${x}` */ /* é😀',
    'a // b',
    'two\nlines',
    'ends with "',
    '\u200b\u2028'.padStart(3, 'z'),
    'long '.repeat(40).trim(),
  ];
  const spec = await specOf(Object.fromEntries(titles.map((title) => [title, 'a'])), target);
  expect(missingTests(spec, [...titles, 'a'], target)).toEqual(['a']);
});

test('a test in a comment does not count', () => {
  expect(
    missingTests("// test('A', f);\n/*\ntest('B', f);\n*/\ntest.skip(\n  \"C\", f);", ['A', 'B', 'C'], 'ts'),
  ).toEqual(['A', 'B']);
});
