import { toCsv } from '../page/rows.js';
import { NO_USAGE } from '../report/outcome.js';
import type { Command } from './command.js';
import { readRowsOf } from './rows-source.js';

export const run: Command = async ({ paths: [source = ''] }, { settings }) => {
  const rows = await readRowsOf(source, { ...settings, dryRun: true }, settings.root);
  process.stdout.write(toCsv(rows));
  return { version: 1, exitCode: 0, scenarios: [], model: NO_USAGE, rows };
};
