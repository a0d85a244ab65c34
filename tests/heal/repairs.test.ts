import { beforeAll, expect, test } from 'vitest';
import { serve } from '../support/site.js';
import { button, compiled, page, type Story } from './app.js';

const SPEC = 'generated/app.spec.ts';
const PASSWORD = 'Opal-Harbour-7712';
const DONE = 'Then I should see "Done"';
const table = (...rows: string[][]) =>
  `<table><tr><th>Name</th><th>State</th><th></th></tr>${rows.map((cells) => `<tr><td>${cells.join('</td><td>')}</td></tr>`).join('')}</table>`;
const cards = (...rows: string[][]) =>
  `<div>${rows.map(([name, ...rest]) => `<div class="box"><h3>${name}</h3><div>${rest.join('</div><div>')}</div></div>`).join('')}</div>`;
const people = (label: string, tag?: string) =>
  ['Bob Smith', 'Bob', 'Eve'].map((name) => [
    name,
    name === 'Bob' ? 'Away' : 'Here',
    button(label, `Edited ${name}.`, tag),
  ]);
const later = (ms: number, html: string) =>
  `<div id="late"></div><template>${html}</template><script>setTimeout(() => late.append(document.querySelector('template').content), ${ms})</script>`;
const shadow = (label: string) =>
  `<div id="host"></div><script>host.attachShadow({ mode: 'open' }).innerHTML = '<label>${label} <input name="card"></label>'</script>`;

let app: Awaited<ReturnType<typeof compiled>>;
let first: Awaited<ReturnType<typeof app.heal>>;
let before: string;
let deeds: string[];

beforeAll(async () => {
  const other = await serve({ '/old': shadow('Card number'), '/now': shadow('Card no.') });
  const framed = (version: string) =>
    page(`<iframe title="Payment" srcdoc="<iframe title='Card' src='${other.url}/${version}'></iframe>"></iframe>`);
  const stories: Record<string, Story> = {
    'Several breaks': {
      steps: [
        'When I click "Add"',
        'And I fill in "Email" with "a@b.c"',
        'And I type "${PASSWORD}" into "Password"',
        'And I click "Place order"',
        DONE,
      ],
      old: page(
        `${button('Add', 'Added')}<label>Email <input></label><label>Password <input type="password"></label>${button('Place order')}`,
      ),
      now: page(
        `${button('Add', 'Added')}<label>Email address <input></label><label>Passphrase <input type="password"></label><p>${PASSWORD}</p>${button('Place my order', 'Done', 'a')}`,
      ),
    },
    'Unrelated words': {
      steps: ['When I click "Save"', DONE, 'And I should see the "Logout" button'],
      old: page(`${button('Save')}${button('Save as draft', 'Drafted')}<button>Logout</button>`),
      now: page(
        `${button('Make it so')}${button('Save as draft', 'Drafted')}<button aria-label="Remove authorization">Logout</button>`,
      ),
    },
    'Table to cards': {
      steps: [
        'When I click "Edit" in the "Bob" row',
        'Then I should see "Edited Bob."',
        'And the "Bob" row should contain "Away"',
      ],
      old: page(table(...people('Edit'))),
      now: page(cards(...people('Change', 'a').reverse())),
    },
    'Nested frames': {
      steps: ['When I type "4242" into "Card number"', 'Then the "Card number" field should have the value "4242"'],
      old: framed('old'),
      now: framed('now'),
    },
    'New test id': {
      steps: ['When I select "Red" from "Colour"', 'Then "Red" should be selected in the "Colour" dropdown'],
      old: page('<label>Colour <select data-testid="colour"><option>Blue<option>Red</select></label>'),
      now: page('<label>Colour <select data-testid="paint"><option>Blue<option>Red</select></label>'),
    },
    Position: {
      steps: ['When I click the second "Open" button', 'Then I should see "Two"'],
      old: page(`<p>${button('Open', 'One')}</p><p>${button('Open', 'Two')}</p>`),
      now: page(`<p>${button('Open now', 'One')}</p><p>${button('Open now', 'Two')}</p>`),
    },
    'Late and renamed': {
      steps: ['When I click "Send"', DONE],
      old: page(button('Send')),
      now: page(later(1000, button('Send now'))),
    },
    'Only slow': {
      steps: ['When I click "Send"', DONE],
      old: page(button('Send')),
      now: page(`<span>${button('Send now', 'Wrong')}</span>${later(2500, button('Send'))}`),
    },
  };
  app = await compiled(stories, { env: { PASSWORD } });
  app.project.edit(
    SPEC,
    "test('Several breaks', async ({ page }) => {",
    "test('Several breaks', async ({ page }) => {\n  const  mine = 1; // edited by hand\n  expect(mine).toBe(1);",
  );
  before = app.project.read(SPEC);
  first = await app.heal('--no-verify', '--summary', 'summary.md');
  deeds = app.deeds();
  return other.close;
}, 240_000);

test('one pass repairs every break, and a slow page is not one', () => {
  const { 'Only slow': slow, ...others } = Object.fromEntries(
    first.report.scenarios.map(({ title, status }) => [title, status]),
  );
  expect(slow).toBe('passed');
  expect(Object.values(others), first.output).toEqual(Array(7).fill('healed'));
  expect(first.scenario('Several breaks').steps.map(({ status }) => status)).toEqual([
    'passed',
    'passed',
    'healed',
    'healed',
    'healed',
    'passed',
  ]);
  expect([first.code, first.report.model.calls]).toEqual([0, 0]);
});

test('no action happens twice, and none on another element', () => {
  expect(deeds).toEqual([
    '/several-breaks Added',
    '/several-breaks Done',
    '/unrelated-words Done',
    '/table-to-cards Edited Bob.',
    '/position Two',
    '/late-and-renamed Done',
    '/only-slow Done',
  ]);
});

test('only locators change', () => {
  const withoutLocators = (spec: string) =>
    spec
      .split('// Helpers')[0]!
      .replace(/await (expect\(\s*)?page\s*\.(getBy|locator)[^;]*?\.(click|fill|selectOption|to[A-Z]\w+)\(/g, '$3(');
  expect(app.project.read(SPEC)).not.toBe(before);
  expect(withoutLocators(app.project.read(SPEC))).toBe(withoutLocators(before));
});

test('the diff, its evidence and a new wording are shown, with no secret', () => {
  const summary = app.project.read('summary.md');
  for (const text of [first.output, summary]) {
    expect(text).toMatch(/^\+ +await page.getByRole\('link', \{ name: 'Place my order'/m);
    expect(text).toContain('the only newcomer where the target stood');
    expect(text).toContain('And I click "Place my order"');
  }
  expect(JSON.stringify([first, summary, app.written()])).not.toContain(PASSWORD);
});

test('the healed spec replays, and neither a second heal nor a compile changes it', async () => {
  const healed = app.written();
  const second = await app.heal();
  expect(second.report.scenarios.map(({ status }) => status)).toEqual(Array(8).fill('passed'));
  const env = { PASSWORD };
  expect((await app.project.genE2e(['compile', 'features', '--check'], { env })).code).toBe(0);
  expect((await app.project.genE2e(['compile', 'features'], { env })).code).toBe(0);
  expect(app.written()).toEqual(healed);
});
