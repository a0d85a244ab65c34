import { defaultSettings } from '../../src/config/load.js';
import { loadFeatures } from '../../src/features/load.js';
import type { Feature } from '../../src/features/scenario.js';
import { folderWith, type Files } from '../support/folder.js';

/** Loads the first of these files, or `paths`. */
export function load(files: Files, paths = Object.keys(files).slice(0, 1)): Promise<Feature[]> {
  return loadFeatures(paths, defaultSettings(folderWith(files)));
}

/** Each scenario's steps as written, with a step's parts in brackets. */
export async function stepsIn(files: Files): Promise<string[][]> {
  const [feature] = await load(files);
  return feature!.scenarios.map(({ steps }) =>
    steps.map(
      ({ keyword, text, parts }) => keyword + text + (parts ? ` [${parts.map((part) => part.text).join('; ')}]` : ''),
    ),
  );
}
