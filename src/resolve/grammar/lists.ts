import type { Intent, Thing } from './intent.js';
import { claim, type Meaning, unquoted } from './meaning.js';
import type { Captures } from './slots.js';
import { isA, within } from './things.js';

/** The quoted texts of a list, each in the list that the step names. */
function textsOf({ things = [], other, scope }: Captures): Thing[] {
  const region = other && !isA(other, 'page') ? { relation: 'in' as const, thing: other } : scope;
  return things.every(({ label }) => label?.quoted) ? things.map((thing) => within(thing, region)) : [];
}

function asRecord(thing: Thing | undefined): Thing | undefined {
  if (isA(thing, 'row', 'item')) return thing;
  return thing?.label?.quoted && !thing.noun ? { ...thing, noun: 'row' } : undefined;
}

/** The claims about all the members of a list or table. */
export const LIST_CLAIMS = {
  /** `as=none` is "no row contains". "Not every row" and "every row does not" are left unread. */
  every: ({ group: thing = { noun: 'row' }, column, value: text, how, as, not, scope }) => {
    if (!text || not || (thing.noun && !isA(thing, 'row', 'item')) || thing.label?.quoted) return [];
    const fields = {
      thing: within(thing, scope),
      ...(column && { column }),
      how: how === 'is' ? how : 'contains',
      text,
    } as const;
    return [[{ claim: 'every', ...fields, negated: as === 'none' }]];
  },
  /** `only "A" and "B" are listed` */
  only: (captures) => {
    const things = textsOf(captures);
    const [first] = things;
    if (!first || captures.not) return [];
    const records: Thing = within({ noun: isA(first.scope?.thing, 'table') ? 'row' : 'item' }, first.scope);
    const count = claim({ claim: 'count', thing: records, comparison: '=', count: things.length }, {});
    return [[...things.map((thing) => claim({ claim: 'see', thing }, {})), count]];
  },
  /** `the list shows "A", "B" and "C" in that order` */
  inOrder: (captures) => {
    const things = captures.not ? [] : textsOf(captures);
    return [
      things
        .slice(1)
        .map((other, index): Intent => claim({ claim: 'before', thing: things[index] as Thing, other }, {})),
    ];
  },
  /** `"Cake" is tagged "recipe"` */
  tagged: (captures) => {
    const [row, text] = [asRecord(captures.thing), captures.quoted];
    const thing = row && within({ label: unquoted('tag'), noun: 'column' }, { relation: 'in', thing: row });
    return thing && text ? [[claim({ claim: 'has', thing, how: 'is', text }, captures)]] : [];
  },
  /** `"Ann" is listed as "Admin"` */
  listedAs: (captures) => {
    const [thing, text] = [asRecord(captures.thing), captures.quoted];
    return thing && text ? [[claim({ claim: 'has', thing, how: captures.how ?? 'is', text }, captures)]] : [];
  },
  /** `a row with Name "Bob" and Role "Admin"` */
  rowWith: ({ pairs = [], other, not }) => {
    const [key, ...others] = pairs.flatMap(({ field, value }) => (field.label ? { column: field.label, value } : []));
    if (!key || not || others.length === 0 || others.length < pairs.length - 1) return [];
    const row = within(
      { noun: 'row', column: key.column, label: key.value },
      other && { relation: 'in', thing: other },
    );
    const cell = (label: Thing['label']): Thing => ({ label, noun: 'column', scope: { relation: 'in', thing: row } });
    return [
      others.map(({ column, value }) => claim({ claim: 'has', thing: cell(column), how: 'is', text: value }, {})),
    ];
  },
} satisfies Record<string, Meaning>;
