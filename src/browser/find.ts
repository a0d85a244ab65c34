import fs from 'node:fs';
import path from 'node:path';

/** It starts several times faster than a full browser, but cannot show a window. */
const HEADLESS_COMMANDS = ['chromium-headless-shell', 'chrome-headless-shell'];
const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'microsoft-edge'];
const INSTALLED = [
  '/opt/google/chrome/chrome',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  '/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge',
];
const WINDOWS_FOLDERS = ['LOCALAPPDATA', 'PROGRAMFILES', 'PROGRAMFILES(X86)'];
const WINDOWS_PROGRAMS = ['Google/Chrome/Application/chrome.exe', 'Microsoft/Edge/Application/msedge.exe'];

/** Whether Playwright has downloaded what it would launch. `executable` is its `chromium.executablePath()`. */
export function hasOwnChromium(executable: string, headless: boolean): boolean {
  const [, cache, revision] = /^(.*[\\/])chromium-(\d+)[\\/]/.exec(executable) ?? [];
  return fs.existsSync(headless && cache ? `${cache}chromium_headless_shell-${revision}` : executable);
}

/** A Chrome, Chromium or Edge on this machine. */
export function findSystemChromium(headless: boolean, env: NodeJS.ProcessEnv = process.env): string | undefined {
  const folders = (env.PATH ?? '').split(path.delimiter).filter((folder) => path.isAbsolute(folder));
  const commands = [...(headless ? HEADLESS_COMMANDS : []), ...COMMANDS];
  const onPath = commands.flatMap((command) => folders.map((folder) => path.join(folder, command)));
  const onWindows = WINDOWS_PROGRAMS.flatMap((program) =>
    WINDOWS_FOLDERS.flatMap((name) => (env[name] ? [path.join(env[name], program)] : [])),
  );
  return [...onPath, ...INSTALLED, ...onWindows].find((file) => fs.existsSync(file));
}
