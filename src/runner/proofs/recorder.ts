// Runs in Playwright's workers, alike under a compiling session, a replayed spec and a spec that is being healed.
import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import type { BrowserContext, Page, TestInfo } from '@playwright/test';
import { isMaskable } from '../../secrets/echo.js';
import { readDotenv } from '../../secrets/save.js';
import { scratchFolder } from '../inside.js';
import { logNetwork } from './network.js';
import { NETWORK, SCREENSHOT, type ProofOrders } from './protocol.js';
import { screenshotOf } from './screenshot.js';

type StepFunction = (title: string, body: (...args: unknown[]) => unknown, options?: unknown) => Promise<unknown>;

let current: Recorder | undefined;
const watched = new WeakSet<object>();

class Recorder {
  /** How many `test.step`s are open, and how many outermost ones have begun. */
  depth = 0;
  steps = 0;
  /** The one in front comes last. */
  private readonly pages = new Set<Page>();

  constructor(
    context: BrowserContext,
    private readonly info: TestInfo,
    private readonly orders: ProofOrders,
  ) {
    for (const page of context.pages()) this.follow(page);
    context.on('page', (page) => this.follow(page));
  }

  async photograph(index: number, hasFailed: boolean, page = this.front(), more: string[] = []): Promise<void> {
    const { screenshots, secrets, root } = this.orders;
    if (!page || screenshots === 'off' || (screenshots === 'failures' && !hasFailed)) return;
    // The picture's time is not the test's.
    const [allowed, started] = [this.info.timeout, Date.now()];
    this.info.setTimeout(0);
    const dotenv = readDotenv(root);
    const values = [...secrets.map((name) => process.env[name] || dotenv.get(name) || ''), ...more];
    const picture = await screenshotOf(page, values.filter(isMaskable));
    if (picture) this.attach(`${SCREENSHOT}${index}`, picture);
    this.info.setTimeout(allowed && allowed + Date.now() - started);
  }

  /** Outside the test's own output folder, which a config's `preserveOutput` may have removed before it is read. */
  attach(name: string, content: Buffer | string): void {
    const file = path.join(scratchFolder(), randomUUID());
    fs.writeFileSync(file, content);
    this.info.attachments.push({ name, path: file, contentType: 'application/octet-stream' });
  }

  private front(): Page | undefined {
    return [...this.pages].findLast((page) => !page.isClosed());
  }

  private follow(page: Page): void {
    this.pages.add(page);
    const bringToFront = page.bringToFront.bind(page);
    page.bringToFront = () => {
      this.pages.delete(page);
      this.pages.add(page);
      return bringToFront();
    };
  }
}

/** For `test.use`. It wraps the project's own `context`. */
export function proofFixtures(orders: ProofOrders): Record<string, unknown> {
  return {
    video: orders.video ? 'on' : 'off',
    ...(orders.trace && { trace: 'on' }),
    context: async (
      { context }: { context: BrowserContext },
      use: (context: BrowserContext) => Promise<void>,
      info: TestInfo,
    ) => {
      const recorder = (current = new Recorder(context, info, orders));
      const log = orders.network ? logNetwork(context) : undefined;
      await use(context);
      current = undefined;
      if (log) recorder.attach(NETWORK, JSON.stringify(log));
    },
  };
}

/** Has each outermost step of this `test` end with a picture. The spec itself runs as it is written. */
export function photographSteps(test: { step: unknown } | undefined): void {
  if (!test || watched.has(test)) return;
  watched.add(test);
  const step = test.step as StepFunction;
  const wrapped: StepFunction = async (title, body, options) => {
    const recorder = current;
    if (!recorder || recorder.depth > 0) return step(title, body, options);
    const index = recorder.steps++;
    let hasFailed = true;
    recorder.depth++;
    try {
      const result = await step(title, body, options);
      hasFailed = false;
      return result;
    } finally {
      recorder.depth--;
      await recorder.photograph(index, hasFailed);
    }
  };
  test.step = Object.assign(wrapped, step);
}

/** For a session, which has no `test.step`s. `secrets` are the literal ones that it has met. */
export async function photograph(index: number, hasFailed: boolean, page: Page, secrets: string[]): Promise<void> {
  await current?.photograph(index, hasFailed, page, secrets);
}
