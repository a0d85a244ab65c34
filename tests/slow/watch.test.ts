import { expect, test } from 'vitest';
import { feature, notesApp, saving } from '../compile/app.js';
import { UserProject } from '../support/project.js';

const FIXTURES = `import fs from 'node:fs';
import { test as base } from '@playwright/test';
export { expect } from '@playwright/test';
export const test = base.extend({
  page: async ({ page }, use) => {
    fs.appendFileSync('workers.log', process.pid + '\\n');
    await use(page);
  },
});
`;

test('--watch compiles each edited scenario in one browser, and outlives a broken file', async () => {
  const site = await notesApp();
  const project = UserProject.at(site.url, {
    'features/notes.feature': feature(saving('One'), saving('Two')),
    'fixtures.ts': FIXTURES,
    'gen-e2e.config.js': "export default { fixtures: 'fixtures.ts' };\n",
  });
  const { printed, done } = project.start(['compile', 'features', '--watch', '--no-verify']);
  const workers = () => project.read('workers.log').trim().split('\n');
  await printed('Watching');

  project.write({ 'features/notes.feature': feature(saving('One'), saving('Two', 'tea')) });
  await printed('1 compiled, 1 unchanged');
  expect(project.read('generated/notes.spec.ts')).toContain('Saved tea');
  project.write({ 'features/notes.feature': 'Scenario: Lost\n' });
  await printed('features/notes.feature:1');
  project.write({ 'features/notes.feature': feature(saving('One'), saving('Two', 'tea'), saving('Three')) });
  await printed('1 compiled, 2 unchanged');
  // After the first compile's two pages: the one that warmed the browser, and one for each edit.
  expect(workers().slice(2)).toEqual(Array(3).fill(workers()[2]));

  project.edit('fixtures.ts', 'workers.log', 'other.log');
  expect(await done).toMatchObject({ code: 2, output: expect.stringContaining('fixtures.ts has changed') });
  expect(Object.keys(project.files('generated'))).toEqual(['generated/notes.spec.ts']);
});
