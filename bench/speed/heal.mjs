import { DESIGNS } from '../../examples/shop/designs.js';
import { account } from '../../examples/shop/settings.js';
import { startShop } from '../../examples/shop/shop.js';
import { Workspace } from '../corpus/workspace.mjs';
import { sideBySide, succeeded } from './timing.mjs';

const SCENARIOS = 20;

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

export async function* healRatios({ runs }) {
  const shop = await startShop({ design: 'classic' });
  const workspace = new Workspace(shop.url, { SHOP_PASSWORD: account.password });
  try {
    const scenarios = Array.from({ length: SCENARIOS }, scenario);
    workspace.write('features/orders.feature', `Feature: Orders\n${scenarios.join('\n')}\n`);
    succeeded(await workspace.genE2e(['compile', 'features', '--no-verify']));
    const files = ['generated/orders.spec.ts', 'cache/orders.json'].map((file) => [file, workspace.read(file)]);
    DESIGNS.classic.labels.placeOrder = 'Place your order';
    const { heal, replay } = await sideBySide(runs, {
      async heal() {
        for (const [file, text] of files) workspace.write(file, text);
        const { ms, report, output } = succeeded(await workspace.genE2e(['heal', '--no-verify']));
        if (report.scenarios.some(({ status }) => status !== 'healed')) throw new Error(output);
        return ms;
      },
      replay: async () => succeeded(await workspace.replay(['generated/'])).ms,
    });
    yield { name: 'Heal with one break in each scenario ÷ replay', measured: heal, against: replay, target: 1.5 };
  } finally {
    workspace.remove();
    await shop.close();
  }
}
