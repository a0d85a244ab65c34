import type { PageElement } from '../tree/element.js';
import { ROW_ROLES } from '../tree/roles.js';
import { matchOf } from './by-name.js';
import { CHANGEABLE, type Key } from './keys.js';
import { after, byTag, byText, withText } from './query.js';
import { COST, SURCHARGE, type Description } from './ranking.js';

const FURTHEST_SIBLING = 3;

/** An element by the caption or heading that it follows. */
export function byCaption(element: PageElement, key?: Key): Description[] {
  const tags = [element.tag];
  for (let sibling = element.sibling(-1); sibling && tags.length <= FURTHEST_SIBLING; sibling = sibling.sibling(-1)) {
    if (key ? sibling.holds(key.element) : isCaption(sibling)) {
      const match = key?.match ?? matchOf(sibling.sourceText, sibling);
      const captions = match ? [byText(match), withText(byTag(sibling.tag), match)] : [];
      const cost = COST.afterCaption + (sibling.use && !key ? SURCHARGE.controlKey : 0);
      return captions.map((caption, index) => ({ ...after(caption, tags), cost: cost + index }));
    }
    if (sibling.visibility !== 'hidden' && (sibling.use || sibling.holdsField || (!key && sibling.text))) break;
    tags.unshift(sibling.tag);
  }
  return [];
}

function isCaption(element: PageElement): boolean {
  if (element.holdsField || ROW_ROLES.has(element.role) || CHANGEABLE.test(element.text)) return false;
  // A menu whose closed list is most of its text names nothing.
  if (element.sourceText.length > element.text.length + 20) return false;
  // The cell before a cell is data, unless the two are a pair.
  return element.tag !== 'td' || element.parent!.childElements.length === 2;
}
