import { spawn, type ChildProcess } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import type { Duplex } from 'node:stream';
import { stripVTControlCharacters } from 'node:util';
import { InputError } from '../support/errors.js';
import { fileError } from '../support/files.js';
import { encode, onMessage } from './channel.js';
import { findInstallation } from './installation.js';
import { CONTROL_FD, EVENTS_FD, GLOBAL, ORDERS_FILE, SCRATCH_VARIABLE } from './protocol.js';
import type { ConfigInfo, Orders, Overrides, RunnerEvent } from './protocol.js';
import { sweep } from './state.js';

/** Every test runs once, to its end, and leaves nothing that holds a secret. */
const FIXED_ARGUMENTS = [
  '--retries=0',
  '--repeat-each=1',
  '--max-failures=0',
  '--global-timeout=0',
  '--trace=off',
  '--pass-with-no-tests',
];
const KILL_AFTER_MS = 15_000;
const KEPT_OUTPUT = 4_000;
/** A Unix socket's path may be about 100 bytes long. */
const LONGEST_TMPDIR = 60;

let started = 0;

/** One `playwright test`. It reads the config, reports it, and then waits for `go`. */
export class PlaywrightProcess {
  /** Starts the names of this process's temporary files. */
  readonly owner = `.gen-e2e-${process.pid}-${++started}`;
  readonly config: Promise<ConfigInfo>;
  readonly address: string;
  private readonly scratch: string;
  private readonly child: ChildProcess;
  private readonly exited: Promise<unknown>;
  private onEvent: (event: RunnerEvent) => void = () => {};
  private tail = '';

  constructor(
    root: string,
    readonly args: readonly string[],
    env: NodeJS.ProcessEnv,
  ) {
    const { cli } = findInstallation(root);
    this.scratch = makeScratch(this.owner);
    const isWindows = process.platform === 'win32';
    this.address = isWindows ? `\\\\.\\pipe\\${path.basename(this.scratch)}` : path.join(this.scratch, 'socket');
    const preload = new URL('preload.js', import.meta.url).href;
    const ours = [`--reporter=${reporterIn(this.scratch)}`, `--output=${path.join(this.scratch, 'output')}`];
    this.child = spawn(
      process.execPath,
      ['--import', preload, cli, 'test', `${this.owner}-stub`, ...ours, ...FIXED_ARGUMENTS, ...args],
      {
        cwd: root,
        env: { ...env, [SCRATCH_VARIABLE]: this.scratch },
        stdio: ['ignore', 'pipe', 'pipe', 'pipe', 'pipe'],
        // In a group of its own it outlives a killed CLI, for just long enough to close its browsers and servers.
        detached: !isWindows,
      },
    );
    const keep = (text: string): unknown => (this.tail = (this.tail + text).slice(-KEPT_OUTPUT));
    for (const stream of [this.child.stdout!, this.child.stderr!]) stream.setEncoding('utf8').on('data', keep);
    this.pipe(CONTROL_FD).on('error', () => {});
    this.exited = this.whenExited();
    this.config = new Promise((resolve, reject) => {
      onMessage<RunnerEvent>(this.pipe(EVENTS_FD), (event) =>
        'config' in event ? resolve(event.config) : this.onEvent(event),
      );
      this.child.on('close', () => reject(new InputError(`Playwright could not start.\n${this.output}`)));
      this.child.on('error', reject);
    });
    this.config.catch(() => {});
  }

  /** The end of what it printed, without stack traces. */
  get output(): string {
    const lines = stripVTControlCharacters(this.tail).split('\n');
    return lines
      .filter((line) => !/^\s+at |^Node\.js v/.test(line))
      .join('\n')
      .trim();
  }

  /** Lets it collect and run the tests, and waits for its end. */
  async go(orders: Orders, overrides: Overrides, onEvent: (event: RunnerEvent) => void): Promise<void> {
    this.onEvent = onEvent;
    writeScratch(path.join(this.scratch, ORDERS_FILE), JSON.stringify(orders));
    this.pipe(CONTROL_FD).write(encode(overrides));
    await this.exited;
  }

  /** Interrupts it as Ctrl-C would, if it is still running, and removes its scratch folder. */
  async stop(): Promise<void> {
    this.pipe(CONTROL_FD).destroy();
    const timer = setTimeout(() => this.child.kill('SIGKILL'), KILL_AFTER_MS);
    await this.exited;
    clearTimeout(timer);
    // A process that the user's set-up left behind may hold these open.
    for (const stream of this.child.stdio) stream?.destroy();
    fs.rmSync(this.scratch, { recursive: true, force: true, maxRetries: 3 });
  }

  private whenExited(): Promise<unknown> {
    const exit = new Promise((resolve) => this.child.on('exit', resolve).on('error', resolve));
    return Promise.all([exit, new Promise((resolve) => this.pipe(EVENTS_FD).on('close', resolve))]);
  }

  private pipe(descriptor: number): Duplex {
    return this.child.stdio[descriptor] as Duplex;
  }
}

/** Only this user can enter it, which is what keeps the channel private. */
function makeScratch(owner: string): string {
  const parent = process.platform === 'win32' || os.tmpdir().length <= LONGEST_TMPDIR ? os.tmpdir() : '/tmp';
  try {
    sweep(parent);
    return fs.mkdtempSync(path.join(parent, `${owner}-`));
  } catch (error) {
    throw fileError('write', parent, error);
  }
}

/** Playwright transpiles nothing under a `node_modules`, so this loads the reporter at no cost. */
function reporterIn(scratch: string): string {
  const file = path.join(scratch, 'node_modules', 'reporter.cjs');
  writeScratch(file, `module.exports = globalThis.${GLOBAL}.Reporter;\n`);
  return file;
}

function writeScratch(file: string, content: string): void {
  try {
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, content);
  } catch (error) {
    throw fileError('write', file, error);
  }
}
