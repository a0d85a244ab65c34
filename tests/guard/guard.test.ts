import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseLine } from '../../src/actions/parse.js';
import { describeValue } from '../../src/actions/value.js';
import { defaultSettings } from '../../src/config/load.js';
import { snapshotOfHtml } from '../../src/page/html.js';
import { Guard, type Done } from '../../src/resolve/guard/guard.js';
import { valueOf } from '../../src/steps/values.js';
import { messageOf } from '../../src/support/errors.js';

const BASE = 'https://shop.test';
const { nodes } = snapshotOfHtml(`<body><h1 id="title">Products</h1>
  <a id="away" href="https://other.test/">Partner offers</a>
  <label>Search <input id="search"></label><label>Password <input id="password" type="password"></label>
  <table><tr><td>A-1</td><td><button id="edit1">Edit</button></td></tr><tr><td>A-10</td><td><button id="edit10">Edit</button></td></tr></table></body>`);

/** Why the guard refuses a model's lines for a step. A line may end with `// id` of its target, and `held`. */
function refusal(text: string, ...lines: string[]): string | undefined {
  const data = { password: '${ADMIN_PASSWORD}' };
  const type = text.startsWith('Then') ? 'outcome' : 'action';
  const step = { keyword: '', text: text.replace(/^Then /, ''), type, file: 'features/a.feature', line: 1 } as const;
  const settings = { ...defaultSettings('/project'), pages: { help: 'https://help.test/' } };
  const value = (words: string) => valueOf(words, { variables: [], data });
  const guard = new Guard(
    { step, earlier: [], language: 'en', settings, data, value, reveal: describeValue },
    'model',
    BASE,
  );
  const done = lines.map((line): Done => {
    const [code, remark = ''] = line.split(' // ');
    const node = nodes.find(({ attributes }) => attributes.id === remark.split(' ')[0]);
    return { action: parseLine(code!), node, heldBefore: remark.includes('held') };
  });
  try {
    for (const each of done) guard.admit(each, `${BASE}/`);
  } catch (error) {
    return messageOf(error);
  }
  return guard.unmet(done);
}

const see = (text: string) => `expect(page.getByText(${JSON.stringify(text)})).toBeVisible()`;
const notSee = (text: string) => `expect(page.getByText(${JSON.stringify(text)})).toBeHidden()`;
const row = (key: string) => `page.getByRole('row').filter({ hasText: '${key}' })`;
const EDIT = `.getByRole('button', { name: 'Edit' }).click()`;
const SECRET = `env('ADMIN_PASSWORD')`;

