import { describe, expect, it } from 'vitest';
import { settled, watch } from '../../src/actions/helpers/settled.js';
import type { Resolver } from '../../src/resolve/stage.js';
import { sharedBrowser } from '../support/browser.js';
import { runSteps } from '../support/live.js';
import { serve, type Route } from '../support/site.js';

const slow =
  (ms: number, body: string): Route =>
  (_, response) =>
    setTimeout(() => response.end(body), ms);
const kindsOf = (run: Awaited<ReturnType<typeof runSteps>>) =>
  run.results.map(({ actions }) => actions.map(({ kind }) => kind).join(' '));

describe.concurrent('where a spec settles', () => {
  it('nowhere, when Playwright waits by itself', async () => {
    const page = `<button onclick="fetch('/data').then(() => out.innerHTML = '<button onclick=this.outerText=42>More</button>')">Load</button><p id="out">`;
    const run = await runSteps({ '/': page, '/data': slow(200, '') }, [
      'I click "Load"',
      'I click "More"',
      'I should see "42"',
    ]);
    expect(kindsOf(run)).toEqual(['click', 'click', 'check']);
    await run.replay();
  });

  it('before an action that a debounce and its request would overtake, from the cache too', async () => {
    const routes = {
      '/': `<input aria-label="Search"><button onclick="out.textContent = 'Took ' + found">Take</button><p id="out"></p><script>
        var found = 'nothing', timer;
        document.querySelector('input').oninput = () => {
          clearTimeout(timer);
          timer = setTimeout(async () => (found = await (await fetch('/find')).text()), 300);
        };</script>`,
      '/find': slow(200, 'lamp'),
    };
    const steps = ['I type "la" into "Search"', 'I click "Take"', 'I should see "Took lamp"'];
    const run = await runSteps(routes, steps);
    expect(kindsOf(run)).toEqual(['fill', 'settle click', 'check']);
    await run.replay();
    expect((await runSteps(routes, steps, { cached: run.results })).code).toBe(run.code);
  });

  it('before the first action on a page that comes to life late', async () => {
    const page = `<button>Buy</button><script>setTimeout(() => (document.querySelector('button').onclick = () => document.body.append(' Bought')), 400)</script>`;
    const run = await runSteps(page, ['I click "Buy"', 'I should see "Bought"']);
    expect(kindsOf(run)).toEqual(['settle click', 'check']);
    await run.replay();
  });

  it('before the first action on a page that imports its code on demand', async () => {
    const code = `document.querySelector('button').onclick = () => document.body.append(' Bought')`;
    const run = await runSteps(
      {
        '/': `<button>Buy</button><script>import('/app.js')</script>`,
        '/app.js': (_, response) =>
          setTimeout(() => response.writeHead(200, { 'content-type': 'text/javascript' }).end(code), 300),
      },
      ['I click "Buy"', 'I should see "Bought"'],
    );
    expect(kindsOf(run)).toEqual(['settle click', 'check']);
  });

  it('before a check that already held, so that a later change fails it', async () => {
    const page = (change: string) =>
      `<p id="state">Open</p><button onclick="fetch('/save').then(() => { ${change} })">Save</button>`;
    const run = await runSteps({ '/': page(''), '/save': slow(200, '') }, ['I click "Save"', 'I should see "Open"'], {
      settings: { timeout: 4000 },
    });
    expect(kindsOf(run)).toEqual(['click', 'settle check']);
    run.site.routes['/'] = page(`state.textContent = 'Closed'`);
    await expect(run.replay()).rejects.toThrow('Open');
  });

  it('before a check that nothing has changed, even where the action does no work today', async () => {
    const leave = `fetch('/save').then(() => (location = '/away'))`;
    const routes = { '/': '<button>Go</button>', '/save': slow(200, ''), '/away': 'Away' };
    const steps = ['Then I should be on "/"', 'When I click "Go"', 'Then I should be on "/"'];
    const run = await runSteps(routes, steps, { settings: { timeout: 3000 } });
    expect(kindsOf(run)).toEqual(['settle checkPage', 'click', 'settle checkPage']);
    expect(kindsOf(await runSteps(routes, ['I click "Go"', 'I should still see "Go"']))[1]).toBe('settle check');
    run.site.routes['/'] = `<button onclick="${leave}">Go</button>`;
    await expect(run.replay()).rejects.toThrow('/away');
    run.site.routes['/'] = (_, response) => response.writeHead(500, { 'content-type': 'text/html' }).end('Oops');
    await expect(run.replay()).rejects.toThrow('HTTP 500');
  });

  it('before leaving a page whose save is under way', async () => {
    const page = `<button onclick="setTimeout(() => fetch('/save', { method: 'POST' }), 200)">Save</button>`;
    const run = await runSteps({ '/': page, '/save': '' }, ['I click "Save"', 'I reload the page']);
    await run.replay();
    expect(run.site.requests.filter(({ method }) => method === 'POST')).toHaveLength(2);
  });

  it('before acting on the page that a link led to, but not before checking or leaving it', async () => {
    const routes = {
      '/': '<a href="/next">Next</a>',
      '/next': '<button>Next</button><script src="/app.js"></script>',
      '/app.js': slow(200, `document.querySelector('button').onclick = () => document.body.append(' Alive')`),
    };
    const steps = [
      'I click "Next"',
      'I go to "/"',
      'I click "Next"',
      'I should see "Next"',
      'I click "Next"',
      'I should see "Alive"',
    ];
    const run = await runSteps(routes, steps);
    expect(kindsOf(run)).toEqual(['click', 'goto', 'click', 'check', 'settle click', 'check']);
    await run.replay();
  });

  it('after a last action whose work closing the page would cut off', async () => {
    const routes = { '/': `<button onclick="setTimeout(() => fetch('/save'), 200)">Save</button>`, '/save': '' };
    const run = await runSteps(routes, ['I click "Save"']);
    expect(kindsOf(run)).toEqual(['click settle']);
    expect(kindsOf(await runSteps(routes, ['I click "Save"'], { cached: run.results }))).toEqual(['click settle']);
  });

  it('handles a banner that comes on some loads only', async () => {
    const banner = `<script>setTimeout(() => document.body.insertAdjacentHTML('beforeend', '<button onclick="fetch(\\'/accepted\\')">Accept</button>'), 150)</script>`;
    const run = await runSteps(`<h1>Shop</h1>${banner}`, [
      'I click "Accept" if it is shown',
      'I wait for the page to load',
    ]);
    await run.replay();
    run.site.routes['/'] = '<h1>Shop</h1>';
    await run.replay();
    expect(run.site.requests.filter(({ url }) => url === '/accepted')).toHaveLength(2);
  });
});

