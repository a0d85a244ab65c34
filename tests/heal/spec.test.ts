import os from 'node:os';
import { expect, test } from 'vitest';
import type { Action } from '../../src/actions/action.js';
import type { Chain } from '../../src/actions/locator.js';
import { printChain } from '../../src/actions/print.js';
import { whyNever, whyOutOfBounds } from '../../src/heal/boundary.js';
import type { Subject } from '../../src/heal/protocol.js';
import { outlineOf } from '../../src/heal/spec/outline.js';
import { patchSpec } from '../../src/heal/spec/patch.js';
import { instrument } from '../../src/heal/spec/rewrite.js';

const specOf = (line: string) =>
  `import { expect, test } from '@playwright/test';\n\ntest('A', async ({ page }) => {\n  await test.step('B', async () => {\n    ${line}\n  });\n});\n`;
const X = "page.getByText('x')";

test.each([
  [`await ${X}.click();`, ['visible']],
  [`await ${X}.dragTo(${X});`, ['visible', 'visible']],
  [`[popup] = await Promise.all([page.waitForEvent('popup'), ${X}.click()]);`, ['visible']],
  [`for (let i = 0; i < 2; i++) await ${X}.press('a');`, ['attached']],
  [`await expect(${X}).not.toBeChecked();`, ['attached']],
  [`await expect(${X}).toHaveCount(2);`, ['some']],
  [`await expect.poll(() => ${X}.count()).toBeGreaterThan(0);`, ['some']],
  [`await expect.poll(() => numberOf(${X})).toBeLessThan(3);`, ['visible']],
  [`if (await ${X}.isVisible()) await ${X}.click();`, ['visible']],
  [`await expect(${X}).toHaveCount(0);`, []],
  [`await expect(${X}).toBeHidden();`, []],
  [`await expect(${X}).not.toBeVisible();`, []],
  [`await expect(${X}).not.toContainText('y');`, []],
  [`await expect.poll(() => ${X}.count()).toBeLessThan(3);`, []],
  [`await ${X}.click().catch(() => {});`, []],
  [`try { await ${X}.click(); } catch {}`, []],
])('%s watches %j, and keeps its line numbers', (line, needs) => {
  const text = specOf(line);
  const outline = outlineOf(text, 'a.spec.ts');
  expect(outline.sites.map(({ need }) => need)).toEqual(needs);
  const watched = instrument(text, 'a.spec.ts', outline);
  expect(watched.split('\n')).toHaveLength(text.split('\n').length);
  expect(outlineOf(watched, 'a.spec.ts').tests[0]!.steps[0]!.line).toBe(4);
});

test('a patch keeps every other byte, and brings the helper that it needs', async () => {
  const text = `\ufeff${specOf(`await ${X}.fill('v', { timeout: 9 }); // mine\n    await   ${X}.click()`)}`.replaceAll(
    '\n',
    '\r\n',
  );
  const chain: Chain = [{ by: 'label', match: { value: 'y', mode: 'words' } }];
  const site = outlineOf(text, 'a.spec.ts').sites[0]!;
  const patched = await patchSpec(text, [{ site, chain, code: printChain(chain) }], os.tmpdir(), 'a.spec.ts');
  const expected = text.replace(X, printChain(chain));
  expect(patched.slice(0, expected.length)).toBe(expected);
  expect(patched.slice(expected.length)).toContain('function words(');
  expect(patched).not.toMatch(/[^\r]\n/);
});

const exact = (value: string) => ({ value, mode: 'exact' as const });
const inRow = (key: string, ...rest: Chain): Chain => [
  { by: 'role', role: 'row' },
  { by: 'filter', hasText: exact(key) },
  ...rest,
];
const button = (name: string): Chain[0] => ({ by: 'role', role: 'button', name: exact(name) });
const subjectOf = (action: Action & { target: Chain }, text: string) =>
  ({ action, slot: 'target', chain: action.target, step: { text } }) as Subject;

test('the boundary keeps the row, the position and the expected words', () => {
  const click = subjectOf({ kind: 'click', target: inRow('Bob', button('Edit')) }, 'I click Edit for Bob');
  expect(whyOutOfBounds(click, inRow('Bob', button('Change')))).toBeUndefined();
  expect(whyOutOfBounds(click, inRow('Bobby', button('Edit')))).toContain('"Bob"');
  expect(whyOutOfBounds(click, [button('Edit')])).toContain('"Bob"');
  expect(whyOutOfBounds(click, inRow('Bob', button('Edit'), { by: 'nth', index: 1 }))).toContain('position');

  const see = subjectOf(
    { kind: 'check', target: [button('Pay')], claim: { is: 'visible' } },
    'I should see a Pay button',
  );
  expect(whyOutOfBounds(see, [button('Pay now')])).toContain('"Pay"');
  expect(whyOutOfBounds(see, [{ by: 'text', match: { value: 'Pay', mode: 'words' } }])).toContain('"Pay"');
  expect(whyOutOfBounds(see, [{ by: 'testId', id: 'pay' }])).toContain('"Pay"');
  expect(whyNever({ ...see, action: { ...see.action, negated: true } as Action })).toContain('absence');
});
