import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Readable } from 'node:stream';
import { afterAll, expect, test } from 'vitest';
import { recordedApp } from '../record/app.js';
import { cli, playwrightConfig, UserProject } from '../support/project.js';

const PASSWORD = 'Tiger-Lily-77';
const NOTE = 'Private-Note-31';
const app = await recordedApp();
// With no browser named, gen-e2e finds one that has a window.
const project = UserProject.at(app.url, {}, { use: { launchOptions: {} } });

const screen = spawn('Xvfb', ['-displayfd', '3', '-nolisten', 'tcp'], {
  stdio: ['ignore', 'ignore', 'ignore', 'pipe'],
});
const DISPLAY = `:${String((await once(screen.stdio[3] as Readable, 'data'))[0]).trim()}`;
const env = { PATH: process.env.PATH, HOME: process.env.HOME, LANG: 'C.UTF-8', DISPLAY };
const tmux = (...args: string[]) =>
  execFileSync('tmux', ['-u', '-f', '/dev/null', '-S', `${project.dir}.tmux`, ...args], { env, encoding: 'utf8' });
afterAll(() => {
  screen.kill();
  tmux('kill-server');
});

const shown = () => tmux('capture-pane', '-p', '-J').replace(/ +$/gm, '').trimEnd();
const ending = (pattern: RegExp) => expect.poll(shown, { timeout: 120_000, interval: 100 }).toMatch(pattern);
const type = (text: string, ...keys: string[]) => {
  tmux('send-keys', '-l', text);
  for (const key of keys) tmux('send-keys', key);
};

test('a person records in a terminal, through a mistake, an undo and Ctrl-C', async () => {
  const command = `'${process.execPath}' '${cli}' record notes.feature --timeout 3000; echo "exit $?"; sleep 600`;
  tmux('new-session', '-d', '-x', '120', '-y', '80', '-c', project.dir, command);
  await ending(/\/help\.\n>$/);
  type('I go to "/"', 'Enter');
  await ending(/goto.*\n>$/);

  type(`I type "${PASSWORD}" into Password`, 'Enter');
  await ending(/env\('PASSWORD'\).*\n>$/);
  type('', 'Up');
  await ending(/> I type "\$\{PASSWORD\}" into Password$/);
  type('', 'C-u');
  type('I type "${NOTE}" into Note', 'Enter');
  await ending(/Value of NOTE \(hidden\):$/);
  type(NOTE, 'Enter');
  await ending(/env\('NOTE'\).*\n>$/);

  type('I click Publish', 'Enter');
  await ending(/✗ And I click Publish[^]*button "Save"[^]*Not saved.*\n>$/);
  type('I click "Unl', 'Tab');
  await ending(/> I click "Unlock"$/);
  type('', 'Enter');
  await ending(/'Unlock'.*\n>$/);
  type('/un', 'Tab');
  await ending(/> \/undo$/);
  type('', 'Enter');
  await ending(/not undone\.\n>$/);

  type('I click Save', 'Enter');
  await ending(/'Save'.*\n>$/);
  type('I should see "Saved ${NOTE}"', 'Enter');
  await ending(/toBeVisible.*\n>$/);
  type('half a li', 'C-c');
  await ending(/Saved notes\.feature[^]*exit 0$/);

  const { '.env': dotenv, ...files } = project.files();
  expect(dotenv).toBe(`PASSWORD=${PASSWORD}\nNOTE=${NOTE}\n`);
  expect(files['.gen-e2e/history']).toContain('I click Publish');
  expect(JSON.stringify([files, shown()])).not.toMatch(new RegExp(`${PASSWORD}|${NOTE}`));
  expect(files['notes.feature']).not.toMatch(/Unlock|Publish/);
  // Each typed step showed its target, and the replay showed none.
  expect(app.sentTo('/outlined')).toEqual(['pw', 'note', 'Unlock', 'Save', 'out']);
  project.write({ 'playwright.config.ts': playwrightConfig(app.url) });
  expect((await project.replay()).tests).toEqual({ Notes: 'passed' });
});
