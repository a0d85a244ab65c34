import http from 'node:http';
import { run, Workspace } from '../corpus/workspace.mjs';
import { sideBySide, succeeded } from './timing.mjs';

const SCENARIOS_PER_FILE = 20;
const PAGE = `<h1>Notes</h1><label>Note <input id="note"></label>
<button onclick="saved.textContent = 'Saved ' + note.value">Save</button><p id="saved"></p>`;

const scenario = (n) => `
  Scenario: Note ${n}
    Given I am on "/"
    When I type "note ${n}" into Note
    And I click Save
    Then I should see "Saved note ${n}"
`;

function suiteOf(size, url) {
  const workspace = new Workspace(url);
  for (let first = 0; first < size; first += SCENARIOS_PER_FILE) {
    const scenarios = Array.from({ length: SCENARIOS_PER_FILE }, (_, n) => scenario(first + n));
    workspace.write(`features/notes-${first}.feature`, `Feature: Notes from ${first}\n${scenarios.join('')}`);
  }
  return workspace;
}

async function compile(workspace, ...flags) {
  const probe = new URL('peak-memory.mjs', import.meta.url).href;
  const args = ['--import', probe, workspace.cli, 'compile', 'features', ...flags];
  const { ms, output } = succeeded(await run(process.execPath, args, { cwd: workspace.dir }));
  return { ms, megabytes: Number(/peak-kB (\d+)/.exec(output)[1]) / 1024 };
}

async function list({ dir }) {
  return succeeded(await run('node_modules/.bin/playwright', ['test', '--list'], { cwd: dir })).ms;
}

export async function* scaleRatios({ runs }) {
  const server = http.createServer((_, response) => response.setHeader('content-type', 'text/html').end(PAGE));
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const [small, large] = [100, 1000].map((size) => suiteOf(size, `http://127.0.0.1:${server.address().port}`));
  try {
    const [few, many] = [await compile(small, '--no-verify'), await compile(large, '--no-verify')];
    yield { name: 'First compile of 1,000 ÷ 100 scenarios', measured: many.ms, against: few.ms, target: 11 };
    yield { name: "The CLI's peak memory in it", measured: many.megabytes, against: 500, target: 1, unit: 'MB' };

    // Once before timing, so that Playwright's transform cache is warm.
    await list(large);
    const times = await sideBySide(runs, {
      unchanged: async () => (await compile(large)).ms,
      check: async () => (await compile(large, '--check')).ms,
      list: () => list(large),
    });
    const against = times.list;
    yield { name: 'Unchanged compile of 1,000 scenarios ÷ `--list`', measured: times.unchanged, against, target: 1 };
    yield { name: '`--check` of 1,000 scenarios ÷ `--list`', measured: times.check, against, target: 1 };
  } finally {
    server.close();
    for (const workspace of [small, large]) workspace.remove();
  }
}
