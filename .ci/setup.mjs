// Makes a fresh clone ready: packages, build and a browser. Does only what is missing.
import fs from 'node:fs';
import { aptInstall, must, onPath, succeeds } from './system.mjs';

const modified = (file) => fs.statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;

function isBuilt() {
  const sources = fs.readdirSync('src', { recursive: true }).filter((file) => file.endsWith('.ts'));
  return sources.every((file) => modified(`src/${file}`) <= modified(`dist/${file.replace(/ts$/, 'js')}`));
}

async function hasBrowser() {
  const { chromium } = await import('@playwright/test');
  const installed = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'].some(onPath);
  return installed || fs.existsSync(chromium.executablePath());
}

function installBrowser() {
  const fromDebian = () => fs.existsSync('/etc/debian_version') && aptInstall(['chromium', 'chromium-headless-shell']);
  const fromPlaywright = () => succeeds('npx', ['playwright', 'install', '--with-deps', 'chromium']);
  // Root on Debian is a container or CI, where the packaged browser brings its own libraries.
  return process.getuid?.() === 0 ? fromDebian() || fromPlaywright() : fromPlaywright() || fromDebian();
}

if (modified('node_modules/.package-lock.json') < modified('package-lock.json'))
  must('npm', ['ci', '--no-audit', '--no-fund']);
if (!isBuilt()) must('npm', ['run', '--silent', 'build']);
if (!(await hasBrowser()) && !installBrowser()) {
  console.error('No browser could be installed. Install Chrome or Chromium, then run this again.');
  process.exit(1);
}
