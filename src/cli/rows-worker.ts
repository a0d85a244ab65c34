import type { Page } from '@playwright/test';
import { settled, watch } from '../actions/helpers/settled.js';
import { capture } from '../page/capture.js';
import { recordOf, rowsOf, type RowRecord } from '../page/rows.js';
import { host } from '../runner/inside.js';
import { openSecrets } from '../secrets/open.js';

export interface RowsHost {
  deliver(rows: RowRecord[]): void;
}

/** Runs in the user's Playwright runner, so their server, saved sign-in and device apply. */
export async function readRows(page: Page, url: string, root: string, testIdAttribute: string): Promise<void> {
  await watch(page.context());
  await page.goto(url, { timeout: 30_000 });
  await settled(page);
  const { mask } = openSecrets(root);
  const snapshot = await capture(page, { testIdAttribute, mask });
  await host<RowsHost>().deliver(rowsOf(snapshot).map(recordOf));
}
