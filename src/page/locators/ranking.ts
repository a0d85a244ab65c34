import type { PageElement } from '../tree/element.js';
import type { Query } from './query.js';

/** The one ranking of locators: the cheapest that matches the right elements, and no others, wins. */
export const COST = {
  testId: 1,
  roleAndName: 10,
  /** Its text alone, where the name also holds an icon's glyph. */
  roleAndText: 11,
  label: 12,
  placeholder: 14,
  text: 16,
  alt: 18,
  title: 20,
  /** Part of a name, or a name with a counter in it. */
  looseName: 30,
  /** A role that a page seldom has twice, such as `main` or `dialog`. */
  landmark: 38,
  /** A row, card or region, by the text in it. */
  keyedRole: 40,
  keyedTag: 45,
  keyedAttribute: 50,
  keyedPath: 86,
  /** The checkbox of a row, the heading of a card, the items of a list. */
  telltaleRole: 70,
  testAttribute: 75,
  nameAttribute: 80,
  id: 85,
  otherAttribute: 95,
  role: 100,
  afterCaption: 135,
  /** A `name` attribute that is not made of known words. */
  unfamiliarName: 164,
  class: 165,
  childPath: 170,
  /** "The only button here" says nothing of what it does. */
  clickableRole: 180,
  /** The texts of several blocks, which Playwright reads with no space between them. */
  joinedText: 190,
  tag: 200,
  /** An attribute that holds a number, which may be a record's or a position. */
  numbered: 320,
  /** An id or class whose words are unknown. */
  doubtful: 400,
} as const;

/** Added to a cost. */
export const SURCHARGE = {
  visibleOnly: 8,
  /** For each scope, besides `scopeShare` of the scope's own cost. */
  scope: 10,
  scopeShare: 0.5,
  /** For a `vague` description, unless its scope is specific. */
  vague: 100,
  /** For a key that is a number, a time, or not what its container starts with. */
  weakKey: 40,
  secondKey: 80,
  controlKey: 110,
  /** For each child between a container and its key. */
  pathStep: 4,
} as const;

/** One way to describe an element, which other elements may fit too. */
export interface Description extends Query {
  cost: number;
  /** It says only what kind of thing this is, so that it is alone today may be luck. */
  vague?: boolean;
  /** It is relative to this ancestor and needs it as its scope. */
  under?: PageElement;
}

export function ranked(descriptions: Description[]): Description[] {
  return descriptions.toSorted((a, b) => a.cost - b.cost);
}
