import { expect, test } from 'vitest';
import { UserProject } from '../support/project.js';
import { feature, notesApp, resolvers, saving, statuses } from './app.js';

const SPEC = 'generated/notes.spec.ts';
const BACKGROUND = '  Background:\n    Given I am on "/"\n    And I should see "Notes"\n';

test('only what changed is compiled, and hand edits survive', async () => {
  const app = await notesApp();
  const project = UserProject.at(app.url, {
    'notes.feature': feature(BACKGROUND, saving('A'), saving('B')),
    'other.feature': feature(saving('C')),
  });
  const compile = (...args: string[]) => project.genE2e(['compile', '.', '--no-verify', ...args]);

  expect(resolvers((await compile()).report)).toEqual(['rrrrrr', 'ccrrrr', 'rrrr']);
  const first = project.files();

  app.requests.length = 0;
  expect(resolvers((await compile()).report)).toEqual(['cccccc', 'cccccc', 'cccc']);
  expect((await compile('--check')).code).toBe(0);
  expect(project.files()).toEqual(first);

  project.edit(SPEC, "fill('A');", "fill('A'); // mine");
  project.edit('notes.feature', 'see "Saved B"', 'see "Saved"');
  const check = await compile('--check');
  expect([check.code, statuses(check.report)]).toEqual([1, { A: 'passed', B: 'failed', C: 'passed' }]);
  expect(check.output).toMatch(/notes\.feature:\d+ +B: Stale/);
  expect(app.requests).toEqual([]);

  expect(resolvers((await compile()).report)).toEqual(['cccccc', 'cccccr', 'cccc']);
  expect(project.read(SPEC)).toContain('// mine');

  project.edit('notes.feature', 'type "A"', 'type "A "');
  const edited = project.read(SPEC);
  const conflict = await compile();
  expect([conflict.code, project.read(SPEC)]).toEqual([1, edited]);
  expect(conflict.output).toMatch(/notes\.spec\.ts:\d+.*--force/);
  expect(conflict.output).toMatch(/notes\.spec\.ts was left as it is[^]*Specs: generated\/other\.spec\.ts\n/);
  expect(conflict.report.specProblems).toMatchObject([{ file: SPEC, message: expect.stringContaining('by hand') }]);

  project.write({ 'notes.feature': feature(BACKGROUND, saving('A')) });
  project.remove('other.feature');
  app.requests.length = 0;
  expect((await compile('--check')).code).toBe(1);
  expect((await compile()).code).toBe(0);
  expect(app.requests).toEqual([]);
  expect(Object.keys({ ...project.files('generated'), ...project.files('cache') })).toEqual([SPEC, 'cache/notes.json']);
  expect(project.read(SPEC)).toMatch(/^(?![^]*test\('B')[^]*\/\/ mine/);

  // As when a merge or a checkout has left the spec behind its cache.
  project.edit(SPEC, 'Then I should see "Saved A"', 'Then I should see "Saved before"');
  for (const behind of [await compile('--check'), await compile()])
    expect([behind.code, behind.output]).toEqual([1, expect.stringContaining('lacks the step "Then I should see')]);

  project.edit(SPEC, "test('A'", "test('Mine now'");
  expect((await compile('--check')).output).toContain('lacks the test "A"');
  project.remove(SPEC);
  expect((await compile()).code).toBe(0);
  expect(project.read(SPEC)).toContain("test('A'");
  expect(app.requests).toEqual([]);
});

test('a dry run writes nothing, and a scenario that tags left out is never green', async () => {
  const app = await notesApp();
  const project = UserProject.at(app.url, { 'notes.feature': feature(`  @now${saving('A')}`, saving('B')) });
  const before = project.files();
  const dry = await project.genE2e(['compile', '.', '--dry-run', '--tags', '@now']);
  expect([dry.code, statuses(dry.report)], dry.output).toEqual([0, { A: 'passed' }]);
  expect(project.files()).toEqual(before);

  await project.genE2e(['compile', '.', '--no-verify', '--tags', '@now', '--target', 'js']);
  expect((await project.replay()).tests).toEqual({ A: 'passed', B: 'failed' });
});
