import { describe, expect, test } from 'vitest';
import { tagFilter } from '../../src/features/tags.js';
import { refusalOf } from '../support/folder.js';
import { load, stepsIn } from './load.js';

const feature = (...lines: string[]) => ({ 'a.feature': `${lines.join('\n')}\n` });

test('reads backgrounds, rules, outlines, tags, tables and doc strings', async () => {
  const [read] = await load(
    feature(
      ...['@shop', 'Feature: Shop', 'Background:', 'Given a', 'Rule: R', '@shop @x', 'Scenario Outline: Buy <n>'],
      ...['And I buy <n>', '| a\\|b | <n> |', 'Then I see', '"""', 'Given\t<n>', '"""', 'Examples:', '| n |', '| 2 |'],
    ),
  );
  const file = 'a.feature';
  const steps = [
    { keyword: 'Given ', text: 'a', type: 'context', file, line: 4 },
    { keyword: 'And ', text: 'I buy 2', type: 'context', file, line: 8, table: [['a|b', '2']] },
    { keyword: 'Then ', text: 'I see', type: 'outcome', file, line: 10, docString: 'Given\t2' },
  ];
  const scenario = { file, line: 16, title: 'Buy 2', tags: ['@shop', '@x'], language: 'en', steps };
  expect(read).toEqual({ file, name: 'Shop', scenarios: [scenario], warnings: [] });
});

test('reads other languages, Markdown, and Gherkin saved as .txt', async () => {
  expect(await stepsIn(feature('# language: de', 'Funktionalität: F', 'Szenario: S', 'Wenn\u00a0ich klicke'))).toEqual([
    ['Wenn ich klicke'],
  ]);
  expect(await stepsIn({ 'a.feature.md': '# Feature: F\nSome words.\n## Scenario: S\n- Given a\n- Then b\n' })).toEqual(
    [['Given a', 'Then b']],
  );
  expect(await stepsIn({ 'a.txt': 'Feature: F\nScenario: S\nGiven a\n' })).toEqual([['Given a']]);
});

test('a tab or a non-breaking space after a keyword is a space', async () => {
  const lines = ['Feature: F', 'Scenario\u00a0Outline: S', '\u00a0Given\u00a0a', 'When\tb', 'Examples:', '|x|', '|1|'];
  expect(await stepsIn(feature(...lines))).toEqual([['Given a', 'When b']]);
  const markdown = '# Feature: F\n## Scenario: S\n* Given\u00a0I\u00a0type "a\u00a0b"';
  expect(await stepsIn({ 'a.feature.md': markdown })).toEqual([['Given I type "a\u00a0b"']]);
});

test('what is odd but valid is read as it is written', async () => {
  const lines = [
    '\ufeffFeature: F',
    'Scenario: S',
    'But I type "“a”"',
    `|${' '.repeat(2000)}b\u00a0c${' '.repeat(2000)}|`,
  ];
  const [read] = await load(feature(...lines));
  expect(read).toMatchObject({
    scenarios: [{ steps: [{ keyword: 'But ', text: 'I type "“a”"', table: [['b\u00a0c']] }] }],
    warnings: [],
  });
});

test('titles are unique', async () => {
  const names = ['A', 'A', 'A (2)', '', ''];
  const [read] = await load(feature('Feature: F', ...names.flatMap((name) => [`Scenario: ${name}`, 'And a'])));
  expect(read!.scenarios.map(({ title }) => title)).toEqual([
    'A',
    'A (3)',
    'A (2)',
    'Unnamed scenario',
    'Unnamed scenario (2)',
  ]);
});

