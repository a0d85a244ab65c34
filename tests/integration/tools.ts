import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { drivers, postgresFolder } from '../../.ci/integration-cache.mjs';
import { serve } from '../support/site.js';

export { python, venv } from '../../.ci/integration-cache.mjs';

/** Gives a project pg and better-sqlite3. Its `node_modules` must be a folder of its own, not a link. */
export function linkDrivers(root: string) {
  fs.mkdirSync(path.join(root, 'node_modules'), { recursive: true });
  for (const name of ['pg', 'better-sqlite3']) {
    fs.symlinkSync(path.join(drivers, 'node_modules', name), path.join(root, 'node_modules', name), 'junction');
  }
}

/** A real, empty PostgreSQL on loopback. */
export async function startPostgres() {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'postgres-'));
  // PostgreSQL refuses to run as root.
  const nobody = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : undefined;
  if (nobody) fs.chownSync(folder, nobody.uid, nobody.gid);
  const program = (name: string) => path.join(postgresFolder()!, name);
  const options = { ...nobody, cwd: folder };
  execFileSync(
    program('initdb'),
    ['-D', 'data', '-U', 'tester', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync'],
    options,
  );

  const placeholder = await serve({});
  const { port } = new URL(placeholder.url);
  await placeholder.close();
  const server = spawn(program('postgres'), ['-D', 'data', '-h', '127.0.0.1', '-p', port, '-k', '', '-F'], options);
  const exited = once(server, 'exit');
  await new Promise((resolve, reject) => {
    let log = '';
    server.stderr.on('data', (chunk) => (log += chunk).includes('ready to accept') && resolve(undefined));
    exited.then(() => reject(new Error(log)), reject);
  });
  return {
    url: `postgres://tester@127.0.0.1:${port}/postgres`,
    stop: async () => {
      server.kill('SIGQUIT');
      await exited;
      fs.rmSync(folder, { recursive: true, force: true });
    },
  };
}
