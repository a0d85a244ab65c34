import fs from 'node:fs';
import path from 'node:path';
import { minimatch } from 'minimatch';
import type { Settings } from '../config/settings.js';
import { InputError } from '../support/errors.js';
import { absolutePath, projectPath, writeAtomic } from '../support/files.js';
import type { ConfigInfo, Pattern, ProjectInfo } from './protocol.js';
import { stateFile } from './state.js';

const REMEMBERED = 'playwright-project';

/** The one named, else the first that is no other's set-up or teardown, preferring the browser that was asked for. */
export function chooseProject({ projects }: ConfigInfo, settings: Settings): ProjectInfo {
  if (settings.project !== undefined) {
    const named = projects.find(({ name }) => name.toLowerCase() === settings.project!.toLowerCase());
    if (named) return named;
    const names = projects.flatMap(({ name }) => (name ? [`"${name}"`] : []));
    throw new InputError(`The Playwright config has no project "${settings.project}".`, {
      hint: names.length > 0 ? `It has ${names.join(', ')}.` : 'It names no projects, so leave --project out.',
    });
  }
  const helpers = new Set(projects.flatMap(({ dependencies, teardown }) => [...dependencies, teardown]));
  const main = projects.filter(({ name }) => !helpers.has(name));
  const chosen = main.find(({ browserName }) => browserName === settings.browser) ?? main[0] ?? projects[0];
  if (!chosen) throw new InputError('The Playwright config has an empty list of projects.');
  return chosen;
}

/** Whether the project's `testDir`, `testMatch` and `testIgnore` would collect this absolute path. */
export function collects(project: ProjectInfo, file: string): boolean {
  const inside = path.relative(project.testDir, file);
  if (inside.split(path.sep)[0] === '..' || path.isAbsolute(inside)) return false;
  const matches = (pattern: Pattern): boolean => {
    const posix = file.replaceAll(path.sep, '/');
    if (typeof pattern !== 'string') return new RegExp(pattern.source, pattern.flags).test(posix);
    return minimatch(posix, pattern.startsWith('**/') ? pattern : `**/${pattern}`, { nocase: true, dot: true });
  };
  return project.testMatch.some(matches) && !project.testIgnore.some(matches);
}

/** Where specs go: `--out`, else `generated`, inside `testDir` if the project would not look there otherwise. */
export function outFolder(project: ProjectInfo, { root, out }: Settings): string {
  if (out !== undefined) return out;
  const beside = path.relative(project.testDir, absolutePath(root, 'generated'));
  return beside.startsWith('..') ? projectPath(root, path.join(project.testDir, 'generated')) : 'generated';
}

/** Last time's choice. Only a guess, which saves starting Playwright twice when it is right. */
export function rememberedProject(root: string): string | undefined {
  const file = path.join(root, '.gen-e2e', REMEMBERED);
  return fs.existsSync(file) ? fs.readFileSync(file, 'utf8') : undefined;
}

export function rememberProject(root: string, name: string): void {
  writeAtomic(stateFile(root, REMEMBERED), name, `.gen-e2e/${REMEMBERED}`);
}
