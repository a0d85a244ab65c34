// A grammar for llama.cpp, which keeps a small model to lines that could be right. It cannot say SURE.
import type { PageNode } from '../../page/node.js';
import type { Intent } from '../grammar/intent.js';
import { isUsable } from '../rules/match/candidates.js';
import type { Brief } from './brief.js';
import type { Entry } from './offer/entries.js';
import type { Offer } from './offer/offer.js';
import type { Situation } from './prompt.js';
import { shared, termsOf, wordingOf } from './terms.js';

type Operation = keyof ReturnType<typeof linesOf>;

const OPERATIONS: Partial<Record<string, Operation[]>> = {
  navigate: ['goto', 'click'],
  history: ['history'],
  click: ['click', 'otherClick', 'check'],
  hover: ['hover'],
  fill: ['fill', 'select', 'check'],
  fillTable: ['fill', 'select', 'check'],
  replace: ['fill'],
  select: ['select', 'check', 'click'],
  toggle: ['check', 'uncheck'],
  press: ['press'],
  submit: ['click', 'enter'],
  upload: ['upload'],
  see: ['text', 'absent'],
  has: ['text', 'absent', 'value'],
  table: ['text'],
  state: ['state'],
  chosen: ['value'],
  count: ['count'],
  page: ['page'],
  onPage: ['page', 'visible'],
};

const literal = (text: string): string => JSON.stringify(text).replace(/\\[bf]/g, ' ');
const oneOf = (options: readonly string[]): string | undefined =>
  options.length > 0 ? `(${[...new Set(options)].join(' | ')})` : undefined;
const strings = (texts: readonly string[]): string | undefined =>
  oneOf(texts.map((text) => literal(JSON.stringify(text))));
const words = (...texts: string[]): string | undefined => oneOf(texts.map(literal));
/** Undefined when any part has no choices. */
const sequence = (...parts: (string | undefined)[]): string | undefined =>
  parts.includes(undefined) ? undefined : parts.join(' ');

/** `tried` are the nodes of refused lines: at temperature 0 the model would only choose them again. */
export function grammarFor(offer: Offer, situation: Situation, tried: ReadonlySet<PageNode>, mayEnd: boolean): string {
  const { brief, context } = situation;
  const isLiteral = brief.intents.length > 0 && context.rulesFailure === undefined;
  const lines = linesOf(offer, situation, tried);
  const operations = operationsFor(situation, isLiteral);
  const choices = operations.flatMap((operation) => lines[operation] ?? []);
  if (isLiteral || brief.kind === 'check') return `root ::= ${oneOf(choices) ?? '"CANNOT"'}`;
  return `root ::= ${[...choices.map((line) => `${line} "\\nMORE"`), mayEnd ? '"DONE"' : '"CANNOT"'].join(' | ')}`;
}

