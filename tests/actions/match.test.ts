import { expect, test } from 'vitest';
import { parseNumber } from '../../src/actions/helpers/numbers.js';
import { matches } from '../../src/actions/match.js';
import { words } from './build.js';

test.each([
  [
    '2 items',
    ['You have 2 items.', '(2\u00a0\n items)'],
    ['12 items', '1.2 items', '1,002 items', '2 itemsets', '2 Items'],
  ],
  ['40.00', ['$40.00', 'Total: 40.00.'], ['-40.00', '−40.00', '-$40.00', '140.00', '40.001', '1,040.00', '40x00']],
  ['$40', ['is $40,'], ['-$40', '$400', '$40.50']],
  ['A-1', ['row A-1, B'], ['A-10', 'BA-1', 'A-1-2']],
  ['Ana', ['Hi, Ana!', 'Ana×2', '欢迎Ana'], ['Anaïs', 'Banana']],
  ['кот', ['мой кот'], ['который']],
  ['商品', ['共有3件商品。'], ['商店']],
  ['ครับ', ['สวัสดีครับผม'], []],
  [`it's "on"`, ['it’s “on”'], ['its on']],
  ['', ['', ' '], ['anything']],
])('%j keeps its boundaries', (value, inside, outside) => {
  expect([...inside, ...outside].filter((text) => matches(words(value), text))).toEqual(inside);
});

test('reads the one number in a text', () => {
  const numbers = {
    '$1,234.50': 1234.5,
    '1.234,50 €': 1234.5,
    '-$4': -4,
    '1,000': 1000,
    '0,125': 0.125,
    'A-1': 1,
    '1 of 2': undefined,
    free: undefined,
  };
  expect(Object.keys(numbers).map(parseNumber)).toEqual(Object.values(numbers));
});
