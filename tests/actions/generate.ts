import fc from 'fast-check';
import type { Action } from '../../src/actions/action.js';
import type { Chain, Segment } from '../../src/actions/locator.js';
import type { Part, TextMatch, Value } from '../../src/actions/value.js';

const AWKWARD = [...'\'"`\\${}/*>\n\r\t\0\u2028\ud800 aé1😀', '${x}', '*/', '</script>', '"""'];
export const anyText = fc.oneof(
  fc.string({ unit: fc.constantFrom(...AWKWARD), maxLength: 8 }),
  fc.string({ unit: 'binary', maxLength: 6 }),
);
const someText = anyText.filter((text) => text !== '');

const reference = fc.oneof(
  fc.record({ secret: someText }),
  fc.record({ variable: someText }),
  fc.constant({ unique: true as const }),
);
const value: fc.Arbitrary<Value> = fc.oneof(
  anyText,
  fc.tuple<Part[]>(reference),
  fc.tuple<Part[]>(someText, reference, someText),
);
const mode = fc.constantFrom('exact', 'words', 'start', 'end');
const match: fc.Arbitrary<TextMatch> = fc.oneof(
  fc.record({ value, mode }),
  fc.record({ value, mode, ignoreCase: fc.constant(true) }),
);
const is = fc.constant;

const finder: fc.Arbitrary<Segment> = fc.oneof(
  fc.record({ by: is('role'), role: is('button'), name: match }),
  fc.record({ by: fc.constantFrom('label', 'placeholder', 'text', 'alt', 'title'), match }),
  fc.record({ by: is('testId'), id: anyText }),
);
const refinement: fc.Arbitrary<Segment[]> = fc.oneof(
  fc.tuple(finder),
  fc.tuple(fc.record({ by: is('filter'), hasText: match, has: fc.tuple(finder) })),
  fc.tuple(fc.record({ by: fc.constantFrom('and', 'or'), other: fc.tuple(finder) })),
  fc.tuple(fc.record({ by: is('nth'), index: fc.constantFrom(-1, 1, 7) })),
  fc.tuple(is({ by: 'frame' }), finder),
);
export const chain: fc.Arbitrary<Chain> = fc
  .tuple(finder, fc.array(refinement, { maxLength: 2 }))
  .map(([first, rest]) => [first, ...rest.flat()]);

const comparison = fc.constantFrom('=', '<', '>=');
const count = fc.integer({ min: 1, max: 99 });
const claim = fc.oneof(
  fc.record({ is: fc.constantFrom('visible', 'checked', 'enabled', 'editable', 'focused', 'empty') }),
  fc.record({ is: fc.constantFrom('text', 'value', 'option'), match }),
  fc.record({ is: is('attribute'), name: anyText, match }),
  fc.record({ is: is('count'), comparison, count: count.map(String) }),
  fc.record({ is: is('number'), comparison, value, offset: count }),
  fc.record({ is: is('sorted'), order: is('descending') }),
  fc.record({ is: is('before'), other: chain }),
);

export const action = fc
  .oneof(
    fc.record({ kind: fc.constantFrom('click', 'hover', 'focus', 'scrollTo'), target: chain }),
    fc.record({
      kind: is('click'),
      target: chain,
      causes: fc.constantFrom([{ event: 'download' }], [{ event: 'popup', tab: 'page2' }]),
    }),
    fc.record({ kind: is('click'), target: chain, tab: is('page2'), causes: is([{ event: 'close' }]) }),
    fc.record({ kind: is('fill'), target: chain, value, tab: is('page1') }),
    fc.record({ kind: is('press'), target: chain, key: anyText, times: count.map((times) => times + 1) }),
    fc.record({ kind: is('select'), target: chain, options: fc.array(value, { minLength: 1, maxLength: 2 }) }),
    fc.record({ kind: is('setChecked'), target: chain, checked: fc.boolean() }),
    fc.record({ kind: is('upload'), target: chain, files: fc.array(anyText, { minLength: 1, maxLength: 2 }) }),
    fc.record({ kind: is('drag'), target: chain, to: chain }),
    fc.record({ kind: fc.constantFrom('scrollUntil', 'clickUntil'), target: chain, until: chain }),
    fc.record({ kind: is('goto'), url: value }),
    fc.record({ kind: is('checkPage'), subject: fc.constantFrom('path', 'title'), match }),
    fc.record({
      kind: is('remember'),
      variable: anyText,
      source: fc.record({ read: fc.constantFrom('text', 'value', 'count'), target: chain }),
    }),
    fc.record({ kind: is('request'), method: fc.constantFrom('GET', 'OPTIONS'), url: value, body: value }),
    fc.record({
      kind: is('query'),
      driver: is('sqlite'),
      connection: someText,
      sql: anyText,
      parameters: fc.array(value, { maxLength: 2 }),
    }),
    {
      weight: 8,
      arbitrary: fc.record(
        { kind: is('check'), target: chain, claim, negated: is(true) },
        { requiredKeys: ['kind', 'target', 'claim'] },
      ),
    },
  )
  .map((each) => structuredClone(each)) as fc.Arbitrary<Action>;
