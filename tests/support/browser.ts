import fs from 'node:fs';
import path from 'node:path';
import { chromium, type Browser } from '@playwright/test';
import { afterAll } from 'vitest';

/** The headless shell comes first: it starts several times faster. Undefined means Playwright's own. */
export const executablePath = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome']
  .flatMap((name) => process.env.PATH!.split(path.delimiter).map((folder) => path.join(folder, name)))
  .find((file) => fs.existsSync(file));

let launched: Promise<Browser> | undefined;

/** One browser for the test file. */
export function sharedBrowser() {
  return (launched ??= chromium.launch({ executablePath }));
}

afterAll(async () => (await launched)?.close());
