import { describe, expect, test } from 'vitest';
import { whyAnotherPage, whyLeftBehind } from '../../src/evidence/page-print.js';
import { relocate } from '../../src/evidence/relocate.js';
import { takeFingerprint } from '../../src/evidence/take.js';
import { snapshotOfHtml } from '../../src/page/html.js';

const pageOf = (html: string, options = {}) => snapshotOfHtml(html, { url: 'http://app.test/page', ...options });

/** The target is marked `it`. */
function fingerprintOf(html: string, options = {}) {
  const snapshot = pageOf(html, options);
  return takeFingerprint(
    snapshot,
    snapshot.nodes.find(({ attributes }) => 'it' in attributes)!,
  );
}

function relocated(old: string, now: string) {
  const { found } = relocate(JSON.parse(JSON.stringify(fingerprintOf(old))), pageOf(now));
  return found && 'it' in found.node.attributes ? 'target' : found ? `wrong: ${found.node.name}` : 'nothing';
}

const form = (buttons: string) => `<h1>Note</h1><form><label>Title <input></label>${buttons}</form><p>Small print</p>`;
const table = (...rows: string[]) =>
  `<table><tr><th>Name</th><th></th></tr>${rows.map((row) => `<tr><td>${row.replace(': ', '</td><td>')}</td></tr>`).join('')}</table>`;
const cards = (...rows: string[]) =>
  `<div>${rows.map((row) => `<div class="box"><b>${row.replace(': ', '</b>')}</div>`).join('')}</div>`;
const EDITS = table('Al: <button>Edit</button>', 'Bo: <button it>Edit</button>', 'Bo Two: <button>Edit</button>');
const SAVE = form('<button it>Save</button><button>Save as draft</button>');
const cities = (billing: string, shipping: string) =>
  `<fieldset><legend>Billing</legend>${billing}</fieldset><fieldset><legend>Shipping</legend>${shipping}</fieldset>`;
const CITY = cities('<label>City <input></label>', '<label>City <input it></label>');

describe('the target is found again', () => {
  test.each([
    ['reworded', SAVE, form('<button it>Save changes</button><button>Save as draft</button>')],
    [
      'in unrelated words, with no attributes',
      SAVE,
      form('<button it>Make it so</button><button>Save as draft</button>'),
    ],
    ['reworded and reordered', SAVE, form('<button>Save as draft</button><button it>Save my changes</button>')],
    ['retagged and moved', SAVE, `<aside><a it href="#">Save</a></aside>${form('<button>Save as draft</button>')}`],
    [
      'by its address',
      '<nav><a href="/a">Home</a><a it href="/p">Products</a></nav>',
      '<nav><a it href="/p">Our range</a><a href="/a">Start</a></nav>',
    ],
    [
      'as a card',
      EDITS,
      cards('Bo Two: <a href="#">Change</a>', 'Bo: <a it href="#">Change</a>', 'Al: <a href="#">Change</a>'),
    ],
    ['in its own section', CITY, cities('<label>Town <input></label>', '<label>Town <input it></label>')],
    [
      'without its caption',
      '<h1>A</h1><label>Nick <input it></label><label>Age <input></label>',
      '<h1>A</h1><input it><label>Age <input></label>',
    ],
    [
      'by an id that names its new tag',
      '<ul><li><a it id="tags_add_link" href="#">Choose</a></li><li><a href="#">Remove</a></li></ul>',
      '<button it id="tags_add">Take these over</button><button>Remove</button>',
    ],
    [
      'with a new name for screen readers',
      form('<button it>Authorize</button>'),
      form('<button it aria-label="Apply credentials">Authorize</button>'),
    ],
    ['when a namesake appears', SAVE, `<header><button>Save</button></header>${SAVE}`],
    [
      "when its label is its row's key",
      table('<a it href="/users">Users</a>: 3', '<a href="/tags">Tags</a>: 4'),
      table('<a it href="/users">Accounts</a>: 3', '<a href="/tags">Tags</a>: 4'),
    ],
  ])('%s', (_, old, now) => expect(relocated(old, now)).toBe('target'));
});

