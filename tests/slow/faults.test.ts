import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { expect, test } from 'vitest';
import { UserProject } from '../support/project.js';
import { feature, notesApp, resolvers, saving, statuses } from '../compile/app.js';

const SLOW = '  Scenario: Slow\n    Given I am on "/slow"\n    Then I should see "Done"\n';
const patiently = { timeout: 60_000, interval: 100 };

function descendantsOf(pid: number): { pid: number; command: string }[] {
  const table = execFileSync('ps', ['-eo', 'pid=,ppid=,args='], { encoding: 'utf8' })
    .split('\n')
    .map((line) => /(\d+) +(\d+) (.*)/.exec(line) ?? []);
  const below = (parent: number) =>
    table
      .filter((row) => Number(row[2]) === parent)
      .flatMap((row) => [{ pid: Number(row[1]), command: row[3]! }, ...below(Number(row[1]))]);
  return below(pid);
}

function stillRunning(pids: number[]) {
  const table = execFileSync('ps', ['-eo', 'pid=,stat='], { encoding: 'utf8' })
    .split('\n')
    .map((line) => line.trim().split(/ +/));
  return table.filter(([pid, state]) => pids.includes(Number(pid)) && !state!.startsWith('Z'));
}

/** Starts a compile, and returns once its first scenario is saved and its second hangs. */
async function stuckCompile(...later: string[]) {
  const app = await notesApp({ '/slow': () => {} });
  const project = UserProject.at(app.url, { 'notes.feature': feature(saving('A'), SLOW, ...later) });
  const started = project.start(['compile', '.', '--no-verify', '--timeout', '100000', '--json', 'report.json']);
  await expect
    .poll(() => app.requests.some(({ url }) => url === '/slow') && project.has('cache/notes.json'), patiently)
    .toBe(true);
  return { app, project, started, processes: descendantsOf(started.child.pid!) };
}

test.each([
  ['SIGINT', 130],
  ['SIGKILL', null],
] as const)('after %s nothing runs on, and the next run resumes', async (signal, code) => {
  const { app, project, started, processes } = await stuckCompile();
  expect(processes.some(({ command }) => /chrom/i.test(command))).toBe(true);
  started.child.kill(signal);
  expect((await started.done).code).toBe(code);
  await expect.poll(() => stillRunning(processes.map(({ pid }) => pid)), patiently).toEqual([]);

  app.routes['/slow'] = 'Done';
  const { report, output } = await project.genE2e(['compile', '.', '--no-verify']);
  expect(resolvers(report), output).toEqual(['cccc', 'rr']);
  expect(Object.keys(project.files('generated'))).toEqual(['generated/notes.spec.ts']);
});

test('a crashed browser fails its scenario only, while a second run waits for its turn', async () => {
  const { app, project, started, processes } = await stuckCompile(saving('C'));
  const second = project.start(['compile', '.', '--no-verify']);
  await second.printed('Waiting for another gen-e2e');
  app.routes['/slow'] = 'Done';
  for (const { pid } of processes.filter(({ command }) => /chrom/i.test(command) && !command.includes('--type=')))
    process.kill(pid, 'SIGKILL');

  const { code, output } = await started.done;
  const report = JSON.parse(project.read('report.json'));
  expect([code, statuses(report)], output).toEqual([2, { A: 'passed', Slow: 'failed', C: 'passed' }]);
  expect(report.scenarios[1].steps[0].reason).toBe('environment');
  expect(await second.done).toMatchObject({ code: 0, output: expect.stringContaining('1 compiled, 2 unchanged') });
});

test('a proof that was cut short is finished by the next run', async () => {
  let visits = 0;
  const app = await notesApp({ '/once': (_, response) => response.end(visits++ ? 'Used' : 'Fresh') });
  const once = '  Scenario: Once\n    Given I am on "/once"\n    Then I should see "Fresh"\n';
  const project = UserProject.at(app.url, { 'notes.feature': feature(saving('A'), once) });
  // The second reset, which comes before the proof, fails.
  expect((await project.genE2e(['compile', '.', '--reset', 'mkdir marker'])).code).toBe(2);
  expect(await project.genE2e(['compile', '.', '--check'])).toMatchObject({
    code: 1,
    output: expect.stringContaining('proof replay did not finish'),
  });

  const { report, output } = await project.genE2e(['compile', '.']);
  expect(statuses(report), output).toEqual({ A: 'passed', Once: 'failed' });
  expect([visits, report.scenarios[1]!.steps[1]!.reason]).toEqual([2, 'replay']);
  expect(project.read('cache/notes.json')).not.toContain('unproven');
});

test('a spec that cannot be written is a clear error', async () => {
  const app = await notesApp();
  const project = UserProject.at(app.url, { 'notes.feature': feature(saving('A')) });
  fs.writeFileSync(project.path('generated'), 'a file in the way');
  const { code, output } = await project.genE2e(['compile', '.', '--no-verify']);
  expect([code, output]).toEqual([2, expect.stringMatching(/Error: .*generated/)]);
  expect(project.has('cache')).toBe(false);
});
