import fs from 'node:fs';
import path from 'node:path';
import { absolutePath, projectPath } from '../support/files.js';
import type { StepContext } from './stage.js';

/** The project path of a file that a step names: beside the feature, at the project's root, or among the test data. */
export function findStepFile({ settings, step }: StepContext, name: string): string | undefined {
  const beside = path.dirname(step.file);
  const file = [beside, '.', path.join(beside, 'fixtures'), 'fixtures', ...settings.data]
    .map((folder) => absolutePath(absolutePath(settings.root, folder), name))
    .find((each) => fs.existsSync(each) && fs.statSync(each).isFile());
  return file && projectPath(settings.root, file);
}
