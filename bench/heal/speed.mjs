// Times heal, with one broken line in each scenario, against a replay of the same suite. See docs/benchmarks/heal.md.
import { parseArgs } from 'node:util';
import { DESIGNS } from '../../examples/shop/designs.js';
import { account } from '../../examples/shop/settings.js';
import { startShop } from '../../examples/shop/shop.js';
import { Workspace } from '../corpus/workspace.mjs';

const { values: options } = parseArgs({
  options: { scenarios: { type: 'string', default: '20' }, rounds: { type: 'string', default: '3' } },
});

const scenario = (_, index) => `
  Scenario: Order ${index + 1}
    Given I am on "/"
    When I click "Add to cart" in the row of "Stoneware Mug"
    And I click the Cart link
    And I click Checkout
    And I type "Ada Marsh" into "Full name"
    And I type "12 Engine Lane" into Street
    And I type "Bern" into City
    And I select "Switzerland" from Country
    And I click Place order
    Then I should see the heading "Thank you"`;

async function timed(running, status) {
  const { code, ms, output, report } = await running;
  if (code !== 0 || report?.scenarios.some((each) => each.status !== status)) throw new Error(output);
  return ms;
}

const shop = await startShop({ design: 'classic' });
const workspace = new Workspace(shop.url, { SHOP_PASSWORD: account.password });
const times = { replay: [], 'heal --no-verify': [] };
try {
  const scenarios = Array.from({ length: Number(options.scenarios) }, scenario);
  workspace.write('features/orders.feature', `Feature: Orders\n${scenarios.join('\n')}\n`);
  await timed(workspace.genE2e(['compile', 'features', '--no-verify']), 'passed');
  const files = ['generated/orders.spec.ts', 'cache/orders.json'].map((file) => [file, workspace.read(file)]);
  DESIGNS.classic.labels.placeOrder = 'Place your order';
  for (let round = 0; round < Number(options.rounds); round++) {
    for (const [file, text] of files) workspace.write(file, text);
    times['heal --no-verify'].push(await timed(workspace.genE2e(['heal', '--no-verify']), 'healed'));
    times.replay.push(await timed(workspace.replay(['generated/'])));
  }
} finally {
  workspace.remove();
  await shop.close();
}

const median = (all) => all.toSorted((a, b) => a - b)[Math.floor(all.length / 2)];
for (const [name, all] of Object.entries(times)) console.log(`${name}: ${(median(all) / 1000).toFixed(1)} s`);
console.log(`heal / replay: ${(median(times['heal --no-verify']) / median(times.replay)).toFixed(2)}`);
