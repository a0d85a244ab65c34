import { ENTRIES } from './entries.js';
import type { Command, Intent, Thing } from './intent.js';
import { countOf, destinationOf, type Meaning, unquoted } from './meaning.js';
import { asTickable, isA, isBare, isDelimited } from './things.js';
import { hasWord, isAddress } from './words.js';

const MOST_REPEATS = 50;

/** A command on one thing, or on each of a list whose members are clearly apart. */
function onEach(command: (thing: Thing) => Command): Meaning {
  return (captures) => {
    const things = captures.things ?? (captures.thing ? [captures.thing] : []);
    const times = countOf(captures) ?? 1;
    if (captures.things && (things.length < 2 || !things.every(isDelimited))) return [];
    if (times < 1 || times > MOST_REPEATS || !Number.isInteger(times)) return [];
    return [Array.from({ length: times }, () => things.map(command)).flat()];
  };
}

function always(command: Command): Meaning {
  return () => [[command]];
}

/** `as=control` is for verbs that have other uses: the noun must be there. */
function toggle(on: boolean | 'flip'): Meaning {
  return ({ thing, things = [], as }) => {
    if (as === 'control' && !isA(thing, 'checkbox', 'radio', 'field')) return [];
    const all = thing ? [thing] : things;
    if ((!thing && all.length < 2) || all.some((each) => isA(each, 'message', 'heading', 'title', 'page', 'tab')))
      return [];
    return [all.map((each) => ({ do: 'toggle', thing: asTickable(each), on }))];
  };
}

/** `<value>` is typed into a prompt; `<name>` or `<quoted>` is the message that the dialog must have. */
function answer(accept: boolean): Meaning {
  return ({ value, quoted, name = quoted }) => {
    const message: Intent[] = name ? [{ claim: 'dialog', text: name, negated: false }] : [];
    return [[...message, { do: 'answerDialog', accept, ...(value && { text: value }) }]];
  };
}

const click = onEach((thing) => ({ do: 'click', thing }));

