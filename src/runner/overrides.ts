import type * as Playwright from '@playwright/test';
import { proofFixtures } from './proofs/recorder.js';
import type { Overrides } from './protocol.js';

type Worker = Playwright.PlaywrightWorkerArgs & Playwright.PlaywrightWorkerOptions;
type Use<Value> = (value: Value) => Promise<void>;

/** The argument for `test.use`. Whatever it does not mention stays as the user's config and fixtures have it. */
export function fixturesFor(overrides: Overrides, devices: typeof Playwright.devices): Record<string, unknown> {
  const { baseURL, browserName, device, executablePath, cdpEndpoint, wsEndpoint } = overrides;
  // Screenshots and videos of failures would only be thrown away with the scratch folder.
  const fixtures: Record<string, unknown> = { screenshot: 'off', video: 'off' };
  if (device) {
    const { defaultBrowserType, ...emulation } = devices[device]!;
    Object.assign(fixtures, emulation);
  }
  if (baseURL) fixtures.baseURL = baseURL;
  if (browserName) fixtures.browserName = browserName;
  if (wsEndpoint) fixtures.connectOptions = { wsEndpoint, exposeNetwork: '<loopback>' };
  if (executablePath) {
    fixtures.launchOptions = ({ launchOptions }: Worker, use: Use<Playwright.LaunchOptions>) =>
      use({ executablePath, ...launchOptions });
  }
  if (cdpEndpoint) {
    fixtures.browser = async ({ playwright }: Worker, use: Use<Playwright.Browser>) => {
      const browser = await playwright.chromium.connectOverCDP(cdpEndpoint);
      await use(browser);
      await browser.close();
    };
  }
  return { ...fixtures, ...(overrides.proofs && proofFixtures(overrides.proofs)), ...overrides.use };
}
