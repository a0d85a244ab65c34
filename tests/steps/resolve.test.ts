import { describe, expect, it } from 'vitest';
import type { ModelRequest } from '../../src/models/model.js';
import { runSteps, type LiveOptions } from '../support/live.js';

const PAGE = `<h1>Shop</h1><button onclick="out.textContent = 'In the cart'">Add lamp</button><p id="out"></p>`;
const CLICK = `await page.getByRole('button', { name: 'Add lamp' }).click();`;

async function withModel(steps: string[], text: string, settings: LiveOptions['settings'] = {}) {
  const asked: ModelRequest[] = [];
  const askModel = async (request: ModelRequest) => (asked.push(request), { text, truncated: false });
  return { ...(await runSteps(PAGE, steps, { askModel, settings: { timeout: 4000, ...settings } })), asked };
}

describe.concurrent('who resolves a step', () => {
  it('the rules if they can, else the model', async () => {
    const run = await withModel(['When I treat myself to a lamp', 'Then I should see "In the cart"'], CLICK);
    expect(run.results.map(({ status, by }) => `${status} by ${by}`)).toEqual(['passed by model', 'passed by rules']);
  });

  it('only the one that the settings name', async () => {
    const byModel = await withModel(['When I click "Add lamp"'], CLICK, { resolver: 'model' });
    expect(byModel.results).toMatchObject([{ status: 'passed', by: 'model' }]);
    const byRules = await withModel(['When I treat myself to a lamp'], CLICK, { resolver: 'rules' });
    expect([byRules.failure?.reason, byRules.asked]).toEqual(['not-understood', []]);
  });

  it('nobody else once a claim has proved false', async () => {
    const run = await withModel(
      ['Then I should see "In the cart"'],
      `await expect(page.getByText('Shop')).toBeVisible();`,
    );
    expect([run.failure?.reason, run.asked]).toEqual(['false', []]);
  });

  it("keeps the rules' candidates when the model fails too", async () => {
    const run = await withModel(['When I click "Add lump now"'], 'I am not sure.');
    expect(run.asked).not.toEqual([]);
    expect(JSON.stringify(run.failure?.candidates)).toContain('Add lamp');
  });

  it('fails a step whose resolver returns without having done it', async () => {
    const run = await runSteps(PAGE, [
      { text: 'Then I should see "In the cart"', resolver: (_, stage) => stage.perform({ kind: 'settle' }) },
    ]);
    expect(run.failure).toMatchObject({ reason: 'not-understood', message: expect.stringContaining('No check') });
  });
});
