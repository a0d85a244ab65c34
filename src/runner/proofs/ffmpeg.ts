import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { fileError } from '../../support/files.js';
import { findInstallation } from '../installation.js';
import { stateFile } from '../state.js';

/** What Playwright calls its own copy. It never looks on the PATH. */
const OWN_NAME = { darwin: 'ffmpeg-mac', win32: 'ffmpeg-win64.exe' }[process.platform as string] ?? 'ffmpeg-linux';

/**
 * The variables with which workers can record video, or undefined if there is no ffmpeg. Playwright is shown a folder
 * of links to its own browsers and to the system's ffmpeg, so that its own folder stays untouched.
 */
export function videoEnvironment(
  root: string,
  ownChromium: string,
  env: NodeJS.ProcessEnv,
): Record<string, string> | undefined {
  const browsers = /^(.*)[\\/]chromium[^\\/]*-\d+[\\/]/.exec(ownChromium)?.[1] ?? '';
  const folder = `ffmpeg-${ffmpegRevision(root)}`;
  if (fs.existsSync(path.join(browsers, folder, OWN_NAME))) return {};
  const system = (env.PATH ?? env.Path ?? '')
    .split(path.delimiter)
    .map((each) => path.join(each, process.platform === 'win32' ? 'ffmpeg.exe' : 'ffmpeg'))
    .find((file) => path.isAbsolute(file) && fs.existsSync(file));
  if (!system) return undefined;
  const links = stateFile(root, 'browsers');
  try {
    fs.rmSync(links, { recursive: true, force: true });
    fs.mkdirSync(path.join(links, folder), { recursive: true });
    // A link to a file needs a privilege on Windows.
    (process.platform === 'win32' ? fs.copyFileSync : fs.symlinkSync)(system, path.join(links, folder, OWN_NAME));
    for (const name of fs.existsSync(browsers) ? fs.readdirSync(browsers) : []) {
      if (name !== folder) fs.symlinkSync(path.join(browsers, name), path.join(links, name), 'junction');
    }
  } catch (error) {
    throw fileError('write', '.gen-e2e/browsers', error);
  }
  return { PLAYWRIGHT_BROWSERS_PATH: links };
}

function ffmpegRevision(root: string): string | undefined {
  const playwright = createRequire(fs.realpathSync(findInstallation(root).cli)).resolve('playwright/package.json');
  const core = path.dirname(createRequire(playwright).resolve('playwright-core/package.json'));
  const { browsers } = JSON.parse(fs.readFileSync(path.join(core, 'browsers.json'), 'utf8')) as {
    browsers: { name: string; revision: string }[];
  };
  return browsers.find(({ name }) => name === 'ffmpeg')?.revision;
}