/** What each kind of command pattern means. A language lists its wordings under these names. */
export const COMMANDS = {
  ...ENTRIES,
  click,
  /** `File > Save` */
  clickThrough: ({ thing, other, path = thing && other ? [thing, other] : [] }) =>
    path.length > 1 && !path.some(({ label }) => label?.quoted === false && / (>|->|→|») /.test(label.text))
      ? [path.map((each) => ({ do: 'click', thing: each }))]
      : [],
  /** `"A" and then "B"` */
  clickBoth: ({ thing, other }) =>
    thing && other && other.label?.quoted ? [[thing, other].map((each) => ({ do: 'click', thing: each }))] : [],
  /** `as` is the key that is held. */
  heldClick: ({ thing, as: modifier }) => (thing ? [[{ do: 'click', thing, modifier }]] : []),
  /** "page 2" and "the next page" are the controls of a pager. */
  turnPage: ({ number, as = String(number) }) => [[{ do: 'click', thing: { label: unquoted(as) } }]],
  doubleClick: onEach((thing) => ({ do: 'click', thing, count: 2 })),
  rightClick: onEach((thing) => ({ do: 'click', thing, button: 'right' })),
  hover: onEach((thing) => ({ do: 'hover', thing })),
  focus: onEach((thing) => ({ do: 'focus', thing })),
  scrollTo: onEach((thing) => ({ do: 'scrollTo', thing })),
  download: onEach((thing) => ({ do: 'download', thing })),
  expand: onEach((thing) => ({ do: 'expand', thing, open: true })),
  collapse: onEach((thing) => ({ do: 'expand', thing, open: false })),
  check: toggle(true),
  uncheck: toggle(false),
  flip: toggle('flip'),
  back: always({ do: 'history', move: 'back' }),
  forward: always({ do: 'history', move: 'forward' }),
  reload: always({ do: 'history', move: 'reload' }),
  closeTab: always({ do: 'closeTab' }),

  /** `as=be` is "I am on"; `as=link` may also be a link to click. */
  navigate: (captures, { step, language }) => {
    const { url, label, as, should, home } = captures;
    const destination = destinationOf(captures);
    if (!destination || hasWord(destination, language, 'meaningful')) return [];
    // The URL stands for a page's name beside it, unless that says more than a name does.
    const numbers = label?.quoted === false ? (label.text.match(/\b\d+\b/g) ?? []) : [];
    if (url && label && (hasWord(label, language, 'meaningful') || !numbers.every((each) => url.text.includes(each))))
      return [];
    if (as === 'start') return step.type === 'outcome' ? [] : [[{ do: 'navigate', destination, verb: as }]];
    if (should || (as === 'be' && step.type === 'outcome')) return [[{ claim: 'onPage', destination, negated: false }]];
    const go: Intent = { do: 'navigate', destination, verb: as === 'be' ? 'be' : 'go' };
    return as === 'link' && !url && !home
      ? [[go], [{ do: 'click', thing: { label: destination, noun: 'link' } }]]
      : [[go]];
  },
  /** "open X" and "go to X", where X is not an address. */
  open: ({ thing, should }, parser) => {
    if (!thing || should || isA(thing, 'page') || (thing.label && isBare(thing) && isAddress(thing.label.text)))
      return [];
    const go: Intent[][] =
      thing.label && isBare(thing) ? [[{ do: 'navigate', destination: thing.label, verb: 'go' }]] : [];
    return [...click({ thing }, parser), ...go];
  },
  press: (captures) => {
    const { thing } = captures;
    const key = captures.key ?? captures.anyKey;
    const times = countOf(captures) ?? 1;
    if (!key || times < 1 || !Number.isInteger(times)) return [];
    return [[{ do: 'press', key, ...(times > 1 && { times }), ...(thing && { thing }) }]];
  },
  /** "Down and then Enter" */
  pressBoth: ({ anyKey, key }) => (anyKey && key ? [[anyKey, key].map((each) => ({ do: 'press', key: each }))] : []),
  submit: ({ thing }) => [[{ do: 'submit', ...(thing && { thing }) }]],
  close: ({ thing }) => [[{ do: 'close', ...(thing && { thing }) }]],
  upload: ({ files, thing }) => (files ? [[{ do: 'upload', files, ...(thing && { field: thing }) }]] : []),
  drag: ({ thing, other }) => (thing && other ? [[{ do: 'drag', thing, to: other }]] : []),
  scrollPage: ({ as }) =>
    as === 'top' || as === 'bottom' || as === 'up' || as === 'down' ? [[{ do: 'scrollPage', to: as }]] : [],
  /** `as` is the unit, in milliseconds. */
  wait: (captures) => {
    const count = countOf(captures);
    return [[{ do: 'wait', ...(count !== undefined && { ms: Math.round(count * Number(captures.as)) }) }]];
  },
  acceptDialog: answer(true),
  dismissDialog: answer(false),
  /** `as` is `new` or `previous`. A position is counted from 0. */
  switchTab: (captures) => {
    const { as, position, label } = captures;
    const number = countOf(captures);
    const index = number === undefined ? position : number - 1;
    const to = as === 'new' || as === 'previous' ? as : (index ?? label);
    return to === undefined || number === 0 ? [] : [[{ do: 'switchTab', to: to === -1 ? 'new' : to }]];
  },
  switchFrame: ({ thing }) =>
    thing && !isA(thing, 'frame') ? [] : [[{ do: 'switchFrame', ...(thing && { frame: thing }) }]],
  viewport: ({ size }) => (size ? [[{ do: 'viewport', width: size[0], height: size[1] }]] : []),
  /** A `<group>` is counted. */
  remember: ({ thing, group, name, needsName }) => {
    if (needsName && !name) return [];
    return [
      [
        {
          do: 'remember',
          ...(thing && { thing }),
          ...(group && { thing: group, count: true }),
          ...(name && { as: name }),
        },
      ],
    ];
  },
} satisfies Record<string, Meaning>;

export type CommandKind = keyof typeof COMMANDS;