describe.concurrent('a negative check', () => {
  const late = `<h1>Shop</h1><script>setTimeout(() => document.body.append(' Error'), 400)</script>`;
  const short = { settings: { timeout: 4000 } };

  it('fails on a banner that is rendered just after load, live and on replay', async () => {
    expect((await runSteps(late, ['I should not see "Error"'], short)).failure?.reason).toBe('false');
    const run = await runSteps('<h1>Shop</h1>', ['I should not see "Error"'], short);
    expect(kindsOf(run)).toEqual(['settle check']);
    run.site.routes['/'] = late;
    await expect(run.replay()).rejects.toThrow('Error');
  });

  it('fails on an error page or a blank one, live and on replay', async () => {
    const run = await runSteps('<h1>Shop</h1>', ['I should not see "Sold out"']);
    run.site.routes['/'] = (_, response) => response.writeHead(500, { 'content-type': 'text/html' }).end('Oops');
    await expect(run.replay()).rejects.toThrow('HTTP 500');
    run.site.routes['/'] = '<div id="root"></div>';
    await expect(run.replay()).rejects.toThrow('blank');
    expect((await runSteps({}, ['I should not see "Sold out"'])).failure).toMatchObject({
      reason: 'false',
      message: expect.stringContaining('404'),
    });
  });

  it('passes on an error page that the scenario has shown it expects', async () => {
    const run = await runSteps({}, ['I should see "Not found"', 'I should not see "Sold out"']);
    expect(run.failure).toBeUndefined();
    await run.replay();
  });

  it('fails on an error toast that has gone again, unless the step waits for that', async () => {
    const page = `<button onclick="out.textContent = 'Error'; setTimeout(() => (out.textContent = ''), 600)">Save</button><p id="out"></p>`;
    const seen = await runSteps(page, ['I click "Save"', 'I should not see "Error"']);
    expect(seen.failure?.message).toContain('the page showed it');
    expect((await runSteps(page, ['I click "Save"', 'I wait until "Error" disappears'])).failure).toBeUndefined();
  });
});

