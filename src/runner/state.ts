import fs from 'node:fs';
import path from 'node:path';
import { writeAtomic } from '../support/files.js';

/** A path in `.gen-e2e/`, the folder for what belongs to this machine alone. It keeps itself out of git. */
export function stateFile(root: string, name: string): string {
  const ignore = path.join(root, '.gen-e2e', '.gitignore');
  if (!fs.existsSync(ignore)) writeAtomic(ignore, '*\n', '.gen-e2e/.gitignore');
  return path.join(root, '.gen-e2e', name);
}

export function isRunning(pid: number): boolean {
  try {
    process.kill(pid, 0);
    return true;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/** Removes the temporary files and folders that killed runs left in `folder`. */
export function sweep(folder: string): void {
  for (const name of fs.existsSync(folder) ? fs.readdirSync(folder) : []) {
    const owner = /^\.gen-e2e-(\d+)[-.]/.exec(name)?.[1];
    if (!owner || isRunning(Number(owner))) continue;
    try {
      fs.rmSync(path.join(folder, name), { recursive: true, force: true });
    } catch {
      // Another user's, in a shared folder.
    }
  }
}
