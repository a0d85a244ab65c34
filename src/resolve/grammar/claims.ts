import type { Intent, Thing, Words } from './intent.js';
import { CONTROL_CLAIMS } from './controls.js';
import { LIST_CLAIMS } from './lists.js';
import { claim, countOf, destinationOf, type Meaning, unquoted, valueOf } from './meaning.js';
import type { Parser } from './parser.js';
import type { Captures } from './slots.js';
import { asTickable, CONTROLS, isA, isBare, isDelimited, within } from './things.js';
import { isCapitalized, keyOf } from './tokens.js';
import { hasWord, isVague, nounNamed } from './words.js';

/** The things that a claim is about. Unquoted words with "and" between them are one text, not a list. */
function subjectsOf({ group, thing = group, things, either, scope, not, opposite }: Captures): Thing[] {
  // "Not A or B" is about both. "A or B" is about neither for certain.
  if (either && (either.length < 2 || Boolean(not) === Boolean(opposite))) return [];
  const all = things ?? either ?? (thing ? [thing] : []);
  return all.length > 1 && !all.every(isDelimited) ? [] : all.map((each) => within(each, scope));
}

/** Words that describe a thing, and are not its text, are absent from every page. */
function describes({ label, noun }: Thing, { language }: Parser, absent: boolean): boolean {
  if (!label || label.quoted) return false;
  if (!absent)
    return /^\p{Ll}/u.test(label.text) && hasWord(unquoted(label.text.split(' ')[0] ?? ''), language, 'meaningful');
  // The noun closes the label of "the Add to cart button", unless it may be two: "the Edit or Delete button".
  const isNamed = isA({ noun }, 'button', 'link', 'checkbox') && isCapitalized(label.text);
  if (isNamed && !label.text.includes(',') && !hasWord(label, language, 'dangling')) return false;
  const words = label.text.split(' ');
  const inner = unquoted(words.slice(0, -1).join(' '));
  if (isVague(label, language) || hasWord(label, language, 'meaningful') || hasWord(inner, language, 'links'))
    return true;
  if (noun && CONTROLS.has(noun)) return false;
  // "the deleted item", "the spinner", "the Login Form"
  const endsInNoun = !noun && nounNamed(keyOf(words.at(-1) ?? ''), language) !== undefined;
  return endsInNoun || label.text.includes(',') || !/[\p{Lu}\p{Lo}\d]/u.test(label.text);
}

function see(thing: Thing, captures: Captures, parser: Parser): Intent | undefined {
  const { scope, ...own } = thing;
  if (captures.loose && !isDelimited(thing)) return undefined;
  if (describes(thing, parser, Boolean(captures.not) !== Boolean(captures.opposite))) return undefined;
  if (isA(thing, 'page'))
    return thing.label && !scope ? claim({ claim: 'onPage', destination: thing.label }, captures) : undefined;
  if (thing.label && isBare(own) && scope?.relation === 'in' && isA(scope.thing, 'field', 'textarea')) {
    return claim({ claim: 'has', thing: scope.thing, how: 'contains', text: thing.label }, captures);
  }
  return claim({ claim: 'see', thing }, captures);
}

function all(intents: (Intent | undefined)[]): Intent[][] {
  return intents.every((intent) => intent !== undefined) ? [intents] : [];
}

function textsOf(captures: Captures, parser: Parser): Words[] {
  const text = valueOf(captures, parser);
  const texts = captures.values ?? (text ? [text] : []);
  return texts.length > 1 && !texts.every(({ quoted }) => quoted) ? [] : texts;
}

function page(subject: 'url' | 'title'): Meaning {
  return (captures, parser) => {
    const how = captures.how === undefined || captures.how === 'value' ? 'is' : captures.how;
    return [textsOf(captures, parser).map((text) => claim({ claim: 'page', subject, how, text }, captures))];
  };
}

