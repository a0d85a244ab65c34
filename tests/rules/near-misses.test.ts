// Pages on which a claim is nearly true, or a control nearly the one that is named.
import { testCases } from './cases.js';

const button = (text: string, what = text) => `<button onclick="did('${what}')">${text}</button>`;
const table = (headers: string[], ...rows: string[][]) =>
  `<table><thead><tr><th>${headers.join('<th>')}</thead><tbody>${rows.map((cells) => `<tr><td>${cells.join('<td>')}</tr>`).join('')}</table>`;
const invoices = (status: string, action = '') =>
  table(['No', 'Status', 'Do'], ['INV-1', status, action], ['INV-2', 'Paid', '']);
const cards = (inCake: string, inPie: string) =>
  `<article><h2>Cake</h2><p>Sweet</p>${inCake}</article><article><h2>Pie</h2><p>Salty</p>${inPie}</article>`;
const price = (html: string) => cards(html, '<span class="price">$5</span>');
const TIPS = '<ul><li>Drag to sort<li>Press N for a new note</ul>';
const TAG = '<span class="tag-new">new</span>';
const PAID = '"INV-1" should be marked as "Paid"';
const NOT_OLD = '"Cake" is not tagged "old"';

const REFUSED = [
  ['a button that would make it so', invoices('Open', button('Mark as Paid')), PAID, 'false'],
  ['its denial', invoices('Not Paid'), PAID, 'false'],
  [
    'a longer first product',
    '<ul class="products"><li>Lamp shade<li>Lamp</ul>',
    'the first product should be "Lamp"',
    'not-found',
  ],
  [
    'a longer item on top',
    '<ul><li>Buy milk powder<li>Buy milk</ul>',
    '"Buy milk" should be at the top of the list',
    'false',
  ],
  [
    'a list of links beside another',
    `<ul><li><a href="#">Milk</a><li><a href="#">Tea</a></ul>${TIPS}`,
    'the list should not contain "Milk"',
    'ambiguous',
  ],
  [
    'a bare table beside another',
    `<table><tr><td>Milk<td>2<tr><td>Tea<td>1</table>${table(['Name', 'Age'], ['Ann', '1'])}`,
    'the table should not contain "Milk"',
    'ambiguous',
  ],
  [
    'one record beside a run of blocks',
    `<div class="stats"><div class="stat"><b>All</b> 3</div><div class="stat"><b>Open</b> 2</div></div><div id="todos"><div class="todo"><span>Milk</span> ${button('Delete')}</div></div>`,
    'I should not see "Milk" in the list',
    'not-found',
  ],
  [
    'a block that is named after the region',
    '<div class="cart"><p>Vase</p></div><div class="cart-suggestions"><p>Lamp</p></div>',
    'I should see "Lamp" in the cart',
    'false',
  ],
  [
    'a tile that adds to the region',
    '<div id="cart"><p>Vase</p></div><div class="add-to-cart"><p>Lamp</p></div>',
    'I should see "Lamp" in the cart',
    'false',
  ],
  [
    "the footer's navigation",
    '<nav><a href="/">Home</a></nav><footer><nav><a href="/a">Admin</a></nav></footer>',
    'I should see "Admin" in the navigation bar',
    'false',
  ],
  [
    "a card's footer",
    '<div><p>x</p><div class="card-footer">Contact</div></div><div class="site-footer">Legal</div>',
    'I should see "Contact" in the footer',
    'ambiguous',
  ],
  [
    'a heading with the name of a missing column',
    `<h1>Order status</h1>${table(['No', 'Note'], ['1', 'Paid'])}`,
    'the Status column should contain "Paid"',
    'not-found',
  ],
  ['a column with no rows', table(['No', 'Status']), 'the Status column should not contain "Draft"', 'not-found'],
  ['a tag with a cross', cards('<span class="tag">old ×</span>', TAG), NOT_OLD, 'false'],
  ['a tag with a hash', cards('<a class="tag" href="#">#old</a>', TAG), NOT_OLD, 'false'],
  ['an unmarked tag', cards('<b>old</b>', TAG), NOT_OLD, 'false'],
  [
    'an old price',
    price('<span class="old-price">$20</span> <span class="price">$15</span>'),
    'the "Cake" card has the price "$20"',
    'false',
  ],
  [
    'a button that sets the status',
    cards(`<i class="status">Open</i><div class="status-actions">${button('Done')}</div>`, ''),
    'the "Cake" card has the status "Done"',
    'false',
  ],
  [
    'a table of something else',
    `<h1>Users</h1>${table(['Name', 'City'], ['Ann', 'Oslo'], ['Bob', 'Rome'])}`,
    'I should see 2 invoices',
    'not-found',
  ],
  [
    'a tick',
    table(['Name', 'Admin'], ['Ann', '<svg role="img" aria-label="Yes" width="12" height="12"></svg>'], ['Bob', '']),
    'the Admin cell of the "Ann" row should be empty',
    'not-found',
  ],
  [
    'a box that mentions the word',
    `<article><h2>Email</h2><label><input type="checkbox">Digest</label><label><input type="checkbox">Mentions</label></article><article><h2>Privacy</h2><label><input type="checkbox">Share my Email with partners</label></article>`,
    'I check "Email"',
    'ambiguous',
  ],
  [
    'my avatar, for hers',
    `<nav><a href="#me"><img alt="avatar" width="20" height="20"></a></nav><a href="#ann"><img alt="avatar" width="20" height="20"></a>`,
    'I click her avatar',
    'ambiguous',
  ],
];

testCases([
  ...REFUSED.map(([name, page, step, fails]) => ({
    name: `refuses ${name}`,
    page: `<meta charset="utf-8">${page}`,
    steps: [step],
    fails,
    timeout: 300,
  })),
  {
    name: 'a status stays whole',
    page: invoices('Paid'),
    steps: [PAID],
    redOn: [invoices('Open', button('Mark as Paid')), invoices('Not Paid')],
  },
  {
    name: 'a record may say more, set apart',
    page: '<ul><li>Ann: Admin<li>Bob: Guest</ul>',
    steps: ['"Ann" is listed as "Admin"', 'the first item should be "Ann"'],
  },
  {
    name: 'a tag may come with a class of its own',
    page: cards('', TAG),
    steps: [NOT_OLD],
    redOn: cards('<span class="tag-old">old</span>', TAG),
  },
  {
    name: 'a price that is struck out is no longer the price',
    page: price('<div class="price"><b>$20</b></div>'),
    steps: ['the "Cake" card has the price "$20"'],
    redOn: price('<div class="price"><del>$20</del> <b>$15</b></div>'),
  },
  {
    name: 'a number in a name lets no other words in',
    page: button('Delete 2 items'),
    steps: ['I click "Delete"'],
    redOn: button('Delete account'),
  },
  {
    name: 'nor does an id',
    page: button('Order 1001'),
    steps: ['I should see the "Order" button'],
    redOn: button('Order history'),
  },
  {
    name: 'a row is in a table rather than under a heading',
    page: `<article><h2>Ann</h2>${button('Edit', 'card')}</article><article><h2>Eve</h2>${button('Edit')}</article>${table(['Name', 'Do'], ['Ann', button('Edit', 'row')], ['Bob', button('Edit')])}`,
    steps: ['I click Edit in the "Ann" row'],
    did: ['row'],
  },
]);
