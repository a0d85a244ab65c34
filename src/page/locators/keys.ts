import type { TextMatch, Value } from '../../actions/value.js';
import { normalize } from '../../support/text.js';
import type { PageElement } from '../tree/element.js';
import { ROW_ROLES } from '../tree/roles.js';
import { matchOf } from './by-name.js';
import { SURCHARGE } from './ranking.js';
import { revealed } from './values.js';

/** The text that tells a row or region from its like, and the element that shows it. */
export interface Key {
  element: PageElement;
  match: TextMatch;
  surcharge: number;
  /** A step gave it. */
  named?: boolean;
}

/** Numbers, times and dates. */
export const CHANGEABLE = /^[^\p{L}]*$|\d:\d\d|\d{4}-\d\d|\bago\b/u;
const KEYS_TRIED = 4;
const ELEMENTS_READ = 60;

/** The key that a step gave. It is exact unless the step named only part of the element's text. */
export function namedKeys(element: PageElement, value: Value): Key[] {
  const key = (match: TextMatch, surcharge = 0): Key => ({ element, match, surcharge, named: true });
  const wanted = normalize(revealed(value, element.tree.options));
  const texts = [element.text, element.ownText, element.name, element.value ?? ''];
  if (texts.includes(wanted)) {
    const echoed = typeof value === 'string' ? matchOf(wanted, element) : undefined;
    return [key(echoed?.mode === 'exact' ? echoed : { value, mode: 'exact' })];
  }
  const lower = wanted.toLowerCase();
  if (texts.some((text) => text.toLowerCase() === lower)) return [key({ value, mode: 'exact', ignoreCase: true })];

  const inPart = key({ value, mode: 'words', ...(!element.text.includes(wanted) && { ignoreCase: true }) });
  const whole = matchOf(element.sourceText, element);
  if (whole?.mode !== 'exact') return [inPart];
  // "Bob" in "Bob Smith" is pinned to the whole, unless the rest may change by tomorrow.
  const restChanges = /\d/.test(element.text.toLowerCase().replace(lower, ''));
  return [key(whole, restChanges ? SURCHARGE.weakKey : -1), inPart];
}

/** Keys for a container that no step named: its heading, else its first texts. None is taken from `avoid`. */
export function ownKeys(container: PageElement, avoid: readonly PageElement[]): Key[] {
  const start = startOf(container);
  const texts = start.filter((element) => showsText(element, container) && !isAvoided(element, avoid));
  const own = texts.filter((element) => !isInInnerRecord(element, container));
  const chosen = [...own.filter(isTitle).slice(0, 1), ...own.filter((element) => !isTitle(element))];
  // A text from the middle of a large region is not what that region is about.
  const leads = (element: PageElement): boolean =>
    ROW_ROLES.has(container.role) || element === texts[0] || (isTitle(element) && start.length < ELEMENTS_READ / 2);

  return chosen.slice(0, KEYS_TRIED).flatMap((element, index) => {
    const besideControl = element.ownText && element.childElements.some((child) => child.use);
    const text = besideControl ? element.ownText : element.sourceText;
    const match = matchOf(text, element);
    const isWeak = CHANGEABLE.test(text) || match?.mode !== 'exact' || !leads(element);
    return match ? { element, match, surcharge: index * 2 + (isWeak ? SURCHARGE.weakKey : 0) } : [];
  });
}

/** A container's first controls, which can key it where no text does. */
export function ownControls(container: PageElement, avoid: readonly PageElement[]): PageElement[] {
  return startOf(container)
    .filter(
      (element) =>
        element !== container && element.use && !isAvoided(element, avoid) && !isInInnerRecord(element, container),
    )
    .slice(0, KEYS_TRIED);
}

function startOf(container: PageElement): PageElement[] {
  return container
    .start(ELEMENTS_READ)
    .filter(({ visibility, frame }) => visibility === 'visible' && frame === container.frame);
}

function isTitle({ role, tag }: PageElement): boolean {
  return /^(heading|rowheader)$/.test(role) || /^(legend|caption|summary|label|dt)$/.test(tag);
}

/** A button's words, such as "Edit", are the same in every row. */
function showsText(element: PageElement, container: PageElement): boolean {
  const control = innerAncestor(element, container, ({ use, role }) => use !== undefined && role !== 'link');
  if (control && !control.closest(isTitle)) return false;
  return (isTitle(element) ? element.text : element.ownText) !== '';
}

function isAvoided(element: PageElement, avoid: readonly PageElement[]): boolean {
  return avoid.some((other) => other.holds(element) || (element.holds(other) && !element.ownText));
}

/** A list of records is not known by whichever record is first today. */
function isInInnerRecord(element: PageElement, container: PageElement): boolean {
  return (
    element.role !== 'columnheader' &&
    innerAncestor(element, container, ({ role }) => ROW_ROLES.has(role)) !== undefined
  );
}

function innerAncestor(
  element: PageElement,
  container: PageElement,
  test: (outer: PageElement) => boolean,
): PageElement | undefined {
  const found = element.closest((outer) => outer === container || test(outer));
  return found === container ? undefined : found;
}
