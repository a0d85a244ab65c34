import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { onTestFinished } from 'vitest';
import { InputError } from '../../src/support/errors.js';

export type Files = Record<string, string | Uint8Array>;

/** A folder with these files, which is removed when the test ends. */
export function folderWith(files: Files = {}): string {
  const root = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'gen-e2e-')));
  onTestFinished(() => fs.rmSync(root, { recursive: true, force: true }));
  writeInto(root, files);
  return root;
}

export function writeInto(root: string, files: Files): void {
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(root, name)), { recursive: true });
    fs.writeFileSync(path.join(root, name), content);
  }
}

/** The InputError that `action` must throw, as `file:line: message hint`. */
export async function refusalOf(action: () => unknown): Promise<string> {
  try {
    await action();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return `${[error.place?.file, error.place?.line].filter(Boolean).join(':')}: ${error.message} ${error.hint ?? ''}`.trim();
  }
  throw new Error('Nothing was refused.');
}
