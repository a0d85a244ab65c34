import { chromium, defineConfig } from '@playwright/test';
import { findSystemChromium, hasOwnChromium } from './dist/browser/find.js';
import { account, port } from './examples/shop/settings.js';

process.env.SHOP_PASSWORD ||= account.password;

const baseURL = `http://127.0.0.1:${port}`;
// Where Playwright has downloaded no browser. The full one serves headed runs too.
const executablePath = hasOwnChromium(chromium.executablePath(), true) ? undefined : findSystemChromium(false);

export default defineConfig({
  testDir: 'generated',
  reporter: 'list',
  use: { baseURL, launchOptions: { executablePath } },
  webServer: { command: 'node examples/shop/server.js', url: baseURL },
});
