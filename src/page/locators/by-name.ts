import type { TextMatch } from '../../actions/value.js';
import { normalize } from '../../support/text.js';
import { isField } from '../tree/controls.js';
import type { PageElement } from '../tree/element.js';
import { PRIVATE_GLYPHS } from '../tree/labels.js';
import { headingLevel } from '../tree/roles.js';
import {
  byAttributeText,
  byLabel,
  byOwnText,
  byRole,
  byTag,
  byText,
  labelTextsOf,
  locatorTextOf,
  withText,
  type Query,
} from './query.js';
import { COST, type Description } from './ranking.js';
import { isLiteral, valueOfText } from './values.js';

const LONGEST_EXACT = 100;
const COUNTED_ROLE = /^(link|button|tab|menuitem|treeitem|heading|checkbox)$/;

/** How to match this text of the page: whole, or by its start when it is long. */
export function matchOf(text: string, element: PageElement, mode: TextMatch['mode'] = 'exact'): TextMatch | undefined {
  const value = text ? valueOfText(text, element.tree.options) : undefined;
  if (value === undefined) return undefined;
  if (typeof value !== 'string' || value.length <= LONGEST_EXACT) return { value, mode };
  const start = /^.{30,80}(?= )/u.exec(value)?.[0];
  return start ? { value: start, mode: mode === 'exact' ? 'start' : mode } : { value, mode };
}

/** Descriptions by what a person reads on or beside the element. */
export function byName(element: PageElement, notByText: boolean): Description[] {
  const descriptions: Description[] = [];
  const add = (cost: number, text: string, query: (match: TextMatch) => Query, mode?: TextMatch['mode']): void => {
    const match = matchOf(text, element, mode);
    if (match) descriptions.push({ ...query(match), cost });
  };
  const { role, attributes } = element;
  // A row's name is all its cells, and a cell's holds the values of its fields.
  const isUnsteady =
    role === 'row' || (element.holdsField && !isField(element) && isFromContent(element, element.name));
  const name = role === '' || isUnsteady ? '' : element.name;
  const isOwnText = (text: string): boolean =>
    !isField(element) &&
    element.text !== '' &&
    ((!element.holdsField && text.includes(element.text)) || isFromContent(element, text));
  const usable = (text: string): string => (notByText && isOwnText(text) ? '' : text);

  if (usable(name)) {
    const plain = withoutIcons(element);
    const stem = withoutCounter(element, plain);
    const named = (match: TextMatch): Query => byRole(role, match);
    const steady = stem === name && !holdsOwnValue(element);
    if (stem !== plain && name.startsWith(stem)) add(COST.roleAndName, stem, named, 'counted');
    else if (stem !== name && plain === stem && element.sourceText === plain)
      add(COST.roleAndText, plain, (match) => withText(byRole(role), match));
    if (stem !== name) add(COST.looseName, stem, named, 'words');
    if (plain) add(steady ? COST.roleAndName : COST.looseName + 1, name, named);
    else add(COST.tag, name, named);
    if (role === 'heading') add(COST.text + 1, name, (match) => byRole(role, match, headingLevel(element)));
  }
  // Playwright's own advice for passwords, and it finds file inputs without calling them buttons.
  const labelCost = /^(password|file)$/.test(element.type) ? COST.roleAndName - 1 : COST.label;
  // A label that wraps the field's suggestions has today's data in its text.
  const wrapsList = element.labelElements.some((label) => label.descendants.some(({ role }) => role === 'listbox'));
  for (const text of labelTextsOf(element)) add(wrapsList ? COST.joinedText : labelCost, usable(text), byLabel);
  for (const by of ['placeholder', 'alt', 'title'] as const) {
    add(COST[by], usable(normalize(attributes[by] ?? '')), (match) => byAttributeText(by, match));
  }
  if (notByText || element.holdsField || element.lastOrder - element.order > 30) return descriptions;

  const text = locatorTextOf(element);
  const isJoined = element.visibility === 'visible' && text !== element.text;
  add(isJoined ? COST.joinedText : COST.text, text, byText);
  const kind = role ? byRole(role) : byTag(element.tag);
  if (element.use || element.ownText)
    add(isJoined ? COST.joinedText : COST.looseName + 2, text, (match) => withText(kind, match));
  const own = element.content.find((part) => typeof part === 'string' && /\p{L}/u.test(part)) as string | undefined;
  if (own && normalize(own) !== text && own.length <= LONGEST_EXACT && isLiteral(own, element.tree.options)) {
    descriptions.push({ ...byOwnText(element.tag, own), cost: COST.looseName + 3 });
  }
  return descriptions;
}

function isFromContent(element: PageElement, text: string): boolean {
  const { attributes } = element;
  const isDeclared = 'aria-label' in attributes || 'aria-labelledby' in attributes;
  return text === element.name && !isDeclared && !/^(group|table|figure)$/.test(element.role);
}

/** A custom select is often labelled by its caption and its current choice. */
function holdsOwnValue(element: PageElement): boolean {
  return element.referenced('aria-labelledby').some((label) => isField(element) && element.holds(label));
}

/** Icon fonts and CSS put characters into a name that nobody would type. */
function withoutIcons(element: PageElement): string {
  const plain = normalize(element.name.replace(PRIVATE_GLYPHS, ''));
  const { sourceText } = element;
  const extra = sourceText && plain.includes(sourceText) ? plain.replace(sourceText, '') : '';
  const hasGlyph = [element, ...element.children].some(({ facts }) => facts.before?.trim() || facts.after?.trim());
  return extra && hasGlyph && !/[\p{L}\p{N}]/u.test(extra) ? sourceText : plain;
}

/** "Cart (3)", or "Inbox" with a badge, but not "Page 2". */
function withoutCounter(element: PageElement, name: string): string {
  if (!COUNTED_ROLE.test(element.role)) return name;
  const [, stem, bracketed, bare] = /^(.*\p{L}) ?(?:([([]\d{1,3}\+?[)\]])|(?<= )(\d{1,3}\+?))$/u.exec(name) ?? [];
  const isBadge = bare !== undefined && element.descendants.some((inner) => inner.text === bare);
  return stem && (bracketed || isBadge) ? stem : name;
}
