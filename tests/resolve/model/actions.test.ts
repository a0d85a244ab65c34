import { describe, expect, test } from 'vitest';
import { RECORDER, withModel } from './scripted.js';

const INVOICE = `<h1>Invoice 7</h1><button class="c1">Archive</button><button>Help</button><button>Delete</button>${RECORDER}`;
const ARCHIVE = 'When I put the invoice away in the archive';
const LINE = "await page.getByRole('button', { name: 'Archive' }).click();";
const FORM = `<form onsubmit="event.preventDefault(); out.textContent = [n.value, s.value, k.value].join()">
  <label>Name <input id=n></label><label>SKU <input id=s></label>
  <label>Status <select id=k><option>Live<option>Draft</select></label><button>Save</button></form><p id=out></p>`;

describe('a reply', () => {
  test.each([
    LINE,
    `Here it is:\n\`\`\`ts\n${LINE}\n\`\`\`\nGood luck!`,
    'row(/Archive/).click()',
    "page\n  .locator('.c1')\n  .click()",
  ])('of one line completes the step, with a proper locator: %s', async (reply) => {
    const { last, code, requests, clicked } = await withModel(INVOICE, [ARCHIVE], [reply]);
    expect(last).toMatchObject({ status: 'passed', by: 'model', warnings: [] });
    expect(code).toMatch(/^await page.getByRole\(.button., { name: .Archive./);
    expect([requests.length, await clicked()]).toEqual([1, ['Archive']]);
  });

  test.each([
    ['prose', 'You should click the Archive button.', /Not a line of Playwright/],
    ['nothing', '', /empty/],
    [
      'an invented locator',
      "page.getByRole('button', { name: 'Store' }).click()",
      /matches nothing.*The page has.*button "Archive"/,
    ],
    ['several matches', "page.getByRole('button').first().click()", /matches 3 elements.*"Help"/],
    ['a row that is not there', 'row(99).click()', /no row 99/],
    ['a script', `${LINE}\npage.evaluate('document.title = 1')`, /evaluate\(\) is not allowed/],
    ['a sleep', 'page.waitForTimeout(1000)', /not allowed/],
    ['an unrelated action', 'row(/Help/).click()', /speaks of button "Archive"/],
    ['a drastic one on the way', 'row(/Delete/).click()\nMORE', /does not ask for button "Delete"/],
    ['"done" for nothing', 'DONE', /Nothing was done/],
  ])('of %s is not run, and the model is told why', async (_, reply, why) => {
    const { status, requests, clicked } = await withModel(INVOICE, [ARCHIVE], [reply, LINE]);
    expect(requests[1]!.user).toMatch(why);
    expect([status, await clicked()]).toEqual(['passed', ['Archive']]);
  });

  test('gets three attempts', async () => {
    const { failure, requests, clicked } = await withModel(
      INVOICE,
      ['When I refund the invoice'],
      ['row(/Help/).click()'],
    );
    expect(failure?.message).toMatch(/3 attempts.*shares no word/);
    expect([requests.length, await clicked()]).toEqual([3, []]);
  });

  test('may overrule a doubt only after hearing it, and the user is warned', async () => {
    const { last, requests } = await withModel(
      INVOICE,
      ['When I put the invoice away'],
      ['row(/Archive/).click()\nSURE'],
    );
    expect(requests).toHaveLength(2);
    expect(last).toMatchObject({ status: 'passed', warnings: [expect.stringMatching(/overruled/)] });
  });

  test('that it cannot be done is a failure with its reason', async () => {
    const { failure, requests } = await withModel(
      INVOICE,
      ['When I refund the invoice'],
      ['CANNOT there is no refund here'],
    );
    expect(failure).toMatchObject({ reason: 'not-found', message: expect.stringContaining('there is no refund here') });
    expect(requests).toHaveLength(1);
  });
});

describe('a plan', () => {
  const ADD = 'When I add a draft product called "Tray" with SKU "K-2"';

  test('goes on while the model says so, and sees what it has done', async () => {
    const replies = [
      'row(/Name/).fill("Tray")\nrow(/SKU/).fill("K-2")\nMORE',
      'row(/Status/).selectOption("Draft") // MORE',
      'row(/Save/).click()\nMORE',
      'DONE',
    ];
    const { last, requests, replay } = await withModel(FORM, [ADD], replies);
    expect(last).toMatchObject({ status: 'passed', notes: [expect.stringContaining('click button "Save"')] });
    expect(requests.map(({ purpose }) => purpose)).toEqual(Array(4).fill('plan'));
    expect(requests[1]!.user).toContain('Already done for it: fill textbox "Name" "Tray"');
    expect(await (await replay()).locator('#out').textContent()).toBe('Tray,K-2,Draft');
  });

  test.each([
    ['drops a value', 'row(/Name/).fill("Tray")\nrow(/Save/).click()', /No action uses the step's "K-2"/],
    [
      'swaps two values',
      'row(/Name/).fill("K-2")\nrow(/SKU/).fill("Tray")\nrow(/Save/).click()',
      /gives that value for textbox "SKU"/,
    ],
    [
      'sends nothing',
      'row(/Name/).fill("Tray")\nrow(/SKU/).fill("K-2")\nrow(/Status/).selectOption("Draft")',
      /not been sent/,
    ],
    ['types over a value', 'row(/Name/).fill("Tray")\nrow(/Name/).fill("Draft")', /would overwrite/],
    [
      'skips a part',
      'row(/Name/).fill("Tray")\nrow(/SKU/).fill("K-2")\nrow(/Save/).click()',
      /speaks of combobox "Status"/,
    ],
  ])('that %s is stopped before it submits', async (_, reply, why) => {
    const { failure, page, requests } = await withModel(FORM, [ADD], [reply, 'CANNOT']);
    expect(requests[1]!.user).toMatch(why);
    expect([failure?.reason, await page.locator('#out').textContent()]).toEqual(['not-found', '']);
  });

  test('does not do two things with one click', async () => {
    const { failure, clicked } = await withModel(INVOICE, ['When I expand the part below and click archive'], [LINE]);
    expect([failure?.message, await clicked()]).toEqual([expect.stringMatching(/no way/), []]);
  });

  test('that goes round in circles is stopped', async () => {
    const { failure, clicked } = await withModel(INVOICE, [ARCHIVE], [`${LINE}\nMORE`]);
    expect(failure?.message).toMatch(/circles/);
    expect(await clicked()).toEqual(['Archive']);
  });

  test.each([
    ['that it expects', [ARCHIVE], 'MORE', 2],
    ['that it did not expect', [ARCHIVE], '', 2],
    ['unless the next step does', [ARCHIVE, 'And I accept the dialog'], '', 1],
  ])('answers a native dialog %s', async (_, steps, more, calls) => {
    const page = `<button onclick="if (confirm('Really?')) this.outerHTML = '<p>Gone</p>'">Archive</button>`;
    const { status, requests, replay } = await withModel(page, steps, [`${LINE}\n${more}`, 'STEP I accept the dialog']);
    expect(requests.map(({ user }) => user.includes('"Really?"'))).toEqual([false, true].slice(0, calls));
    expect([status, await (await replay()).locator('p').textContent()]).toEqual(['passed', 'Gone']);
  });

  test("may use the team's steps, and no other words", async () => {
    const files = {
      'steps/seed.mjs': `export async function seed({ page }, count) { await page.setContent('<p>' + count + ' orders</p>'); }
        seed.step = { expression: 'I seed {int} orders', description: 'Creates orders' };`,
    };
    const replies = ['STEP I send a DELETE request to "/orders"', 'STEP I seed 3 orders'];
    const { failure, requests, page } = await withModel(INVOICE, ['Given the shop got 3 orders today'], replies, {
      files,
      settings: { steps: ['steps'] },
    });
    expect(requests[1]!.user).toMatch(/I seed {int} orders \(Creates orders\).*none of the team's steps/s);
    expect(failure).toBeUndefined();
    expect(await page.locator('p').textContent()).toBe('3 orders');
  });

  test("acts on the step's own record, found by its text or its place", async () => {
    const page = `<ul>${['Lamp', 'Chair'].map((name) => `<li><b>${name}</b> <button id=${name}>Buy</button>`).join('')}</ul>${RECORDER}`;
    const steps = ['When I treat myself and buy a chair', 'When I treat myself and buy the first thing on offer'];
    const { code, clicked } = await withModel(page, steps, [
      'row(/Buy.*Lamp/).click()',
      "page.locator('#Chair').click()",
      'row(/Buy/).click()',
    ]);
    expect(await clicked()).toEqual(['Chair', 'Lamp']);
    expect(code.split('\n').at(-1)).toMatch(/\.first\(\)/);
  });
});

describe('a literal step', () => {
  test.each(['"Save"', 'the Save button'])(
    'that names a missing %s gets no look-alike, however sure the model is',
    async (name) => {
      const { failure, clicked } = await withModel(
        `<button>Save as draft</button>${RECORDER}`,
        [`When I click ${name}`],
        ['row(/Save/).click()\nSURE'],
      );
      expect([failure?.reason, await clicked()]).toEqual(['not-found', []]);
    },
  );

  test('that is ambiguous is not left to the model', async () => {
    const page = ['Billing', 'Shipping']
      .map((name) => `<fieldset><legend>${name}</legend><label>City <input></label></fieldset>`)
      .join('');
    const { failure, requests } = await withModel(page, ['When I type "Bern" into City'], ['row(/City/).fill("Bern")']);
    expect([failure?.reason, requests.length]).toEqual(['ambiguous', 0]);
  });

  test('sent to the model passes only with the right element and value', async () => {
    const steps = ['When I type "K-2" into "SKU"', 'And I click "Save"', 'Then I should see "K-2"'];
    const replies = [
      'row(/Name/).fill("K-2")',
      'row(/SKU/).fill("K-3")',
      'row(/SKU/).fill("K-2")',
      'row(/Save/).click()',
      'expect(row(/Save/)).toBeVisible()',
      'expect(page.getByText("K-2")).toBeVisible()',
    ];
    const { results, requests, page } = await withModel(FORM, steps, replies, { settings: { resolver: 'model' } });
    expect(results.map(({ status, by }) => `${status} ${by}`)).toEqual(Array(3).fill('passed model'));
    expect([requests.length, await page.locator('#out').textContent()]).toEqual([6, ',K-2,Live']);
  });
});
