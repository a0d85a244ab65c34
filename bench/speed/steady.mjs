// Compiles the corpus once, and counts failures when its specs are replayed on fresh apps. See docs/benchmarks/corpus.md.
import fs from 'node:fs';
import os from 'node:os';
import { Worker } from 'node:worker_threads';
import { APPS } from '../model/harness.mjs';
import { onFreshApp, PLAIN, workspaceFor } from './apps.mjs';
import { succeeded } from './timing.mjs';

const REPLAYS = 5;
const LOOPS_PER_CORE = 2;

async function underLoad(work) {
  const length = os.availableParallelism() * LOOPS_PER_CORE;
  const loops = Array.from({ length }, () => new Worker('for (;;);', { eval: true }));
  try {
    return await work();
  } finally {
    await Promise.all(loops.map((loop) => loop.terminate()));
  }
}

for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(130));

console.log('| App | Replay | Passed | Seconds | Failed |\n|-|-|-|-|-|');
for (const name of fs.readdirSync(APPS)) {
  const workspace = workspaceFor(name);
  const compile = () => workspace.genE2e(['compile', 'features', '--no-verify', ...PLAIN]);
  const replay = () => workspace.replay(['generated/', '--grep', '@plain']);
  try {
    succeeded(await onFreshApp(name, workspace, compile));
    for (let run = 1; run <= REPLAYS; run++) {
      const isLoaded = run === REPLAYS;
      const { code, tests, ms } = await onFreshApp(name, workspace, isLoaded ? () => underLoad(replay) : replay);
      const failed = [...tests].filter(([, { passed }]) => !passed).map(([title]) => title);
      const cells = [name, isLoaded ? `${run}, loaded` : run, `${tests.size - failed.length} of ${tests.size}`];
      console.log(`| ${[...cells, Math.round(ms / 1000), failed.join('; ')].join(' | ')} |`);
      if (code !== 0) process.exitCode = 1;
    }
  } finally {
    workspace.remove();
  }
}