/** What each kind of claim pattern means. A language lists its wordings under these names. */
export const CLAIMS = {
  ...CONTROL_CLAIMS,
  ...LIST_CLAIMS,
  see: (captures, parser) => all(subjectsOf(captures).map((thing) => see(thing, captures, parser))),
  /** The text stands apart from its noun: `a message is shown saying "Saved"`, `I see the total as "5"`. */
  seeText: (captures, parser) => {
    const { thing, quoted: text } = captures;
    if (!thing || !text) return [];
    if (!thing.label && thing.noun) return all([see({ ...thing, label: text }, captures, parser)]);
    return [[claim({ claim: 'has', thing, how: captures.named ? 'contains' : 'is', text }, captures)]];
  },
  /** `"A" but not "B"` */
  seeButNot: (captures, parser) => {
    const { thing, other, not } = captures;
    return thing && other && !not ? all([see(thing, {}, parser), see(other, { not: 'yes' }, parser)]) : [];
  },
  /** "is visible and enabled" */
  seeInState: (captures, parser) => {
    const { thing, state, not } = captures;
    return thing && state && !not
      ? all([see(thing, {}, parser), claim({ claim: 'state', thing, state }, captures)])
      : [];
  },
  /** `"Bob" is listed first` */
  placed: (captures) => {
    const { quoted: text, position = countOf(captures), noun, scope } = captures;
    if (!text || position === undefined) return [];
    const nouns = noun ? [noun.noun] : (['row', 'item'] as const);
    return nouns.map((each) => [
      claim({ claim: 'has', thing: within({ noun: each, position }, scope), how: 'is', text }, captures),
    ]);
  },
  /** `the "Kettle" row has Status "Draft"` */
  hasCell: (captures) => {
    const { thing, column: label, quoted: text } = captures;
    const row: Thing | undefined =
      thing?.label?.quoted && !thing.noun && !captures.how ? { ...thing, noun: 'row' } : thing;
    if (!row || !label || !text || !isA(row, 'row', 'item')) return [];
    return [
      [
        claim(
          {
            claim: 'has',
            thing: within({ label, noun: 'column' }, { relation: 'in', thing: row }),
            how: captures.how ?? 'is',
            text,
          },
          captures,
        ),
      ],
    ];
  },
  seeDocString: (captures, parser) => {
    const label = valueOf({}, parser);
    return label ? all([see(within({ label }, captures.scope), captures, parser)]) : [];
  },
  /** "The dialog has a Save button": `<things>` are inside `<other>`. With `{named}`, they may be quoted texts. */
  holds: (captures, parser) => {
    const { other } = captures;
    const things = subjectsOf(captures);
    if (
      !other ||
      isA(other, 'page') ||
      !(captures.named ? things.every(isDelimited) : things.every(({ noun }) => noun)) ||
      things.some((thing) => isA(thing, 'text'))
    )
      return [];
    return all(things.map((thing) => see(within(thing, { relation: 'in', thing: other }), captures, parser)));
  },
  has: (captures, parser) => {
    const { thing, how = 'contains', scope } = captures;
    if (!thing || (isA(thing, 'page') && !thing.label) || describes(thing, parser, false)) return [];
    const texts = textsOf(captures, parser);
    // In "the total is wrong" and "has no discount", a lower-case word is far likelier to be a quality than a text.
    const isQuality = ({ text, quoted }: Words): boolean => !quoted && /^\p{Ll}[\p{L} ]*$/u.test(text);
    if ((captures.not || how !== 'contains') && texts.some(isQuality)) return [];
    return [texts.map((text) => claim({ claim: 'has', thing: within(thing, scope), how, text }, captures))];
  },
  /** The attribute is `as` or `<name>`. */
  attribute: (captures) => {
    const { thing, value: text } = captures;
    const name = captures.as ?? captures.name?.text;
    return thing && text && name && /^[\w:-]+$/.test(name)
      ? [[claim({ claim: 'attribute', thing, name, text }, captures)]]
      : [];
  },
  state: (captures, parser) => {
    const { state } = captures;
    // "All checkboxes" is not the one called "Select all".
    return state && !subjectsOf(captures).some((thing) => describes(thing, parser, false))
      ? [
          subjectsOf(captures).map((thing) =>
            claim({ claim: 'state', thing: state === 'checked' ? asTickable(thing) : thing, state }, captures),
          ),
        ]
      : [];
  },
  chosen: (captures) => {
    const { thing: control, label, value = label, values = value ? [value] : [] } = captures;
    return control ? [values.map((option) => claim({ claim: 'chosen', option, control }, captures))] : [];
  },
  /** Counts `<group>`, inside `<other>` if there is one. `as=times` counts how often a text appears. */
  count: (captures, parser) => {
    const { group, other, scope, comparison = '=' } = captures;
    const count = countOf(captures);
    if (!group || count === undefined || !Number.isInteger(count)) return [];
    if (
      describes(
        group,
        parser,
        count === 0 || comparison.startsWith('<') || comparison === '!=' || Boolean(captures.not),
      )
    )
      return [];
    // In "2 items left" the number is part of a text.
    const uncounted = !group.noun && group.label?.quoted === false && captures.as !== 'times' && count !== 1;
    if (uncounted && parser.language.singulars(group.label?.text ?? '').length === 0) return [];
    const region =
      other && !(isA(other, 'page') && !other.label) ? { relation: 'in' as const, thing: other } : undefined;
    return [[claim({ claim: 'count', thing: within(within(group, region), scope), comparison, count }, captures)]];
  },
  url: page('url'),
  title: page('title'),
  onPage: (captures, { language }) => {
    const destination = destinationOf(captures);
    return destination && !hasWord(destination, language, 'meaningful')
      ? [[claim({ claim: 'onPage', destination }, captures)]]
      : [];
  },
  /** `as` is the order. */
  sorted: (captures, { language }) => {
    const { group: thing, label: by, as } = captures;
    if (by && hasWord(by, language, 'meaningful', 'links')) return [];
    const order = as === 'descending' ? as : 'ascending';
    return [[claim({ claim: 'sorted', ...(thing && { thing }), ...(by && { by }), order }, captures)]];
  },
  /** `as=after` turns it round. */
  before: (captures) => {
    const { thing, other, as } = captures;
    if (!thing || !other) return [];
    const first = thing.scope ? thing : within(thing, other.scope);
    return [
      [
        claim(
          { claim: 'before', ...(as === 'after' ? { thing: other, other: first } : { thing: first, other }) },
          captures,
        ),
      ],
    ];
  },
  table: (captures, { step }) => {
    const thing = captures.thing ?? captures.scope?.thing;
    const region = thing && !(isA(thing, 'page') && !thing.label) && { thing };
    return step.table
      ? [
          [
            claim(
              {
                claim: 'table',
                ...region,
                ...(captures.exactly && { exactly: true }),
                ...(captures.ordered && { ordered: true }),
              },
              captures,
            ),
          ],
        ]
      : [];
  },
  /** A `<group>` is counted. `<number>` is the size of a change, which is downwards after `{comparison=<}`. */
  compare: (captures) => {
    const { thing, group, comparison = '=', number } = captures;
    const subject = thing ?? group;
    const to = captures.datum ?? captures.name;
    if (!subject) return [];
    const change =
      number === undefined ? { comparison } : { comparison: '=' as const, by: comparison === '<' ? -number : number };
    return [
      [
        claim(
          { claim: 'compare', thing: subject, ...(group && { count: true }), ...change, ...(to && { to }) },
          captures,
        ),
      ],
    ];
  },
  dialog: (captures, parser) => {
    const text = valueOf(captures, parser);
    return [[claim({ claim: 'dialog', ...(text && { text }) }, captures)]];
  },
  downloaded: (captures) => {
    const { files = [], value: content } = captures;
    const [name] = files;
    return files.length > 1
      ? []
      : [[claim({ claim: 'download', ...(name && { name }), ...(content && { content }) }, captures)]];
  },
} satisfies Record<string, Meaning>;

export type ClaimKind = keyof typeof CLAIMS;
