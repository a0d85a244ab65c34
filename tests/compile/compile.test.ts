import { expect, test } from 'vitest';
import { UserProject } from '../support/project.js';
import { feature, notesApp, saving, statuses } from './app.js';

const TRICKY = ['it`s \\${x} */', "O'Neil"];

test('features become specs that the stock runner passes, and what failed stays red', async () => {
  let visits = 0;
  const app = await notesApp({ '/once': (_, response) => response.end(visits++ ? 'Used' : 'Fresh') });
  const outline = `  Scenario Outline: Same\n    Given I am on "/"\n    When I type "<note>" into Note\n    And I click Save\n    Then I should see "Saved <note>"\n    Examples:\n      | note |\n${TRICKY.map((note) => `      | ${note} |\n`).join('')}`;
  const project = UserProject.at(app.url, {
    'features/notes.feature': feature(
      saving('Before', 'Tulip-Anvil-93'),
      `  @smoke${saving('Good', 'milk', '\n    When I type "Tulip-Anvil-93" into Password')}`,
      saving('False', 'tea', '\n    And I should see "Saved coffee"\n    And I click Save'),
      saving('Vague', 'tea', '\n    And I archive the invoice somehow'),
      '  Scenario: Used up\n    Given I am on "/once"\n    Then I should see "Fresh"\n  Scenario: Empty\n',
      outline,
    ),
    'features/list.txt': 'type "jam" into Note\nclick Save\nI should see "Saved jam"\n',
  });
  const { code, output, report } = await project.genE2e(['compile', 'features']);

  expect(code, output).toBe(1);
  const expected = {
    list: 'passed',
    Before: 'passed',
    Good: 'passed',
    False: 'failed',
    Vague: 'failed',
    'Used up': 'failed',
    Empty: 'failed',
    Same: 'passed',
    'Same (2)': 'passed',
  };
  expect(statuses(report), output).toEqual(expected);
  const stepsOf = (title: string) => report.scenarios.find((scenario) => scenario.title === title)!.steps;
  expect(stepsOf('False').slice(4)).toMatchObject([
    { status: 'failed', reason: 'false', line: 21 },
    { status: 'skipped' },
  ]);
  expect(stepsOf('Vague')[4]).toMatchObject({ reason: 'not-understood' });
  expect(stepsOf('Used up')[1]).toMatchObject({ reason: 'replay', hint: expect.stringContaining('--reset') });
  expect(output).toMatch(/features\/notes\.feature:21: The page does not show "Saved coffee"[^]*Saved tea/);
  expect(output).toContain('Proof: replaying 6 scenarios');
  expect(output).toContain('CI will need: PASSWORD');

  const holders = Object.entries(project.files()).filter(([, text]) => text.includes('Tulip-Anvil-93'));
  expect(holders.map(([file]) => file).sort()).toEqual(['.env', 'features/notes.feature']);
  expect(output + JSON.stringify(report)).not.toContain('Tulip-Anvil-93');
  expect(Object.keys(project.files('generated'))).toEqual(['generated/list.spec.ts', 'generated/notes.spec.ts']);
  expect(project.read('generated/notes.spec.ts')).not.toMatch(/from 'gen-e2e'|127\.0\.0\.1/);
  expect((await project.replay(['--timeout=15000'])).tests).toEqual(expected);
});

test('bad input exits 2 with its cause, and leaves the specs as they were', async () => {
  const app = await notesApp();
  const project = UserProject.at(app.url, { 'notes.feature': feature(saving('A')) });
  expect((await project.genE2e(['compile', 'notes.feature', '--no-verify'])).code).toBe(0);
  const written = () => ({ ...project.files('generated'), ...project.files('cache') });
  const before = written();
  const refused = async (cause: RegExp, ...args: string[]) => {
    const { code, output } = await project.genE2e(['compile', 'notes.feature', ...args]);
    expect({ code, output }).toEqual({ code: 2, output: expect.stringMatching(cause) });
    expect(written()).toEqual(before);
  };

  await refused(/nothing\.feature/, 'nothing.feature');
  await refused(/--shard must be i\/n/, '--shard', '3/2');
  project.write({ 'notes.feature': feature(saving('A'), '  this is no step\n') });
  await refused(/notes\.feature:8/);
  project.write({ 'notes.feature': feature(saving('A', '${NOT_THERE}')) });
  await refused(/notes\.feature:5: NOT_THERE is not set/);
  project.write({ 'notes.feature': feature(saving('A', 'edited')) });
  await refused(/exit code 3/, '--reset', 'exit 3');
  await app.close();
  await refused(/ERR_CONNECTION_REFUSED|not reachable|reach/);
});
