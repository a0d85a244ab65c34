// The site and the project that the cases run in, and the real runner.
import { execFile } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { PNG } from 'pngjs';
import { defaultSettings } from '../../src/config/load.js';
import type { Settings } from '../../src/config/settings.js';
import { printSpec } from '../../src/emit/spec.js';
import { executablePath } from '../support/browser.js';
import { serve, type Route } from '../support/site.js';
import { scenarioResult, stepResult } from './build.js';
import { CASES } from './cases/all.js';
import { SECRET, type Case } from './cases/case.js';

const json =
  (body: (...parts: Parameters<Exclude<Route, string>>) => unknown): Route =>
  (request, response, text) =>
    response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify(body(request, response, text)));

export function serveCases() {
  return serve({
    ...Object.fromEntries(CASES.map(({ html }, index) => [`/${index}`, html])),
    '/other/': '<h1>Other</h1><p id=w></p><script>onresize = () => (w.textContent = innerWidth + " wide")</script>',
    '/account': '<p id=p></p><script>p.textContent = localStorage.user + " " + document.cookie</script>',
    '/api/order': json(() => ({ id: 7, paid: true, items: [{ name: 'Lamp', price: 4 }], notes: {} })),
    '/api/echo': json(({ headers }, _, text) => ({
      id: headers['x-id'],
      type: headers['content-type'],
      body: JSON.parse(text),
    })),
  });
}

/** A red square with a blue quarter. */
function mark() {
  const png = new PNG({ width: 20, height: 20 });
  for (let i = 0; i < 400; i++) png.data.set(i % 20 < 10 && i < 200 ? [0, 0, 255, 255] : [255, 0, 0, 255], i * 4);
  return PNG.sync.write(png);
}

export class Workshop {
  readonly root = fs.mkdtempSync(path.join(os.tmpdir(), 'actions '));

  constructor() {
    this.write('files/a b.txt', 'a');
    this.write('files/mark.png', mark());
    this.write('.env', `# Comment\nCASE_SECRET=\`${SECRET}\`\n`);
    for (const name of ['@playwright', '@types', 'pngjs']) {
      fs.mkdirSync(path.join(this.root, 'node_modules'), { recursive: true });
      fs.symlinkSync(path.resolve('node_modules', name), path.join(this.root, 'node_modules', name), 'junction');
    }
  }

  write(file: string, content: string | Buffer) {
    fs.mkdirSync(path.dirname(path.join(this.root, file)), { recursive: true });
    fs.writeFileSync(path.join(this.root, file), content);
  }

  /** One step for each action, titled with its index. */
  async emit(specPath: string, cases: Case[], settings: Partial<Settings>) {
    const scenarios = cases.map(({ name, actions }) =>
      scenarioResult(
        name,
        actions.map((action, index) => stepResult(`step ${index}`, [action])),
        ['@smoke', '@bug:1'],
      ),
    );
    const spec = await printSpec(
      { name: 'Cases', file: 'a.feature', specPath, scenarios },
      { ...defaultSettings(this.root), ...settings },
    );
    this.write(specPath, spec);
    return spec;
  }

  run(program: string, args: string[], cwd = '.') {
    return new Promise<{ ok: boolean; stdout: string; output: string }>((resolve) => {
      execFile(program, args, { cwd: path.join(this.root, cwd), maxBuffer: 1e8 }, (error, stdout, stderr) =>
        resolve({ ok: !error, stdout, output: stdout + stderr }),
      );
    });
  }

  /** The cases whose outcome under `playwright test` is not the one that they state. */
  async surprises(cases: Case[], target: 'ts' | 'js', baseURL: string) {
    // Expected failures spare a restart of the worker each, and their short waits cannot fail a passing case.
    this.write(
      'team/fixtures.ts',
      `import { test as base } from '@playwright/test';
      export { expect } from '@playwright/test';
      export const test = base.extend<{ mustFail: void }>({ mustFail: [async ({}, use, info) => { info.fail(); await use(); }, { auto: true }] });`,
    );
    await this.emit(
      `generated/passing.spec.${target}`,
      cases.filter((each) => !each.fails),
      { target },
    );
    await this.emit(
      `generated/failing.spec.${target}`,
      cases.filter((each) => each.fails),
      { target, fixtures: 'team/fixtures.ts' },
    );
    const projects = [
      { name: 'passing', testMatch: 'passing.*', expect: { timeout: 20_000 } },
      {
        name: 'failing',
        testMatch: 'failing.*',
        expect: { timeout: 300 },
        use: { actionTimeout: 300, navigationTimeout: 60_000 },
      },
    ];
    const config = {
      testDir: 'generated',
      timeout: 120_000,
      workers: 2,
      reporter: 'json',
      use: { baseURL, launchOptions: { executablePath } },
      projects,
    };
    this.write('playwright.config.js', `export default ${JSON.stringify(config)};`);
    const cli = path.resolve('node_modules/@playwright/test/cli.js');
    const { stdout, output } = await this.run(process.execPath, [cli, 'test', '-c', '..'], 'files');
    const report = JSON.parse(stdout);
    if (report.errors.length > 0) throw new Error(output);
    const specs: { title: string; tests: { results: { status: string; error?: { message: string } }[] }[] }[] =
      report.suites.flatMap((suite: { specs: [] }) => suite.specs);
    return cases.flatMap(({ name, fails }) => {
      const result = specs.find((spec) => spec.title === name)?.tests[0]?.results[0];
      const isBroken = /^(Reference|Type)Error/.test(result?.error?.message ?? '');
      return result?.status === (fails ? 'failed' : 'passed') && !isBroken
        ? []
        : [`${name}: ${result?.status} ${result?.error?.message}`];
    });
  }

  remove() {
    fs.rmSync(this.root, { recursive: true, force: true });
  }
}
