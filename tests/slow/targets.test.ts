import { spawn } from 'node:child_process';
import fs from 'node:fs';
import http from 'node:http';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import { afterAll, describe, expect, test } from 'vitest';
import { account } from '../../examples/shop/settings.js';
import { startShop } from '../../examples/shop/shop.js';
import { python } from '../integration/tools.js';
import { executablePath } from '../support/browser.js';
import { repository, UserProject } from '../support/project.js';
import { serve } from '../support/site.js';

const env = { SHOP_PASSWORD: account.password };
const CONFTEST = `import pytest


@pytest.fixture(scope="session")
def browser_type_launch_args():
    return ${JSON.stringify({ executable_path: executablePath })}


def pytest_runtest_makereport(item, call):
    if call.when == "call":
        print(f"\\nOUTCOME {'failed' if call.excinfo else 'passed'} {item.obj.__doc__}")
`;

const closers: (() => unknown)[] = [];
afterAll(() => Promise.all(closers.map((close) => close())));

/** The app behind a proxy that can put bugs into what it sends. */
async function behindProxy(app: string) {
  const state = { url: '', bugs: [] as [string | RegExp, string][] };
  const proxy = http.createServer((request, response) => {
    const { method, headers } = request;
    const onward = http.request(app + request.url, { method, headers }, async (answer) => {
      const { 'content-length': _, ...rest } = answer.headers;
      const body = state.bugs.reduce((text, bug) => text.replaceAll(...bug), (await buffer(answer)).toString('latin1'));
      response.writeHead(answer.statusCode!, rest).end(Buffer.from(body, 'latin1'));
    });
    request.pipe(onward.on('error', () => response.destroy()));
  });
  await new Promise<void>((resolve) => proxy.listen(0, '127.0.0.1', resolve));
  closers.push(() => proxy.close().closeAllConnections());
  return Object.assign(state, { url: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}` });
}

async function startTodoMvc() {
  const placeholder = await serve({});
  await placeholder.close();
  const { url } = placeholder;
  const server = spawn(path.join(repository, 'bench/corpus/apps/todomvc/serve'), ['backbone', new URL(url).port]);
  closers.push(() => server.kill());
  await expect.poll(() => fetch(url).then(({ ok }) => ok, String), { timeout: 300_000 }).toBe(true);
  return url;
}

function projectFor(url: string, features: string) {
  const project = UserProject.at(url, { 'conftest.py': CONFTEST });
  fs.cpSync(path.join(repository, features), project.path('features'), { recursive: true });
  return project;
}

async function pytest(project: UserProject, url: string, args: string[] = []) {
  const flags = ['-s', '--tb=line', '-W', 'ignore', '-p', 'no:cacheprovider', '--base-url', url];
  const { stdout } = await project.spawn(python, ['-B', '-m', 'pytest', ...flags, 'generated', ...args], { env }).done;
  expect(stdout).not.toMatch(/(Name|Attribute|Key|Syntax|Type)Error/);
  return Object.fromEntries([...stdout.matchAll(/^OUTCOME (\w+) (.*)$/gm)].map(([, status, title]) => [title, status]));
}

const failing = (tests: Record<string, string>) =>
  Object.keys(tests)
    .filter((title) => tests[title] !== 'passed')
    .sort();

const shop = await startShop();
closers.push(() => shop.close());

const APPS = [
  {
    name: 'the example shop',
    start: async () => shop.url,
    features: 'examples/features',
    compiles: 9,
    mustFail: [],
    bugs: [
      ['$60.00', '$160.00'],
      ['2 products', '12 products'],
      ['See you soon.', 'See you soon. Hello, Ada'],
      [/"status": ?"Shipped"/g, '"status":"Open"'],
    ],
    broken: ['Log in and out', 'Search for mug', 'Ship an order', 'The cart adds up'],
  },
  {
    name: 'TodoMVC',
    start: startTodoMvc,
    features: 'bench/corpus/apps/todomvc/features',
    compiles: 8,
    mustFail: [
      'The arrow that completes everything has a caption',
      'The clear button counts two finished todos when there is one',
      'Ticking one todo also ticks its near namesake',
    ],
    bugs: [
      ["this.$input.val('');", "this.$input.val(' ');"],
      ["'todos-backbone'", 'String(Math.random())'],
      ["_.invoke(app.todos.completed(), 'destroy');", ''],
    ],
    broken: [
      'A new todo joins the list and empties the field',
      'Clearing completed todos keeps the open ones',
      'Todos are still there after a reload',
    ],
  },
];

describe.each(APPS)('$name', ({ start, features, compiles, mustFail, bugs, broken }) => {
  let app: Awaited<ReturnType<typeof behindProxy>>;
  let compiled: Record<string, string>;
  let passed: string[];

  test('compiles without a model', async () => {
    app = await behindProxy(await start());
    const project = projectFor(app.url, features);
    // Those that need a model are left out.
    for (const [file, text] of Object.entries(project.files('features'))) {
      project.write({ [file]: text.replace(/ {2}@loose\n(.+\n)+/g, '') });
    }
    const { report, output } = await project.genE2e(['compile', 'features', '--no-verify'], { env });
    const statuses = Object.fromEntries(report.scenarios.map(({ title, status }) => [title, status]));
    passed = Object.keys(statuses).filter((title) => statuses[title] === 'passed');
    expect(failing(statuses), output).toEqual(mustFail);
    expect(passed).toHaveLength(compiles);
    compiled = { ...project.files('features'), ...project.files('cache'), ...project.files('generated') };
  });

  test.each(['ts', 'js', 'python'])('passes as %s, and fails where it must', async (target) => {
    const project = UserProject.at(app.url, { 'conftest.py': CONFTEST, ...compiled });
    app.bugs = [];
    const { output } = await project.genE2e(['compile', 'features', '--target', target, '--tags', 'not @must-fail'], {
      env,
    });
    for (const spec of Object.keys(compiled).filter((file) => target !== 'ts' && file.endsWith('.spec.ts'))) {
      expect(output).toContain(`${spec}: This spec is for another target`);
      project.remove(spec);
    }
    if (target === 'python') {
      const ruff = await project.spawn(python, ['-m', 'ruff', 'check', '--no-cache', 'generated']).done;
      expect(ruff.code, ruff.output).toBe(0);
    }
    const run = async () =>
      target === 'python' ? pytest(project, app.url) : (await project.replay([], { env })).tests;

    const sound = await run();
    expect(Object.keys(sound).sort()).toEqual([...passed, ...mustFail].sort());
    expect(failing(sound)).toEqual(mustFail);
    app.bugs = bugs as typeof app.bugs;
    expect(failing(await run())).toEqual([...mustFail, ...broken].sort());
  });
});

test('a Python spec fails on the redesign, and passes once it is healed', async () => {
  const project = projectFor(shop.url, 'examples/features');
  expect((await project.genE2e(['compile', 'features/search.feature', '--no-verify', '--target', 'python'])).code).toBe(
    0,
  );
  shop.design = 'redesign';
  expect(failing(await pytest(project, shop.url, ['-k', 'mug']))).toEqual(['Search for mug']);
  const healed = await project.genE2e(['heal']);
  expect(healed.code, healed.output).toBe(0);
  expect(Object.values(await pytest(project, shop.url))).toEqual(['passed', 'passed', 'passed']);
});
