import { spawn, type ChildProcess } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll } from 'vitest';
import type { Report } from '../../src/report/json.js';
import { executablePath } from './browser.js';

export const repository = fileURLToPath(new URL('../..', import.meta.url));
export const cli = path.join(repository, 'dist/cli/main.js');
/** No provider key and no `CI` reaches a child. */
const INHERITED = /^(PATH|HOME|LANG|TMPDIR|TEMP|SYSTEMROOT|PLAYWRIGHT_BROWSERS_PATH)$/i;

export interface RunOptions {
  env?: Record<string, string>;
  input?: string;
  /** Leaves stdin open, for the test to write to. */
  keepsInput?: boolean;
  /** Relative to the project. */
  cwd?: string;
}

export interface Finished {
  code: number | null;
  stdout: string;
  /** Both streams. */
  output: string;
}

export interface Started {
  child: ChildProcess;
  done: Promise<Finished>;
  /** Resolves once this has been printed. */
  printed(text: string): Promise<void>;
}

const made: string[] = [];
afterAll(() => made.forEach((folder) => fs.rmSync(folder, { recursive: true, force: true, maxRetries: 3 })));

/** A throwaway project that uses the built CLI and the stock Playwright runner. It is removed after the test file. */
export class UserProject {
  readonly dir: string;

  /** Has only `node_modules`, a package.json and these files. */
  constructor(files: Record<string, string> = {}, name = 'project') {
    const parent = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'gen-e2e-test-')));
    made.push(parent);
    this.dir = path.join(parent, name);
    this.write({ 'package.json': '{ "name": "user-project", "private": true }\n', ...files });
    fs.symlinkSync(path.join(repository, 'node_modules'), this.path('node_modules'), 'junction');
  }

  /** Also has a Playwright config for the app at `baseURL`. */
  static at(baseURL: string, files: Record<string, string> = {}, config: PlaywrightOptions = {}) {
    return new UserProject({ 'playwright.config.ts': playwrightConfig(baseURL, config), ...files });
  }

  path(file: string) {
    return path.join(this.dir, file);
  }

  has(file: string) {
    return fs.existsSync(this.path(file));
  }

  read(file: string) {
    return fs.readFileSync(this.path(file), 'utf8');
  }

  write(files: Record<string, string | Uint8Array>) {
    for (const [file, content] of Object.entries(files)) {
      fs.mkdirSync(path.dirname(this.path(file)), { recursive: true });
      fs.writeFileSync(this.path(file), content);
    }
  }

  /** Replaces the first `old`, which must be there. */
  edit(file: string, old: string, replacement: string) {
    const text = this.read(file);
    if (!text.includes(old)) throw new Error(`${file} does not contain ${old}:\n${text}`);
    this.write({ [file]: text.replace(old, () => replacement) });
  }

  remove(file: string) {
    fs.rmSync(this.path(file), { recursive: true });
  }

  /** Every file under `folder` with its text, by project path. */
  files(folder = '.'): Record<string, string> {
    if (!this.has(folder)) return {};
    const entries = fs.readdirSync(this.path(folder), { withFileTypes: true }).flatMap((entry) => {
      const file = path.posix.join(folder, entry.name);
      if (entry.name === 'node_modules') return [];
      if (entry.isDirectory()) return Object.entries(this.files(file));
      return entry.isFile() ? [[file, this.read(file)] as const] : [];
    });
    return Object.fromEntries(entries);
  }

  /** Runs `gen-e2e <args> --json`, with the report kept outside the project. */
  async genE2e(args: string[], options: RunOptions = {}): Promise<Finished & { report: Report }> {
    const file = path.join(fs.mkdtempSync(`${this.dir}-report-`), 'report.json');
    const finished = await this.start([...args, '--json', file], options).done;
    if (!fs.existsSync(file)) throw new Error(`No report was written:\n${finished.output}`);
    return { ...finished, report: JSON.parse(fs.readFileSync(file, 'utf8')) };
  }

  /** Starts `gen-e2e <args>`, for a test that interrupts it. */
  start(args: string[], options: RunOptions = {}): Started {
    return this.spawn(process.execPath, [cli, ...args], options);
  }

  /** Runs the stock `playwright test`. `tests` has each title's status. */
  async replay(args: string[] = [], options: RunOptions = {}): Promise<Finished & { tests: Record<string, string> }> {
    const runner = this.path('node_modules/@playwright/test/cli.js');
    const folder = fs.mkdtempSync(`${this.dir}-replay-`);
    const env = { ...options.env, PLAYWRIGHT_JSON_OUTPUT_NAME: path.join(folder, 'report.json') };
    const flags = ['--reporter=list,json', `--output=${path.join(folder, 'output')}`];
    const finished = await this.spawn(process.execPath, [runner, 'test', ...args, ...flags], { ...options, env }).done;
    const report = JSON.parse(fs.readFileSync(env.PLAYWRIGHT_JSON_OUTPUT_NAME, 'utf8'));
    return { ...finished, tests: Object.fromEntries(statusesIn(report)) };
  }

  spawn(command: string, args: string[], { env, input, keepsInput, cwd = '.' }: RunOptions = {}): Started {
    const inherited = Object.fromEntries(Object.entries(process.env).filter(([name]) => INHERITED.test(name)));
    const child = spawn(command, args, { cwd: this.path(cwd), env: { ...inherited, ...env } });
    let stdout = '';
    let output = '';
    child.stdout.setEncoding('utf8').on('data', (text) => ((stdout += text), (output += text)));
    child.stderr.setEncoding('utf8').on('data', (text) => (output += text));
    child.stdin.on('error', () => {});
    if (!keepsInput) child.stdin.end(input);
    const done = new Promise<Finished>((resolve) => child.on('close', (code) => resolve({ code, stdout, output })));
    const printed = (text: string) =>
      new Promise<void>((resolve, reject) => {
        const look = () => output.includes(text) && resolve();
        for (const stream of [child.stdout, child.stderr]) stream.on('data', look);
        look();
        void done.then(() => reject(new Error(`It ended without printing "${text}":\n${output}`)));
      });
    return { child, done, printed };
  }
}

type PlaywrightOptions = Record<string, unknown> & { use?: Record<string, unknown> };

export function playwrightConfig(baseURL: string | undefined, { use, ...rest }: PlaywrightOptions = {}) {
  const config = { workers: 1, timeout: 120_000, ...rest, use: { baseURL, launchOptions: { executablePath }, ...use } };
  return `export default ${JSON.stringify(config, null, 2)};\n`;
}

interface JsonSuite {
  suites?: JsonSuite[];
  specs?: { title: string; tests: { results: { status: string }[] }[] }[];
}

function statusesIn({ specs = [], suites = [] }: JsonSuite): [string, string][] {
  const own = specs.map(({ title, tests }): [string, string] => [title, tests[0]!.results.at(-1)?.status ?? 'listed']);
  return [...own, ...suites.flatMap(statusesIn)];
}
