import type { Intent, Thing, Words } from './intent.js';
import { type Meaning, unquoted, valueOf } from './meaning.js';
import { isA, isBare, within } from './things.js';
import { isCapitalized } from './tokens.js';
import { isVague, looksLikeData } from './words.js';

const ENTER: Intent = { do: 'press', key: 'Enter' };
const NOTHING: Words = { text: '', quoted: true };

function fieldCalled(label: string): Thing {
  return { label: unquoted(label), noun: 'field' };
}

/** "enters city in the City field" names the data without giving it. */
function hidesData(field: Thing | undefined, value: Words): boolean {
  return (
    !looksLikeData(value) && (field?.label?.text.toLowerCase().split(' ').includes(value.text.toLowerCase()) ?? false)
  );
}

function fill(target: Thing | undefined, value: Words, append?: true): Intent[] {
  if (hidesData(target, value) || isA(target, 'button', 'link', 'page')) return [];
  // "the title" and "the message" are what the field is called.
  if (!target?.label && isA(target, 'title', 'message', 'text', 'heading')) return [];
  const field: Thing | undefined = target && isRegion(target) ? { scope: { relation: 'in', thing: target } } : target;
  return [{ do: 'fill', ...(field && { field }), value, ...(append && { append }) }];
}

function isRegion(thing: Thing | undefined): boolean {
  return isA(thing, 'dialog', 'form', 'row', 'frame') || (isA(thing, 'column', 'cell') && thing?.scope !== undefined);
}

/** The commands that put a value into a control. */
export const ENTRIES = {
  /** `as=field` skipped a word before the value, so the field must be named after it. */
  fill: (captures, parser) => {
    if (captures.as === 'field' && (isRegion(captures.thing) || isA(captures.thing, 'section'))) return [];
    const value = valueOf(captures, parser);
    return value ? [fill(captures.thing && within(captures.thing, captures.scope), value)] : [];
  },
  /** `I type "x" followed by Enter` */
  fillAndPress: ({ thing, datum, key }) => {
    const typing = datum ? fill(thing, datum) : [];
    return key && typing.length > 0 ? [[...typing, { do: 'press', key }]] : [];
  },
  slide: ({ thing, datum: value }) => (value && /^-?[\d.]+$/.test(value.text) ? [fill(thing, value)] : []),
  change: ({ thing, old, value }) =>
    thing && old && value
      ? [
          [
            { claim: 'has', thing, how: 'is', text: old, negated: false },
            { do: 'fill', field: thing, value },
          ],
        ]
      : [],
  fillPairs: ({ pairs = [], scope }) => {
    const fills = pairs.flatMap(({ field, value }) => fill(within(field, scope), value));
    return pairs.length > 1 && fills.length === pairs.length ? [fills] : [];
  },
  append: (captures, parser) => {
    const value = valueOf(captures, parser);
    return value ? [fill(captures.thing, value, true)] : [];
  },
  /** `as=field` is for verbs that have other uses: the noun must be there. */
  clear: ({ things = [], as }) => {
    if (things.some((thing) => isA(thing, 'checkbox')))
      return [things.map((thing) => ({ do: 'toggle', thing, on: false }))];
    const fields = things.every(
      (thing) => isA(thing, 'field', 'textarea') || (as !== 'field' && !isA(thing, 'form', 'list', 'table')),
    );
    return fields && things.every(({ label, nounText }) => label ?? !/s$/.test(nounText ?? ''))
      ? [things.flatMap((thing) => fill(thing, NOTHING))]
      : [];
  },
  fillTable: ({ scope, thing }, { step }) => {
    const region =
      thing && (thing.label ?? thing.position ?? thing.scope) !== undefined
        ? { relation: 'in' as const, thing }
        : scope;
    return step.table ? [[{ do: 'fillTable', ...(region && { scope: region }) }]] : [];
  },
  replace: ({ old, value }) => (old && value ? [[{ do: 'replace', old, value }]] : []),

  select: ({ values, quoted, label, value = quoted ?? label, thing, scope }, { language }) => {
    const options = values ?? (value ? [value] : []);
    const control = thing ? within(thing, scope) : scope && { scope };
    // A list may well offer "Name" or "Email".
    const isOption = (words: Words): boolean =>
      !isVague(words, language) || (isCapitalized(words.text) && !words.text.includes(' '));
    if (options.some((option) => hidesData(thing, option) || !isOption(option))) return [];
    return [[{ do: 'select', options, ...(control && { control }) }]];
  },
  /** "select X", where X may be an option, a checkbox, a row or anything else to click. */
  pick: ({ thing, things = [] }, { language }) => {
    const all = thing ? [thing] : things;
    if ((!thing && all.length < 2) || all.some(({ label }) => label && isVague(label, language))) return [];
    const ticks = all.map((each): Intent => ({ do: 'toggle', thing: each, on: true }));
    const clicks = all.map((each): Intent => ({ do: 'click', thing: each }));
    if (all.every((each) => isA(each, 'checkbox', 'radio', 'switch'))) return [ticks];
    if (all.every((each) => isA(each, 'row', 'item'))) return [ticks, clicks];
    // Words alone are read as `select`, which also covers boxes and radios.
    return all.every(isBare) || all.every(({ label, noun }) => label && !noun) ? [ticks, clicks] : [clicks];
  },

  search: ({ value, thing }, { language }) => {
    const boxes = language.labels.search.map(fieldCalled);
    const inRegion = (region: Thing): Thing[] => boxes.map((box) => within(box, { relation: 'in', thing: region }));
    const isPlace = isA(thing, 'dialog', 'sidebar', 'banner', 'section', 'navigation', 'form');
    const fields = thing ? (isPlace ? [...inRegion(thing), thing] : [thing]) : boxes;
    return value ? fields.map((field) => [{ do: 'fill', field, value }, ENTER]) : [];
  },
  filter: ({ datum, value = datum, thing }, { language }) => {
    // In "by label", the noun is what the filter is called.
    if (!value || (thing && !thing.label)) return [];
    const choose: Intent = { do: 'select', options: [value], control: thing ?? { noun: 'dropdown' } };
    const click: Intent = {
      do: 'click',
      thing: { label: value, ...(thing && { scope: { relation: 'under', thing } }) },
    };
    const fields = thing ? [thing] : language.labels.filter.map(fieldCalled);
    return [[choose], [click], ...fields.map((field): Intent[] => [{ do: 'fill', field, value }, ENTER])];
  },
  sort: ({ label }) =>
    label ? [[{ do: 'click', thing: { label, noun: 'header' } }], [{ do: 'select', options: [label] }]] : [],
  /** `<old>` is the user and `<value>` the password. `as=done` says that it succeeds, so the form must then be gone. */
  logIn: ({ old: user, value: password, as }, { language: { labels } }) => {
    if (!user || !password) return [];
    const field = fieldCalled(labels.password[0] ?? '');
    const proof: Intent[] = as === 'done' ? [{ claim: 'see', thing: field, negated: true }] : [];
    return labels.user.map((label) => [
      { do: 'fill', field: fieldCalled(label), value: user },
      { do: 'fill', field, value: password },
      { do: 'submit' },
      ...proof,
    ]);
  },
} satisfies Record<string, Meaning>;
