import { expect, test } from 'vitest';
import type { ModelRequest } from '../../../src/models/model.js';
import { withModel } from './scripted.js';

const PAGE = `<a href="https://elsewhere.test/notes">About notes</a><button>Theme</button>
  <form onsubmit="event.preventDefault(); out.textContent += [t.value, k.value, p.checked].join() + ';'">
  <h1>New note</h1><label>Title <input id=t></label><label>Shelf <select id=k><option>Work<option>Kitchen</select></label>
  <label><input type=checkbox id=p> Public</label><button>Save</button></form><p id=out></p>`;

/** A model with no idea, which always takes the choice in this place. */
const taking = (place: number) => (request: ModelRequest) => request.shape!.menu!.choices.at(place)!.reply;

test.each([0, -1])('a menu leads to the right end even if choice %i is always taken', async (place) => {
  const { status, page, requests } = await withModel(
    PAGE,
    ['When I add a Kitchen note called "Milk"'],
    [taking(place)],
  );
  expect(status).toBe('passed');
  expect(await page.locator('#out').textContent()).toBe('Milk,Kitchen,false;');
  expect(requests.at(-1)?.shape?.menu?.choices).toEqual([{ say: 'done', reply: 'DONE' }]);
});

test.each([
  ['When I add an urgent note called "Milk"', 'Milk,Work,false;'],
  ['When I type "Milk" backwards and press Save', ''],
  ['When I solve the riddle and press Save', ''],
])('a menu has no "done" while a word is left over: %s', async (step, sent) => {
  const { status, page } = await withModel(PAGE, [step], [taking(0)]);
  expect(status).toBe('failed');
  expect(await page.locator('#out').textContent()).toBe(sent);
});

test('a refused choice leaves the menu', async () => {
  const html = '<button>Edit</button><button onclick="document.title = 2">Edit</button><button>Edit</button>';
  const settings = { resolver: 'model' as const };
  const { page, requests } = await withModel(html, ['When I click the second "Edit" button'], [taking(-1)], {
    settings,
  });
  expect(await page.title()).toBe('2');
  expect(requests.map(({ shape }) => shape?.menu?.choices.length)).toEqual([2, 1]);
});

test('"Log In" is found for a step that signs in', async () => {
  const html = '<a href="/help">Help</a> <a href="/door">Log In</a>';
  const { requests } = await withModel(html, ['When I get myself signed in'], ['CANNOT']);
  expect(requests[0]?.shape?.menu?.choices.map(({ say }) => say)).toEqual(['click "Log In" link']);
});

test.each([
  ['Garden', 'passed'],
  ['Office', 'failed'],
])('the value of a list is the label of its chosen option: %s', async (label, status) => {
  const html = '<label>Category <select><option value=1>Office<option value=2 selected>Garden</select></label>';
  const reply = `expect(row(/Category/)).toHaveValue("${label}")`;
  const run = await withModel(html, [`Then it is filed under "${label}" as its category`], [reply]);
  expect(run.status).toBe(status);
});

test.each([
  ['2031-03-14', 'passed'],
  ['next spring', 'failed'],
])('a native date field must keep what is typed: %s', async (date, status) => {
  const html = '<label>Due <input type=date></label>';
  const run = await withModel(html, [`When I make it due "${date}"`], [`row(/Due/).fill("${date}")`]);
  expect(run.status).toBe(status);
});
