import { describe, expect, test } from 'vitest';
import type { Action } from '../../src/actions/action.js';
import type { CachedFeature } from '../../src/cache/format.js';
import { printCache } from '../../src/cache/store.js';
import { compiled, judged, type Run } from './project.js';

/** Per scenario: why it is stale, then `c` for each step from the cache and `-` for each to resolve. */
function verdicts(lines: string, cache: CachedFeature, run?: Run): string {
  const describe = ({ stale = 'same', served }: { stale?: string; served: unknown[] }) =>
    `${stale} ${served.map((step) => (step ? 'c' : '-')).join('')}`;
  return judged(lines, cache, run).judgements.map(describe).join(', ');
}

test.each([
  ['# moved down;;Scenario: S;Given a;When b;|x|;Then c', 'same ccc'],
  ['Scenario: S;Given a;When B;|x|;Then c', 'edited c-c'],
  ['Scenario: S;Given a;When b;|y|;Then c', 'edited c-c'],
  ['Scenario: S;Given a;When b;|x|;Then c;""";""";', 'edited cc-'],
  ['Scenario: S;Given a;Then b;|x|;Then c', 'edited c-c'],
  ['Scenario: S;Given a;And new;When b;|x|;Then c', 'edited c-cc'],
  ['Scenario: S;Given a;Then c', 'edited cc'],
  ['@tag;Scenario: S;Given a;When b;|x|;Then c', 'edited ccc'],
  ['Scenario: T;Given a;When b;|x|;Then d', 'renamed cc-'],
  ['Scenario: T;Given a;When e;Then c;Scenario: S;Given a;When b;|x|;Then c', 'new c--, same ccc'],
])('%s', (lines, expected) => {
  expect(verdicts(lines, compiled('Scenario: S;Given a;When b;|x|;Then c'))).toBe(expected);
});

test('the same scenario gives the same bytes, however it was compiled', () => {
  const lines = 'Scenario: S;Given a;Then c';
  expect(printCache(compiled(`;;${lines}`, {}, compiled('Scenario: S;Given a;Then b')))).toBe(
    printCache(compiled(lines)),
  );
});

test('a failed scenario is stale, and the steps that it did not reach keep their lines', () => {
  const failed = compiled('Scenario: S;* a;* b fails;* c', {}, compiled('Scenario: S;* a;* b;* c'));
  expect(verdicts('Scenario: S;* a;* b fails;* c', failed)).toBe('failed c-c');
  expect(verdicts('Scenario: S;* a;* b;* c', failed)).toBe('edited c-c');
});

test('a step that leans on an edited one is resolved again', () => {
  const actions: Run['actions'] = {
    'type penguins': [{ kind: 'fill', target: [{ by: 'testId', id: 'name' }], value: 'penguins' }],
  };
  const rest = '* type penguins;* it should be red;* I see "it"';
  const cache = compiled(`Scenario: S;* click Name;${rest}`, { actions });
  expect(verdicts(`Scenario: S;* click City;${rest}`, cache)).toBe('edited ---c');
  expect(verdicts(`Scenario: S;* click Name;${rest};* more`, cache)).toBe('edited cccc-');
});

test('so is one that took its frame, its form, its remembered value or its words from an edited one', () => {
  const named = (value: string) => ({ by: 'text', match: { value, mode: 'words' } }) as const;
  const actions: Run['actions'] = {
    'click Save': [{ kind: 'click', target: [named('Billing'), named('Save')] }],
    'my search is shown': [{ kind: 'check', target: [named('lamp')], claim: { is: 'visible' } }],
    'Points went up': [
      { kind: 'check', target: [], claim: { is: 'number', comparison: '>', value: [{ variable: 'start' }] } },
    ],
  };
  const edit = (old: string, now: string, rest: string) =>
    verdicts(`Scenario: S;* ${now};${rest}`, compiled(`Scenario: S;* ${old};${rest}`, { actions }));
  expect(edit('switch to the "A" frame', 'switch to the "B" frame', '* a;* b')).toBe('edited ---');
  expect(edit('click "frame"', 'click "tab"', '* a;* b')).toBe('edited -cc');
  expect(edit('fill Street', 'fill City', '* click Save;* b')).toBe('edited --c');
  expect(edit('search lamp', 'search desk', '* a;* my search is shown')).toBe('edited -c-');
  expect(edit('remember x', 'remember y', '* a;* Points went up')).toBe('edited -c-');
});

