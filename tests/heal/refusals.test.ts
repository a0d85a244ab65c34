import { beforeAll, expect, test } from 'vitest';
import { serveModel } from '../support/model-server.js';
import { button, compiled, page, type Story } from './app.js';

const DONE = 'Then I should see "Done"';
const SAVE = page(button('Save') + button('Save as draft', 'Done'));
const rows = (...cells: string[][]) =>
  page(`<table>${cells.map((row) => `<tr><td>${row.join('</td><td>')}</td></tr>`).join('')}</table>`);
const list = (...cells: string[][]) =>
  page(`<ul>${cells.map(([key, value]) => `<li><b>${key}</b> <span>${value}</span></li>`).join('')}</ul>`);

const STORIES: Record<string, Story> = {
  'Look-alike': {
    steps: ['When I click "Save"', DONE],
    old: SAVE,
    now: page(button('Save as draft', 'Done')),
    tag: '@model',
  },
  'Other meaning': { steps: ['When I click "Save"', DONE], old: page(button('Save')), now: page(button('Delete')) },
  'Wrong total': {
    steps: ['Then I should see "40.00"'],
    old: page('<p>Total 40.00</p>'),
    now: page('<p>Total 140.00</p>'),
  },
  'Wrong value in a card': {
    steps: ['Then the "Bob" row should contain "Paid"'],
    old: rows(['Al', 'Due'], ['Bob', 'Paid']),
    now: list(['Al', 'Paid'], ['Bob', 'Due']),
  },
  'Row gone': {
    steps: ['When I click "Edit" in the "Bob" row', DONE],
    old: rows(['Al', button('Edit')], ['Bob', button('Edit')]),
    now: rows(['Al', button('Edit')], ['Bob Smith', button('Edit')]),
  },
  'Error shown': { steps: ['Then I should not see "Error"'], old: page(''), now: page('<p>Error</p>') },
  'Expected button renamed': {
    steps: ['Then I should see the "Pay" button'],
    old: page(button('Pay')),
    now: page(button('Buy')),
  },
  'Signed out': {
    steps: ['When I click "Continue"', DONE],
    old: page(button('Continue')),
    now: `<title>App</title><h1>Sign in</h1><input type="password">${button('Continue now')}<output></output>`,
  },
  'Bug after a repair': {
    steps: ['When I click "Send"', DONE],
    old: page(button('Send')),
    now: page(button('Send now', 'Failed')),
  },
  'Two newcomers': {
    steps: ['When I click "Save"', DONE],
    old: page(button('Save')),
    now: page(button('Zig', 'Zagged') + button('Zag')),
    tag: '@model',
  },
  'Nothing to confirm it': {
    steps: ['When I click "Save"', 'Then I should see "Small print"', 'When I click "Close"', DONE],
    old: page(button('Save', 'Saved') + button('Close')),
    now: page(button('Zig', 'Zigged') + button('Close')),
  },
  'Absence by an old name': {
    steps: ['When I click "Log in"', 'Then I should not see "Log in"'],
    old: page('<button onclick="this.remove()">Log in</button>'),
    now: page('<button>Sign in</button>'),
  },
  'Never compiled': { steps: ['When I click "Send"'], old: page(''), now: page(button('Send')), tag: '@red' },
};

let app: Awaited<ReturnType<typeof compiled>>;
let before: Record<string, string>;
let healed: Awaited<ReturnType<typeof app.heal>>;

beforeAll(async () => {
  app = await compiled(STORIES, {
    flags: ['--timeout', '3000'],
    config: { fullyParallel: true, expect: { timeout: 1000 }, use: { actionTimeout: 1500 } },
  });
  before = app.written();
  healed = await app.heal('--no-verify', '--workers', '2');
}, 240_000);

test.each([
  ['Look-alike', 'probable-bug', 'already there'],
  ['Other meaning', 'probable-bug', 'does not mean what "Save" meant'],
  ['Wrong total', 'probable-bug', 'the words of a check are never changed'],
  ['Wrong value in a card', 'probable-bug', 'Paid'],
  ['Row gone', 'probable-bug', '"Bob" is not on the page'],
  ['Error shown', 'probable-bug', 'not.toMatch'],
  ['Expected button renamed', 'probable-bug', 'not true'],
  ['Signed out', 'environment', 'wrong page'],
  ['Bug after a repair', 'probable-bug', '"Done" is not on the page'],
  ['Two newcomers', 'ambiguous', 'does not say which'],
  ['Nothing to confirm it', 'ambiguous', 'no later check'],
  ['Absence by an old name', 'ambiguous', 'would pass whatever happens'],
  ['Never compiled', 'not-compiled', 'did not compile'],
])('%s stays red as %s', (title, verdict, why) => {
  expect(healed.scenario(title)).toMatchObject({ status: 'failed', verdict });
  expect(healed.errorOf(title)).toContain(why);
});

test('nothing is written, and only the repair that was tried was clicked', () => {
  expect(healed.code).not.toBe(0);
  expect(app.written()).toEqual(before);
  expect(app.deeds()).toEqual(['/bug-after-a-repair Failed']);
  expect(healed.scenario('Two newcomers').steps[1]!.candidates).toEqual([
    { description: 'button "Zig"' },
    { description: 'button "Zag"' },
  ]);
});

test('a model is asked only where the evidence is undecided, and only its choice of element counts', async () => {
  const model = await serveModel("await page.getByRole('button', { name: 'Zag' }).dblclick();");
  app.site.requests.length = 0;
  const { scenario, report } = await app.heal(
    '--no-verify',
    '--tags',
    '@model',
    '--model',
    'openai/m',
    '--model-url',
    model.url,
  );
  await model.close();
  expect(report.scenarios.map(({ status }) => status)).toEqual(['failed', 'healed']);
  expect([model.received.length, scenario('Two newcomers').steps[1]!.by]).toEqual([1, 'model']);
  expect(app.deeds()).toEqual(['/two-newcomers Done']);
  expect(app.project.read('generated/app.spec.ts')).toContain("{ name: 'Zag', exact: true }).click()");
});
