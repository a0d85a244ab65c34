import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';

export function onPath(program) {
  return process.env.PATH.split(path.delimiter).some((folder) => fs.existsSync(path.join(folder, program)));
}

export function succeeds(command, args) {
  return spawnSync(command, args, { stdio: 'inherit', shell: process.platform === 'win32' }).status === 0;
}

export function must(command, args) {
  if (succeeds(command, args)) return;
  console.error(`Failed: ${command} ${args.join(' ')}`);
  process.exit(1);
}

export function aptInstall(packages) {
  if (!onPath('apt-get')) return false;
  const apt = ['env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get', '-qq', '-o', 'DPkg::Lock::Timeout=300'];
  const [command, ...args] = process.getuid() === 0 ? apt : ['sudo', ...apt];
  console.log(`Installing ${packages.join(', ')}…`);
  succeeds(command, [...args, 'update']);
  return succeeds(command, [...args, 'install', '-y', '--no-install-recommends', ...packages]);
}
