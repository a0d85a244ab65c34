import { expect, test } from 'vitest';
import { RECORDER, withModel } from './scripted.js';

const PAGE = `<a href="/help">Guide</a><button>Theme</button>
  <button onclick="extra.hidden = false">Options</button><p id=extra hidden><label>Colour <input id=c></label></p>
  <form onsubmit="event.preventDefault(); out.textContent = [t.value, n.value, c.value, p.checked].join()">
  <label>Title <input id=t></label><label>Owner <input id=n></label>
  <label><input type=checkbox id=p> Public</label><button>Save</button></form><p id=out></p>${RECORDER}`;
const STEP = 'When I add a note that says "Milk"';
const TYPE = 'row(/Title/).fill("Milk")';
const SAVE = 'row(/Save/).click()';

test.each([
  ['ticks a box', [TYPE, 'row(/Public/).check()', SAVE], /does not ask for checkbox "Public"/],
  ['invents a value', [TYPE, 'row(/Owner/).fill("Bob")', SAVE], /does not ask for textbox "Owner"/],
  ['types a value twice', [TYPE, 'row(/Owner/).fill("Milk")', SAVE], /gone into textbox "Title" already/],
  ['clicks on the way', ['row(/Theme/).click()', TYPE, SAVE], /click on button "Theme", and it leads to nothing/],
  ['clicks instead of sending', [TYPE, 'row(/Theme/).click()'], /click on button "Theme"/],
  ['leaves by a link', [TYPE, 'row(/Guide/).click()'], /not been sent/],
])('a plan that %s unasked fails before it submits', async (_, lines, why) => {
  const { failure, page } = await withModel(PAGE, [STEP], [lines.join('\n')]);
  expect(failure?.message).toMatch(why);
  expect(await page.locator('#out').textContent()).toBe('');
});

test('a click that the step does not speak of is accepted when it reveals the next control', async () => {
  const replies = [`${TYPE}\nrow(/Options/).click()\nMORE`, `row(/Colour/).fill("teal")\n${SAVE}`];
  const { last, page } = await withModel(PAGE, [`${STEP} in "teal"`], replies);
  expect(last).toMatchObject({ status: 'passed', warnings: [] });
  expect(await page.locator('#out').textContent()).toBe('Milk,,teal,false');
});

test.each([
  ['skips its first part', 'When I expand the details and click Save', SAVE, /more actions before button "Save"/],
  ['skips its last part', 'When I flip the theme, then click it again', 'row(/Theme/).click()', /none is left/],
  ['stores, for a step that looks', 'When I look up "Milk"', `${TYPE}\n${SAVE}`, /only looks/],
  ['only follows a link', 'When I memorize the guide', 'row(/Guide/).click()', /only follows a link/],
])('a plan that %s fails before it submits', async (_, step, reply, why) => {
  const { failure, page } = await withModel(PAGE, [step], [reply]);
  expect(failure?.message).toMatch(why);
  expect(await page.locator('#out').textContent()).toBe('');
});

test('closing a form does not send it', async () => {
  const html = '<form onsubmit="return false"><label>Key <input></label><button>Apply</button><button>Close</button>';
  const { failure } = await withModel(
    html,
    ['When I authorize with "k1"'],
    ['row(/Key/).fill("k1")\nrow(/Close/).click()'],
  );
  expect(failure?.message).toMatch(/"Close" drops it/);
});

test('a second choice in a list may not replace the first', async () => {
  const html = '<label>Guests <select multiple><option>Ann<option>Bob</select></label><button>Invite</button>';
  const lines = ['Ann', 'Bob'].map((name) => `row(/Guests/).selectOption("${name}")`);
  const { failure } = await withModel(
    html,
    ['When I invite Ann and Bob'],
    [`${lines.join('\n')}\nrow(/Invite/).click()`],
  );
  expect(failure?.message).toMatch(/overwrite/);
});

const REJECTING = `<form onsubmit="event.preventDefault(); why.textContent = 'That title is taken'">
  <label>Title <input></label><button>Save</button></form><p id=why class=error></p>`;

test('a plan whose form is turned down fails', async () => {
  const { failure } = await withModel(REJECTING, [STEP], [`${TYPE}\n${SAVE}`, 'DONE']);
  expect(failure?.message).toMatch(/complains: "That title is taken"/);
});

test('a form may be turned down where the next step expects that', async () => {
  const { status } = await withModel(REJECTING, [STEP, 'Then I should see "is taken"'], [`${TYPE}\n${SAVE}`]);
  expect(status).toBe('passed');
});

test.each([
  ['Execute', 'passed'],
  ['Theme', 'failed'],
])('with no form, only the first button after a field sends it: %s', async (button, status) => {
  const html = '<label>Book number <input></label><button>Execute</button><button>Theme</button>';
  const run = await withModel(html, ['When I fetch book 8'], [`row(/Book/).fill("8")\nrow(/${button}/).click()`]);
  expect(run.status).toBe(status);
});

test.each([
  ['When I look up the note "Milk"', undefined],
  ['When I create the note "Milk"', 'That only searches, and the step says "create".'],
])('a search does only for a step that looks: %s', async (step, why) => {
  const html = '<form onsubmit="return false"><label>Note <input></label><button>Search</button></form>';
  const { failure } = await withModel(html, [step], ['row(/Note/).fill("Milk")\nrow(/Search/).click()']);
  expect(failure?.message.replace(/^.*attempts\. /, '')).toBe(why);
});

test.each([
  ['the note has a word of failure', ['When I add a note that says "Milk problem"'], 'Milk problem'],
  ['the next step denies something else', [STEP, 'Then I should not see "Loading"'], 'Milk'],
])('a form that is turned down fails although %s', async (_, steps, note) => {
  const { failure } = await withModel(REJECTING, steps, [`row(/Title/).fill("${note}")\n${SAVE}`, 'DONE']);
  expect(failure?.message).toMatch(/complains/);
});

const OWNED = `<form onsubmit="event.preventDefault()"><label>Title <input></label><label>Owner <input required></label>
  <label>Role <select><option>Guest<option>Admin</select></label><button type=button>Go back</button><button>Save</button></form>`;

test.each([
  [STEP, `${TYPE}\n${SAVE}`, /"Owner" is required/],
  [STEP, `${TYPE}\nrow(/Title/).press("Tab")`, /not been sent/],
  [STEP, `${TYPE}\nrow(/Go back/).click()`, /Go back|not been sent/],
  [
    'When I make this account an Admin',
    'row(/Role/).selectOption("Admin")\nrow(/Go back/).click()',
    /Go back|not been sent/,
  ],
])('a form that was never sent fails: %s, %s', async (step, plan, says) => {
  const { failure } = await withModel(OWNED, [step], [plan, 'DONE']);
  expect(failure?.message).toMatch(says);
});

test('closing a dialog by its nameless icon, once its form is sent, is no stray click', async () => {
  const html = `<div role=dialog id=d><button class=close-modal onclick="d.hidden = true"><svg width=9 height=9></svg></button>
    <form onsubmit="return false"><label>Title <input></label><button>Save</button></form></div>`;
  const { failure } = await withModel(html, [STEP], [`${TYPE}\n${SAVE}\nrow(/close/).click()`]);
  expect(failure).toBeUndefined();
});
