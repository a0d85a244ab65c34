import { describe, expect, it } from 'vitest';
import { runSteps } from '../support/live.js';
import type { Route } from '../support/site.js';

const DELETE = `<button onclick="out.textContent = confirm('Sure?') ? 'Deleted' : 'Kept'">Delete</button><p id="out"></p>`;
const file =
  (type: string, disposition: string): Route =>
  (_, response) =>
    response.writeHead(200, { 'content-type': type, 'content-disposition': disposition }).end('a,b');

describe.concurrent('native dialogs', () => {
  it('arms the click with the answer of the next step, also when the click is cached', async () => {
    const accepted = await runSteps(DELETE, ['I click "Delete"', 'I accept the dialog', 'I should see "Deleted"']);
    expect(accepted.failure).toBeUndefined();
    expect(accepted.results[0]!.actions).toMatchObject([{ causes: [{ event: 'dialog', accept: true }] }]);
    await accepted.replay();

    const steps = ['I click "Delete"', 'I dismiss the dialog', 'I should see "Kept"'];
    const dismissed = await runSteps(DELETE, steps, { cached: accepted.results.slice(0, 1) });
    expect(dismissed.results[0]).toMatchObject({
      by: 'cache',
      actions: [{ causes: [{ event: 'dialog', accept: false }] }],
    });
    await dismissed.replay();
  });

  it('follows several that come a moment after one action', async () => {
    const page = `<button onclick="setTimeout(() => { const name = prompt('Name?'); alert('Hi ' + name); document.body.append(' Done') }, 200)">Ask</button>`;
    const steps = [
      'I click "Ask"',
      'I enter "Ann" in the prompt',
      'the alert should say "Hi Ann"',
      'I accept the alert',
      'I should see "Done"',
    ];
    const run = await runSteps(page, steps);
    expect(run.failure).toBeUndefined();
    expect(run.results[0]!.actions[0]!.causes).toEqual([
      { event: 'dialog', accept: true, text: 'Ann' },
      { event: 'dialog', accept: true },
    ]);
    await run.replay();
    expect((await runSteps(page, steps, { cached: run.results })).code).toBe(run.code);
  });

  it('waits for one that comes late', async () => {
    const page = `<button onclick="setTimeout(() => confirm('Sure?') && document.body.append(' Yes'), 1800)">Ask</button>`;
    expect(
      (await runSteps(page, ['I click "Ask"', 'I accept the dialog', 'I should see "Yes"'])).failure,
    ).toBeUndefined();
  });

  it('dismisses one that no step answers, and says so', async () => {
    const run = await runSteps(DELETE, ['I click "Delete"', 'I should see "Kept"']);
    expect(run.results[0]!.warnings).toEqual([expect.stringContaining('No step answered the dialog "Sure?"')]);
    await run.replay();
  });

  it("does not take an earlier action's dialog for this one's", async () => {
    const check = { actions: [{ kind: 'checkDialog' as const }], evidence: [null] };
    const steps = ['I click "Delete"', 'I accept the dialog', 'I click "Other"', 'I should see an alert'];
    const run = await runSteps(`${DELETE}<button>Other</button>`, steps, {
      cached: [undefined, undefined, undefined, check],
      settings: { timeout: 4000 },
    });
    expect(run.results.map(({ status }) => status)).toEqual(['passed', 'passed', 'passed', 'failed']);
  });
});

describe.concurrent('tabs and downloads', () => {
  it('names a late, slow popup, and returns to its opener when it closes itself', async () => {
    const routes: Record<string, Route> = {
      '/': `<button onclick="setTimeout(() => window.open('/allow'), 100)">Connect</button><button>Other</button>`,
      '/allow': (_, response) => {
        const page = `<button onclick="opener.document.body.append(' Connected'); window.close()">Allow</button>`;
        setTimeout(() => response.writeHead(200, { 'content-type': 'text/html' }).end(page), 400);
      },
    };
    const steps = [
      'I click "Connect"',
      'I click "Other"',
      'I switch to the new tab',
      'I click "Allow"',
      'I should see "Connected"',
    ];
    const run = await runSteps(routes, steps);
    expect(run.failure).toBeUndefined();
    expect(run.results[0]!.actions).toMatchObject([{ causes: [{ event: 'popup', tab: 'page2' }] }]);
    expect(run.results.map(({ actions }) => actions.at(-1)?.tab)).toEqual([
      undefined,
      undefined,
      'page2',
      'page2',
      undefined,
    ]);
    expect(run.results[3]!.actions[0]!.causes).toEqual([{ event: 'close' }]);
    await run.replay();
    expect((await runSteps(routes, steps, { cached: run.results })).code).toBe(run.code);
  });

  describe('a popup that closes itself', () => {
    const opening = ['I click "Connect"', 'I switch to the new tab'];
    const site = (popup: () => string): Record<string, Route> => ({
      '/': `<button onclick="window.open('/allow')">Connect</button>`,
      '/allow': (_, response) => response.writeHead(200, { 'content-type': 'text/html' }).end(popup()),
    });
    const agree = `<label><input type="checkbox" onchange="opener.document.body.append(' Agreed'); window.close()">Agree</label>`;

    it('is gone before Playwright has finished with the gesture', async () => {
      const run = await runSteps(
        site(() => agree),
        [...opening, 'I check "Agree"', 'I should see "Agreed"'],
      );
      expect(run.failure).toBeUndefined();
      expect(run.code).toContain('await closing(page2, () => page2.getByRole(');
      await run.replay();
    });

    it('fails the gesture if it goes before that could begin', async () => {
      let popup = agree;
      const run = await runSteps(
        site(() => popup),
        [...opening, 'I check "Agree"'],
      );
      expect(run.failure).toBeUndefined();
      popup = `${agree.replace('<input', '<input disabled')}<script>setTimeout(close, 500)</script>`;
      await expect(run.replay()).rejects.toThrow(/closed/);
    });
  });

  it('gives a download to the action that began it', async () => {
    const routes = {
      '/': `<button onclick="setTimeout(() => (location = '/file'), 200)">Export</button>`,
      '/file': file('text/csv', 'attachment; filename=a.csv'),
    };
    const run = await runSteps(routes, ['I click "Export"', 'the downloaded file should contain "a,b"']);
    expect(run.failure).toBeUndefined();
    expect(run.results[0]!.actions[0]!.causes).toEqual([{ event: 'download' }]);
    await run.replay();
  });

  it('does not wait for a PDF that only some browsers download, and warns if a step needs it', async () => {
    const routes = {
      '/': '<h1>Terms</h1><a href="/terms.pdf" target="_blank">Read</a>',
      '/terms.pdf': file('application/pdf', 'inline'),
    };
    const loose = await runSteps(routes, ['I click "Read"', 'I wait for the page to load']);
    expect(loose.results[0]!.actions[0]).not.toHaveProperty('causes');
    const strict = await runSteps(routes, ['I download "Read"']);
    expect(strict.results[0]!.warnings).toEqual([expect.stringContaining('headless')]);
  });
});
