import type { Settings } from '../config/settings.js';
import { toCsv, type RowRecord } from '../page/rows.js';
import { readRowsOf } from './rows-source.js';

/** Prints a page's rows as CSV, and returns them for `--json`. */
export async function rows(source: string, settings: Settings): Promise<{ rows: RowRecord[] }> {
  const records = await readRowsOf(source, settings, process.cwd());
  process.stdout.write(toCsv(records));
  return { rows: records };
}
