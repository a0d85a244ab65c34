import { expect, test } from 'vitest';
import { button, compiled, page, type Story } from '../heal/app.js';
import { cli } from '../support/project.js';

const SPEC = 'generated/app.spec.ts';
const REWORDED: Story = {
  steps: ['When I click "Place order"', 'Then I should see "Done"'],
  old: page(button('Place order')),
  now: page(button('Place my order')),
};

test('a Python spec is printed again from its cache, and one that was edited gets a diff', async () => {
  const app = await compiled({ Reworded: REWORDED }, { flags: ['--target', 'python'] });
  const before = app.written();
  app.project.write({ 'generated/test_app.py': `${before['generated/test_app.py']}# mine\n` });
  const edited = app.written();
  const refused = await app.heal('--no-verify');
  expect([refused.code, app.written()]).toEqual([1, edited]);
  expect(refused.output).toMatch(/^\+ .*name="Place my order"/m);

  app.project.write(before);
  expect((await app.heal('--no-verify')).code).toBe(0);
  expect(app.project.read('generated/test_app.py')).toBe(
    before['generated/test_app.py']!.replace('name="Place order"', 'name="Place my order"'),
  );
  expect((await app.project.genE2e(['compile', 'features', '--check', '--target', 'python'])).code).toBe(0);
});

test('a repair and a hand edit outlive the recompiling of their scenario', async () => {
  const app = await compiled({ Reworded: REWORDED });
  app.project.edit(SPEC, 'async ({ page }) => {', 'async ({ page }) => {\n  // edited by hand');
  expect((await app.heal('--no-verify')).code).toBe(0);
  app.project.edit('features/app.feature', '"Done"', '"Done"\nAnd I should see "Small print"');
  const { code, output } = await app.project.genE2e(['compile', 'features']);
  expect(code, output).toBe(0);
  expect(app.project.read(SPEC)).toMatch(/edited by hand.*name: 'Place my order'.*Small print/s);
});

test('shards heal different specs, and together write what one run writes', async () => {
  const twin = (name: string) =>
    `Feature: ${name}\nScenario: ${name}\nGiven I am on "/reworded"\n${REWORDED.steps.join('\n')}\n`;
  const files = { 'features/b.feature': twin('B'), 'features/c.feature': twin('C') };
  const app = await compiled({ Reworded: REWORDED }, { files });
  const before = app.written();
  await app.heal('--no-verify');
  const whole = app.written();

  const changed: [string, string][] = [];
  for (const shard of ['1/2', '2/2']) {
    app.project.write(before);
    expect((await app.heal('--no-verify', '--shard', shard)).code).toBe(0);
    changed.push(...Object.entries(app.written()).filter(([file, text]) => text !== before[file]));
  }
  expect(changed).toHaveLength(6);
  expect(Object.fromEntries(changed)).toEqual(whole);
});

test('a control with other words is tried only where a later line would notice a wrong one', async () => {
  const greeting = (label: string) =>
    page(
      `<label>${label} <input></label><button onclick="document.querySelector('output').textContent = 'Hello ' + document.querySelector('input').value">Greet</button>`,
    );
  const opener = (label: string) =>
    page(`<button onclick="this.nextSibling.hidden = false">${label}</button><div hidden>${button('Close')}</div>`);
  const counter = (label: string) =>
    page(
      `<button onclick="this.nextSibling.firstElementChild.value = 1">${label}</button><label>Laps <input value="0"></label>`,
    );
  const app = await compiled({
    'Value shown': {
      steps: ['When I type "Ada" into "Nick"', 'And I click "Greet"', 'Then I should see "Hello Ada"'],
      old: greeting('Nick'),
      now: greeting('Handle'),
    },
    'Value not shown': {
      steps: [
        'When I type "Ada" into "Nick"',
        'Then the "Nick" field should have the value "Ada"',
        'When I click "Greet"',
        'Then I should see "Hello"',
      ],
      old: greeting('Nick'),
      now: greeting('Planet'),
    },
    'Next control appears': {
      steps: ['When I click "Peek"', 'And I click "Close"'],
      old: opener('Peek'),
      now: opener('Glance'),
    },
    'State changes': {
      steps: ['When I click "Lap"', 'Then the "Laps" field should have the value "1"'],
      old: counter('Lap'),
      now: counter('Round'),
    },
    'State held already': {
      steps: ['When I click "Lap"', 'Then the "Laps" field should be enabled'],
      old: counter('Lap'),
      now: counter('Round'),
    },
  });
  const { report, output } = await app.heal('--no-verify');
  expect(
    report.scenarios.map(({ verdict }) => verdict),
    output,
  ).toEqual(['repaired', 'ambiguous', 'repaired', 'repaired', 'ambiguous']);
});

