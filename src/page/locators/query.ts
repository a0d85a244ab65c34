import type { Chain } from '../../actions/locator.js';
import { patternOf } from '../../actions/match.js';
import type { TextMatch } from '../../actions/value.js';
import { normalize } from '../../support/text.js';
import type { PageElement } from '../tree/element.js';
import { headingLevel } from '../tree/roles.js';
import { BUTTON_TYPE } from '../tree/text.js';
import { revealed } from './values.js';

/** A piece of a locator, with a forecast of what Playwright will match. The live page has the last word. */
export interface Query {
  chain: Chain;
  test(element: PageElement): boolean;
}

export interface CssQuery extends Query {
  selector: string;
}

type TextTest = (text: string, element: PageElement) => boolean;

function textTest(match: TextMatch): TextTest {
  let pattern: RegExp | undefined;
  return (text, { tree }) => (pattern ??= patternOf(match, (value) => revealed(value, tree.options))).test(text);
}

export function byRole(role: string, name?: TextMatch, level?: number): Query {
  const named = name && textTest(name);
  return {
    chain: [{ by: 'role', role, ...(name && { name }), ...(level && { level }) }],
    test: (element) =>
      element.role === role &&
      !element.ariaHidden &&
      element.facts.unseen !== 'unrendered' &&
      (!level || headingLevel(element) === level) &&
      (!named || named(element.name, element)),
  };
}

export function testIdOf(element: PageElement): string | undefined {
  return element.attributes[element.tree.options.testIdAttribute ?? 'data-testid'];
}

export function byTestId(id: string): Query {
  return { chain: [{ by: 'testId', id }], test: (element) => testIdOf(element) === id };
}

/** The texts by which `getByLabel` finds an element. */
export function labelTextsOf(element: PageElement): string[] {
  const referenced = element.referenced('aria-labelledby');
  const own = element.attributes['aria-label'];
  if (referenced.length === 0 && own?.trim()) return [normalize(own)];
  return (referenced.length > 0 ? referenced : element.labelElements).map((label) => label.sourceText);
}

export function byLabel(match: TextMatch): Query {
  const test = textTest(match);
  return {
    chain: [{ by: 'label', match }],
    test: (element) => labelTextsOf(element).some((text) => test(text, element)),
  };
}

export function byAttributeText(by: 'placeholder' | 'alt' | 'title', match: TextMatch): Query {
  const test = textTest(match);
  return {
    chain: [{ by, match }],
    test: (element) => by in element.attributes && test(normalize(element.attributes[by]!), element),
  };
}

export function locatorTextOf(element: PageElement): string {
  return BUTTON_TYPE.test(element.type) ? normalize(element.facts.value ?? '') : element.sourceText;
}

/** Matches the innermost element that has the text. */
export function byText(match: TextMatch): Query {
  const test = textTest(match);
  const shows = (element: PageElement): boolean => test(locatorTextOf(element), element);
  // No label is made of this many elements, and reading them all for each ancestor would not be linear.
  const isSmall = (element: PageElement): boolean => element.lastOrder - element.order < 200;
  return {
    chain: [{ by: 'text', match }],
    test: (element) => isSmall(element) && shows(element) && !element.childElements.some(shows),
  };
}

export function byCss(selector: string, test: Query['test']): CssQuery {
  return { chain: [{ by: 'css', selector }], selector, test };
}

export function byTag(tag: string): Query {
  return byCss(cssName(tag), (element) => element.tag === tag);
}

/** An element one of whose own text nodes is this text, whatever its children say. */
export function byOwnText(tag: string, part: string): CssQuery {
  const tidy = (text: string): string => text.replace(/\s+/g, ' ').trim();
  const wanted = tidy(part);
  return byCss(
    `${cssName(tag)}:text-is(${cssString(wanted)})`,
    (element) => element.tag === tag && element.content.some((own) => typeof own === 'string' && tidy(own) === wanted),
  );
}

export function withText(query: Query, match: TextMatch): Query {
  const test = textTest(match);
  return {
    chain: [...query.chain, { by: 'filter', hasText: match }],
    test: (element) => query.test(element) && test(element.sourceText, element),
  };
}

export function having(query: Query, inner: Query, how: 'has' | 'hasNot' = 'has'): Query {
  return {
    chain: [...query.chain, { by: 'filter', [how]: inner.chain }],
    test: (element) => query.test(element) && element.descendants.some(inner.test) === (how === 'has'),
  };
}

/** Like `having`, but only along a path of children, so that wrappers and outer rows do not match too. */
export function havingChild(query: Query, path: string[], match: TextMatch): Query {
  const test = textTest(match);
  const has: Chain = [
    { by: 'css', selector: childSelector(path) },
    { by: 'filter', hasText: match },
  ];
  return {
    chain: [...query.chain, { by: 'filter', has }],
    test: (element) => query.test(element) && leadsTo(element, path, (inner) => test(inner.sourceText, inner)),
  };
}

/** The same in CSS, for a last child that a selector describes. */
export function withChild(tag: string, path: string[], last: CssQuery): Query {
  const selector = `${cssName(tag)}:has(> ${[...path.slice(0, -1).map(cssName), last.selector].join(' > ')})`;
  return byCss(selector, (element) => element.tag === tag && leadsTo(element, path, last.test));
}

function leadsTo(element: PageElement, [tag, ...rest]: string[], test: Query['test']): boolean {
  return tag ? element.childElements.some((child) => child.tag === tag && leadsTo(child, rest, test)) : test(element);
}

/** What follows a caption, through siblings with these tags. */
export function after(caption: Query, tags: string[]): Query {
  return {
    chain: [...caption.chain, { by: 'css', selector: [':scope', ...tags.map(cssName)].join(' + ') }],
    test(element) {
      let sibling: PageElement | undefined = element;
      for (const tag of tags.toReversed()) sibling = sibling?.tag === tag ? sibling.sibling(-1) : undefined;
      return sibling !== undefined && caption.test(sibling);
    },
  };
}

export function isVisibleToPlaywright({ facts }: PageElement): boolean {
  return facts.unseen === undefined || facts.unseen === 'faint';
}

/** The tags that lead from below `outer` down to `inner`. */
export function pathBetween(outer: PageElement, inner: PageElement): string[] {
  return inner === outer || !inner.parent ? [] : [...pathBetween(outer, inner.parent), inner.tag];
}

export function childSelector(path: string[]): string {
  return [':scope', ...path.map(cssName)].join(' > ');
}

export function cssName(name: string): string {
  return name.replace(/[^\w\u0080-\uffff-]/g, '\\$&');
}

export function cssString(text: string): string {
  return `"${text.replace(/["\\]/g, '\\$&').replace(/[\n\r\f]/g, (char) => `\\${char.charCodeAt(0).toString(16)} `)}"`;
}
