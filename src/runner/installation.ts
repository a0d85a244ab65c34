import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { InputError } from '../support/errors.js';

const OLDEST_MINOR = 56;
const CONFIG_NAMES = ['ts', 'js', 'mts', 'mjs', 'cts', 'cjs'].map((extension) => `playwright.config.${extension}`);

export interface Installation {
  cli: string;
  version: string;
}

/** The project's own Playwright. Specs import that copy, and a runner from another would refuse them. */
export function findInstallation(root: string): Installation {
  const manifest = resolveFrom(root, '@playwright/test/package.json');
  if (!manifest) {
    throw new InputError('@playwright/test is not installed in this project.', {
      hint: `Run \`${installCommand(root)} @playwright/test\`.`,
    });
  }
  const { version } = JSON.parse(fs.readFileSync(manifest, 'utf8')) as { version: string };
  if (version.startsWith('1.') && Number(version.split('.')[1]) < OLDEST_MINOR) {
    throw new InputError(`This project has Playwright ${version}, and gen-e2e needs 1.${OLDEST_MINOR} or later.`, {
      hint: `Run \`${installCommand(root)} @playwright/test@latest\`.`,
    });
  }
  return { cli: path.join(path.dirname(manifest), 'cli.js'), version };
}

/** The config that `npx playwright test` would use in `root`, by its name. */
export function findConfig(root: string): string | undefined {
  return CONFIG_NAMES.find((name) => fs.existsSync(path.join(root, name)));
}

/** The config of a project that `root` is only a folder of. */
export function findConfigAbove(root: string): string | undefined {
  const manifest = findUp(root, 'package.json');
  const name = manifest && findConfig(path.dirname(manifest));
  return name && path.join(path.dirname(manifest), name);
}

/** Whether Playwright loads this file as an ES module. */
export function isModule(file: string): boolean {
  if (/\.[cm][jt]sx?$/.test(file)) return /\.m[jt]sx?$/.test(file);
  const manifest = findUp(path.dirname(file), 'package.json');
  return manifest !== undefined && (createRequire(manifest)(manifest) as { type?: string }).type === 'module';
}

function installCommand(root: string): string {
  if (findUp(root, 'pnpm-lock.yaml')) return 'pnpm add -D';
  return findUp(root, 'yarn.lock') ? 'yarn add -D' : 'npm install -D';
}

function findUp(folder: string, name: string): string | undefined {
  const file = path.join(folder, name);
  if (fs.existsSync(file)) return file;
  return path.dirname(folder) === folder ? undefined : findUp(path.dirname(folder), name);
}

function resolveFrom(root: string, id: string): string | undefined {
  try {
    return createRequire(path.join(root, 'package.json')).resolve(id);
  } catch {
    return undefined;
  }
}
