// Installs what the integration tests need beyond Node and a browser. Does only what is missing.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { drivers, postgresFolder, python, venv, widgets } from './integration-cache.mjs';
import { aptInstall, must, onPath } from './system.mjs';

const PYTHON_PACKAGES = ['pytest-playwright', 'ruff', 'pillow', 'psycopg[binary]'];
const NODE_PACKAGES = ['pg@8', 'better-sqlite3@12'];
const WIDGET_PACKAGES = [
  'react@19.3.1',
  'react-dom@19.3.1',
  '@mui/material@9.6.0',
  '@mui/x-date-pickers@9.18.0',
  '@emotion/react@11',
  '@emotion/styled@11',
  'antd@6.7.2',
  'dayjs@1',
  '@shoelace-style/shoelace@2.20.1',
  'quill@2.0.3',
  'codemirror@6.0.2',
  'codemirror5@npm:codemirror@5',
  'imask@7.6.1',
];

function installOnce(folder, packages, install) {
  const stamp = path.join(folder, 'installed.txt');
  if (fs.existsSync(stamp) && fs.readFileSync(stamp, 'utf8') === packages.join('\n')) return;
  console.log(`Installing ${packages.join(', ')}…`);
  fs.mkdirSync(folder, { recursive: true });
  install();
  fs.writeFileSync(stamp, packages.join('\n'));
}

function installSystemPackages() {
  const present = {
    postgresql: postgresFolder(),
    ffmpeg: onPath('ffmpeg'),
    tmux: onPath('tmux'),
    xvfb: onPath('Xvfb'),
    'python3-venv': spawnSync('python3', ['-c', 'import ensurepip']).status === 0,
    make: onPath('make'),
    'g++': onPath('c++'),
  };
  const missing = Object.keys(present).filter((name) => !present[name]);
  if (missing.length === 0 || aptInstall(missing)) return;
  console.error(`Install ${missing.join(', ')}, then run this again.`);
  process.exit(1);
}

function npmInstall(folder, packages) {
  must('npm', ['install', '--prefix', folder, '--no-audit', '--no-fund', '--loglevel=error', ...packages]);
}

function installDrivers() {
  // Where no prebuilt better-sqlite3 can be fetched, an unoptimised build takes seconds instead of minutes.
  Object.assign(process.env, { CFLAGS: '-O0', CXXFLAGS: '-O0', JOBS: 'max' });
  const nodeFolder = path.resolve(process.execPath, '../..');
  if (fs.existsSync(path.join(nodeFolder, 'include/node/node.h'))) process.env.npm_config_nodedir = nodeFolder;
  npmInstall(drivers, NODE_PACKAGES);
}

installSystemPackages();
installOnce(venv, PYTHON_PACKAGES, () => {
  must('python3', ['-m', 'venv', venv]);
  must(python, ['-m', 'pip', 'install', '--quiet', '--disable-pip-version-check', '--no-compile', ...PYTHON_PACKAGES]);
});
installOnce(drivers, NODE_PACKAGES, installDrivers);
installOnce(widgets, WIDGET_PACKAGES, () => npmInstall(widgets, WIDGET_PACKAGES));
