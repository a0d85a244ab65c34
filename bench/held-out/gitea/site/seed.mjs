// Usage: node seed.mjs GITEA CONFIG
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort } from '../../../corpus/workspace.mjs';

const [gitea, config] = process.argv.slice(2);
const password = process.env.ADMIN_PASSWORD;
const run = (...args) => execFileSync(gitea, [...args, '--config', config], { stdio: 'inherit' });

run('migrate');
for (const [name, ...flags] of [['maria', '--admin'], ['tom'], ['tomas']]) {
  const account = ['--username', name, '--password', password, '--email', `${name}@example.test`];
  run('admin', 'user', 'create', ...account, '--must-change-password=false', ...flags);
}

const port = await freePort();
const server = spawn(gitea, ['web', '--config', config, '--port', String(port)], { stdio: 'inherit' });
const api = `http://127.0.0.1:${port}/api/v1`;
while (server.exitCode === null && !(await fetch(`${api}/version`).catch(() => false))) await sleep(100);

async function post(path, body) {
  const headers = { 'content-type': 'application/json', authorization: `Basic ${btoa(`maria:${password}`)}` };
  const response = await fetch(api + path, { method: 'POST', headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
}

try {
  await post('/user/repos', {
    name: 'garden',
    description: 'Plans for the allotment',
    auto_init: true,
    readme: 'Default',
  });
  await post('/user/repos', { name: 'recipes', description: 'What to cook with it all' });
  for (const name of ['bug', 'idea', 'stale']) await post('/repos/maria/garden/labels', { name, color: '#2266aa' });
  await post('/repos/maria/garden/milestones', { title: 'Spring' });
  for (const [title, labels] of [
    ['Hose leaks at the tap', [1]],
    ['Build a cold frame', [2]],
    ['Order seed potatoes', []],
    ['Shed door sticks', [1]],
  ]) {
    await post('/repos/maria/garden/issues', { title, labels, body: 'Noticed last weekend.' });
  }
} finally {
  server.kill();
  await once(server, 'exit');
}
