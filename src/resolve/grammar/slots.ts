import type { Comparison } from '../../actions/action.js';
import type { Intent, Noun, State, Thing, Words } from './intent.js';

export type Scope = NonNullable<Thing['scope']>;

/** What each `<slot>` of a pattern reads. */
export interface Slots {
  /** A noun phrase in the singular. `other` is a second one, and `condition` the one after "if". */
  thing: Thing;
  other: Thing;
  condition: Thing;
  /** `File > Export > PDF` */
  path: Thing[];
  /** A noun phrase in the singular or plural. */
  group: Thing;
  /** `"A", "B" and "C"`, or only one. `either` is joined by "or". */
  things: Thing[];
  either: Thing[];
  scope: Scope;
  /** Quoted text, or a few unquoted words. */
  label: Words;
  column: Words;
  name: Words;
  quoted: Words;
  /** Like a label, but it has to be the data itself: not "a valid password". `old` is a second one. */
  value: Words;
  old: Words;
  values: Words[];
  /** A value that is quoted, or that looks like data: it has a digit, an `@` or a `${`. */
  datum: Words;
  url: Words;
  files: Words[];
  noun: { noun: Noun; text: string; plural: boolean };
  /** `Save-button` */
  compound: { label: Words; noun: Slots['noun'] };
  /** "Bob" in `Bob's`. */
  owner: Words;
  /** One word that the vocabulary does not know, such as "product" in `the "Kettle" product`. */
  kind: string;
  /** Unquoted words, none of which changes what the step means. */
  remark: string;
  /** The same, in brackets. */
  aside: string;
  number: number;
  /** "second", "2nd", "last", counted from 0. */
  position: number;
  /** `1280x720` */
  size: [number, number];
  key: string;
  /** Also a letter, or a key that could be a label. */
  anyKey: string;
  /** `"a" in Name and "b" in City` */
  pairs: { field: Thing; value: Words }[];
  /** One command or claim, and several joined by "and". */
  sentence: Intent[];
  clauses: Intent[];
}

/** What a pattern's `{marks}` may set. */
export interface Marks {
  not: 'yes';
  /** The noun phrase has an article. */
  the: 'yes';
  /** That article is "my", "his" or the like. */
  mine: 'yes';
  /** That article is "a". */
  some: 'yes';
  /** The noun stands directly before an unquoted label: "button Save". */
  nounFirst: 'yes';
  /** The noun is followed by "called" or the like. */
  named: 'yes';
  /** The noun phrase is "it". */
  pronoun: 'yes';
  /** The verb follows "should". */
  should: 'yes';
  /** The subject is not known to be a person. */
  stranger: 'yes';
  /** The step ends in "to save it" or the like. */
  purpose: 'yes';
  exactly: 'yes';
  ordered: 'yes';
  /** The verb has other uses, so its object needs quotes or a noun: "gets the message". */
  loose: 'yes';
  /** The page is the site's first; the value is its name in a map of pages. */
  home: string;
  /** The verb means "remember" only with a name: "save the total as". */
  needsName: 'yes';
  extreme: string;
  relation: Scope['relation'];
  how: 'contains' | 'is' | 'value' | 'start' | 'end';
  state: State;
  /** The state is named by its opposite: "disabled", "hidden". */
  opposite: 'yes';
  comparison: Comparison;
  /** A number that a word implies: "twice", "no". */
  count: string;
  /** Which variety of a command or claim this is. Each one says what it takes. */
  as: string;
}

export type Captures = Partial<Slots & Marks>;