describe('nothing stands in for it', () => {
  test.each([
    ['a look-alike that was already there', SAVE, form('<button>Save as draft</button>')],
    [
      'a look-alike that was reworded meanwhile',
      form('<button it>Save</button><button>Save note</button>'),
      form('<button>Save the note</button>'),
    ],
    [
      'a namesake far away',
      `<button>Save changes</button>${'<button>x</button>'.repeat(9)}${SAVE}`,
      `<button>Save changes</button>${'<button>x</button>'.repeat(9)}${form('<button>Save as draft</button>')}`,
    ],
    [
      'the same element with another meaning',
      form('<button it id="go">Save</button>'),
      form('<button id="go">Delete</button>'),
    ],
    [
      'the control that should have opened its dialog',
      '<button>Delete</button><div role="dialog" aria-modal="true" aria-label="Sure?"><button it>Delete</button></div>',
      '<button>Delete</button>',
    ],
    [
      "the hidden button of a wizard's earlier step",
      '<p hidden><button>Next</button></p><p><button it>Continue</button></p>',
      '<p><button>Next</button></p>',
    ],
    [
      "the only other row's control, in a menu",
      `<nav>${table('<a href="/g">Groups</a>: <button it>Add</button>', '<b>Users</b>: <button>Add</button>')}</nav>`,
      `<nav>${table('<a href="/g">Groups</a>: ', '<b>Users</b>: <button>Add</button>')}</nav>`,
    ],
    ['a newcomer that leads elsewhere', form('<a it href="/help">Manual</a>'), form('<a href="/pricing">Plans</a>')],
    ['a placeholder while loading', SAVE, form('<button>Loading…</button><button>Save as draft</button>')],
    ['either of two newcomers', SAVE, form('<button>Zig</button><button>Zag</button><button>Save as draft</button>')],
    ["another row's control", EDITS, table('Al: <button>Edit</button>', 'Bo Two: <button>Edit</button>')],
    [
      'the only row left, while a message names the old one',
      EDITS,
      `<div><p role="status"><b>Bo</b> left</p>${table('Al: <button>Edit</button>')}</div>`,
    ],
    ['the only control left among cards', EDITS, cards('Al: <button>Edit</button>', 'Bo: ')],
    ["another section's field", CITY, cities('<label>City <input></label>', '')],
    [
      'another record in its place',
      '<ul><li><label><input it type="checkbox"> Buy milk</label></li><li>Rest</li></ul>',
      '<ul><li><label><input type="checkbox"> Buy milk powder</label></li><li>Rest</li></ul>',
    ],
    [
      'a field that shows the password',
      '<label>Password <input it type="password"></label>',
      '<label>Password <input></label>',
    ],
  ])('%s', (_, old, now) => expect(relocated(old, now)).toBe('nothing'));
});

test('a fingerprint is the same whatever ids, tokens and times the page has', () => {
  const page = (id: string, time: string) =>
    `<p>Updated ${time}</p><a it id="${id}" class="css-${id}" href="/out?token=${id}">Leave</a><button>Sync (${time})</button>`;
  expect(fingerprintOf(page('a81f3c9d2e', '2031-01-02 10:11'))).toEqual(
    fingerprintOf(page('7be0d41f6a', '2031-03-04 23:59')),
  );
});

test('a fingerprint holds no secret, also where it would be cut', () => {
  const secret = 'Opal-Harbour-Lantern';
  const html = `<title>${secret}</title><p>${'word '.repeat(6)}${secret}</p><a it href="/k/${secret}">${'long '.repeat(14)}${secret}</a><a href="/x">${secret}</a>`;
  expect(
    JSON.stringify(fingerprintOf(html, { mask: (text: string) => text.replaceAll(secret, '${KEY}') })),
  ).not.toContain('Opal');
});

test('a redesign is the same page, and a sign-in form at its address is not', () => {
  const { page } = fingerprintOf(SAVE);
  expect(whyAnotherPage(page!, pageOf('<h1>Your note</h1><a href="#">Keep</a>'))).toBeUndefined();
  expect(whyAnotherPage(page!, pageOf('<h1>Welcome</h1><input type="password"><button>Go</button>'))).toContain(
    'asks for a password',
  );
  expect(
    whyAnotherPage(page!, pageOf('<h1>Invoices</h1><button>Save</button>', { url: 'http://app.test/invoices' })),
  ).toContain('/invoices');
});

test("a wizard that has not moved on is the wrong page, and a step's new heading is not", () => {
  const step = (heading: string) => `<h1>${heading}</h1><button it>Next</button>`;
  const [first, second] = ['Address', 'Payment'].map((heading) => fingerprintOf(step(heading)).page!);
  expect(whyLeftBehind(second!, [first!], pageOf(step('Address')))).toContain('still /page ("Address")');
  expect(whyLeftBehind(second!, [first!], pageOf(step('How will you pay?')))).toBeUndefined();
});
