import { expect, test } from 'vitest';
import { refusalOf } from '../support/folder.js';
import { load, stepsIn } from './load.js';

const PHRASES = `# Shared steps
@sign-in
I log in as {user}:
  I type "{user}" into Name
  I type "\${PASSWORD}" into Password

I log in as a guest
  - I click Guest

I search for "{words}" in {section}
  I type {words} into Search
  I open {section}

I am ready
  I log in as ann
  I click Start
`;
const logIn = (user: string) => `I type ${user} into Name; I type "\${PASSWORD}" into Password`;
const scenario = (...steps: string[]) => `Feature: F\nScenario: S\n${steps.map((step) => `* ${step}\n`).join('')}`;

test.each([
  ['I log in as "ann"', logIn('"ann"')],
  ['the user logs in as Ann Lee.', logIn('"Ann Lee"')],
  ['The shopkeeper logs in as “ann”', logIn('"ann"')],
  ['Bob logs in as "${USER}"', logIn('"${USER}"')],
  [`log in as 'say "hi"'`, logIn(`'say "hi"'`)],
  ['I log in as a guest', 'I click Guest'],
  ['she searches for "lamps and rugs" in Home', 'I type "lamps and rugs" into Search; I open Home'],
  ['they are ready', `${logIn('"ann"')}; I click Start`],
  ['I log in as ann and click Save', undefined],
  ['I cannot log in as ann', undefined],
  ['Nobody logs in as ann', undefined],
  ['I log in as "ann" twice', undefined],
])('expands %s', async (text, parts) => {
  const steps = await stepsIn({ 'f/g/a.feature': scenario(text), 'f/team.phrases': PHRASES });
  expect(steps).toEqual([[`* ${text}${parts ? ` [${parts}]` : ''}`]]);
});

test('a sign-in is marked, and its parts know their own lines', async () => {
  const [feature] = await load({
    'a.feature': scenario('I log in as ann', 'I log in as a guest'),
    'a.phrases': PHRASES,
  });
  const [signIn, guest] = feature!.scenarios[0]!.steps;
  expect(signIn).toMatchObject({ signsIn: true, line: 3, parts: [{ file: 'a.phrases', line: 4 }, { line: 5 }] });
  expect(guest!.signsIn).toBeUndefined();
});

test.each(['I include "parts/b.txt"', 'I run the steps in "f\\parts\\b.txt"', 'command=embed file=parts/b.txt'])(
  '%s',
  async (text) => {
    const files = {
      'f/a.feature': scenario(text, 'I include "Tax"'),
      'f/parts/b.txt': 'one\nI include "c.yml"',
      'f/parts/c.yml': '- two',
    };
    expect(await stepsIn(files)).toEqual([[`* ${text} [one; two]`, '* I include "Tax"']]);
  },
);

const chain = (length: number, times: number) =>
  Array.from({ length }, (_, n) => `I do level${n}\n${`  I do level${n + 1}\n`.repeat(times)}`).join('');

test.each([
  [
    'I go',
    'I go\n  I stay\nI stay\n  I go',
    'a.phrases:4: These steps never end: a.phrases:1 → a.phrases:3 → a.phrases:1',
  ],
  ['I include "a.feature"', '', 'a.feature:3: These steps never end: a.feature → a.feature'],
  ['I include "none.txt"', '', 'a.feature:3: There is no file "none.txt"'],
  ['I do level0', chain(17, 1), 'limit of 16 phrases and includes'],
  ['I do level0', chain(15, 9), 'limit of 1,000 steps'],
  ['I go home', 'I go {where}\n  a {where}\nI {verb} home\n  b {verb}', 'a.feature:3: Two phrases fit this step'],
  ['I go\n| a |', 'I go\n  a', 'a.feature:3: A phrase takes no table'],
  ['a', 'I go\nI stay\n  a', 'a.phrases:1: This phrase has no steps'],
  ['a', 'I go to {place}\n  I open {plcae}', 'a.phrases:1: No step of this phrase uses {place}'],
  ['a', '  I go', 'a.phrases:1: This step has no phrase above it'],
  ['a', '@smoke\nI go\n  a', 'a.phrases:1: The only tag is @sign-in'],
])('refuses %j with %#', async (text, phrases, message) => {
  expect(await refusalOf(() => load({ 'a.feature': scenario(text), 'a.phrases': phrases }))).toContain(message);
});
