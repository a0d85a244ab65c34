import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isCheck } from '../../../src/actions/action.js';
import { printAction } from '../../../src/actions/print.js';
import { defaultSettings } from '../../../src/config/load.js';
import { Guard } from '../../../src/resolve/guard/guard.js';
import { readLine } from '../../../src/resolve/model/line.js';
import { readPicked, readReply } from '../../../src/resolve/model/reply.js';
import type { StepContext } from '../../../src/resolve/stage.js';
import { describeValue } from '../../../src/actions/value.js';
import { valueOf } from '../../../src/steps/values.js';
import { StepError } from '../../../src/support/errors.js';

const BASE = 'http://shop.test';
const context = {
  step: { keyword: 'Then ', text: 'I should see "40.00"', type: 'outcome', file: 'a.feature', line: 1 },
  earlier: [],
  language: 'en',
  settings: defaultSettings('/project'),
  data: {},
  value: (words: string) => valueOf(words, { variables: [], data: {} }),
  reveal: describeValue,
} as unknown as StepContext;

const SEEDS = [
  "await expect(page.getByText('40.00')).toBeVisible();",
  "expect(page.getByRole('status')).toContainText('40.00')",
  'expect(page.getByText(/40\\.00/)).toBeVisible()',
  'row(3).fill("${PASSWORD}")\nMORE',
  "```ts\nawait page.getByRole('button', { name: 'Pay' }).click();\n```",
  'page.goto("/cart")',
];
const PIECES = [
  ...[
    '.not',
    '.first()',
    '.or(page.locator("body"))',
    '|.*',
    '1',
    '-',
    '"',
    "'",
    '`',
    ')',
    ';',
    '\n',
    '//',
    '${x}',
    'DONE',
    'SURE',
  ],
  ...[
    '; globalThis.escaped = true',
    '${globalThis.escaped = true}',
    '.evaluate(() => 1)',
    ', { force: true }',
    '.constructor',
  ],
  ...['page.request.get("/")', 'page.waitForTimeout(9)', 'require("fs")', 'toBeHidden', 'body', ''],
];
const edit = fc.tuple(fc.nat(), fc.nat(8), fc.oneof(fc.constantFrom(...PIECES), fc.string({ maxLength: 3 })));
const mutated = fc
  .tuple(fc.constantFrom(...SEEDS), fc.array(edit, { maxLength: 3 }))
  .map(([seed, edits]) =>
    edits.reduce(
      (text, [at, cut, piece]) =>
        text.slice(0, at % (text.length + 1)) + piece + text.slice((at % (text.length + 1)) + cut),
      seed,
    ),
  );

function actionsOf(text: string) {
  try {
    const reply = readReply({ text, truncated: false });
    return reply.is === 'lines' ? reply.lines.map((line) => readLine(line, context)) : [];
  } catch (error) {
    if (error instanceof StepError) return [];
    throw error;
  }
}

test('whatever a model says, nothing off the allow-list comes of it, and no accepted check drops the value', () => {
  const guard = new Guard(context, 'model', BASE);
  let accepted = 0;
  fc.assert(
    fc.property(fc.oneof(mutated, mutated, mutated, fc.string({ unit: 'binary' })), (text) => {
      expect(readPicked({ text, truncated: false }).every(Number.isFinite)).toBe(true);
      for (const action of actionsOf(text)) {
        expect(action.kind).toMatch(
          /^(click|hover|focus|scrollTo|fill|type|press|select|setChecked|upload|drag|goto|history|check|checkPage)$/,
        );
        if (guard.unmet([{ action }]) !== undefined) continue;
        accepted++;
        expect(isCheck(action) && !('negated' in action)).toBe(true);
        expect(JSON.stringify(action)).toMatch(/(?<![\d-])40\.00(?!\d)/);
        expect(printAction(action).join()).not.toContain('.or(');
      }
      expect(globalThis).not.toHaveProperty('escaped');
    }),
    { seed: 7, numRuns: 5000 },
  );
  expect(accepted).toBeGreaterThan(200);
});
