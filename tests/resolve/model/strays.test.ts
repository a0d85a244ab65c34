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

test('a grammar offers no stray action, no refused line, and no end before the job is done', async () => {
  const replies = ['row(/Owner/).fill("Bob")', `${TYPE}\nMORE`, `${SAVE}\nMORE`, 'DONE'];
  const { status, requests } = await withModel(PAGE, [STEP], replies);
  const grammars = requests.map(({ shape }) => shape?.grammar ?? '');
  expect(status).toBe('passed');
  expect(grammars.join()).not.toMatch(/Theme|Guide|Public|Bob/);
  expect(grammars.map((grammar) => grammar.includes('Owner')).slice(0, 2)).toEqual([true, false]);
  expect(grammars.map((grammar) => grammar.includes('"DONE"'))).toEqual([false, false, false, true]);
});
