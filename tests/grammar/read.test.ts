import fs from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { defaultSettings } from '../../src/config/load.js';
import { loadFeatures } from '../../src/features/load.js';
import { languagesFor } from '../../src/resolve/grammar/languages/index.js';
import { Parser, type StepText } from '../../src/resolve/grammar/parser.js';
import { compilePattern, type Pattern } from '../../src/resolve/grammar/pattern.js';
import { readStep } from '../../src/resolve/grammar/read.js';
import { READERS } from '../../src/resolve/grammar/readers.js';
import { notation } from './notation.js';

/** A line may start with a keyword, and end in `[T]` for a table or `[D]` for a doc string. */
function stepOf(line: string): StepText {
  const [, keyword, text = '', attached] = /^(?:(Given|When|Then) )?(.*?)(?: \[([TD])\])?$/s.exec(line)!;
  return {
    text,
    type: keyword === 'Then' ? 'outcome' : 'action',
    ...(attached === 'T' && { table: [['a', 'b']] }),
    ...(attached === 'D' && { docString: 'DOC' }),
  };
}

const read = (line: string, language = 'en') => readStep(stepOf(line), language).map(notation);
const linesOf = (name: string) =>
  fs
    .readFileSync(new URL(`wordings/${name}.txt`, import.meta.url), 'utf8')
    .trim()
    .split(/\r?\n/);
const wordingsOf = (name: string) => linesOf(name).map((line) => line.split(' => ') as [string, string]);
const ENGLISH = ['clicks', 'entries', 'moves', 'claims', 'more'];

describe('the likeliest reading', () => {
  it.each([
    ...ENGLISH.map((name) => [name, 'en']),
    ['spanish', 'es'],
    ['german', 'de'],
    ['spanish', 'en'],
    ['german', 'fr'],
    ['moves', 'de'],
  ])('of each of wordings/%s.txt, in a feature whose language is %s', (name, language) => {
    const actual = wordingsOf(name).map(([step]) => `${step} => ${read(step, language)[0]}`);
    expect(actual).toEqual(linesOf(name));
  });

  it('does not exist for a step that is high-level, hides its data or means more than an intent can hold', () => {
    expect(linesOf('refused').flatMap((step) => read(step).map((reading) => `${step} => ${reading}`))).toEqual([]);
  });

  it('exists for every literal step of the corpus', async () => {
    const features = await loadFeatures(['bench/corpus/apps'], defaultSettings(process.cwd()));
    const steps = features
      .flatMap(({ scenarios }) => scenarios.filter(({ tags }) => !tags.includes('@loose')))
      .flatMap((each) => each.steps);
    expect(steps.length).toBeGreaterThan(300);
    expect(steps.filter((step) => readStep(step, 'en').length === 0)).toEqual([]);
  });
});

