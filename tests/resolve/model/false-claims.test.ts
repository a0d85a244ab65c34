import { expect, test } from 'vitest';
import { withModel } from './scripted.js';

/** The pages before and after a click. */
const app = (after: string, before = '') =>
  `<main id=m>${before}<button onclick="m.innerHTML = t.innerHTML">Go</button></main><template id=t>${after}</template>`;
const shown = (text: string) => `expect(page.getByText("${text}")).toBeVisible()`;
const absent = (text: string) => `expect(page.getByText("${text}")).not.toBeVisible()`;
const PLACED = 'Then the order has been placed';
const GONE = 'Then the lamp has vanished from among my things';
const SMOOTH = 'Then the payment goes through without an error';
const CART = '<h1>Cart</h1><ul><li>Lamp</ul>';
const ERROR = '<h1>Payment</h1><p role=alert>Error: card declined</p>';
const ORDERS = '<table><tr><td>A-1<td>Open<tr><td>A-2<td>Settled</table>';
const HEADING = 'expect(row(/heading/)).toBeVisible()';

const judge = (step: string, reply: string, after: string, before?: string) =>
  withModel(app(after, before), ['When I click "Go"', step], [reply], { settings: { timeout: 3000 } });

test.each<[string, string, string, string, string?]>([
  ['an error page', 'Then the overview looks as it ought to', HEADING, '<h1>Something went wrong</h1>'],
  ['a failure in the same words', PLACED, HEADING, '<h1>Order failed</h1>'],
  ['a denial in the same words', PLACED, HEADING, '<h1>Your order could not be placed</h1>'],
  ['a setback', PLACED, HEADING, '<h1>Order cancelled</h1>'],
  ['the offer to do it', PLACED, shown('Place order'), '<button>Place order</button>'],
  ['the sign-in form', 'Then Ann has got herself logged in', HEADING, '<h1>Login for Ann</h1>'],
  ['what was there before', PLACED, HEADING, '<h1>Your order</h1>', '<h1>Your order</h1>'],
  [
    'a state from before',
    PLACED,
    'expect(row(/Order/)).toBeEnabled()',
    '<button>Order</button>',
    '<button>Order</button>',
  ],
  ['the error that the step denies', SMOOTH, shown('Error'), ERROR],
  ['the absence of a longer text', SMOOTH, absent('Error 500'), ERROR],
  ['an absence in the wrong place', SMOOTH, 'expect(row(/heading/)).not.toContainText("Error")', ERROR],
  ['an invented absence', 'Then no trouble is reported', absent('zebra'), '<h1>Hello</h1>'],
  ['the thing that should be gone', GONE, shown('Lamp'), CART],
  ['the absence of another thing', 'Then the lamp is no longer mine', absent('Chair'), CART, '<p>Chair</p>'],
  ['an absence, for a double negative', 'Then nobody ever removed my chair', absent('Chair'), CART, '<p>Chair</p>'],
  ['a lost value', 'Then the total works out at "40.00" in the end', HEADING, '<h1>Total</h1><p>140.00</p>'],
  ['a lost number', 'Then the orders add up to 3 in all', HEADING, '<h1>Orders</h1>'],
  ['a lost name', 'Then the order went to Carla', HEADING, '<h1>Order for Bruno</h1>'],
  [
    'a failure after acting',
    'When I pay up and see a receipt',
    `row(/Pay/).click()\n${shown('Error')}`,
    `${ERROR}<button>Pay</button>`,
  ],
  ['an address, for a missing link', 'When I click the Checkout link', 'page.goto("/?checkout")', CART],
  ['an action', PLACED, 'row(/Place/).click()', '<button>Place order</button>'],
  ['going there', 'Then the user ends up with the dashboard', 'row(/Dash/).click()', '<a href="#d">Dashboard</a>'],
])('%s is no proof, however sure the model is', async (_, step, reply, after, before) => {
  const { last, requests } = await judge(step, `${reply}\nSURE`, after, before);
  expect(last.failure?.reason ?? last.status, JSON.stringify(last.actions)).toMatch(
    /^(not-understood|not-found|false)$/,
  );
  expect(requests.length).toBeGreaterThan(0);
});

test("a claim about one row is not proven by that row's name", async () => {
  const { failure } = await judge('Then we got "A-1" settled', shown('A-1'), ORDERS);
  expect(failure?.message).toMatch(/says nothing of "(got )?settled".*"Settled" elsewhere/);
});

test.each<[string, string, string, number, string?]>([
  [PLACED, HEADING, '<h1>Order placed</h1>', 0],
  [PLACED, HEADING, '<h1>Thank you for your order</h1>', 1],
  [SMOOTH, HEADING, '<h1>Payment received</h1>', 1],
  ['Then the payment does not go through', shown('card declined'), ERROR, 1],
  ['Then the chair is no longer mine', absent('Chair'), CART, 0, '<p>Chair</p>'],
  ['Then my cart has nothing left over', HEADING, '<h1>No items in your cart</h1>', 1],
])(
  'a true claim is proven, with a warning where words are left over: %s, %s',
  async (step, reply, after, warnings, before) => {
    const { last } = await judge(step, reply, after, before);
    expect([last.failure, last.warnings.length], JSON.stringify([last.failure, last.by, last.actions])).toEqual([
      undefined,
      warnings,
    ]);
  },
);

test("a team's step that acts does not stand in for a check", async () => {
  const seed = `export async function seed() {}\nseed.step = { expression: 'I seed {int} orders', description: 'Creates orders' };`;
  const { failure } = await withModel(
    CART,
    ['Then the shop ended the day on 3 orders'],
    ['STEP I seed 3 orders\nSURE'],
    {
      files: { 'steps/seed.mjs': seed },
      settings: { steps: ['steps'] },
    },
  );
  expect(failure?.message).toMatch(/only checks/);
});