describe('no step or scenario vanishes silently', () => {
  test.each([
    ['Feature: F;Scenario: S;Given a;when b', ':4: "when b" is not valid Gherkin here. Begin it with "When ".'],
    ['Scenario: S;Given a', ':1: "Scenario: S" is not valid Gherkin here. Begin the file with "Feature: its name"'],
    ['Feature: F;Scenario: S;given a;When b', ':3: "given a" is not read as a step. Begin it with "Given ".'],
    ['Feature: F;Scenario: S;Some words;when a;then b', ':4: "when a" is not read as a step'],
    ['Feature: F;Background:;Given: a;Scenario: S;When b', ':3: "Given: a" is not read as a step'],
    ['Feature: F;Scenario: S;Gvien a;When b', ':3: "Gvien a" is not read as a step'],
    ['Feature: F;Scenario: S;1. Given a;When b', ':3:'],
    ['Feature: F;Scenario: S;\u200bGiven a;When b', ':3:'],
    [
      'Feature: F;Scenario S;Given a;Scenario: T;Given b',
      ':2: "Scenario S" is not read as a heading. Begin it with "Scenario:".',
    ],
    [
      'Feature: F;Scenario outline: S;Given <a>;Examples:;|a|;|1|',
      ':2: "Scenario outline: S" is not read as a heading. Begin it with "Scenario Outline:".',
    ],
    ['Feature: F;Scenaro: S;When a;Scenario: T;Given b', ':2: "Scenaro: S" is not read as a heading'],
    ['Feature: F;Scenario S;Some words;When a;Scenario: T;Given b', ':2: "Scenario S" is not read as a heading'],
    ['Feature: F;Scenario S;* a;Scenario: T;Given b', ':2: "Scenario S" is not read as a heading'],
    ['Feature: F;Background;Given a;Scenario: S;When b', ':2: "Background" is not read as a heading'],
    [
      'Feature: F;Scenario: S;Given a;Scenario T;Given b',
      ':4: "Scenario T" is not valid Gherkin here. Begin it with "Scenario:".',
    ],
    ['Feature: F;Given a', ':2: "Given a" is not read as a step. Put "Scenario: its name" above it.'],
    ['Feature: F;Scenario Outline: S;Given <a>;Example:;|a|;|1|', ':5: "|a|" is not read as a table'],
    ['Feature: F;Scenario: S;Given a;""";b', ':6: A doc string is never closed.'],
    ['Feature: F;Scenario: S;Given a;|a|b|;|c|', ':5: Inconsistent cell count'],
    ['Feature: F;Scenario: S;Given a;|a|b;|c|d', ":4: This row's last cell is not closed"],
    ['Feature: F;Scenario Outline: S;Given a;Examples:;|a|;|1|2', ":6: This row's last cell is not closed"],
    ['Feature: F;SCENARIO: S;Given a', 'Begin it with "Scenario:".'],
    ['# language: xx;Feature: F', ':1: Language not supported: xx'],
    ['Feature: F;Scenario: S;Given a;<<<<<<< HEAD', 'Resolve the merge conflict'],
  ])('refuses %s', async (lines, message) => {
    expect(await refusalOf(() => load(feature(...lines.split(';'))))).toContain(message);
  });

  test.each([
    [
      '# Feature: F;## Scenario: S;* Given a;* then b',
      ':4: "* then b" is not read as a step. Begin it with "* Then ".',
    ],
    ['# Feature: F;## Scenario: S;* Given a;## Scenario T;* Given b', ':4: "## Scenario T" is not read as a heading'],
    ['# Feature: F;## Scenario: S;* Given a;| x | y |', ':4: "| x | y |" is not read as a table'],
    ['# Feature: F;## Scenario: S;Some words;* Given a;Then b', ':5: "Then b" is not read as a step'],
  ])('refuses the Markdown %s', async (lines, message) => {
    expect(await refusalOf(() => load({ 'a.feature.md': lines.replaceAll(';', '\n') }))).toContain(message);
  });

  test.each([
    ['Scenario Outline: S;Given <a>', '2: This outline has no examples'],
    ['Scenario Outline: S;Given <a>;Examples:;|a|', '4: These examples have no rows, so their scenario never runs'],
    ['Scenario Outline: S;Given <b>;Examples:;|a|;|1|', '3: <b> has no column'],
    ['Scenario: S', '2: This scenario has no steps'],
    ['Scenario: S;Carts are kept;and this is why;Given a', '4: "and this is why" is read as description'],
    ['Scenario: S;I open the shop;Then a', '3: "I open the shop" has no keyword'],
    ['Scenario: S;Click Save;Then a', '3: "Click Save" has no keyword'],
    ['Only words', '1: This file has no scenario'],
  ])('warns of %s', async (lines, message) => {
    const [read] = await load(feature('Feature: F', ...lines.split(';')));
    expect(read!.warnings.map(({ place, message }) => `${place!.line}: ${message}`).join('\n')).toContain(message);
  });

  test('an ordinary description is no slip', async () => {
    const story = ['As a buyer', 'I want a cart', 'and a list', 'when I shop', 'Background information is in the wiki'];
    const [read] = await load(
      feature('Feature: F', ...story, 'Scenario: S', 'The cart is kept. Give it time.', 'Given a', '|a| # why'),
    );
    expect(read!.warnings).toEqual([]);
  });
});

describe('limits', () => {
  const outline = (steps: string[], header: string, rows: string[]) =>
    feature('Feature: F', 'Scenario Outline: S', ...steps, 'Examples:', header, rows.join('\n'));
  const columns = Array.from({ length: 40 }, (_, n) => n);

  test.each([
    ['characters in one step', feature('Feature: F', 'Scenario: S', `Given ${'a'.repeat(4001)}`)],
    ['steps in one scenario', feature('Feature: F', 'Scenario: S', 'Given a\n'.repeat(1001))],
    ['table cells', feature('Feature: F', 'Scenario: S', 'Given a', '|'.repeat(500_002))],
    ['lines in one file', feature('Feature: F', '\n'.repeat(200_000))],
    ['tags on one scenario', feature('@a '.repeat(100), 'Feature: F', '@b '.repeat(101), 'Rule: R', 'Scenario: S')],
    ['lines between a tag', feature('Feature: F', '@a', '#\n'.repeat(10_001), 'Scenario: S')],
    ['columns of examples', outline(['Given a'], `|${'a|'.repeat(201)}`, [])],
    ['spaces in a row', feature('Feature: F', 'Scenario: S', 'Given a', `|a${' '.repeat(1e6)}b|`)],
    [
      'characters once',
      feature('Feature: F', 'Background:', 'Given a', `|${'a'.repeat(1e5)}|`, 'Scenario: S\nGiven a\n'.repeat(501)),
    ],
    ['scenarios in one run', outline(['Given a'], '|a|', Array(20_001).fill('|1|'))],
    ['steps in one run', outline(Array(1000).fill('Given a'), '|a|', Array(501).fill('|1|'))],
    [
      'once examples',
      outline(['Given <c0>'], `|${columns.map((n) => `c${n}|`).join('')}`, [
        `|${columns.map((n) => `<c${n + 1}><c${n + 1}>|`).join('')}`,
      ]),
    ],
  ])('of %s', async (message, files) => {
    expect(await refusalOf(() => load(files))).toContain(message);
  });
});

test('tag expressions', async () => {
  const select = (expression?: string) => [['@a'], ['@a', '@b'], []].map((tags) => tagFilter(expression)({ tags }));
  expect(select(undefined)).toEqual([true, true, true]);
  expect(select('@a and not @b')).toEqual([true, false, false]);
  expect(select('b')).toEqual([false, true, false]);
  expect(await refusalOf(() => tagFilter('@a and'))).toContain('could not be parsed');
});
