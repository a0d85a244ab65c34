import path from 'node:path';
import { projectPath } from '../support/files.js';

export const REPORT_FOLDER = 'gen-e2e-report';

/** Where a run leaves its results, as project paths. */
export interface Layout {
  /** Holds a folder for each scenario. */
  proofs: string;
  /** Each pair covers one feature file, or else the whole run. */
  reports: { junit: string; html: string; feature?: string }[];
}

export interface LayoutFlags {
  reportDir?: string;
  junit?: string;
  html?: string;
}

export function standardLayout(root: string, { reportDir = REPORT_FOLDER, junit, html }: LayoutFlags): Layout {
  const inside = (name: string): string => path.join(reportDir, name);
  return {
    proofs: projectPath(root, inside('proofs')),
    reports: [
      { junit: projectPath(root, junit ?? inside('junit.xml')), html: projectPath(root, html ?? inside('index.html')) },
    ],
  };
}
