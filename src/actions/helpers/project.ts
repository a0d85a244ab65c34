import path from 'node:path';

// The one helper that is not copied: a spec finds the root from its own place instead.
let root = process.cwd();

export function setProjectRoot(folder: string): void {
  root = folder;
}

export function inProject(file: string): string {
  return path.resolve(root, file);
}
