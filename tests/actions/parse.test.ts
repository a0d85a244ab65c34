import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Action } from '../../src/actions/action.js';
import { parseChain, parseLine } from '../../src/actions/parse.js';
import { printAction, printChain } from '../../src/actions/print.js';
import { StepError } from '../../src/support/errors.js';
import { button, check, click, css, exact, not, words } from './build.js';
import { CASES } from './cases/all.js';
import { action, anyText, chain } from './generate.js';

const seeded = { seed: 7, numRuns: 500 };

test('printing and parsing gives the same action', () => {
  const roundTrip = fc.property(action, (given) => {
    const [line, ...more] = printAction(given);
    fc.pre(more.length === 0);
    expect(parseLine(line!, { backend: true })).toEqual(given);
  });
  const newLetter: Action = { kind: 'goto', url: [{ variable: '\u{13460}' }] };
  fc.assert(roundTrip, { ...seeded, examples: [[newLetter]] });
});

test('printing and parsing gives the same chain', () => {
  fc.assert(
    fc.property(
      chain,
      (given) => void expect(parseChain(printChain(given, 'page1'))).toEqual({ tab: 'page1', chain: given }),
    ),
    seeded,
  );
});

test('each one-line case parses to what prints the same', () => {
  // The line of an answer only proves that its dialog came, and the other two hold further actions.
  const actions = CASES.flatMap((each) => each.actions).filter(
    (each) => !/answerDialog|signIn/.test(each.kind) && !each.ifShown,
  );
  for (const lines of actions.map(printAction).filter((each) => each.length === 1)) {
    expect(printAction(parseLine(lines[0]!, { backend: true }))).toEqual(lines);
  }
});

test.each([
  ['```ts\nawait page.getByRole("button", { name: "Save", exact: true }).click();\n```', click('Save')],
  ["`page.getByRole('button', { name: /^Save$/ }).click({ timeout: 1 })`", click('Save')],
  [
    "page.locator('#pin').fill(process.env.PIN!) // enter it",
    { kind: 'fill', target: css('#pin'), value: [{ secret: 'PIN' }] },
  ],
  [
    "page.frameLocator('#f').getByText('Hi').hover()",
    {
      kind: 'hover',
      target: [...css('#f'), { by: 'frame' }, { by: 'text', match: { ...words('Hi'), ignoreCase: true } }],
    },
  ],
  ["expect(page.locator('p')).not.toContainText('40.00')", not(check(css('p'), { is: 'text', match: words('40.00') }))],
  [
    "expect(page.getByRole('button', { name: 'Go', exact: true })).toBeDisabled()",
    not(check(button('Go'), { is: 'enabled' })),
  ],
  ["expect(page.locator('p')).toBeChecked({ checked: false })", not(check(css('p'), { is: 'checked' }))],
  ['expect(page).toHaveURL(/.*\\/cart/)', { kind: 'checkPage', subject: 'url', match: words('/cart') }],
  ["expect(page).toHaveURL('/cart')", { kind: 'checkPage', subject: 'path', match: exact('/cart') }],
])('reads %s', (line, expected) => expect(parseLine(line)).toEqual(expected));

test.each([
  '',
  'I cannot do that.',
  "page.evaluate('1')",
  "page.locator('a').click({ force: true })",
  "page.locator('//a').click()",
  "page.locator('a >> nth=1').click()",
  "page.locator('a').click(); page.locator('b').click()",
  "page.locator('a').fill(String(1))",
  "page.locator('a').constructor('x')",
  "page.request.get('/')",
  "querySqlite(env('DB'), 'select 1')",
  "expect.soft(page.locator('a')).toBeVisible()",
  'expect(page.getByText(/.*/)).toBeVisible()',
  'expect(page.getByText(/Yes|No/)).toBeVisible()',
  'expect(true).toBe(true)',
  '('.repeat(20_000),
])('refuses line %#', (line) => expect(() => parseLine(line)).toThrow(StepError));

test('a damaged line is parsed or refused, and nothing else', () => {
  const damaged = fc.property(action, fc.nat(200), fc.nat(20), anyText, (given, at, length, text) => {
    const line = printAction(given)[0]!;
    try {
      printAction(parseLine(line.slice(0, at) + text + line.slice(at + length)));
    } catch (error) {
      expect(error).toBeInstanceOf(StepError);
    }
  });
  fc.assert(damaged, seeded);
});
