import fs from 'node:fs';
import { expect as playwrightExpect } from '@playwright/test';
import { afterAll, describe, expect, test, type TestContext } from 'vitest';
import type { Action } from '../../src/actions/action.js';
import { execute, Runtime, toLocator } from '../../src/actions/execute.js';
import { watch } from '../../src/actions/helpers/settled.js';
import type { StepError } from '../../src/support/errors.js';
import { sharedBrowser } from '../support/browser.js';
import { serve } from '../support/site.js';
import { button, check, click, css, exact, see, text } from './build.js';
import { CASES } from './cases/all.js';
import { SECRET } from './cases/case.js';
import { serveCases, Workshop } from './workshop.js';

const site = await serveCases();
const workshop = new Workshop();
afterAll(async () => {
  await site.close();
  workshop.remove();
});

async function open({ onTestFinished }: TestContext, html?: string) {
  const context = await (await sharedBrowser()).newContext({ baseURL: site.url });
  onTestFinished(() => context.close());
  await watch(context);
  const page = await context.newPage();
  if (html) await page.setContent(html);
  const env = (name: string) => (name === 'CASE_SECRET' ? SECRET : undefined);
  const mask = (shown: string) => shown.replaceAll(SECRET, '${CASE_SECRET}');
  const runtime = new Runtime({
    page,
    expect: playwrightExpect,
    root: workshop.root,
    env,
    mask,
    fixtures: { user: 'Ann' },
  });
  const failureOf = (action: Action, timeout = 2000) =>
    execute(action, runtime, { timeout }).then(
      () => undefined,
      (error: StepError) => error.failure,
    );
  return {
    page,
    runtime,
    failureOf,
    passes: async (action: Action) => expect(await failureOf(action, 30_000), JSON.stringify(action)).toBeUndefined(),
  };
}

describe.concurrent('execute', () => {
  test.for(CASES)('$name', async ({ actions, fails }, context) => {
    const { failureOf, passes } = await open(context);
    for (const action of fails ? actions.slice(0, -1) : actions) await passes(action);
    if (fails) expect(await failureOf(actions.at(-1)!)).toMatchObject({ reason: fails, message: expect.any(String) });
  });

  test('says what was expected and what was found, without the secret', async (context) => {
    const { page, failureOf } = await open(context, '<p>Total\n140.00</p><input>');
    await page.locator('input').fill(SECRET);
    expect((await failureOf(check(css('p'), { is: 'text', match: exact('40.00') })))?.message).toBe(
      `Expected page.locator('p') to be "40.00", but found "Total 140.00".`,
    );
    expect((await failureOf(check(css('input'), { is: 'value', match: exact('x') })))?.message).toContain(
      'found "${CASE_SECRET}"',
    );
  });

  test("does not take a page's words for Playwright's", async (context) => {
    const { failureOf } = await open(context, '<pre>\nError: strict mode violation\nError: element(s) not found</pre>');
    expect((await failureOf(check(css('pre'), { is: 'text', match: exact('x') })))?.reason).toBe('false');
  });

  test('a click whose answer hangs is made once, and is not a grounding error', async (context) => {
    site.routes['/pay'] = () => undefined;
    const { failureOf } = await open(context, `<form method=post action="${site.url}/pay"><button>Pay</button></form>`);
    expect(await failureOf(click('Pay'), 4000)).toMatchObject({
      reason: 'false',
      message: expect.stringContaining('was done'),
    });
    expect(site.requests.filter(({ url }) => url === '/pay')).toHaveLength(1);
  });

  test('a dead app or a closed browser is the environment', async (context) => {
    const dead = await serve({});
    await dead.close();
    const { page, failureOf } = await open(context);
    expect((await failureOf({ kind: 'goto', url: dead.url }))?.reason).toBe('environment');
    expect((await failureOf({ kind: 'request', method: 'GET', url: dead.url }))?.reason).toBe('environment');
    await page.close();
    expect((await failureOf(click('Go')))?.reason).toBe('environment');
    expect((await failureOf(see('Go')))?.reason).toBe('environment');
  });

  test('names a database driver that is not installed', async (context) => {
    const { failureOf } = await open(context);
    const failure = await failureOf({
      kind: 'query',
      driver: 'postgres',
      connection: 'CASE_SECRET',
      sql: 'select 1',
      parameters: [],
    });
    expect(failure).toMatchObject({
      reason: 'environment',
      message: expect.stringContaining('npm install --save-dev pg'),
    });
  });

  test("calls the team's function with its fixtures and arguments", async (context) => {
    workshop.write(
      'steps/team.mjs',
      'export const show = ({ page, user }, ...args) => page.setContent(user + JSON.stringify(args));',
    );
    const { passes } = await open(context);
    await passes({
      kind: 'call',
      module: 'steps/team.mjs',
      name: 'show',
      args: ['a', 2, { table: [['b']] }],
      fixtures: ['user'],
    });
    await passes(see('Ann["a",2,[["b"]]]'));
  });

  test('reuses a stored sign-in until its proof fails', async (context) => {
    let session = 0;
    site.routes['/login'] = '<form action=/enter><button>Enter</button></form>';
    site.routes['/enter'] = (_, response) =>
      response.writeHead(302, { 'set-cookie': `id=${++session}`, location: '/home' }).end();
    site.routes['/home'] = (request, response) =>
      response.end(request.headers.cookie === `id=${session}` ? 'Welcome' : 'Expired');
    const signIn = async () => {
      const { passes, failureOf } = await open(context);
      await passes({ kind: 'goto', url: '/login' });
      expect(
        await failureOf({ kind: 'signIn', name: 'eve', actions: [click('Enter')], proof: [see('Welcome')] }, 4000),
      ).toBeUndefined();
      return session;
    };
    expect([await signIn(), await signIn()]).toEqual([1, 1]);
    session = 5;
    expect([await signIn(), await signIn()]).toEqual([6, 6]);
    expect(fs.readFileSync(`${workshop.root}/.gen-e2e/sign-in/.gitignore`, 'utf8')).toBe('*\n');
  });

  test('toLocator starts at a page or a locator', async (context) => {
    const { page } = await open(context, '<p><button>Go</button> a.c</p><button>Go</button> <i>abc</i>');
    expect(await toLocator(page, button('Go')).count()).toBe(2);
    expect(await toLocator(page.locator('p'), button('Go')).count()).toBe(1);
    expect(await toLocator(page, text([{ variable: 'x' }]), () => 'a.c').count()).toBe(1);
  });
});