test('in a terminal, a person chooses among ambiguous repairs, and only a choice that passes is written', async () => {
  const story = { ...REWORDED, now: page(button('Zig', 'Zagged') + button('Zag')) };
  const { project, written, deeds } = await compiled({ Newcomers: story });
  const before = written();
  async function answering(keys: string) {
    // `script` gives the command a terminal.
    const command = `exec '${process.execPath}' '${cli}' heal --timeout 1500 --no-verify`;
    const heal = project.spawn('script', ['-qec', command, '/dev/null'], { keepsInput: true, env: { NO_COLOR: '1' } });
    await heal.printed('Its number, or Enter for none');
    heal.child.stdin!.write(keys);
    return heal.done;
  }

  const declined = await answering('\r');
  expect(declined.output).toMatch(
    /Which element does .* mean now\?\s+1\. button "Zig"\s+2\. button "Zag"[^]*ambiguous/,
  );
  expect([declined.code, deeds(), written()]).toEqual([1, [], before]);
  const interrupted = await answering('\x03');
  expect([interrupted.code, deeds(), written()], interrupted.output).toEqual([130, [], before]);
  const wrong = await answering('1\r');
  expect([wrong.code, deeds(), written()], wrong.output).toEqual([1, ['/newcomers Zagged'], before]);

  const right = await answering('2\r');
  expect(right).toMatchObject({ code: 0, output: expect.stringContaining('chosen by the user among 2') });
  expect((await project.replay()).tests).toEqual({ Newcomers: 'passed' });
});

test('without the cache, a namesake of the target is not taken for it', async () => {
  const link = button('Save', 'Wrong', 'a');
  const icon = button('<img alt="Save" width="16" height="16">', 'Wrong', 'a');
  const stories = {
    'Other role': {
      steps: ['When I click the "Save" button'],
      old: page(link + button('Save')),
      now: page(link + button('Save changes')),
    },
    'Other place': {
      steps: ['When I click "Save" in the form'],
      old: page(`<form data-testid="editor">${button('Save')}</form>${button('Save', 'Wrong')}`),
      now: page(`${button('Save', 'Wrong')}`),
    },
    Icon: {
      steps: ['When I click "Save"'],
      old: page(icon + button('Save', 'Done', 'a')),
      now: page(icon + button('Keep', 'Done', 'a')),
    },
    Capital: {
      steps: ['When I click "admin"'],
      old: page(button('Admin', 'Wrong') + button('admin')),
      now: page(button('Admin', 'Wrong')),
    },
    'Other tag': { steps: ['When I click "Save"'], old: page(button('Save')), now: page(button('Save', 'Done', 'a')) },
  };
  const { project, heal, deeds } = await compiled(stories);
  project.remove('cache');
  const { report, output } = await heal('--no-verify');
  expect(
    report.scenarios.map(({ verdict }) => verdict),
    output,
  ).toEqual(['ambiguous', 'ambiguous', 'ambiguous', 'ambiguous', 'repaired']);
  expect(deeds()).toEqual(['/other-tag Done']);
});
