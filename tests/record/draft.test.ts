import { describe, expect, test } from 'vitest';
import { defaultSettings } from '../../src/config/load.js';
import { Chat } from '../../src/record/chat.js';
import { completionsOf } from '../../src/record/complete.js';
import { Draft } from '../../src/record/draft.js';
import { readInstruction, withKeyword } from '../../src/record/instruction.js';
import { folderWith, refusalOf } from '../support/folder.js';

const draftOf = (file: string, text?: string) => Draft.of(text, file, defaultSettings(folderWith()));

async function typed(draft: Draft, words: string, title?: string) {
  const step = readInstruction(words, draft.feature.file, draft.language);
  const previous = title === undefined ? draft.ownSteps.at(-1) : undefined;
  return draft.withStep(draft.hasKeywords ? withKeyword(step, previous, draft.language) : step, title);
}

const AWKWARD = [
  'I should see "Total: 5 # of 6"',
  'I fill in the form with:\n| a \\| b | # c |\n| d | |',
  'I fill in Notes with:\n"""\n# one\n\n  | two\n"""',
  "await page.getByRole('button', { name: 'Save' }).click();",
  "command=wait-for-text text='a: b'",
  '"Saved" should be visible',
];

describe.each(['a.feature', 'a.feature.md', 'a.yml', 'a.txt'])('in %s', (file) => {
  test('any step reads back as it was typed, and leaves as it came', async () => {
    let draft = await typed(await draftOf(file), 'I go to "/"', 'First');
    for (const words of AWKWARD) {
      const { text, table, docString } = readInstruction(words, file, 'en');
      const next = await typed(draft, words);
      const step = next.last!.steps.at(-1)!;
      expect([step.text, step.table, step.docString]).toEqual([text, table, docString]);
      expect((await next.withoutLastStep()).text).toBe(draft.text);
      draft = next;
    }
  });

  test('a second scenario follows the first', async () => {
    const first = await typed(await draftOf(file), 'I go to "/"', 'First');
    const second = typed(first, 'I go to "/b"', 'Second: more');
    if (file === 'a.txt') return expect(await refusalOf(() => second)).toContain('A plain list holds one scenario.');
    const third = await typed(await second, 'I go to "/c"', 'Third');
    expect([third.titleToBegin('Third'), third.titleToBegin('Fourth')]).toEqual([undefined, 'Fourth']);
    expect(await refusalOf(() => third.titleToBegin('First'))).toContain('already');
    expect(third.feature.scenarios.map(({ title }) => title)).toEqual(['First', 'Second: more', 'Third']);
  });
});

test("a feature's remarks, background, outline, layout and language are kept", async () => {
  const head = `# language: de\n@shop\nFunktionalität: Kasse\n\tGrundlage:\n\t\tAngenommen ich bin auf "/"\n
\tSzenariogrundriss: Suche <was>\n\t\tDann sehe ich "<was>"\n\t\tBeispiele:\n\t\t\t| was |\n\t\t\t| Tee |\n`;
  const outlined = await draftOf('a.feature', head);
  expect(outlined.endsInOutline).toBe(true);
  expect((await outlined.current('Neu')).steps.map(({ text }) => text)).toEqual(['ich bin auf "/"']);

  const plain = `${head}\n\tSzenario: Kaufen\n\t\t# Warum\n\t\tWenn ich auf "Kaufen" klicke\n`;
  const draft = await typed(await draftOf('a.feature', `${plain}\n# Ende\n`), 'ich sehe "Danke"');
  expect(draft.text).toBe(`${plain}\t\tDann ich sehe "Danke"\n\n# Ende\n`);
  expect(draft.ownSteps).toHaveLength(2);
});

test('keywords follow what a step does', async () => {
  let draft = await typed(await draftOf('log-in.feature'), 'I go to "/"', 'One');
  for (const words of [
    'click Save',
    'Given I click "Should"',
    'I click Add',
    'I click Go',
    'I see "Done"',
    'the response status should be 200',
  ]) {
    draft = await typed(draft, words);
  }
  expect(draft.feature.name).toBe('Log in');
  expect(draft.ownSteps.map(({ keyword }) => keyword).join('')).toBe('Given When Given When And Then And ');
});

test('YAML keeps its remarks, and is only laid out afresh when it has none', async () => {
  const remarked = await draftOf('a.yml', '# Why\nsteps:\n- I click Save # twice?\ntags: [smoke]\n');
  expect((await typed(remarked, 'I see "Done"')).text).toBe(
    '# Why\nsteps:\n- I click Save # twice?\n- I see "Done"\ntags: [smoke]\n',
  );
  expect(await refusalOf(() => typed(remarked, 'I click Add', 'Other'))).toContain('Make the change in an editor.');
  const flowing = await typed(await draftOf('a.yml', 'steps: [I click Save]\n'), 'I click Add');
  expect(flowing.ownSteps.map(({ text }) => text)).toEqual(['I click Save', 'I click Add']);
});

test('a file cannot include itself', async () => {
  const root = folderWith({ 'a.txt': 'I go to "/"\n' });
  const draft = await Draft.of('I go to "/"\n', 'a.txt', defaultSettings(root));
  expect(await refusalOf(() => typed(draft, 'command=embed file=a.txt'))).toContain('These steps never end');
});

test('Tab completes commands, and labels in or out of quotes', () => {
  const complete = (line: string) =>
    completionsOf(line, ['/save', '/savechat', '/undo'], ['Add to cart', 'Address', 'Cart']);
  expect(complete('/sa')).toEqual([['/save', '/savechat'], '/sa']);
  expect(complete('I click "Ad')).toEqual([['Add to cart"', 'Address"'], 'Ad']);
  expect(complete('I click Add t')).toEqual([['Add to cart'], 'Add t']);
  expect(complete('I type "x" into addr')).toEqual([['Address'], 'addr']);
  expect(complete('I click Zebra')[0]).toEqual([]);
});

test('a history that is damaged, or from a later version, is refused', async () => {
  const chat = new Chat(folderWith({ 'cut.json': '{"version":1,"entr', 'new.json': '{"version":2}' }), String);
  expect(await refusalOf(() => chat.load('cut.json'))).toContain('is not a history');
  expect(await refusalOf(() => chat.load('new.json'))).toContain('newer gen-e2e');
  expect(chat.entries).toEqual([]);
});