describe.concurrent('time', () => {
  const TOAST = `<button onclick="out.textContent = 'Saved'; setTimeout(() => (out.textContent = ''), 800)">Save</button><p id="out" role="status"></p>`;

  it('lets a resolver check a toast that went while it was thinking', async () => {
    const resolver: Resolver = async (_, stage) => {
      await stage.look();
      await stage.page.getByText('Saved').waitFor({ state: 'hidden' });
      await stage.perform({
        kind: 'check',
        target: [{ by: 'text', match: { value: 'Saved', mode: 'words' } }],
        claim: { is: 'visible' },
      });
    };
    const run = await runSteps(TOAST, ['When I click "Save"', { text: 'Then I should see "Saved"', resolver }]);
    expect(run.results[1]).toMatchObject({ status: 'passed', notes: [expect.stringContaining('briefly')] });
    expect(kindsOf(run)).toEqual(['click', 'check']);
    await run.replay();
  });

  it('finds what comes after a long timer', async () => {
    const page = `<button onclick="setTimeout(() => document.body.append(' Done'), 2200)">Go</button>`;
    expect((await runSteps(page, ['I click "Go"', 'I should see "Done"'])).failure).toBeUndefined();
  });

  it('pays once when the answer hangs, and asks no model to try again', async () => {
    const routes = { '/': '<form method="post" action="/pay"><button>Pay</button></form>', '/pay': () => {} };
    let asked = 0;
    const askModel = async () => (asked++, { text: '', truncated: false });
    const run = await runSteps(routes, ['I click "Pay"'], { settings: { timeout: 4000 }, askModel });
    expect([run.failure?.reason, asked]).toEqual(['false', 0]);
    expect(run.site.requests.filter(({ url }) => url === '/pay')).toHaveLength(1);
  });

  it('settles on a page that polls, ticks and spins for ever, and still waits for real work there', async () => {
    const site = await serve({
      '/': `<style>@keyframes spin { to { rotate: 1turn } }</style><p id="clock" style="animation: spin 1s infinite"></p>
        <button onclick="setTimeout(() => document.body.append(' Late'), 350)">Go</button><script>
        (function tick() { clock.textContent = Date.now(); requestAnimationFrame(tick); })();
        (async function poll() { await fetch('/poll'); setTimeout(poll, 200); })();
        setInterval(() => fetch('/poll'), 700);
        fetch('/hang');</script>`,
      '/poll': '',
      '/hang': () => {},
    });
    const context = await (await sharedBrowser()).newContext();
    await watch(context);
    const page = await context.newPage();
    await page.goto(site.url);
    await settled(page);
    await page.getByRole('button').click();
    await settled(page);
    expect(await page.innerText('body')).toContain('Late');
    await context.close();
    await site.close();
  });
});

describe.concurrent('an address', () => {
  const LINK = '<a href="/orders">Orders</a>';
  const broken: Route = (_, response) => response.writeHead(500, { 'content-type': 'text/html' }).end('Oops');
  const arrive = ['When I click "Orders"', 'Then I should be on "/orders"'];

  it('is not enough on an error page, live and on replay', async () => {
    const run = await runSteps({ '/': LINK, '/orders': 'No orders' }, arrive);
    expect(kindsOf(run)).toEqual(['click', 'checkPage settle']);
    await run.replay();
    run.site.routes['/orders'] = broken;
    await expect(run.replay()).rejects.toThrow('HTTP 500');
    expect((await runSteps({ '/': LINK, '/orders': broken }, arrive)).failure).toMatchObject({
      reason: 'false',
      message: expect.stringContaining('HTTP 500'),
    });
  });

  it('leaves the page to the next step, if that looks at it', async () => {
    const steps = [...arrive, 'And I should see "Oops"', 'When I click "Save"'];
    const run = await runSteps({ '/': LINK, '/orders': broken }, steps);
    expect(kindsOf(run).slice(0, 3)).toEqual(['click', 'checkPage', 'check']);
    expect(run.results[1]!.warnings).toEqual([expect.stringContaining('HTTP error')]);
    expect(run.results[3]!.failure?.hint).toContain('HTTP error');
  });
});
