import { testCases } from './cases.js';

const button = (label: string, what = label) => `<button type="button" onclick="did('${what}')">${label}</button>`;
const field = (label: string, what = label) => `<label>${label} <input onchange="did('${what}=' + value)"></label>`;
const ADDRESSES = `<fieldset><legend>Billing</legend>${field('City', 'billing')}</fieldset><fieldset><legend>Shipping</legend>${field('City', 'shipping')}</fieldset>`;
const people = (...names: string[]) =>
  `<table><tr><th>Name<th>Boss<th></tr>${names.map((pair) => `<tr><td>${pair.split('/').join('<td>')}<td>${button('Edit', pair)}</tr>`).join('')}</table>`;
const results = (...titles: string[]) =>
  `<nav><ul><li><a href="#home">Home</a><li><a href="#help">Help</a></ul></nav><h1>Results</h1><ol>${titles.map((title) => `<li><h3><a href="#${title}" onclick="did('${title}')">${title}</a></h3><a href="#cached">Cached</a></li>`).join('')}</ol>`;

testCases([
  {
    name: 'two fields of one name are refused, naming both',
    page: ADDRESSES,
    steps: ['I type "Bern" into City'],
    fails: 'ambiguous',
    says: /under \\"Billing.*under \\"Shipping/,
  },
  {
    name: 'a heading picks between them',
    page: ADDRESSES,
    steps: ['I type "Bern" into City under Shipping', 'I press Tab'],
    did: ['shipping=Bern'],
  },
  {
    name: 'a heading titles the siblings that follow it',
    page: `<h2>Billing</h2><p>Pay here</p><div>${button('Edit', 'billing')}</div><h2>Shipping</h2><p>Ship there</p><div>${button('Edit', 'shipping')}</div>`,
    steps: [
      'I click Edit in the Billing section',
      'I should see "Ship there" under "Shipping"',
      'I should not see "Ship there" under "Billing"',
    ],
    did: ['billing'],
  },
  {
    name: 'cards without any roles are rows',
    page: `<div class="grid">${['Lamp', 'Lamp shade', 'Desk'].map((name) => `<div class="card"><div class="name">${name}</div><div class="foot">${button('Buy', name)}</div></div>`).join('')}</div>`,
    steps: ['I click Buy for Lamp', 'I click "Buy" in the "Desk" card'],
    did: ['Lamp', 'Desk'],
  },
  {
    name: 'a row is named by a column',
    page: people('Ann/Bob', 'Bob/Cy'),
    steps: ['I click Edit in the row where Name is "Bob"'],
    did: ['Bob/Cy'],
  },
  {
    name: 'a key that two rows hold is refused',
    page: people('Ann/Bob', 'Bob/Cy'),
    steps: ['I click Edit in the "Bob" row'],
    fails: 'ambiguous',
    did: [],
  },
  {
    name: 'row A-1 is not row A-10',
    page: people('A-10/x', 'A-11/y'),
    steps: ['I click Edit in the "A-1" row'],
    fails: 'not-found',
    did: [],
  },
  {
    name: 'the first result is found by its place',
    page: results('Otters', 'Owls'),
    steps: ['I open the first result'],
    did: ['Otters'],
    code: /^(?![^]*Otters)[^]*first\(\)/,
  },
  {
    name: 'the lowest entry has two readings',
    page: people('2031/x', '2030/y'),
    steps: ['I click Edit on the lowest entry'],
    fails: 'ambiguous',
    says: /place.*value/,
    did: [],
  },
  {
    name: 'an exact label beats a longer one',
    page: button('Save as draft') + button('Save'),
    steps: ['I click Save'],
    did: ['Save'],
  },
  {
    name: 'a button that does something else is no stand-in',
    page: button('Save as draft'),
    steps: ['I click "Save"'],
    fails: 'not-found',
    says: /Save as draft/,
    did: [],
  },
  {
    name: 'a label may hold "and"',
    page: button('Save') + button('Save and continue'),
    steps: ['I click Save and continue'],
    did: ['Save and continue'],
  },
  {
    name: 'unquoted labels are approximate',
    page: button('Sign up') + button('Clear completed (2)'),
    steps: ['user clicks SignUp button', 'user clicks Clear completed'],
    did: ['Sign up', 'Clear completed (2)'],
  },
  {
    name: 'an icon is named by what it shows',
    page: `<a href="#" onclick="did('cart')"><i class="fa fa-shopping-cart" style="display:inline-block;width:20px;height:20px"></i></a>${button('Help')}`,
    steps: ['I click the basket icon'],
    did: ['cart'],
  },
  {
    name: 'of two equal buttons, the one in the form just filled',
    page: `<form onsubmit="did('search'); return false"><input aria-label="Query"><button>Go</button></form><form onsubmit="did('jump'); return false"><input aria-label="Page"><button>Go</button></form>`,
    steps: ['I type 4 into Page', 'I click Go'],
    did: ['jump'],
  },
  {
    name: 'a bare value goes to the only field',
    page: field('Find'),
    steps: ['type penguins', 'press Tab'],
    did: ['Find=penguins'],
  },
  {
    name: '"it" is the thing before',
    page: button('Help'),
    steps: ['I hover over "Help"', 'I click it'],
    did: ['Help'],
  },
  {
    name: 'labels work in any script',
    page: field('名前') + button('保存する') + button('حفظ'),
    steps: ['I type "太郎" into "名前"', 'I click "保存する"', 'I click "حفظ"'],
    did: ['名前=太郎', '保存する', 'حفظ'],
  },
  {
    name: 'a table of fields fills text, options and checkboxes',
    page: `${field('Name')}<label>Size <select onchange="did(value)"><option>S<option>L</select></label><label><input type="checkbox" onchange="did('gift')"> Gift</label>`,
    steps: [
      {
        text: 'I fill in the following:',
        table: [
          ['Gift', 'yes'],
          ['Size', 'L'],
          ['Name', 'Ann'],
        ],
      },
      'I press Tab',
    ],
    did: ['gift', 'L', 'Name=Ann'],
  },
  {
    name: 'a banner that is there is clicked',
    page: button('Accept'),
    steps: ['I click "Accept" if it is shown'],
    did: ['Accept'],
  },
  {
    name: 'a banner that is not there is passed over',
    page: button('Other'),
    steps: ['I click "Accept" if it is shown'],
    did: [],
    code: /if \(/,
  },
]);
