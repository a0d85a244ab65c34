import fs from 'node:fs';
import { sumUsage } from '../models/meter.js';
import { Media } from '../report/html/media.js';
import { printHtml } from '../report/html/page.js';
import { printJunit } from '../report/junit.js';
import type { RunReport } from '../report/run.js';
import { absolutePath, fileError, writeAtomic } from '../support/files.js';
import { REPORT_FOLDER, type Layout } from './layout.js';

/** A run that is killed must not leave the last one's verdict behind as its own. */
export function removeReports(root: string, { reports }: Layout): void {
  for (const file of reports.flatMap(({ junit, html }) => [junit, html])) {
    try {
      fs.rmSync(absolutePath(root, file), { force: true });
    } catch (error) {
      const isFolder = (error as NodeJS.ErrnoException).code === 'ERR_FS_EISDIR';
      throw fileError('write', file, isFolder ? { code: 'EISDIR' } : error);
    }
  }
}

/** Notes each file in `report.reports`. */
export function writeReports(root: string, { reports }: Layout, report: RunReport): void {
  const write = (file: string, text: string): void => {
    writeAtomic(absolutePath(root, file), text, file);
    report.reports.push(file);
  };
  for (const { junit, html, feature } of reports) {
    const part = feature === undefined ? report : partOf(report, feature);
    if (feature !== undefined && part.scenarios.length + part.problems.length === 0) continue;
    write(junit, printJunit(part));
    write(html, printHtml(part, new Media(root, absolutePath(root, html), part.scenarios)));
  }
  // The default folder keeps itself out of git. One that the user chose may hold other things.
  if (report.reports.some((file) => file.startsWith(`${REPORT_FOLDER}/`))) {
    writeAtomic(absolutePath(root, `${REPORT_FOLDER}/.gitignore`), '*\n', `${REPORT_FOLDER}/.gitignore`);
  }
}

function partOf(report: RunReport, feature: string): RunReport {
  const scenarios = report.scenarios.filter(({ file }) => file === feature);
  return {
    ...report,
    scenarios,
    ms: scenarios.reduce((sum, { ms }) => sum + ms, 0),
    model: sumUsage(scenarios.flatMap(({ model }) => model ?? [])),
    changes: report.changes.filter(({ spec }) => scenarios.some((scenario) => scenario.spec === spec)),
  };
}
