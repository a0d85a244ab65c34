import fs from 'node:fs';
import { PNG } from 'pngjs';
import { describe, expect, test } from 'vitest';
import { feature, notesApp, saving } from '../compile/app.js';
import { UserProject } from '../support/project.js';
import { run } from './support.js';

const SECRET = 'Tr0ub4dor&3';
const COOKIE = 'session-7f3a9c1e55';
const ODD = '../<b>Odd</b> & "name"';

describe('one project, from its first run to a repair', async () => {
  const app = await notesApp({
    '/sign-in': `<form action="/welcome" method="post"><label>Phrase <input name="phrase"></label><button>Enter</button></form>`,
    '/welcome': (_, response, body) =>
      response
        .writeHead(200, { 'content-type': 'text/html', 'set-cookie': `sid=${COOKIE}; HttpOnly` })
        .end(
          `<h1>Welcome</h1><img src="/seen?${body}"><p style="height:300px">${new URLSearchParams(body).get('phrase')}</p>`,
        ),
  });
  const signingIn = `
  Scenario: ${ODD}
    Given I am on "/sign-in"
    When I type "\${PHRASE}" into Phrase
    And I click Enter
    Then I should see "Welcome"
`;
  const project = UserProject.at(app.url, { 'features/notes.feature': feature(saving('A'), signingIn) });
  const env = { PHRASE: SECRET };
  const visits = () => app.requests.filter(({ url }) => url === '/welcome').length;

  function expectProofs({ report }: Awaited<ReturnType<typeof run>>) {
    const { steps, network } = report.scenarios[1]!;
    expect(steps.map(({ screenshot }) => screenshot)).toEqual(
      [1, 2, 3, 4].map((number) => `gen-e2e-report/proofs/b_Odd_b_name/screenshots/step-0${number}.png`),
    );
    const { data, width } = PNG.sync.read(fs.readFileSync(project.path(steps[3]!.screenshot!)));
    const middleOfEcho = (250 * width + width / 2) * 4;
    expect(data.toString('hex', middleOfEcho, middleOfEcho + 3)).toBe('555555');
    expect(JSON.parse(project.read(network!)).requests).toContainEqual(
      expect.objectContaining({
        method: 'POST',
        status: 200,
        requestBody: 'phrase=***',
        responseHeaders: expect.objectContaining({ 'set-cookie': 'sid=***; HttpOnly' }),
      }),
    );
    expect(JSON.stringify([project.files(), report])).not.toMatch(/Tr0ub4dor|7f3a9c1e55/);
  }

  test('a stale scenario acts on the app once, and leaves masked proofs', async () => {
    const first = await run(project, ['--screenshots', '--network'], { env });
    expect(first.code, first.output).toBe(0);
    expect(first.report.scenarios.map(({ compiled }) => compiled)).toEqual([true, true]);
    expect(visits()).toBe(1);
    expectProofs(first);
    expect(project.read('gen-e2e-report/junit.xml')).toContain('tests="2" failures="0" errors="0"');
  });

  test('a replay has the same proofs, names what broke, and changes no spec', async () => {
    app.routes['/'] = (app.routes['/'] as string).replace('>Save<', '>Save note<');
    const before = { ...project.files('generated'), ...project.files('cache') };
    const github = { GITHUB_ACTIONS: 'true', GITHUB_STEP_SUMMARY: 'summary.md', GITHUB_WORKSPACE: project.path('..') };
    project.edit('playwright.config.ts', '"baseURL"', '"actionTimeout": 4000, "baseURL"');
    const second = await run(project, ['--screenshots', '--network'], { env: { ...env, ...github } });
    expect([second.code, second.statuses], second.output).toEqual([1, { A: 'failed', [ODD]: 'passed' }]);
    expect(second.report.scenarios[0]!.steps.map(({ status }) => status)).toEqual([
      'passed',
      'passed',
      'failed',
      'skipped',
    ]);
    expect(second.failures.A).toMatchObject({
      reason: 'not-found',
      error: expect.stringMatching(/name: 'Save'.* matches nothing/),
      screenshot: expect.stringContaining('step-03.png'),
    });
    expect(project.has('gen-e2e-report/proofs/A/screenshots/step-04.png')).toBe(false);
    expect(visits()).toBe(2);
    expectProofs(second);
    expect({ ...project.files('generated'), ...project.files('cache') }).toEqual(before);
    expect(second.stdout).toMatch(
      /^::stop-commands::(\S+)\n[^]*\n::\1::\n::error file=project\/features\/notes.feature,line=6,title=A::/,
    );
    expect(project.read('summary.md')).toContain('## gen-e2e: 1 failed, 1 passed');
  });

  test('--heal repairs it and says so', async () => {
    const healed = await run(project, ['--heal', '--no-verify'], { env });
    expect([healed.code, healed.statuses], healed.output).toEqual([0, { A: 'healed', [ODD]: 'passed' }]);
    expect(visits()).toBe(3);
    expect(project.read('generated/notes.spec.ts')).toContain("name: 'Save note'");
    expect(project.read('gen-e2e-report/junit.xml')).toContain('name="gen-e2e.healed" value="1"');
    expect(project.read('gen-e2e-report/index.html')).toMatch(/class="added">\+ .*Save note/);
  });

  test('bad input leaves red reports, not the last green ones', async () => {
    project.edit('features/notes.feature', 'And I click Save', 'click Save');
    const { code, stdout } = await run(project, [], { env: { ...env, GITHUB_ACTIONS: 'true' } });
    expect(code).toBe(2);
    expect(stdout).toContain('\n::error title=gen-e2e::features/notes.feature:6: ');
    expect(project.read('gen-e2e-report/junit.xml')).toMatch(
      /<error type="environment" message="features\/notes.feature:6: /,
    );
    expect(project.read('gen-e2e-report/index.html')).toContain('<h1>Nothing ran</h1>');
  });
});

test('a crashed browser fails its own scenario only, compiling and replaying', async () => {
  const app = await notesApp();
  const project = UserProject.at(app.url, {
    'gen-e2e.config.js': "module.exports = { steps: 'steps' };",
    'steps/crash.ts': `export async function crash({ page }) {
        if (!process.env.CRASH) return;
        const browser = page.context().browser();
        const gone = new Promise((resolve) => browser.on('disconnected', resolve));
        (await browser.newBrowserCDPSession()).send('Browser.crash').catch(() => {});
        await gone;
      }
      crash.step = { expression: 'the worst happens', description: 'Crashes the browser' };`,
    'features/notes.feature': feature(
      saving('Crash', 'x', '\n    When the worst happens\n    And I click Save'),
      saving('After'),
    ),
  });
  const expectCrash = async () => {
    const { code, statuses, failures, output } = await run(project, [], { env: { CRASH: '1' } });
    expect([code, statuses], output).toEqual([2, { Crash: 'failed', After: 'passed' }]);
    expect(failures.Crash).toMatchObject({ reason: 'environment', error: expect.stringMatching(/closed or crashed/) });
    expect(project.read('gen-e2e-report/junit.xml')).toContain('tests="2" failures="0" errors="1"');
  };
  await expectCrash();
  expect((await project.genE2e(['compile', 'features', '--no-verify'])).code).toBe(0);
  await expectCrash();
});
