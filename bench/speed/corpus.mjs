import fs from 'node:fs';
import path from 'node:path';
import { APPS } from '../model/harness.mjs';
import { onFreshApp, PLAIN, workspaceFor } from './apps.mjs';
import { sideBySide, succeeded } from './timing.mjs';

async function timesOf(name, runs) {
  const workspace = workspaceFor(name);
  fs.copyFileSync(path.join(APPS, name, 'reference.spec.ts'), workspace.path('reference.spec.ts'));
  const fresh = async (work) => succeeded(await onFreshApp(name, workspace, work));
  const passed = ({ tests }) => new Map([...tests].filter(([, test]) => test.passed));
  let ours, theirs;
  // The corpus's own measure: test durations, over the scenarios that both sides have.
  const shared = (side) =>
    [...side].reduce((sum, [title, { ms }]) => sum + (ours.has(title) && theirs.has(title) ? ms : 0), 0);
  try {
    return await sideBySide(runs, {
      async compile() {
        for (const folder of ['generated', 'cache'])
          fs.rmSync(workspace.path(folder), { recursive: true, force: true });
        return (await fresh(() => workspace.genE2e(['compile', 'features', '--no-verify', ...PLAIN]))).ms;
      },
      async replay() {
        const finished = await fresh(() => workspace.replay(['generated/', '--grep', '@plain']));
        ours = passed(finished);
        return finished.ms;
      },
      async reference() {
        theirs = passed(await onFreshApp(name, workspace, () => workspace.replay(['reference.spec.ts'])));
        return shared(theirs);
      },
      tests: () => shared(ours),
    });
  } finally {
    workspace.remove();
  }
}

export async function* corpusRatios({ runs, apps = fs.readdirSync(APPS) }) {
  const total = { compile: 0, replay: 0, reference: 0, tests: 0 };
  for (const name of apps) {
    const times = await timesOf(name, runs);
    for (const key of Object.keys(total)) total[key] += times[key];
    yield { name: `${name}: first compile ÷ replay`, measured: times.compile, against: times.replay };
    yield { name: `${name}: replay ÷ reference`, measured: times.tests, against: times.reference };
  }
  yield { name: 'First compile ÷ replay', measured: total.compile, against: total.replay, target: 1.5 };
  yield { name: 'Replay ÷ reference specs', measured: total.tests, against: total.reference, target: 1.1 };
}
