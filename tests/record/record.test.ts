import { expect, test } from 'vitest';
import { PICTURES } from '../steps-reference/site.js';
import { UserProject } from '../support/project.js';
import { lines, recordedApp } from './app.js';

const app = await recordedApp();
const project = UserProject.at(app.url);
const RECORD = ['record', '--headless', '--timeout', '3000'];
const PASSWORD = 'Tiger-Lily-77';

test('piped instructions become a feature, a spec and a cache, without their mistakes or secrets', async () => {
  project.write({ 'features/play.png': PICTURES['play.png'], 'features/stop.png': PICTURES['stop.png'] });
  const input = lines(
    '/scenario Keep notes',
    'I go to "/"',
    `I type "${PASSWORD}" into Password`,
    'I click Unlock',
    '/rows welcome',
    'I click Open',
    '2',
    'I click Wipe',
    'I accept the dialog',
    '/undo',
    'I dismiss the dialog',
    'I fill in the form with:',
    '| Note | milk |',
    'I click Save',
    '/suggest',
    '1',
    'I should see "Notes"',
    '/undo',
    '/save',
    '/sumarize',
    '/scenario Play on a canvas',
    'I go to "/canvas"',
    '/manual command=match-image path=play.png',
    '/manual command=wait-for-image path=stop.png seconds=10',
    '/manual command=click x=30 y=130',
    'I should see the image "play.png"',
    '/summarize account.txt',
    '/savechat chat.json',
  );
  const { code, output, report } = await project.genE2e([...RECORD, 'features/notes.feature'], { input });

  expect(code, output).toBe(0);
  expect(project.read('features/notes.feature')).toBe(`Feature: Notes

  Scenario: Keep notes
    Given I go to "/"
    When I type "\${PASSWORD}" into Password
    And I click Unlock
    And I click Open in the "Bo" row
    And I click Wipe
    And I dismiss the dialog
    And I fill in the form with:
      | Note | milk |
    And I click Save
    Then I should see "Saved milk"

  Scenario: Play on a canvas
    Given I go to "/canvas"
    When command=match-image path=play.png
    Then command=wait-for-image path=stop.png seconds=10
    When command=click x=30 y=130
    Then I should see the image "play.png"
`);
  expect(report.scenarios.map(({ status }) => status)).toEqual(['passed', 'passed']);
  expect(output).toContain("await page.getByRole('button', { name: 'Save', exact: true }).click();");
  expect(output).toContain('Welcome ${PASSWORD}');
  expect(output).toContain('A dialog is open: "Wipe all?"');
  expect(output).toContain("The server's data is not undone.");
  expect(output).toContain('Did you mean /summarize?');
  // Neither saving nor undoing a check runs the scenario again.
  expect(app.sentTo('/save')).toEqual(['milk']);
  expect(project.read('account.txt')).toMatch(
    /Keep notes: passed, 9 steps[^]*Checked: I should see "Saved milk"[^]*not saved:\n {2}I click Open/,
  );
  const { '.env': env, ...others } = project.files();
  expect(env).toBe(`PASSWORD=${PASSWORD}\n`);
  expect(JSON.stringify([others, output, report])).not.toContain(PASSWORD);
  expect((await project.genE2e(['compile', 'features', '--check'])).code).toBe(0);
});

test('an existing file is replayed and continued, and kill -9 loses no finished step', async () => {
  const [feature, spec] = [project.read('features/notes.feature'), project.read('generated/notes.spec.ts')];
  project.write({ 'features/notes.feature': `# Kept\n${feature}`.replaceAll('\n', '\r\n') });
  const { child, printed, done } = project.start([...RECORD, 'features/notes.feature'], { keepsInput: true });
  child.stdin!.write(lines('/loadchat chat.json', 'I go to "/"', 'I should see "Notes"', '/help'));
  await printed('Show this');
  child.kill('SIGKILL');
  const { output } = await done;

  expect(output).toMatch(/command=click x=30 y=130 \(cache\)[^]*✗ I click Open[^]*None was run/);
  const continued = `# Kept\n${feature}    When I go to "/"\n    Then I should see "Notes"\n`;
  expect(project.read('features/notes.feature')).toBe(continued.replaceAll('\n', '\r\n'));
  expect(project.read('generated/notes.spec.ts')).not.toBe(spec);
  expect(project.read('generated/notes.spec.ts')).not.toContain("from 'gen-e2e");
  expect((await project.replay()).tests).toEqual({ 'Keep notes': 'passed', 'Play on a canvas': 'passed' });
});
