import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { Resolver } from '../../src/resolve/stage.js';
import { valueOf } from '../../src/steps/values.js';
import { runSteps } from '../support/live.js';

const LOGIN = `<label>User <input id="user"></label><label>Password <input type="password" id="word"></label>
  <label>Door code <input type="password"></label><p>12 items</p>
  <button onclick="out.innerHTML = '<a href=/?p=' + encodeURIComponent(word.value) + '>Hello ' + word.value + user.value + '</a>'">Go</button><p id="out"></p>`;

describe('values in a step', () => {
  const names = {
    variables: ['total'],
    data: { 'admin.password': '${ADMIN}', email: 'a${unique}@b.c', total: 'unused' },
  };

  it('reads a variable, the unique value, test data, else a secret', () => {
    expect(valueOf('${total} ${email}', names)).toEqual([{ variable: 'total' }, ' a', { unique: true }, '@b.c']);
    expect(valueOf('${admin.password}${TOKEN}', names)).toEqual([{ secret: 'ADMIN' }, { secret: 'TOKEN' }]);
    expect(() => valueOf('${no.such}', names)).toThrow('${no.such}');
  });

  it('gives any escaped text back as it is', () => {
    const text = fc.string({ unit: fc.constantFrom('$', '{', '}', '${', 'a', ' ', '\n') });
    fc.assert(
      fc.property(text, (each) => valueOf(each.replaceAll('${', '\\${'), names) === each),
      { seed: 1 },
    );
  });
});

describe.concurrent('secrets', () => {
  it('turns a literal in a password field into a read, whatever the field is called', async () => {
    const table = [
      ['User', 'ann'],
      ['Door code', 'open-sesame-9'],
    ];
    const steps = ['I type "s3cret word" into "Password"', { text: 'I fill in the following:', table }, 'I click "Go"'];
    const run = await runSteps(LOGIN, steps, { title: 'Enter with open-sesame-9' });
    expect(run.failure).toBeUndefined();
    expect(run.secrets.adopted()).toEqual({ PASSWORD: 's3cret word', PASSWORD_2: 'open-sesame-9' });
    expect(run.results[0]!.step.text).toBe('I type "${PASSWORD}" into "Password"');
    expect(JSON.stringify(run.scenario)).not.toMatch(/s3cret|sesame/);
    expect(await (await run.replay()).inputValue('#word')).toBe('s3cret word');
  });

  it('masks a password whose step fails or is skipped, also under a mistyped label', async () => {
    const steps = [
      'I type "first-9" into "Dor cod"',
      'I type "second-9" into "Pasword"',
      'I enter third-9 as password',
    ];
    const run = await runSteps(LOGIN, steps);
    expect(run.status).toBe('failed');
    expect(JSON.stringify(run.scenario)).not.toMatch(/first-9|second-9|third-9/);
  });

  it('masks a short one only where it is entered', async () => {
    const steps = ['I type "12" into "Door code"', 'I should see "12 items"', 'I type "12" into "User"'];
    const run = await runSteps(LOGIN, steps);
    expect(run.results.map(({ step }) => step.text)).toEqual([
      'I type "${PASSWORD}" into "Door code"',
      ...steps.slice(1),
    ]);
    expect(run.code).toContain('12');
    await run.replay();
  });

  it('keeps a short one in a plain field out of what a model is shown', async () => {
    let values: unknown[] = [];
    const resolver: Resolver = async (_, stage) => void (values = (await stage.look()).nodes.map(({ value }) => value));
    await runSteps(
      '<label>Pin <input></label><input value="12">',
      ['I type "${PIN}" into "Pin"', { text: 'I look', resolver }],
      { env: { PIN: '12' } },
    );
    expect(values.filter(Boolean)).toEqual(['12']);
  });

  it('tells a password from the same word as a user name', async () => {
    const run = await runSteps(LOGIN, ['I click "Missing"', 'I log in as "admin" with the password "admin"']);
    expect(run.results[1]!.step.text).toBe('I log in as "admin" with the password "${PASSWORD}"');
  });

  it('reads an echoed secret or unique value in locators, and keeps both out of evidence', async () => {
    const resolver: Resolver = async (_, stage) => {
      const link = (await stage.look()).nodes.find(({ role }) => role === 'link')!;
      await stage.perform(
        { kind: 'hover', target: [{ by: 'role', role: 'link', name: { value: link.text, mode: 'exact' } }] },
        link,
      );
    };
    const steps = [
      'I type "${WORD}" into "Password"',
      'I type "${unique}" into "User"',
      'I click "Go"',
      { text: 'I consider the greeting', resolver },
    ];
    const run = await runSteps(LOGIN, steps, { env: { WORD: 'tiger/lily' } });
    expect(run.results[3]!.actions).toMatchObject([
      { target: [{ name: { value: ['Hello ', { secret: 'WORD' }, { unique: true }] } }] },
    ]);
    expect(JSON.stringify(run.scenario)).not.toMatch(new RegExp(`tiger|${await run.page.inputValue('#user')}`));
    await run.replay();
  });

  it('reads a secret that a step spells out where it is no password', async () => {
    const run = await runSteps({ '/': 'Hello' }, ['I go to "/?key=Okapi-552"'], {
      files: { '.env': 'API_TOKEN=Okapi-552' },
    });
    expect(run.code).toContain("env('API_TOKEN')");
    expect(JSON.stringify(run.results)).not.toContain('Okapi');
  });

  it('names a secret that is not set', async () => {
    const run = await runSteps(LOGIN, ['I type "${UNSET}" into "Password"']);
    expect(run.failure).toMatchObject({ reason: 'environment', message: expect.stringContaining('UNSET') });
  });
});
