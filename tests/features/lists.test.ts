import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readPhrases } from '../../src/features/phrase-file.js';
import { readFeature } from '../../src/features/read.js';
import type { Feature, Step } from '../../src/features/scenario.js';
import { printFeature } from '../../src/features/write.js';
import { InputError } from '../../src/support/errors.js';
import { refusalOf } from '../support/folder.js';
import { load, stepsIn } from './load.js';

const START = 'I go to the start page';

test('a plain list starts at the base URL, unless it says where to go', async () => {
  const list = '# a remark\n1. click "Go"\n\n- type penguins\nThen I see "5"\n';
  expect(await stepsIn({ 'a.txt': list })).toEqual([[START, 'click "Go"', 'type penguins', 'Then I see "5"']]);
  expect(await stepsIn({ 'a.txt': 'go to /cart' })).toEqual([['go to /cart']]);
  expect(await stepsIn({ 'a.txt': 'open the menu' })).toEqual([[START, 'open the menu']]);
  expect(await stepsIn({ 'a.txt': 'the heading is "Home page"' })).toEqual([[START, 'the heading is "Home page"']]);
  expect(await stepsIn({ 'a.txt': 'I am on page 2 of the results' })).toEqual([
    [START, 'I am on page 2 of the results'],
  ]);
});

test('YAML keeps a step whole where YAML would cut it', async () => {
  const steps = ['I go to "/"', 'I see "Total: 5"', 'I open "Order # 5"', 'I open order #5', '007'];
  const yaml = `version: 1\nsteps:\n${steps.map((step) => `  - ${step}\n`).join('')}  - prompt: click Go # a remark\n`;
  expect(await stepsIn({ 'a.yml': yaml })).toEqual([[...steps, 'click Go']]);
  expect(await stepsIn({ 'a.yaml': '- click Go' })).toEqual([[START, 'click Go']]);
});

test.each([
  ['a.yml', 'version: 2\nthings: []', 'a.yml:1: This gen-e2e reads only version 1'],
  ['a.yml', 'name: A\nstep:\n  - a', 'a.yml:2: "step" is not one of'],
  ['a.yml', 'steps:\n  - a\nsteps:\n  - b', 'a.yml:3: "steps" is given twice'],
  ['a.yml', 'steps:\n  - a\n  - "Go" is shown', 'a.yml:3: This is not valid YAML'],
  ['a.yml', 'steps:\n  - step: a\n    commands: []', 'a.yml:3: "commands" is not one of'],
  ['a.yml', 'steps:\n  - a\n    - b', 'a.yml:2: This step runs on'],
  ['a.yml', 'steps:\n  - a\n---\nsteps:\n  - b', 'a.yml:3: This is not valid YAML'],
  ['a.yml', 'steps: a', 'a.yml:1: Expected a list'],
  ['a.txt', '| a |', 'a.txt:1: This table has no step'],
  ['a.txt', 'a\n| a | b |\n| c |', 'a.txt:3: Each row'],
  ['a.txt', 'a\n"""\nb', 'a.txt:2: This doc string is never closed'],
  ['a.docx', 'a', 'is not a feature'],
])('refuses %s with %j', async (file, text, message) => {
  expect(await refusalOf(() => load({ [file]: text }))).toContain(message);
});

test('a folder gives its features, and not the files that they use', async () => {
  const files = {
    'f/a.feature': 'Feature: A\nScenario: S\nWhen I upload "my notes.txt"\nAnd I include "parts/login.txt"',
    'f/my notes.txt': '| not a step',
    'f/parts/login.txt': 'click Go',
    'f/fixtures/other.txt': 'words',
    'f/README.md': '# About',
    'f/compose.yml': 'services:\n  web: {}',
    'f/ü b/list.txt': 'click Go',
    'f/flow.yml': 'steps:\n  - click Go',
  };
  expect((await load(files, ['f', 'f\\a.feature'])).map(({ file }) => file)).toEqual([
    'f/a.feature',
    'f/flow.yml',
    'f/ü b/list.txt',
  ]);
  expect(await refusalOf(() => load({ 'f/x.md': '' }, ['f']))).toContain('There is no feature in f');
  expect(await refusalOf(() => load({}, ['no.feature']))).toContain('no.feature: Cannot read');
});

const words = (extra: string) => fc.string({ unit: fc.constantFrom(...`ab1 "'#:|\\-*{é${extra}`), maxLength: 10 });
const cell = words('\n').map((text) => text.replace(/^ +| +$/g, '').replace(/^:?-+:?$/, 'x'));
const step = fc.record(
  {
    text: words('').map((text) => `${text}z`.trim()),
    table: fc.array(fc.tuple(cell, cell), { minLength: 1, maxLength: 2 }),
    docString: words('\n').map((text) => `a${text}z`),
  },
  { requiredKeys: ['text'] },
);

test.each(['a.feature', 'a.feature.md', 'a.txt', 'a.yml'])('what is written to %s reads back', async (file) => {
  const said = (steps: Partial<Step>[]) => steps.map(({ text, table, docString }) => ({ text, table, docString }));
  const property = fc.asyncProperty(fc.array(step, { minLength: 1, maxLength: 3 }), async (given) => {
    const steps = given.map((own): Step => ({ keyword: '', type: 'unknown', file, line: 1, ...own }));
    const feature: Feature = {
      file,
      name: 'a',
      scenarios: [{ file, line: 1, title: 'a', tags: [], language: 'en', steps }],
      warnings: [],
    };
    expect(said((await readFeature(await printFeature(feature), file)).scenarios[0]!.steps)).toEqual(said(given));
  });
  await fc.assert(property, { seed: 5, numRuns: 100 });
});

test.each(['a.feature', 'a.feature.md', 'a.txt', 'a.yml', 'a.phrases'])(
  'any text in %s is read or refused with its line',
  async (file) => {
    const pieces = [
      'Feature: F',
      'Scenario: S',
      'Scenario Outline:',
      'Examples:',
      'Background:',
      'Rule:',
      'Given ',
      '* ',
      '- ',
      '# ',
    ];
    const signs = [
      '\n',
      '\n',
      '\n  ',
      '|',
      '"""',
      '```',
      '@t',
      '<a>',
      '{a}',
      'a',
      ':',
      ' ',
      'steps:',
      'scenarios:',
      '[',
      '&x ',
      '*x',
      '"',
    ];
    const property = fc.asyncProperty(
      fc.array(fc.constantFrom(...pieces, ...signs), { maxLength: 25, size: 'max' }),
      async (parts) => {
        try {
          await (file.endsWith('phrases') ? readPhrases : readFeature)(parts.join(''), file);
        } catch (error) {
          expect(error).toBeInstanceOf(InputError);
          expect((error as InputError).place).toMatchObject({ file, line: expect.any(Number) });
          expect((error as InputError).message).not.toMatch(/undefined|null/);
        }
      },
    );
    await fc.assert(property, { seed: 6, numRuns: 400 });
  },
);
