import fs from 'node:fs';
import type { Settings } from '../config/settings.js';
import { formatOf } from '../features/read.js';
import { absolutePath, findFiles } from '../support/files.js';

/** By project path, what tells that a file has been written. A missing file has none. */
export type Stamps = Map<string, string>;

/**
 * Files are polled. Unlike `fs.watch`, that also works on mounted and network folders, and with editors that save by
 * renaming.
 */
export function stampsOf(root: string, paths: readonly string[], wanted: (file: string) => boolean): Stamps {
  const stamps = paths.flatMap((given) => {
    try {
      return findFiles(root, [given], wanted).map((file): [string, string] => {
        const { mtimeMs, size, ino } = fs.statSync(absolutePath(root, file));
        return [file, `${mtimeMs} ${size} ${ino}`];
      });
    } catch {
      return []; // It is gone for now, which the next compile reports.
    }
  });
  return new Map(stamps);
}

/** The features, and all that decides whether they are stale. `reached` is what their steps include. */
export function sourceStamps({ root, phrases, data }: Settings, paths: readonly string[], reached: string[]): Stamps {
  const isSource = (file: string): boolean => formatOf(file) !== undefined || /\.phrases$/i.test(file);
  return new Map([
    ...stampsOf(root, [...paths, ...phrases, ...reached], isSource),
    ...stampsOf(root, data, () => true),
  ]);
}

export function changesBetween(before: Stamps, now: Stamps): string[] {
  return [...new Set([...before.keys(), ...now.keys()])].filter((file) => before.get(file) !== now.get(file)).sort();
}
