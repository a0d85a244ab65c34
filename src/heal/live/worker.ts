// Runs in Playwright's workers. An instrumented spec calls `begin` before each test and `find` before each line.
import type { BrowserContext, Locator, Page, TestInfo } from '@playwright/test';
import { watch } from '../../actions/helpers/settled.js';
import { host } from '../../runner/inside.js';
import type { HealHost, Need } from '../protocol.js';
import type { TestValues } from './mend.js';
import { fitsInTime, watchLongTimers } from './notice.js';

let running: TestInfo | undefined;

export async function begin(context: BrowserContext, info: TestInfo): Promise<void> {
  running = info;
  await Promise.all([watch(context), context.addInitScript(watchLongTimers)]);
}

/** The locator that the line should use: its own, unless that is broken and can be repaired. */
export async function find(
  about: { spec: string; site: number; need: Need },
  page: Page,
  locator: Locator,
  values: TestValues,
): Promise<Locator> {
  const info = running;
  const isPage = typeof page.frames === 'function';
  if (!info || !isPage || (await fitsInTime(page, locator, about.need)) || page.isClosed()) return locator;

  // The time that a model or a person takes is not the test's.
  const [allowed, started] = [info.timeout, Date.now()];
  info.setTimeout(0);
  try {
    const { mend } = await import('./mend.js');
    const visit = { spec: about.spec, site: about.site, test: info.title };
    return await mend({ visit, need: about.need, page, locator, values, use: info.project.use }, host<HealHost>());
  } finally {
    info.setTimeout(allowed && allowed + Date.now() - started);
  }
}