/** A step, a reply that does what it says, and replies that must be refused. */
const CASES: [string, string, ...string[]][] = [
  [
    'I type "lamp" into "Search"',
    `page.getByLabel('Search').fill('lamp')`,
    `page.getByLabel('Search').fill('lam')`,
    `page.getByLabel('Search').click()`,
  ],
  [
    'I type penguins into Search',
    `page.getByLabel('Search').fill('penguins')`,
    `page.getByLabel('Search').fill('cats')`,
  ],
  [
    'I select "Red" from "Colour"',
    `page.getByLabel('Colour').selectOption({ label: 'Red' })`,
    `page.getByLabel('Colour').selectOption({ label: 'Blue' })`,
    `page.getByLabel('Colour').selectOption({ label: 'Red wine' })`,
    `page.getByLabel('Colour').click()`,
  ],
  ['I uncheck "News"', `page.getByLabel('News').uncheck()`, `page.getByLabel('News').check()`],
  [
    'I click "Edit" in the "A-1" row',
    `${row('A-1')}${EDIT} // edit1`,
    `${row('A-10')}${EDIT} // edit10`,
    `page.getByTestId('edit').click() // edit10`,
  ],
  [
    'I click "Edit"',
    `page${EDIT}`,
    `page.getByRole('button').nth(1).click()`,
    `page.locator('li:nth-child(2) a').click()`,
    `page.locator('#css-1x2y3z').click()`,
    see('Edit'),
  ],
  ['I click the second "Edit" button', `page.getByRole('button', { name: 'Edit' }).nth(1).click()`],
  [
    'I go to "/cart"',
    `page.goto('/cart')`,
    `page.goto('/')`,
    `page.goto('https://other.test/cart')`,
    `page.goto('//other.test/cart')`,
  ],
  [
    'I read up on shipping',
    `page.goto('https://help.test/shipping')`,
    `page.goto('https://help.test.other.test/')`,
    `page.getByRole('link').click() // away`,
    see('Shipping'),
    `page.waitForTimeout(100)`,
  ],
  ['I click "Partner offers"', `page.getByRole('link', { name: 'Partner offers' }).click() // away`],
  [
    'I upload "a.txt"',
    `page.getByLabel('File').setInputFiles('features/a.txt')`,
    `page.getByLabel('File').setInputFiles('.env')`,
    `page.getByLabel('File').setInputFiles('../a.txt')`,
  ],
  [
    'I enter valid credentials',
    `page.getByLabel('Password').fill(${SECRET}) // password`,
    `page.getByLabel('Search').fill(${SECRET}) // search`,
    `page.getByLabel('Password').fill(env('CLOUD_KEY')) // password`,
    `page.goto(${SECRET})`,
  ],
  [
    'I type "${password}" into "Password"',
    `page.getByLabel('Password').fill(${SECRET}) // password`,
    `page.getByLabel('Search').fill(${SECRET}) // search`,
  ],
  [
    'I put "Lamp" aside for later',
    `${row('Lamp')}.getByRole('button').click()`,
    `${row('Desk')}.getByRole('button').click()`,
  ],
  [
    'Then I should see "2 items"',
    see('2 items'),
    see('items'),
    see('12 items'),
    notSee('2 items'),
    `page.getByText('2 items').click()`,
    `expect(page.locator('body')).toBeVisible()`,
  ],
  [
    'Then I should see "lamp"',
    see('lamp'),
    `expect(page.getByText('lamp')).toHaveCount(1)`,
    `expect(page.getByLabel('Search')).toHaveValue('lamp')`,
  ],
  [
    'Then I should not see "Oops"',
    `expect(page.locator('body')).not.toContainText('Oops')`,
    `expect(page.getByText('Products')).not.toContainText('Oops')`,
  ],
  ['Then the total works out at "40.00" in the end', see('40.00'), `page.getByText('40.00').click()`],
  ['Then I reorder whatever is running low', `page.getByText('Reorder').click()`, see('Reorder')],
  ['Then I should see "products"', see('products'), `${see('products')} // title`],
  [
    'Then I should not see "Error"',
    notSee('Error'),
    see('Error'),
    notSee('Error 500'),
    `expect(page.getByText('Error', { exact: true })).toBeHidden()`,
    `expect(page.getByRole('heading', { name: 'Error' })).toBeHidden()`,
  ],
  [
    'Then the "A-1" row should contain "Paid"',
    `expect(${row('A-1')}).toContainText('Paid')`,
    see('Paid'),
    `expect(${row('A-10')}).toContainText('Paid')`,
    `expect(${row('A-1')}).toBeVisible()`,
  ],
  [
    'Then the "City" field should have the value "Bern"',
    `expect(page.getByLabel('City')).toHaveValue('Bern')`,
    `expect(page.getByLabel('Town')).toHaveValue('Bern')`,
    `expect(page.getByLabel('City')).toBeVisible()`,
  ],
  [
    'Then the "Save" button should be disabled',
    `expect(page.getByRole('button', { name: 'Save' })).toBeDisabled()`,
    `expect(page.getByRole('button', { name: 'Save' })).toBeEnabled()`,
    `expect(page.getByRole('button', { name: 'Save' })).toBeVisible()`,
    `expect(page.getByRole('button', { name: 'Undo' })).toBeDisabled()`,
  ],
  [
    'Then I should see 3 rows',
    `expect(page.getByRole('row')).toHaveCount(3)`,
    `expect(page.getByRole('row')).toHaveCount(4)`,
    `expect(page.getByRole('row')).not.toHaveCount(3)`,
    see('3'),
  ],
  [
    'Then I should be on "/cart"',
    `expect(page).toHaveURL('/cart')`,
    `expect(page).toHaveURL('/cart/empty')`,
    see('/cart'),
  ],
  [
    'Then I should see the dashboard',
    see('Welcome back'),
    `${see('Products')} // title held`,
    notSee('Log in'),
    `expect(page.getByRole('main')).toBeVisible()`,
  ],
  [
    'Then the order should come to 40.00 after the discount',
    see('Total 40.00'),
    see('Total'),
    see('140.00'),
    `page.getByText('Apply').click()`,
  ],
  ['Then "Lamp" should no longer be among my favourites', notSee('Lamp'), see('Lamp'), notSee('Desk')],
];

describe('the guard', () => {
  it.each(CASES)('%s', (step, right, ...wrong) => {
    expect(refusal(step, right)).toBeUndefined();
    expect(wrong.filter((line) => refusal(step, line) === undefined)).toEqual([]);
  });

  it('refuses a step for which nothing was done', () => {
    expect(refusal('I tidy up')).toBe('Nothing was done for this step.');
  });

  it("accepts no check that drops its step's value or polarity", () => {
    const words = fc
      .array(fc.constantFrom('2', '12', 'items', 'Paid', 'Unpaid'), { minLength: 1, maxLength: 3 })
      .map((all) => all.join(' '));
    const property = fc.property(words, words, fc.boolean(), fc.boolean(), (wanted, checked, denied, negated) => {
      const isAccepted =
        refusal(`Then I should ${denied ? 'not ' : ''}see "${wanted}"`, (negated ? notSee : see)(checked)) ===
        undefined;
      const isFaithful = denied === negated && (denied ? checked === wanted : ` ${checked} `.includes(` ${wanted} `));
      return isAccepted === isFaithful;
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  });
});
