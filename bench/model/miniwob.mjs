// Scores MiniWoB++: the task's own sentence is the step, and its own reward is the judge.
// Usage: node bench/model/miniwob.mjs [--seeds 1,2,3] [--only a,b] [--out FILE] [--model ID --model-url URL --resolver R]
// Episodes that FILE already holds are not played again.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { expect } from '@playwright/test';
import { execute, Runtime } from '../../dist/actions/execute.js';
import { watch } from '../../dist/actions/helpers/settled.js';
import { printAction } from '../../dist/actions/print.js';
import { describeUsage } from '../../dist/models/meter.js';
import { openModels } from '../../dist/models/open.js';
import { CACHE, launch, stepOf, withSession } from './harness.mjs';

const text = { type: 'string' };
const { values: options } = parseArgs({
  options: {
    seeds: { ...text, default: '1,2,3' },
    only: text,
    out: text,
    model: text,
    'model-url': text,
    resolver: text,
  },
});
const PAGES = path.join(CACHE, 'miniwob/miniwob/html');
const TYPES = {
  '.html': 'text/html; charset=utf-8',
  '.css': 'text/css',
  '.js': 'text/javascript',
  '.svg': 'image/svg+xml',
};
const TIMEOUT = 2000;
const OUTCOMES = ['right', 'wrongly green', 'unfinished', 'wrong action', 'refused'];

if (!fs.existsSync(PAGES)) {
  const install = ['install', '--quiet', '--no-deps', '--target', path.join(CACHE, 'miniwob'), 'miniwob==1.1.0'];
  execFileSync('python3', ['-m', 'pip', ...install], { stdio: 'inherit' });
}
const server = http.createServer((request, response) => {
  const file = path.join(PAGES, new URL(request.url, 'http://localhost').pathname);
  fs.readFile(file, (error, body) =>
    response
      .writeHead(error ? 404 : 200, { 'content-type': TYPES[path.extname(file)] ?? 'application/octet-stream' })
      .end(body),
  );
});
await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
const url = `http://127.0.0.1:${server.address().port}`;
const model = options.model && { id: options.model, url: options['model-url'], timeout: 300_000 };
const models = await openModels({ root: process.cwd(), model }, process.env);

/** Runs in the page. The time limit is lifted, and the scoreboard and the sentence are taken off the page. */
function begin(seed) {
  const { core } = window;
  Math.seedrandom(seed);
  core.EPISODE_MAX_TIME = 3_600_000;
  core.countdownTimer = () => {};
  core.startEpisodeReal();
  core.startEpisode = () => {};
  const sentence = core.getUtterance();
  for (const id of ['reward-display', 'click-canvas']) document.getElementById(id).style.display = 'none';
  // Some sentences show a colour or a picture.
  if (!document.querySelector('#query :not(span, b, i)')) document.getElementById('query').style.visibility = 'hidden';
  return sentence.utterance ?? sentence;
}

function outcomeOf(passed, { done, reward }) {
  if (done && reward === 1) return passed ? 'right' : 'refused';
  if (done) return passed ? 'wrongly green' : 'wrong action';
  return passed ? 'unfinished' : 'refused';
}

const verdictOn = (page) => page.evaluate('({ done: WOB_DONE_GLOBAL, reward: WOB_RAW_REWARD_GLOBAL })');

/** Runs the compiled actions on the same task, as their spec would. Undefined if the spec is red. */
async function replay(browser, task, seed, actions, secrets) {
  const context = await browser.newContext({ baseURL: url });
  try {
    await watch(context);
    const page = await context.newPage();
    await page.goto(`/miniwob/${task}.html`);
    await page.evaluate(begin, String(seed));
    await page.waitForFunction('WOB_TASK_READY');
    const runtime = new Runtime({ page, expect, root: process.cwd(), env: (name) => secrets.get(name) });
    try {
      for (const action of actions) await execute(action, runtime, { timeout: TIMEOUT });
    } catch {
      return undefined;
    }
    return await verdictOn(page);
  } finally {
    await context.close();
  }
}

/** What passes is judged as a spec, which is what a user gets. Compiling also stops to read the page. */
async function play(browser, task, seed) {
  const { passed, actions, secrets, verdict, ...episode } = await compile(browser, task, seed);
  const replayed = passed ? await replay(browser, task, seed, actions, secrets) : undefined;
  const outcome = outcomeOf(replayed !== undefined, replayed ?? verdict);
  return { task, seed, outcome, ...episode, code: actions.flatMap((action) => printAction(action)) };
}

function compile(browser, task, seed) {
  const settings = { timeout: TIMEOUT, resolver: options.resolver ?? 'auto', model };
  const askModel = models && ((request) => models.ask(request));
  return withSession(browser, { url, settings, askModel }, async (session, page, secrets) => {
    const open = (_, stage) => stage.perform({ kind: 'goto', url: `/miniwob/${task}.html` });
    await session.runWith(stepOf(`I go to "/miniwob/${task}.html"`), open, 'rules');
    const sentence = await page.evaluate(begin, String(seed));
    await page.waitForFunction('WOB_TASK_READY');
    const { status, failure, actions, warnings } = await session.run(stepOf(sentence));
    const verdict = await verdictOn(page);
    return { sentence, passed: status === 'passed', actions, secrets, verdict, warnings, error: failure?.message };
  });
}

const row = (name, episodes) =>
  `| ${name} | ${OUTCOMES.map((each) => episodes.filter(({ outcome }) => outcome === each).length).join(' | ')} |`;
const tasks =
  options.only?.split(',') ?? fs.readdirSync(path.join(PAGES, 'miniwob')).map((file) => path.basename(file, '.html'));
const browser = await launch();
const all = options.out && fs.existsSync(options.out) ? JSON.parse(fs.readFileSync(options.out, 'utf8')) : [];
console.log(`| task | ${OUTCOMES.join(' | ')} |\n${'|-'.repeat(OUTCOMES.length + 1)}|`);
for (const task of tasks) {
  for (const seed of options.seeds.split(',').map(Number)) {
    if (all.some((episode) => episode.task === task && episode.seed === seed)) continue;
    all.push(await play(browser, task, seed));
    if (models?.stopped) throw new Error(models.stopped.message);
    if (options.out) fs.writeFileSync(options.out, JSON.stringify(all, null, 2));
  }
  console.log(
    row(
      task,
      all.filter((episode) => episode.task === task),
    ),
  );
}
console.log(row(`all ${tasks.length}`, all));
if (models) console.log(describeUsage(models.usage()));
await browser.close();
server.close();
