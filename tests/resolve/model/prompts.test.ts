import fc from 'fast-check';
import { countTokens } from 'gpt-tokenizer/encoding/o200k_base';
import { expect, test } from 'vitest';
import type { ModelRequest } from '../../../src/models/model.js';
import { RECORDER, withModel } from './scripted.js';

const tokensOf = (requests: ModelRequest[]) =>
  requests.reduce((sum, { system, user }) => sum + countTokens(system) + countTokens(user), 0);
const table = (count: number, cell = (n: number) => `Order ${n}`) =>
  `<table><tr><th>Order<th>Action${Array.from({ length: count }, (_, n) => `<tr><td>${cell(n + 1)}<td><button id=b${n + 1}>Ship</button>`).join('')}</table>${RECORDER}`;

test('row 4,711 of 5,000 is offered in a small prompt', async () => {
  const { failure, requests, clicked } = await withModel(
    table(5000),
    ['When I ship order 4711'],
    [
      ({ user }) => {
        const holder = /^(\d+),row,Order 4711 /m.exec(user)![1];
        return `row(/row ${holder}$/).click()`;
      },
    ],
    { settings: { timeout: 20_000 } },
  );
  expect([failure, await clicked()]).toEqual([undefined, ['b4711']]);
  expect(tokensOf(requests)).toBeLessThan(1200);
});

test.each([
  ['numbers', '{"rows":[3]}'],
  ['something unusable', "page.getByText('4').click()"],
])('where no word of the step is on a large page, the model picks rows first: %s', async (_, picked) => {
  const { requests } = await withModel(table(300), ['When I dispatch something'], [picked, 'CANNOT']);
  expect(requests.map(({ purpose }) => purpose)).toEqual(['rows', 'plan']);
  expect(requests[1]!.user).toMatch(/^\d+,button,Ship/m);
  expect(tokensOf(requests)).toBeLessThan(2000);
});

test.each(['grapheme', 'binary-ascii'] as const)('any text on a page keeps within 2,000 tokens: %s', async (unit) => {
  const texts = fc.sample(fc.string({ unit, minLength: 20, maxLength: 400 }), { seed: 5, numRuns: 200 });
  const page = table(199, (n) => texts[n]!.replace(/[<&]/g, ''));
  const step = { text: `When I dispatch ${'whatever '.repeat(300)}`, docString: texts.join('').slice(0, 3000) };
  for (const each of ['When I dispatch something', step]) {
    const { requests } = await withModel(page, [each], ['CANNOT']);
    expect(tokensOf(requests)).toBeLessThan(2000);
  }
});

test('the model may ask for more of the page', async () => {
  const { requests } = await withModel(
    `${table(300)}<p>Closed on Sundays</p>`,
    ['When I ship something'],
    ['SHOW "Order 250"', 'SHOW text', 'CANNOT'],
  );
  expect(requests.map(({ user }) => user.includes('Order 250 '))).toEqual([false, true, false]);
  expect(requests[2]!.user).toContain('Closed on Sundays');
});
