import { statSync } from 'node:fs';
import path from 'node:path';
import type { Settings } from '../config/settings.js';
import { absolutePath, findFiles, projectPath, readText } from '../support/files.js';
import { formatOf } from './read.js';

/** Where projects keep files to upload, test data and output. */
const NOT_FEATURES =
  /(^|\/)((fixtures?|(test[-_]?)?data|files|uploads?|downloads?|assets|resources|test-results|playwright-report|venv)\/|(readme|licen[cs]e|notice|notes|changelog|requirements[^/]*|robots)\.txt$)/i;

export interface Source {
  file: string;
  /** A list that was only found in a folder. It is no feature if a step names it, to include or to upload it. */
  doubtful: boolean;
}

/** Every named file, and the features in every named folder. */
export function findSources(paths: readonly string[], settings: Pick<Settings, 'root' | 'data'>): Source[] {
  const { root } = settings;
  const sources = new Map<string, boolean>();
  const isGherkin = (file: string): boolean => /\.feature(\.md|\.txt)?$/i.test(file);
  for (const given of paths) {
    const isList = (file: string): boolean => {
      const below = projectPath(absolutePath(root, given), absolutePath(root, file));
      if (NOT_FEATURES.test(below) || settings.data.some((data) => `${file}/`.startsWith(`${data}/`))) return false;
      if (formatOf(file) !== 'yaml') return formatOf(file) === 'list';
      return /^(steps:|scenarios:|- \S+ \S)/m.test(readText(absolutePath(root, file), file).replace(/^- \S+:.*/gm, ''));
    };
    const files = findFiles(root, [given], (file) => isGherkin(file) || isList(file));
    const isNamed = !statSync(absolutePath(root, given)).isDirectory();
    for (const file of files) sources.set(file, !isNamed && !isGherkin(file) && sources.get(file) !== false);
  }
  return [...sources.keys()].sort().map((file) => ({ file, doubtful: sources.get(file)! }));
}

/** The names of the lists that this text mentions. */
export function listsNamedIn(text: string): string[] {
  const quoted = text.split(/["'“”‘’|\n]/);
  return [...quoted, ...text.split(/[\s=]/)]
    .map((piece) => piece.trim())
    .filter((piece) => formatOf(piece) !== undefined)
    .map((piece) => path.win32.basename(piece));
}
