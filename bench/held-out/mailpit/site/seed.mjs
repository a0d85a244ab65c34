// Usage: node seed.mjs MAILPIT ARGS...
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort } from '../../../corpus/workspace.mjs';

const MESSAGES = [
  ['Ada Lind', 'Invoice 1041', 'Please pay 320 euros by Friday.', ['billing']],
  ['Ada Lind', 'Invoice 1042', 'Please pay 85 euros by Monday.', ['billing']],
  ['Bo Tanaka', 'Lunch on Thursday', 'The noodle bar at noon?', []],
  ['Prize Desk', 'You won a yacht', 'Claim it today.', ['junk']],
  ['Cleo Marsh', 'Quarterly report', 'The figures are attached.', ['work'], 'figures.csv'],
  ['Cleo Marsh', 'Welcome aboard', 'Your desk is on the third floor.', ['work']],
];

const address = `127.0.0.1:${await freePort()}`;
const server = spawn(process.argv[2], [...process.argv.slice(3), '--listen', address], { stdio: 'inherit' });
while (server.exitCode === null && !(await fetch(`http://${address}/readyz`).catch(() => false))) await sleep(50);
for (const [name, subject, text, tags, file] of MESSAGES) {
  const message = {
    From: { Name: name, Email: `${name.split(' ')[0].toLowerCase()}@example.test` },
    To: [{ Email: 'team@example.test' }],
    Subject: subject,
    Text: text,
    HTML: `<h1>${subject}</h1><p>${text}</p>`,
    Tags: tags,
    Attachments: file ? [{ Filename: file, Content: btoa('quarter,sales\nQ1,4100\n') }] : [],
  };
  const response = await fetch(`http://${address}/api/v1/send`, { method: 'POST', body: JSON.stringify(message) });
  if (!response.ok) throw new Error(await response.text());
}
server.kill();
await once(server, 'exit');
