import { testCases } from './cases.js';

const field = (name: string, error: string) =>
  `<div><label for="${name}">${name}</label><input id="${name}"><p>${error}</p></div>`;
const pager = (...classes: string[]) =>
  `<ul>${['Previous', '1', 'Next'].map((text, index) => `<li class="${classes[index]}"><a href="#">${text}</a></li>`).join('')}</ul>`;
const ICON = '<svg width="16" height="16"></svg>';

testCases([
  {
    name: 'places that the markup does not name',
    page: `<div style="display: flex">
      <div style="width: 200px; height: 400px"><h2>Tags</h2><button onclick="did('side')">billing</button></div>
      <div style="flex: 1"><button onclick="did('main')">billing</button>
        <p><button onclick="did('top')">Save</button></p><p><button onclick="did('bottom')">Save</button></p>
        <div><button onclick="did(event.shiftKey)">Menu</button>Hello Ann</div></div></div>`,
    steps: [
      'I click "billing" in the sidebar',
      'I click the Save button at the bottom',
      'I shift-click Menu',
      'I should see "Hello Ann"',
    ],
    did: ['side', 'bottom', true],
  },
  {
    name: 'a row header names its fields, and a link outranks the checkbox that borrows its name',
    page: `<table><tr><th>city</th><td><select><option></option><option>NULL</option></select></td>
      <td><textarea oninput="did(value)">Oslo</textarea></td></tr></table>
      <input type="checkbox" aria-labelledby="boats"><a id="boats" href="#" onclick="did('link')">boats</a>`,
    steps: ['the city field has value "Oslo"', 'I change city to "Bergen"', 'I click "boats"'],
    did: ['Bergen', 'link'],
  },
  {
    name: 'an error belongs to its field',
    page: `<form>${field('Name', 'Required')}${field('Email', 'Taken')}</form>`,
    steps: ['the Name field shows the error "Required"', 'I should see "Required" under the Email field'],
    fails: 'false',
  },
  {
    name: 'a tab with a badge, and a table that only the page names',
    page: `<title>User accounts</title><a href="#all" onclick="did('all')">Issues</a>
      <div class="tabs"><a href="#own" onclick="did('tab')">Issues <span class="badge">4</span></a></div>
      <table><tr><th>Name</th></tr><tr><td>Ann</td></tr></table>`,
    steps: ['I click the Issues tab', 'the users table has 1 row', 'the orders table has 1 row'],
    did: ['tab'],
    fails: 'not-found',
  },
  {
    name: 'not every picture is the logo',
    page: '<img alt="A boat" width="40" height="40">',
    steps: ['the logo is displayed'],
    fails: 'false',
  },
  {
    name: 'states that only a class shows',
    page: pager('disabled', 'active', ''),
    steps: [
      'the Previous link is disabled',
      'the Next link is enabled',
      'the "1" link is selected',
      'the Next link is not selected',
    ],
    redOn: [pager('', 'active', ''), pager('disabled', 'active', 'disabled'), pager('disabled', '', 'active')],
  },
  {
    name: 'a dropdown offers its options and shows only one',
    page: '<label>Owner <select><option>Ann</option><option>Bob</option></select></label><textarea>Dear Cy</textarea>',
    steps: ['I should see "Dear Cy"', 'I should see "Bob" in the Owner dropdown', 'the Owner dropdown shows "Bob"'],
    fails: 'false',
  },
  {
    name: 'an option is not absent for being folded away',
    page: '<label>Owner <select><option>Ann</option><option>Bob</option></select></label>',
    steps: ['I should not see "Bob" in the Owner dropdown'],
    fails: 'false',
  },
  {
    name: 'an icon by its looks, a field by its type, and a card rather than a mention of it',
    page: `<button aria-label="new note" onclick="did('new')">${ICON}</button><input type="search" oninput="did(value)">
      <div><h2>Welcome</h2><button onclick="did('welcome')">More</button><p>Try the <a href="#">Soup</a>.</p></div>
      <div><h2>Soup</h2><button onclick="did('soup')">More</button><p>Simmer.</p></div>`,
    steps: [
      'I click the plus button',
      'I type "kale" into the search field',
      'I click "More" for "Soup"',
      '"Simmer." is on the page',
    ],
    did: ['new', 'kale', 'soup'],
  },
  {
    name: "a menu does not title a list, and a dialog's title is not its button",
    page: `<div role="menubar"><div role="menuitem">File</div></div><div class="file-browser"><ul><li>rain.csv</li></ul></div>
      <div role="dialog"><div tabindex="0">Delete</div><button onclick="did('delete')">Delete</button></div>`,
    steps: ['the file list shows "rain.csv"', 'I click Delete in the dialog'],
    did: ['delete'],
  },
  {
    name: 'a folded section is not open for showing its title',
    page: '<details open><summary>Basic</summary>A</details><details><summary>Advanced</summary>B</details>',
    steps: ['the "Basic" section is open', 'the "Advanced" section is closed', 'the "Advanced" section is open'],
    fails: 'false',
  },
  {
    name: 'a place is seen by its heading, not by the menu that names it everywhere',
    page: `<nav><a href="#">Dashboard</a></nav><h1>Sign in</h1><button onclick="document.querySelector('h1').textContent = 'Your dashboard'">Enter</button>`,
    steps: ['I click Enter', 'the dashboard has loaded'],
    code: /getByRole\('heading'/,
    redOn: '<nav><a href="#">Dashboard</a></nav><h1>Oops</h1><button>Enter</button>',
  },
  {
    name: 'a menu alone does not show a place',
    page: '<nav><a href="#">Dashboard</a></nav><h1>Oops</h1><button>Enter</button>',
    steps: ['I click Enter', 'I should see the dashboard'],
    fails: 'not-understood',
  },
]);
