import { testCases } from './cases.js';

const stock = (...rows: string[]) =>
  `<table><thead><tr><th>Name<th>Price<th>Stock</thead><tbody>${rows.map((row) => `<tr><td>${row.split(' ').join('<td>')}</tr>`).join('')}</tbody></table>`;
const STOCK = stock('Lamp 9.50 12', 'Desk 12.00 3', 'Sofa 120.00 9');
const cart = (total: string) =>
  `<dl><dt>Subtotal</dt><dd>40.00</dd><dt>Total</dt><dd id="sum">${total}</dd></dl><button onclick="sum.textContent = '45.00'">Add</button>`;
const falseOn = (name: string, page: string, step: string) => ({ name, page, steps: [step], fails: 'false' });

testCases([
  {
    name: 'text in a row',
    page: STOCK,
    steps: ['the "Desk" row should contain "3"'],
    redOn: stock('Lamp 9.50 3', 'Desk 12.00 33'),
  },
  {
    name: 'a cell by its column',
    page: STOCK,
    steps: ['the Stock of "Lamp" should be "12"'],
    redOn: stock('Lamp 12 9'),
  },
  {
    name: 'a count of rows leaves out the header',
    page: STOCK,
    steps: ['the table should have 3 rows'],
    redOn: stock('Lamp 1 1', 'Desk 2 2'),
  },
  {
    name: 'order by a column',
    page: STOCK,
    steps: ['the table should be sorted by Price ascending'],
    redOn: stock('Desk 12.00 1', 'Lamp 9.50 2'),
  },
  {
    name: 'one thing before another',
    page: STOCK,
    steps: ['"Lamp" should appear before "Sofa"'],
    redOn: stock('Sofa 1 1', 'Lamp 2 2'),
  },
  {
    name: 'a table of expected rows',
    page: STOCK,
    steps: [
      {
        text: 'I should see the following rows:',
        table: [
          ['Name', 'Stock'],
          ['Lamp', '12'],
          ['Sofa', '9'],
        ],
      },
    ],
    redOn: stock('Lamp 12 9', 'Sofa 9 12'),
  },
  {
    name: 'a value beside its caption',
    page: cart('$42.00'),
    steps: ['the Total should be "42.00"'],
    redOn: cart('$142.00'),
  },
  {
    name: 'a value after its caption in one element',
    page: '<p>Status: Paid</p>',
    steps: ['the Status should be "Paid"'],
    redOn: '<p>Status: Open</p><p>Paid</p>',
  },
  {
    name: 'a remembered number',
    page: cart('42.00'),
    steps: ['I remember the Total', 'I click Add', 'the Total should have increased by 3'],
    redOn: cart('41.00'),
  },
  {
    name: 'an absent button',
    page: '<button>Save</button>',
    steps: ['the Delete button should not be visible'],
    redOn: '<button>Delete (2)</button>',
  },
  {
    name: 'an absent link beside its namesake',
    page: '<a href="#">Milk powder</a>',
    steps: ['there should be no "Milk" link'],
    redOn: '<a href="#">Milk</a>',
  },
  {
    name: 'an absent error message',
    page: '<p>Welcome</p>',
    steps: ['I should not see an error message'],
    redOn: '<p class="form-error">Wrong password</p>',
  },
  {
    name: 'text as CSS capitalises it',
    page: '<p style="text-transform:uppercase">Paid</p>',
    steps: ['I should see "PAID"', 'I should see "Paid"'],
    redOn: '<p>Unpaid</p>',
  },
  { name: 'text across two cells', page: STOCK, steps: ['I should see "Desk 12.00"'], redOn: stock('Desk 13.00 3') },
  {
    name: 'a page by its heading',
    page: '<h1>Checkout</h1>',
    steps: [{ text: 'I should be on the checkout page', type: 'outcome' }],
    redOn: '<h1>Cart</h1><a href="#">Checkout</a>',
  },
  {
    name: 'a tab that is selected',
    page: '<div role="tablist"><button role="tab" aria-selected="true">Specs</button></div>',
    steps: ['the Specs tab should be selected'],
    redOn: '<div role="tablist"><button role="tab" aria-selected="false">Specs</button></div>',
  },

  {
    name: 'a counter on a button',
    page: '<button>Inbox (2)</button>',
    steps: ['I should see the "Inbox (2)" button'],
    redOn: '<button>Inbox (3)</button>',
  },

  falseOn('12 items are not 2 items', '<p>12 items</p>', 'I should see "2 items"'),
  falseOn('nor when the digits are two elements', '<p><b>1</b><b>2 items</b></p>', 'I should see "2 items"'),
  falseOn('a debt is not a credit', '<p>-40.00</p>', 'I should see "40.00"'),
  falseOn('expected text keeps its case', '<p>paid</p>', 'I should see "Paid"'),
  falseOn('transparent text is not seen', '<p>Hi</p><p style="opacity:0">Paid</p>', 'I should see "Paid"'),
  falseOn(
    'hidden text in a row is not seen',
    '<table><tr><td>Lamp<td><i hidden>Sold</i></table>',
    'the "Lamp" row should contain "Sold"',
  ),
  falseOn("another row's value does not count", STOCK, 'the "Desk" row should contain "9.50"'),
  falseOn("another column's value does not count", STOCK, 'the Price of "Lamp" should be "12"'),
  falseOn('a paragraph is no heading', '<h1>Cart</h1><p>Checkout</p>', 'I should see the "Checkout" heading'),
  falseOn('a heading is no link', '<h1>Checkout</h1>', 'I should see the "Checkout" link'),
  falseOn('an unquoted absence forgives case', '<a href="#">Log out</a>', 'the Logout link should not be visible'),
  falseOn(
    'an error in other words is an error',
    '<p class="alert alert-danger">Wrong password</p>',
    'the error message should not be displayed',
  ),
  falseOn('an absence looks into frames', '<iframe srcdoc="<p>Error</p>"></iframe>', 'I should not see "Error"'),
  {
    name: 'what was typed is no sign that it was saved',
    page: '<input aria-label="Name">',
    steps: ['I type "Ann" into Name', 'I should see "Ann"'],
    fails: 'false',
  },
  {
    name: 'an absence in a row that is not there',
    page: STOCK,
    steps: ['the "Chair" row should not contain "Sold"'],
    fails: 'not-found',
  },
  {
    name: 'an absence of words that were never on the page',
    page: '<p>Hi</p>',
    steps: ['I should not see the secret documents'],
    fails: 'not-understood',
  },
]);
