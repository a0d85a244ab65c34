import { expect, onTestFinished, test } from 'vitest';
import { serveModel } from '../support/model-server.js';
import { UserProject } from '../support/project.js';
import { serve } from '../support/site.js';

const SHOP = `<h1>Shop</h1><label>Password <input type=password></label><p id=out></p>
  <button onclick="out.textContent = 'Hello, ' + document.querySelector('input').value">Enter</button>
  <button onclick="out.innerHTML = '<h2>Order failed</h2>'">Order</button>`;
const FEATURE = `Feature: Shop
  Scenario: Get in
    Given I am on "/"
    When I let myself enter using "\${SHOP_PASSWORD}"
    Then the page greets me with a hello

  Scenario: Order
    Given I am on "/"
    When I click "Order"
    Then the order has been placed
`;
const CONFIG = 'export default { model: { price: { input: 1, output: 10 }, plannerPrice: { input: 2, output: 10 } } };';
const env = { SHOP_PASSWORD: 'correct-horse-77' };

test('a budget keeps finished work, the next run goes on, and a lying model leaves a red spec', async () => {
  const site = await serve({ '/': SHOP });
  const model = await serveModel(
    'page.getByLabel("Password").fill("${SHOP_PASSWORD}")\npage.getByText("Enter").click()',
    'expect(page.locator("#out")).toContainText("Hello")',
    'expect(page.getByText("Order failed")).toBeVisible()\nSURE',
  );
  onTestFinished(async () => void (await Promise.all([site.close(), model.close()])));
  const project = UserProject.at(site.url, { 'features/shop.feature': FEATURE, 'gen-e2e.config.ts': CONFIG });
  const compile = ['compile', 'features', '--no-verify', '--transcript', 'talk.jsonl'];
  compile.push('--model', 'openai/small', '--planner-model', 'openai/large', '--model-url', model.url);

  const first = await project.genE2e([...compile, '--budget', '2calls'], { env });
  expect(
    first.report.scenarios.map(({ status }) => status),
    first.output,
  ).toEqual(['passed', 'failed']);
  expect(first.output).toMatch(/Chosen as proof.*budget is spent.*2 model calls, 200 tokens in, 20 out, \$0\.0005/s);
  expect(first.report.scenarios[0]!.model).toEqual(first.report.model);
  expect(model.received.map(({ body }) => body.model)).toEqual(['large', 'small']);

  const second = await project.genE2e(compile, { env });
  const [kept, lied] = second.report.scenarios;
  expect([second.code, kept!.steps[1]!.by, second.report.model.calls]).toEqual([1, 'cache', 3]);
  expect(lied!.steps[2]!.error).toMatch(/reports a failure/);
  expect(project.read('talk.jsonl').trim().split('\n')).toHaveLength(5);
  expect(JSON.stringify([project.files(), model.received, first, second])).not.toContain(env.SHOP_PASSWORD);

  const { tests } = await project.replay([], { env });
  expect([tests, model.received.length]).toEqual([{ 'Get in': 'passed', Order: 'failed' }, 5]);
});
