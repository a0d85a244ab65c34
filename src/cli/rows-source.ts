import fs from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { Settings } from '../config/settings.js';
import { snapshotOfHtml } from '../page/html.js';
import { recordOf, rowsOf, type RowRecord } from '../page/rows.js';
import { adviceFor } from '../runner/job.js';
import { outFolder } from '../runner/project.js';
import { Runner } from '../runner/runner.js';
import { WORKER } from '../runner/temporary.js';
import { openSecrets } from '../secrets/open.js';
import { InputError, StepError } from '../support/errors.js';
import { absolutePath, readText } from '../support/files.js';
import { checkLimit } from '../support/limits.js';
import type { RowsHost } from './rows-worker.js';

const BARE_HOST = /^(localhost|[\d.]+|[\w.-]+(?=:\d))(:\d+)?(\/|$)/;

/** `source` is a URL, a path under the base URL, or a saved HTML file. */
export async function readRowsOf(source: string, settings: Settings, cwd: string): Promise<RowRecord[]> {
  if (/^https?:\/\//i.test(source)) return rowsOfUrl(source, settings);
  const file = source.startsWith('file://') ? fileURLToPath(source) : absolutePath(cwd, source);
  if (!fs.statSync(file, { throwIfNoEntry: false })?.isFile()) {
    if (BARE_HOST.test(source)) return rowsOfUrl(`http://${source}`, settings);
    // Without a base URL, a missing "/page.html" is far more likely a file.
    if (source.startsWith('/') && (settings.baseUrl || !/\.html?$/i.test(source))) return rowsOfUrl(source, settings);
  }
  return rowsOfFile(file, source, settings);
}

function rowsOfFile(file: string, shownAs: string, { root }: Settings): RowRecord[] {
  const html = readText(file, shownAs);
  checkLimit('pageElements', html.match(/<[a-z]/gi)?.length ?? 0, { file: shownAs });
  try {
    return rowsOf(snapshotOfHtml(html, { mask: openSecrets(root).mask })).map(recordOf);
  } catch (error) {
    throw error instanceof StepError ? new InputError(error.message, { place: { file: shownAs } }) : error;
  }
}

async function rowsOfUrl(url: string, settings: Settings): Promise<RowRecord[]> {
  const { mask } = openSecrets(settings.root);
  const source = `import { test } from '@playwright/test';
    test('rows', async ({ page, testIdAttribute }) => {
      test.setTimeout(0);
      await ${WORKER}.readRows(page, ${JSON.stringify(url)}, ${JSON.stringify(settings.root)}, testIdAttribute);
    });`;
  let rows: RowRecord[] | undefined;
  const host: RowsHost = { deliver: (delivered) => void (rows = delivered) };
  const runner = await Runner.open(settings);
  try {
    const specs = [{ path: `${outFolder(runner.project, settings)}/rows.spec.ts`, source }];
    const [outcome] = await runner.run({ specs, worker: new URL('./rows-worker.js', import.meta.url), host, mask });
    if (rows) return rows;
    const [cause = ''] = (outcome?.errors[0]?.message ?? 'Playwright ran nothing.').split('\n');
    const hint = /invalid URL/i.test(cause) ? 'Give a whole URL, or --base-url.' : adviceFor(cause);
    throw new InputError(`Cannot read ${mask(url)}: ${cause.replace(/^\w*Error: (page\.goto: )?/, '')}`, { hint });
  } finally {
    await runner.close();
  }
}
