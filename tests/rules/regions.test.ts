import { testCases } from './cases.js';

const link = (text: string, what = text, more = '') =>
  `<a href="#${what}" ${more} onclick="did('${what}')">${text}</a>`;
const issue = (title: string, tag = '') =>
  `<div class="flex-item"><input type="checkbox" onchange="did('tick')"><div>${link(title)} <b>${tag}</b></div></div>`;
const issues = (...items: string[]) =>
  `${link('New issue')}<div role="combobox">Sort</div><div id="issue-list">${items.join('')}</div>`;
const tables = (...names: string[]) => `<table><tr><td>Status<td><input></tr></table>
  <table><tr><th>Name<th>Age</tr>${names.map((name) => `<tr><td>${name}<td>30</tr>`).join('')}</table>`;
const sidebar = (first: string, second: string) =>
  `<div class="sidebar-labels">${first}</div><div class="sidebar-people">${second}</div>`;

testCases([
  {
    name: 'the table is the one with column headers',
    page: tables('Ann', 'Bob'),
    steps: ['the table should have 2 rows', 'I should see 2 rows'],
    redOn: tables('Ann'),
  },
  {
    name: 'the list may be a run of blocks',
    page: issues(issue('Leak'), issue('Rust')),
    steps: ['the list should have 2 items', 'the first issue should be "Leak"'],
    redOn: issues(issue('Rust'), issue('Leak')),
  },
  {
    name: 'the first issue is no button, though only one is listed',
    page: issues(issue('Leak')),
    steps: ['I click the first issue'],
    did: ['Leak'],
  },
  {
    name: 'a filter ticks no row',
    page: issues(issue('Leak', 'bug'), issue('Rust')),
    steps: ['I filter by label "bug"'],
    fails: 'not-found',
    did: [],
  },
  {
    name: 'a sidebar in several parts',
    page: sidebar('bug', 'Ann'),
    steps: ['I should see "Ann" in the sidebar', 'the sidebar should not contain "Bob"'],
    redOn: [sidebar('bug', 'Eve') + 'Ann', sidebar('Bob', 'Ann'), sidebar('bug', 'Ann Bob')],
  },
  {
    name: 'the context menu, and the menu that has just opened',
    page: `${link('Priority', 'header')}<p oncontextmenu="m.hidden = false; return false">Leak</p>
      <div id="m" class="context-menu" hidden>${link('Priority')} ${link('Edit')}</div>
      <button onclick="n.hidden = false">More</button><div id="n" class="menu" hidden>${link('Edit', 'more')} ${link('Copy')}</div>`,
    steps: ['I right-click Leak', 'I click Priority in the context menu', 'I click More', 'I click Edit in the menu'],
    did: ['Priority', 'more'],
  },
  {
    name: 'the link that opens a dialog is not that dialog',
    page: `<div><p>${link('New member')}</p><p>Ann</p></div>`,
    steps: ['the "New member" dialog should not be visible', 'the "New member" dialog is shown'],
    fails: 'not-found',
  },
  {
    name: 'a tab is among others of which one is current',
    page: `<div>${link('Issues', 'all')}${link('Explore')}</div><div>${link('Code', 'code', 'class="active"')}${link('Issues')}</div>`,
    steps: ['I click the Issues tab'],
    did: ['Issues'],
  },
  {
    name: 'a breadcrumb is not any navigation',
    page: `<nav>${link('Users')}</nav><div class="breadcrumbs">${link('Home')} Groups</div>`,
    steps: ['I should see "Groups" in the breadcrumb', 'I should see "Users" in the breadcrumb'],
    fails: 'false',
  },
  {
    name: 'a dropdown by its prompt, and the editor beside a text area',
    page: `<select name="action" onchange="did(value)"><option>-- Bulk actions --<option>Delete</select><select><option>Delete</select>
      <textarea></textarea><div contenteditable oninput="did('editor')">a</div>`,
    steps: ['I select "Delete" from the Bulk actions dropdown', 'I type "x" in the editor'],
    did: ['Delete', 'editor'],
  },
  {
    name: 'a column does not title the list',
    page: '<div class="file-browser"><div><span>Name</span> <span>File size</span></div><ul><li>rain.csv 2 B<li>a.txt 1 B</ul></div>',
    steps: ['the file list shows "rain.csv"'],
    redOn: '<p>rain.csv</p><div class="file-browser"><ul><li>a.txt 1 B</ul></div>',
  },
  {
    name: 'a refusal does not place the page under the heading of its sidebar',
    page: `<div><div><h3>Contents</h3><p>One</p></div><h2>Parking</h2>${link('Edit')}</div>`,
    steps: ['I click "Change"'],
    fails: 'not-found',
    says: /"description":"link \\"Edit\\""/,
  },
  {
    name: 'not every link is a part of the menu',
    page: link('Users') + link('Groups'),
    steps: ['I should see "Users" in the menu'],
    fails: 'ambiguous',
  },
  {
    name: 'a closed menu is not called by its items',
    page: `<div tabindex="0" onclick="did('menu')"><svg width="20" height="20"></svg><div role="menu" hidden>${link('New project')}</div></div>`,
    steps: ['I click "New project"'],
    fails: 'not-found',
  },
  {
    name: 'a click does not go to a field that only mentions the word',
    page: '<textarea placeholder="Leave a comment"></textarea>',
    steps: ['I click Comment'],
    fails: 'not-found',
  },
]);
