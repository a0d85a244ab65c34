// Where the integration tests' tools live: outside the repository, and shared by its clones.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

const cache = path.join(process.env.XDG_CACHE_HOME ?? path.join(os.homedir(), '.cache'), 'gen-e2e-integration');

export const venv = path.join(cache, 'venv');
export const python = path.join(venv, process.platform === 'win32' ? 'Scripts/python.exe' : 'bin/python');

/** Its `node_modules` holds pg and better-sqlite3, which is built for one version of Node. */
export const drivers = path.join(cache, `drivers-node${process.versions.modules}`);
export const widgets = path.join(cache, `widgets-node${process.versions.modules}`);

/** The folder of `initdb` and `postgres`, which Debian keeps off the PATH. */
export function postgresFolder() {
  const debian = fs.existsSync('/usr/lib/postgresql') ? fs.readdirSync('/usr/lib/postgresql') : [];
  const folders = [
    ...process.env.PATH.split(path.delimiter),
    ...debian.map((each) => `/usr/lib/postgresql/${each}/bin`),
  ];
  return folders.find((folder) => fs.existsSync(path.join(folder, 'initdb')));
}