test("a click forgets a dialog's answer when the step that gave it changes", () => {
  const click: Action = { kind: 'click', target: [{ by: 'testId', id: 'delete' }] };
  const armed: Action = { ...click, causes: [{ event: 'dialog', accept: true }] };
  const cache = compiled('Scenario: S;* delete;* accept', {
    actions: { delete: [armed], accept: [{ kind: 'answerDialog', accept: true }] },
  });
  const first = (lines: string) => judged(lines, cache).judgements[0]!.served[0]!.actions;
  expect(first('Scenario: S;* delete;* dismiss')).toEqual([click]);
  expect(first('Scenario: S;* delete;* accept;* more')).toEqual([armed]);
});

test('pages, data and the chosen project count only where they are used', () => {
  const lines = 'Scenario: S;* I open the login page;* I type ${city};* I enter my street;* I open the cart page';
  const actions: Run['actions'] = { 'I enter my street': [{ kind: 'fill', target: [], value: 'Elm 1' }] };
  const [pages, data] = [{ login: '/login' }, { city: 'Bern', street: 'Elm 1' }];
  const cache = compiled(lines, { settings: { pages }, data, actions });
  const changed = (settings: Run['settings'], more = {}) =>
    verdicts(lines, cache, { settings: { pages, ...settings }, data: { ...data, ...more } });
  expect(changed({ pages: { ...pages, help: '/help' }, baseUrl: 'http://b.test' }, { zip: '1' })).toBe('same cccc');
  expect(changed({ pages: { login: '/signin' } })).toBe('settings -ccc');
  expect(changed({ pages: { ...pages, cart: '/cart' } })).toBe('settings ccc-');
  expect(changed({}, { city: 'Rome', street: 'Oak 2' })).toBe('settings c--c');
  expect(changed({ project: 'mobile' })).toBe('settings cccc');
});

describe('a literal password', () => {
  const lines = (password: string, field = 'Password') =>
    `Scenario: As ${password};* I type "${password}" into ${field};* go`;

  test.each(['hunter2-x', '12'])('%s is not stored, and its step is known again', (password) => {
    const text = `Scenario: S;* I type "${password}" into Password`;
    const cache = compiled(text);
    expect(printCache(cache)).not.toContain(password);
    expect(verdicts(text, cache, { env: { PASSWORD: password } })).toBe('same c');
    expect(verdicts(text, cache)).toBe('same c');
    expect(judged(text, cache).secrets.adopted()).toEqual({ PASSWORD: password });
  });

  test('is not stored in a title either', () => {
    const cache = compiled(lines('hunter2-x'));
    expect(printCache(cache)).not.toContain('hunter2');
    expect(verdicts(lines('hunter2-x'), cache)).toBe('same cc');
  });

  test.each(['other-one', 'Hunter2-x', 'hunter2-xy', '${OTHER}'])('changed to %s is an edit', (password) => {
    expect(verdicts(lines(password), compiled(lines('hunter2-x')), { env: { PASSWORD: 'hunter2-x' } })).toBe(
      'renamed -c',
    );
  });

  test('hides no other edit where its variable is missing', () => {
    const cache = compiled('Scenario: S;* I enter the password "hunter2-x"');
    expect(verdicts('Scenario: S;* I enter the password "hunter2-x" and the city "Bern"', cache)).toBe('edited -');
    expect(verdicts('Scenario: S;* I enter the password ""', cache)).toBe('edited -');
  });

  test('is not taken for a variable that the step used to read', () => {
    expect(
      verdicts('Scenario: S;* I type "abcdef" into X', compiled('Scenario: S;* I type "${PASSWORD}" into X')),
    ).toBe('edited -');
  });

  test('keeps its name when another is met first in a fresh clone', () => {
    const rows = (...passwords: string[]) =>
      passwords.map((password) => `Scenario: S;* I type "${password}" into Password`).join(';');
    const { secrets } = judged(rows('hunter2-x'), compiled(rows('hunter2-x')));
    expect(secrets.adopt('newcomer', 'PASSWORD')).toBe('PASSWORD_2');
  });
});

test('1,000 scenarios are judged, unchanged or all renamed', () => {
  const lines = (name: string) =>
    Array.from({ length: 1000 }, (_, n) => `Scenario: ${name}${n};* a;* b${n};* c${n}`).join(';');
  const cache = compiled(lines('S'));
  expect(new Set(verdicts(lines('S'), cache).split(', '))).toEqual(new Set(['same ccc']));
  expect(new Set(verdicts(lines('T'), cache).split(', '))).toEqual(new Set(['renamed ccc']));
});
