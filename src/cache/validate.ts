import type { Action } from '../actions/action.js';
import type { Segment } from '../actions/locator.js';
import { TARGETS } from '../config/targets.js';

// Written by hand, because an unchanged compile must not wait for a schema library to load.

/** The path of the first thing that is wrong, or undefined. */
type Shape = (value: unknown) => string | undefined;

const where =
  (holds: (value: unknown) => boolean): Shape =>
  (value) =>
    holds(value) ? undefined : '';
const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const text = where((value) => typeof value === 'string');
const number = where((value) => typeof value === 'number');
const boolean = where((value) => typeof value === 'boolean');
const oneOf = (...choices: readonly string[]): Shape => where((value) => choices.includes(value as string));
const optional =
  (shape: Shape): Shape =>
  (value) =>
    value === undefined ? undefined : shape(value);
const lazy =
  (get: () => Shape): Shape =>
  (value) =>
    get()(value);

function listOf(shape: Shape): Shape {
  return (value) => {
    if (!Array.isArray(value)) return '';
    const index = value.findIndex((item) => shape(item) !== undefined);
    return index < 0 ? undefined : `[${index}]${shape(value[index])}`;
  };
}

function object(fields: Record<string, Shape>): Shape {
  const entries = Object.entries(fields);
  return (value) => {
    if (!isObject(value)) return '';
    for (const [key, shape] of entries) {
      const fault = shape(value[key]);
      if (fault !== undefined) return `.${key}${fault}`;
    }
    return undefined;
  };
}

function union(key: string, kinds: Record<string, Record<string, Shape>>, shared: Record<string, Shape> = {}): Shape {
  const shapes = new Map(Object.entries(kinds).map(([kind, fields]) => [kind, object({ ...shared, ...fields })]));
  return (value) => {
    const shape = isObject(value) ? shapes.get(value[key] as string) : undefined;
    return shape ? shape(value) : `.${key}`;
  };
}

const texts = listOf(text);
const part = where((value) => typeof value === 'string' || isObject(value));
const value: Shape = (given) => (typeof given === 'string' ? undefined : listOf(part)(given));
const match = object({ value, mode: text });
const chain: Shape = listOf(lazy(() => segment));
const actions: Shape = listOf(lazy(() => action));
const segment = union('by', {
  role: { role: text, name: optional(match) },
  label: { match },
  placeholder: { match },
  text: { match },
  alt: { match },
  title: { match },
  testId: { id: text },
  css: { selector: text },
  frame: {},
  filter: { hasText: optional(match), has: optional(chain), hasNot: optional(chain) },
  and: { other: chain },
  or: { other: chain },
  nth: { index: number },
} satisfies Record<Segment['by'], object>);

const target = chain;
const claim = object({ is: text, match: optional(match), other: optional(chain) });
const action = union(
  'kind',
  {
    click: { target },
    hover: { target },
    focus: { target },
    scrollTo: { target },
    fill: { target, value },
    type: { target, value },
    press: { target: optional(chain), key: text },
    select: { target, options: listOf(value) },
    setChecked: { target, checked: boolean },
    upload: { target, files: texts },
    drag: { target, to: chain },
    slide: { target, value: number },
    scrollPage: { to: text },
    scrollUntil: { target, until: chain },
    clickUntil: { target, until: chain },
    goto: { url: value },
    history: { move: oneOf('back', 'forward', 'reload') },
    switchTab: {},
    closeTab: {},
    viewport: { width: number, height: number },
    check: { target, claim },
    checkPage: { subject: text, match },
    checkDialog: { match: optional(match) },
    checkDownload: { name: optional(match), content: optional(listOf(match)) },
    checkResponse: { part: object({ of: text }), expected: claim },
    checkQuery: { expected: claim },
    clickPoint: { x: number, y: number },
    image: { path: text },
    checkScreenshot: { path: text },
    request: { method: text, url: value },
    stub: { url: text, status: number },
    query: { connection: text, sql: text, parameters: listOf(value) },
    call: { module: text, name: text },
    settle: {},
    pause: { ms: number },
    remember: { variable: text, source: object({ read: text }) },
    answerDialog: { accept: boolean },
    signIn: { name: text, actions, proof: actions },
  } satisfies Record<Action['kind'], object>,
  { tab: optional(text), ifShown: optional(chain), causes: optional(listOf(object({ event: text }))) },
);

const compiled = { actions, evidence: listOf(where((entry) => entry === null || isObject(entry))) };
const hidden = { hides: optional(texts), echoes: optional(texts) };
const textsByName = where((given) => isObject(given) && texts(Object.values(given)) === undefined);
const wording: Record<string, Shape> = {
  keyword: text,
  text,
  type: text,
  table: optional(listOf(texts)),
  docString: optional(text),
  parts: optional(listOf(lazy(() => object(wording)))),
};
const step = object({
  ...wording,
  ...hidden,
  ...compiled,
  status: oneOf('passed', 'failed', 'skipped'),
  failure: optional(object({ reason: text, message: text })),
  warnings: optional(texts),
  notes: optional(texts),
  uses: optional(textsByName),
  spare: optional(object(compiled)),
});
const scenario = object({
  ...hidden,
  title: text,
  tags: texts,
  language: text,
  status: oneOf('passed', 'failed'),
  unproven: optional(boolean),
  compiledIn: optional(textsByName),
  warnings: optional(texts),
  steps: listOf(step),
});

export const faultInCache = object({
  version: number,
  file: text,
  name: text,
  spec: text,
  target: oneOf(...TARGETS),
  fixtures: optional(text),
  baseUrl: optional(text),
  timeout: optional(number),
  specHash: optional(text),
  scenarios: listOf(scenario),
});
