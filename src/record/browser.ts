import path from 'node:path';
import type { Means } from '../compile/means.js';
import type { Context } from '../compile/project.js';
import { sourceOf } from '../compile/source.js';
import { connectTo, type Remote } from '../runner/channel.js';
import { adviceFor } from '../runner/job.js';
import type { TestOutcome } from '../runner/protocol.js';
import { resetApp } from '../runner/reset.js';
import { InputError } from '../support/errors.js';
import type { Helpers, HoldingHost, Take } from './protocol.js';

/** Playwright must know its tests beforehand. Once these are used up, it is started again. */
const PAGES_PER_RUN = 200;

/** What a page's test must have in common with its scenario's, since fixtures and `grep` may depend on it. */
export interface Setting {
  /** The spec beside which it runs. */
  path: string;
  tags: string[];
  baseUrl: string | undefined;
}

/**
 * The user's Playwright, kept running: a row of tests, each of which holds its page open until the next is wanted. So
 * every page comes from their own config and fixtures, and the browser starts once.
 */
export class HeldBrowser {
  private run: HeldRun | undefined;

  constructor(
    private readonly context: Context & { headless?: boolean },
    private readonly means: Pick<Means, 'runner' | 'catalogue'>,
    private readonly helpers: Helpers,
    private readonly mask: (text: string) => string,
  ) {}

  get isOpen(): boolean {
    return this.run !== undefined && !this.run.isSpent;
  }

  /** Runs the user's `--reset`. Pages taken after it see the restored app. */
  async reset(): Promise<void> {
    const { settings, env } = this.context;
    // What a set-up project has stored, such as a sign-in, may not outlive it.
    if (settings.reset && this.means.runner.project.dependencies.length > 0) await this.close();
    await resetApp(settings, env, this.mask);
  }

  /** A page that has not navigated. The one before it is closed. */
  async take(setting: Setting): Promise<Remote<Take>> {
    const key = JSON.stringify([path.posix.dirname(setting.path), setting.tags, setting.baseUrl]);
    if (this.run?.key !== key || this.run.isSpent) await this.close();
    this.run ??= new HeldRun(key, (job) => this.start(setting, job), this.helpers);
    try {
      return connectTo<Take>(await this.run.next());
    } catch (error) {
      await this.close();
      throw error;
    }
  }

  /** Also stops the config's `webServer`. The next `take` starts everything again. */
  async close(): Promise<void> {
    const { run } = this;
    this.run = undefined;
    await run?.stop();
  }

  private async start({ path: spec, tags, baseUrl }: Setting, job: Hooks): Promise<unknown> {
    const { settings, signal, headless } = this.context;
    const { runner, catalogue } = this.means;
    const tests = Array.from({ length: PAGES_PER_RUN }, (_, id) => ({ id, tags }));
    return runner.run({
      ...job,
      specs: [{ path: spec, source: sourceOf({ path: spec, tests, baseUrl, catalogue }, settings) }],
      worker: new URL('live/worker.js', import.meta.url),
      workers: 1,
      ...(headless && { use: { headless } }),
      signal: signal ? AbortSignal.any([signal, job.signal]) : job.signal,
      mask: this.mask,
    });
  }
}

interface Hooks {
  host: HoldingHost;
  signal: AbortSignal;
  onTestEnd(test: TestOutcome): void;
}

/** One `playwright test` of a held browser. */
class HeldRun {
  private readonly stopper = new AbortController();
  private readonly ended: Promise<void>;
  private waiting: { resolve(address: string): void; reject(error: unknown): void } | undefined;
  private release: (() => void) | undefined;
  private held = 0;
  private isOver = false;

  constructor(
    readonly key: string,
    start: (hooks: Hooks) => Promise<unknown>,
    helpers: Helpers,
  ) {
    const hold = (address: string): Promise<void> => {
      this.held++;
      this.waiting?.resolve(address);
      this.waiting = undefined;
      return new Promise((resolve) => (this.release = resolve));
    };
    this.ended = start({
      host: { ...helpers, hold },
      signal: this.stopper.signal,
      onTestEnd: ({ title, errors: [error] }) => {
        // It ended without ever holding a page: the browser or a fixture has failed.
        if (Number(title) >= this.held) this.fail(noPage(error?.message));
      },
    }).then(
      () => this.fail(noPage()),
      (error: unknown) => this.fail(error),
    );
  }

  get isSpent(): boolean {
    return this.isOver || this.held >= PAGES_PER_RUN;
  }

  /** The address of the next page's take. */
  next(): Promise<string> {
    const address = new Promise<string>((resolve, reject) => (this.waiting = { resolve, reject }));
    this.release?.();
    return address;
  }

  stop(): Promise<void> {
    this.stopper.abort();
    return this.ended;
  }

  private fail(error: unknown): void {
    this.isOver = true;
    this.stopper.abort();
    this.waiting?.reject(error);
  }
}

function noPage(message?: string): InputError {
  if (message === undefined) {
    return new InputError('Playwright did not open a page.', {
      hint: 'Check `grep` and `grepInvert` in the Playwright config, and that the set-up projects pass.',
    });
  }
  const hasNoDisplay = /XServer|X server|\$DISPLAY/.test(message);
  if (hasNoDisplay) {
    return new InputError('A browser with a window needs a display.', {
      hint: 'Run it without one (record --headless, or no --headed), or use `xvfb-run`.',
    });
  }
  return new InputError(`Playwright did not open a page: ${message.trim().split('\n')[0]}`, {
    hint: adviceFor(message),
  });
}
