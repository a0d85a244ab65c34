// Makes record.gif: `gen-e2e record` in a real terminal, beside its browser, on a virtual screen.
// Needs a build, Xvfb, xterm, tmux, ffmpeg and Chromium.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { startShop } from '../../examples/shop/shop.js';

const INSTRUCTIONS = [
  'I go to "/"',
  'I type "mug" into the search box',
  'I click Search',
  'I click "Add to cart"',
  '2',
  'I click the Cart link',
  '/suggest',
  'I should see "Total: $40.00"',
  '/save',
];
const [WIDTH, HEIGHT, TERMINAL] = [1280, 560, 660];
/** In seconds. A frame that stood for longer is cut to this. */
const LONGEST_PAUSE = 1.1;
const SPEED = 1.5;

const repository = fileURLToPath(new URL('../..', import.meta.url));
const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'gen-e2e-picture-'));
const inFolder = (file) => path.join(folder, file);
const children = [];
const start = (...command) => children[children.push(spawn(...command)) - 1];
const shop = await startShop();

function createProject() {
  const args = [`--window-position=${TERMINAL},0`, `--window-size=${WIDTH - TERMINAL},${HEIGHT}`];
  const use = { baseURL: shop.url, viewport: null, launchOptions: { args } };
  fs.writeFileSync(inFolder('package.json'), '{ "private": true }');
  fs.writeFileSync(inFolder('playwright.config.js'), `module.exports = ${JSON.stringify({ use })};`);
  fs.symlinkSync(path.join(repository, 'node_modules'), inFolder('node_modules'));
  fs.mkdirSync(inFolder('bin'));
  fs.symlinkSync(path.join(repository, 'dist/cli/main.js'), inFolder('bin/gen-e2e'));
}

async function openScreen() {
  const args = ['-displayfd', '3', '-nolisten', 'tcp', '-screen', '0', `${WIDTH}x${HEIGHT}x24`];
  const [number] = await once(start('Xvfb', args, { stdio: ['ignore', 'ignore', 'ignore', 'pipe'] }).stdio[3], 'data');
  return `:${String(number).trim()}`;
}

const DISPLAY = await openScreen();
const PATH = `${inFolder('bin')}:${process.env.PATH}`;
const env = { PATH, DISPLAY, HOME: os.homedir(), LANG: 'C.UTF-8' };
const TMUX = ['-u', '-f', '/dev/null', '-S', inFolder('tmux')];
const tmux = (...args) => execFileSync('tmux', [...TMUX, ...args], { env, encoding: 'utf8' });

async function prompted() {
  for (const deadline = Date.now() + 120_000; !/(^|\n)[>$]$/.test(tmux('capture-pane', '-p').trimEnd());) {
    if (Date.now() > deadline) throw new Error(`No prompt came:\n${tmux('capture-pane', '-p')}`);
    await sleep(100);
  }
}

async function type(line) {
  for (const keys of line.match(/.{1,3}/g)) {
    tmux('send-keys', '-l', '--', keys);
    await sleep(130);
  }
  tmux('send-keys', 'Enter');
  await sleep(500);
  await prompted();
  await sleep(LONGEST_PAUSE * SPEED * 1000);
}

function encode(video, gif) {
  const shortened = `setpts='if(eq(N,0),0,PREV_OUTPTS+min((PTS-PREV_INPTS)/${SPEED},${LONGEST_PAUSE}/TB))'`;
  const colours = 'split[a][b];[a]palettegen=max_colors=64[p];[b][p]paletteuse=dither=none:diff_mode=rectangle';
  const filters = `mpdecimate,${shortened},${colours}`;
  execFileSync('ffmpeg', [
    '-v',
    'error',
    '-y',
    '-i',
    video,
    '-vf',
    filters,
    '-vsync',
    'vfr',
    '-final_delay',
    '400',
    gif,
  ]);
}

try {
  createProject();
  tmux('new-session', '-d', '-c', folder, "PS1='$ ' bash --norc", ';', 'set', 'status', 'off');
  const look = ['-fa', 'DejaVu Sans Mono', '-fs', '9.5', '-bg', '#16181d', '-fg', '#e6e6e6', '-b', '10', '-bw', '0'];
  const colours = ['-xrm', '*color1: #ff7b72', '-xrm', '*color2: #7ee787'];
  start('xterm', [...look, ...colours, '-geometry', '80x32+0+0', '-e', 'tmux', ...TMUX, 'attach'], {
    env,
    stdio: 'ignore',
  });
  while (tmux('list-clients') === '') await sleep(100);
  await prompted();
  await type('gen-e2e record search.feature');

  const grab = ['-f', 'x11grab', '-draw_mouse', '0', '-framerate', '8', '-video_size', `${WIDTH}x${HEIGHT}`];
  const film = ['-v', 'error', ...grab, '-i', DISPLAY, '-c:v', 'libx264rgb', '-qp', '0', '-preset', 'ultrafast'];
  const camera = start('ffmpeg', [...film, inFolder('film.mkv')], { stdio: ['pipe', 'inherit', 'inherit'] });
  while (!fs.existsSync(inFolder('film.mkv'))) await sleep(100);
  for (const line of INSTRUCTIONS) await type(line);
  camera.stdin.end('q');
  await once(camera, 'exit');

  await type('/quit');
  console.log(fs.readFileSync(inFolder('search.feature'), 'utf8'));
  encode(inFolder('film.mkv'), fileURLToPath(new URL('record.gif', import.meta.url)));
} finally {
  if (fs.existsSync(inFolder('tmux'))) tmux('kill-server');
  for (const child of children) child.kill();
  await shop.close();
  fs.rmSync(folder, { recursive: true, force: true });
}