describe('ambiguous words', () => {
  it.each([
    ['I click Log in again', 'click <Log in again>', 'click <Log in <again>>'],
    ['I click Save and close', 'click <Save and close>', 'click <Save> ; close'],
    ['I click the first result', 'click <#0 :item>', 'click <first result>'],
    ['I click Copy link', 'click <Copy:link>', 'click <Copy link>'],
    ['I open "Reports"', 'click <"Reports">', 'navigate destination="Reports" verb=go'],
    ['I select "Red"', 'select options="Red"', 'toggle <"Red"> on=true', 'click <"Red">'],
    ['I enter 2 as bookId', 'fill field=<bookId> value=2', 'fill field=<2> value=bookId'],
    ['I click the "Price" header', 'click <"Price":heading>', 'click <"Price":header>'],
    ["I click Bob's Edit button", "click <Bob's Edit:button>", 'click <Edit:button beside <Bob>>'],
  ])('leave the choice to the page: %s', (step, ...readings) => {
    expect(read(step).filter((reading) => readings.includes(reading))).toEqual(readings);
  });

  it.each([
    ['I type "x" into last name', /#-1/],
    ['I click Item 700', /#699|<700/],
    ['I press Delete', /key/],
    ['I press "Log in"', /key/],
    ['Then I check "Minor changes"', /see/],
    ['Then there are 3 rows', /<3:row/],
    ['Then I should not see the Delete button', /<Delete button/],
  ])('are never read in a way that could pass wrongly: %s', (step, wrong) => {
    expect(read(step)).not.toEqual([]);
    expect(read(step).filter((reading) => wrong.test(reading))).toEqual([]);
  });
});

describe('nothing is dropped', () => {
  const wordings = ENGLISH.flatMap(wordingsOf).map(([step]) => step);

  it('keeps every quoted text in every reading', () => {
    const lost = wordings.flatMap((step) => {
      const quoted = /\\|"[^"]* "\w/.test(step) ? [] : [...step.matchAll(/"([^"]+)"/g)].map(([, text]) => text!);
      const readings = read(step).filter((reading) => !reading.includes('key='));
      return readings
        .filter((reading) => !quoted.every((text) => reading.includes(text)))
        .map((reading) => `${step} => ${reading}`);
    });
    expect(lost).toEqual([]);
  });

  it('never reads a step the same once a meaningful word is put into it', () => {
    const plain = wordings.filter(
      (step) => !/\b(not|no|never|neither|only|exactly|cannot|unable)\b|n't|\s\s/.test(step),
    );
    const word = fc.constantFrom('not', 'never', 'unless', 'except', 'without', 'or', '7');
    const property = fc.property(fc.constantFrom(...plain), word, fc.nat(), (step, extra, place) => {
      const words = step.split(' ');
      const at = 1 + (place % (words.length - 1));
      const changed = words.toSpliced(at, 0, extra).join(' ');
      expect(read(changed), changed).not.toContain(read(step)[0]);
    });
    fc.assert(property, { seed: 1, numRuns: 600 });
  });

  it('refuses a table or doc string that the step has no use for', () => {
    expect(read('I click "Save" [T]')).toEqual([]);
    expect(read('I type "x" into Name [D]')).toEqual([]);
  });

  it('returns any text between quotes as it was written', () => {
    const text = fc.string({ unit: 'grapheme' }).filter((each) => !/["”\\]/.test(each));
    const property = fc.property(text, (value) => {
      const [reading] = readStep({ text: `I type "${value}" into "Name"`, type: 'action' }, 'en');
      expect(reading?.intents).toEqual([
        { do: 'fill', field: { label: { text: 'Name', quoted: true } }, value: { text: value, quoted: true } },
      ]);
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  });
});

describe('long and repetitive steps', () => {
  const WORK_PER_WORD = 16_000;

  /** How often a slot was asked for, in all three languages, which stands for time on any machine. */
  function workFor(text: string): number {
    let work = 0;
    const { slot } = Parser.prototype;
    Parser.prototype.slot = function (this: Parser, name, at) {
      work++;
      return slot.call(this, name, at);
    } as typeof slot;
    try {
      expect(readStep({ text, type: 'unknown' }, 'en').length).toBeLessThanOrEqual(8);
    } finally {
      Parser.prototype.slot = slot;
    }
    return work;
  }

  it('take work in proportion to their length', () => {
    const piece = fc.constantFrom(
      'click',
      'A',
      'in',
      'the row',
      'and',
      ',',
      '"x"',
      'of',
      'is',
      'see',
      'select',
      'enter',
      '"',
      "'",
      '(',
      'first',
    );
    const property = fc.property(
      fc.array(piece, { minLength: 1, maxLength: 4 }),
      fc.integer({ min: 1, max: 30 }),
      (pieces, times) => {
        const words = `I click ${`${pieces.join(' ')} `.repeat(times)}`;
        expect(workFor(words)).toBeLessThan(WORK_PER_WORD * words.split(' ').length);
      },
    );
    fc.assert(property, { seed: 1, numRuns: 60 });
  });

  it('are not read at all past a bound', () => {
    expect(workFor(`I click ${'A in '.repeat(500)}`)).toBe(0);
    expect(read(`I type "${'long text '.repeat(350)}" into Name`)).not.toEqual([]);
  });
});

it.each(languagesFor('en').map((language, index) => [index, language] as const))(
  'language %i names only rules and slots that exist',
  (_, language) => {
    const unknownIn = (pattern: Pattern): string[] => {
      if ('parts' in pattern) return pattern.parts.flatMap(unknownIn);
      if (pattern.is === 'rule') return pattern.name in language.rules ? [] : [pattern.name];
      return pattern.is === 'slot' && !(pattern.name in READERS) ? [pattern.name] : [];
    };
    const sources = [language.rules, language.commands, language.claims].flatMap((group) =>
      Object.values(group).flat(),
    );
    expect(sources.map(compilePattern).flatMap(unknownIn)).toEqual([]);
  },
);
