import { describe, expect, it } from 'vitest';
import type { StepFunction } from '../../src/custom/define.js';
import { fixturesOf } from '../../src/custom/fixtures.js';
import { loadCustomSteps } from '../../src/custom/load.js';
import { type Files, folderWith, refusalOf } from '../support/folder.js';

const load = (files: Files) => loadCustomSteps({ root: folderWith(files), steps: ['steps'] });
const step = (name: string, expression: string, parameter = '{ page }') =>
  `export async function ${name}(${parameter}) {}\n${name}.step = { expression: '${expression}', description: 'Does it' };\n`;

it('loads TypeScript, ES modules and CommonJS, and passes over what is no step', async () => {
  const catalogue = await load({
    'steps/a.ts': `import type { StepFixtures } from 'gen-e2e';\n${step('one', 'one {int} {string}', '{ page, shop }: StepFixtures')}export const other = () => 1;`,
    'steps/deep/b.mjs': step('two', 'two {float} {word}'),
    'steps/c.cjs':
      "exports.three = ({ basket }) => {};\nexports.three.step = { expression: 'three', description: '' };",
    'steps/index.ts': "export * from './a';",
    'steps/a.test.ts': "throw new Error('not a step');",
  });
  expect(catalogue.steps.map(({ module, name }) => `${module} ${name}`)).toEqual([
    'steps/a.ts one',
    'steps/c.cjs three',
    'steps/deep/b.mjs two',
  ]);
  expect(catalogue.fixtures).toEqual(['basket', 'shop']);
  expect(catalogue.match('one 12 "a b"')?.args).toEqual([12, 'a b']);
  expect(catalogue.match('two 1.5 x')?.args).toEqual([1.5, 'x']);
  expect(catalogue.match('three times')).toBeUndefined();
});

it('names both steps that match', async () => {
  const catalogue = await load({ 'steps/a.js': step('any', 'I pay {}') + step('amount', 'I pay {int}') });
  expect(catalogue.match('I pay cash')?.step.name).toBe('any');
  const candidates = [
    { description: 'any in steps/a.js: I pay {}' },
    { description: 'amount in steps/a.js: I pay {int}' },
  ];
  expect(() => catalogue.match('I pay 5')).toThrow(
    expect.objectContaining({
      failure: expect.objectContaining({ reason: 'ambiguous', candidates: expect.arrayContaining(candidates) }),
    }),
  );
});

it('says how to port a Python tool', async () => {
  const { steps, warnings } = await load({ 'steps/tool.py': 'def tool(): pass', 'steps/__init__.py': '' });
  expect(steps).toEqual([]);
  expect(warnings).toEqual([{ place: { file: 'steps/tool.py' }, message: expect.stringContaining('myTool.step = {') }]);
});

const DEFINED =
  "import { defineStep } from 'gen-e2e';\nexport const a = defineStep({ expression: 'a', description: '' }, () => {});";

it.each([
  ['a module that throws', "\nthrow new Error('broken');", /^steps\/a.ts:2: Cannot load steps\/a.ts: broken/],
  ['a syntax error', 'export function (', /^steps\/a.ts.*Cannot load/],
  ['an unknown parameter type', step('a', 'a {colour}'), /^steps\/a.ts: .*faulty expression.*colour/s],
  ['no description', "export function a() {}\na.step = { expression: 'a' };", /needs an expression and a description/],
  ['fixtures taken whole', step('a', 'a', 'fixtures'), /Destructure its first parameter/],
  ['a default export', step('a', 'a').replace('export', 'export default'), /not a named export/],
  ['a step that needs gen-e2e to run', DEFINED, /could not import the function of the custom step "a"/],
  ['a step that is not exported', DEFINED.replace('export ', ''), /could not import/],
])('refuses %s', async (_, source, message) => {
  expect(await refusalOf(() => load({ 'steps/a.ts': source }))).toMatch(message);
});

describe('fixturesOf', () => {
  it.each<[string, string[] | undefined]>([
    ['async () => {}', []],
    ['async function a({ page, b: c, d = [1, 2], /* e, */ f: { g } }, h) {}', ['b', 'd', 'f']],
    ['all => all.page({ a: 1 })', undefined],
    ['({ page, ...rest }) => {}', undefined],
  ])('%s', (source, names) => {
    expect(fixturesOf({ toString: () => source } as unknown as StepFunction)).toEqual(names);
  });
});