function operationsFor({ brief }: Situation, isLiteral: boolean): Operation[] {
  const verbOf = (intent: Intent): string => ('do' in intent ? intent.do : intent.claim);
  const isClick = (intent: Intent): boolean => verbOf(intent) === 'click';
  const known = isLiteral ? brief.intents.flatMap((intent) => OPERATIONS[verbOf(intent)] ?? (['click'] as const)) : [];
  // "I set X to Y" also reads as a choice, which may be a click.
  if (known.includes('fill')) return known.filter((operation) => operation !== 'click' || brief.intents.some(isClick));
  if (known.length > 0) return brief.kind === 'check' ? [...known, 'visible'] : known;
  return brief.kind === 'check' ? ['visible', 'text', 'absent', 'page'] : ['click', 'fill', 'select', 'check', 'enter'];
}

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- its keys define Operation
function linesOf({ entries }: Offer, situation: Situation, tried: ReadonlySet<PageNode>) {
  const numbered = entries
    .map((entry, index) => ({ ...entry, row: `row(${index + 1})` }))
    .filter(({ node }) => !tried.has(node) && !node.blocked);
  const rows = (test: (node: PageNode) => boolean): string | undefined =>
    words(
      ...likeliest(
        numbered.filter(({ node }) => test(node)),
        situation.brief,
      ).map(({ row }) => row),
    );
  const usable = (test: (node: PageNode) => boolean): string | undefined =>
    rows((node) => test(node) && isUsable(node) && !node.state.disabled);
  const call = (target: string | undefined, method: string, argument: string | undefined = '""'): string | undefined =>
    sequence(target, literal(`.${method}(`), argument, '")"');
  const expect = (target: string | undefined): string | undefined => sequence('"expect("', target, '")"');
  const { brief } = situation;
  const value = strings(valuesOf(situation)) ?? '"\\"\\""';
  const any = rows(() => true);
  const fields = (test: (node: PageNode) => boolean = () => true): string | undefined =>
    usable((node) => node.use === 'type' && test(node));
  const byText = call('"page"', 'getByText', value);
  const byRole = sequence(
    '"page.getByRole("',
    strings(['row', 'listitem', 'link', 'button']),
    `(", { name: " ${value} " }")?`,
    '")"',
  );
  const keys = brief.intents.flatMap((intent) => ('key' in intent ? intent.key : []));
  const selects = numbered.flatMap(({ node, row }) => {
    const labels = strings(node.options?.slice(0, 40).map(({ label }) => situation.context.mask(label)) ?? []);
    return labels ? (call(literal(row), 'selectOption', labels) ?? []) : [];
  });
  const isSpokenOf = (node: PageNode): boolean => shared(termsOf(wordingOf(node)), brief.terms).length > 0;
  // Left to choose among all links, a small model wanders off.
  const mayClick = (node: PageNode): boolean =>
    node.use === 'click'
      ? !['link', 'heading'].includes(node.role) || isSpokenOf(node) || brief.places.length > 0
      : brief.intents.length > 0 && node.use !== 'type';
  const not = '(".not")?';
  return {
    click: call(usable(mayClick), 'click'),
    otherClick: /double/i.test(brief.text) ? call(any, 'dblclick') : undefined,
    hover: call(any, 'hover'),
    fill: call(
      fields((node) => situation.done.length === 0 || !node.state.focused || !node.value),
      'fill',
      strings(typedBy(situation)) ?? value,
    ),
    select: oneOf(selects),
    check: call(
      usable((node) => node.use === 'toggle'),
      'check',
    ),
    uncheck: call(
      usable((node) => node.use === 'toggle'),
      'uncheck',
    ),
    enter: call(
      fields((node) => node.state.focused === true),
      'press',
      strings(['Enter']),
    ),
    press: call('"page.keyboard"', 'press', strings(keys) ?? strings(['Enter'])),
    upload: call(
      rows((node) => node.use === 'upload'),
      'setInputFiles',
      value,
    ),
    goto: call('"page"', 'goto', value),
    history: words('page.reload()', 'page.goBack()', 'page.goForward()'),
    visible: brief.phrases.length > 0 ? undefined : call(expect(any), 'toBeVisible'),
    text: oneOf(
      [
        call(expect(any), 'toContainText', value),
        call(expect(byText), 'toBeVisible'),
        brief.phrases.length > 0 ? undefined : call(expect(any), 'toBeVisible'),
      ].flatMap((line) => line ?? []),
    ),
    absent: oneOf(
      [call(expect(byText), 'not.toBeVisible'), call(expect(any), 'not.toContainText', value)].flatMap(
        (line) => line ?? [],
      ),
    ),
    value: call(expect(rows((node) => node.value !== undefined)), 'toHaveValue', value),
    state: sequence(
      expect(rows((node) => node.use !== undefined)),
      not,
      words('.toBeChecked()', '.toBeEnabled()', '.toBeDisabled()', '.toBeEmpty()'),
    ),
    count: call(expect(oneOf([byText, byRole].flatMap((line) => line ?? []))), 'toHaveCount', '[0-9]{1,4}'),
    page: sequence('"expect(page)"', not, words('.toHaveURL(', '.toHaveTitle('), value, '")"'),
  };
}

/** For a literal step, the rows that have its words, if any do. A small model tends to take the first row. */
function likeliest<T extends Entry>(entries: T[], { intents, terms, places }: Brief): T[] {
  if (intents.length === 0 || places.length > 0) return entries;
  const scores = entries.map(
    ({ node, context, holder }) => shared(termsOf(`${wordingOf(node)} ${context} ${holder?.name ?? ''}`), terms).length,
  );
  const best = Math.max(...scores);
  return entries.filter((_, index) => scores[index]! >= best / 2);
}

/** What the step says to type, failing that its values that have not been used yet. */
function typedBy(situation: Situation): string[] {
  const { brief, context, done } = situation;
  const given = brief.intents.flatMap((intent) => ('do' in intent && intent.do === 'fill' ? intent.value.text : []));
  if (given.length > 0 && context.step.docString === undefined) return given.map(context.mask);
  return valuesOf(situation).filter((value) => !done.some((move) => move.endsWith(JSON.stringify(value))));
}

/** The step's own values: what it quotes, its table, its names and numbers, and test data. */
function valuesOf({ brief, context }: Situation): string[] {
  const { step, data, mask } = context;
  const read = brief.intents
    .flatMap((intent) => Object.values(intent).flat())
    .flatMap((part) => (part && typeof part === 'object' && 'quoted' in part ? part.text : []));
  const unquoted = brief.phrases.reduce((text, phrase) => text.replace(phrase, ''), mask(step.text));
  const loose = [
    ...(unquoted.slice(1).match(/\d[\d.,]*\d|\d|\p{Lu}\p{L}+( \p{Lu}\p{L}+)*|(?<= as )\w+/gu) ?? []),
    ...Object.keys(data)
      .slice(0, 20)
      .map((name) => `\${${name}}`),
  ];
  const cells = (step.table?.flat() ?? []).map(mask);
  return [
    ...brief.phrases,
    ...read.map(mask),
    ...cells,
    ...(step.docString === undefined ? [] : ['${docString}']),
    ...(brief.intents.length > 0 ? [] : loose),
  ];
}
