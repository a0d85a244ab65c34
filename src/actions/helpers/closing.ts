import type { Page } from '@playwright/test';

/** Does a gesture that closes its own tab, which Playwright reports as an error if the tab goes quickly. */
export async function closing(tab: Page, gesture: () => Promise<unknown>): Promise<void> {
  const wasOpen = !tab.isClosed();
  try {
    await gesture();
  } catch (error) {
    const log = String(error).split('Call log:')[1];
    const hadBegun = log === undefined || /- (performing \w+ action|elementHandle\.)/.test(log);
    if (!wasOpen || !hadBegun || !tab.isClosed()) throw error;
    // This fails if the whole browser has gone.
    await tab.context().cookies();
  }
}
