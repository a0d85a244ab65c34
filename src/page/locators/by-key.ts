import { normalize } from '../../support/text.js';
import type { PageElement } from '../tree/element.js';
import { CELL_ROLES, REGION_ROLES, ROW_ROLES } from '../tree/roles.js';
import { byAttribute, byAttributes, byClasses, byTestIdOf } from './by-markup.js';
import { byName, matchOf } from './by-name.js';
import type { Key } from './keys.js';
import {
  byAttributeText,
  byOwnText,
  byRole,
  byTag,
  byText,
  having,
  havingChild,
  pathBetween,
  withChild,
  withText,
  type CssQuery,
  type Query,
} from './query.js';
import { COST, ranked, SURCHARGE, type Description } from './ranking.js';
import { isLiteral } from './values.js';

const CONTAINER_TAG = /^(section|form|fieldset|details|li|tr|dl|label|aside|nav|header|footer)$|-/;
const NAMING_ATTRIBUTES = ['aria-label', 'placeholder', 'title'];

/** Descriptions of a container by its key. Where one key is not enough, one of `others` is added to it. */
export function byKey(container: PageElement, key: Key, others: Key[]): Description[] {
  const all = key.element === container ? beingKey(container, key) : holdingKey(container, key);
  const fitting = ranked(all.filter((description) => description.test(container)));
  const [best] = fitting;
  const pairs = others.flatMap((other) => {
    const [inner] = other.element === key.element || other.element === container ? [] : showing(other, container);
    return best && inner ? { ...having(best, inner), cost: best.cost + other.surcharge + SURCHARGE.secondKey } : [];
  });
  return [...fitting, ...pairs].map((description) => ({ ...description, cost: description.cost + key.surcharge }));
}

/** A container by a control in it, such as the form that has the Email field. */
export function byControl(container: PageElement, control: PageElement): Description[] {
  const [named] = ranked(byName(control, false));
  const path = pathBetween(container, control);
  const { attributes, tree } = control;
  const attribute = NAMING_ATTRIBUTES.find((name) => attributes[name] && isLiteral(attributes[name], tree.options));
  const text = control.use === 'click' ? matchOf(control.sourceText, control) : undefined;
  return [
    ...(named ? kindsOf(container).map((kind) => ({ ...having(kind, named), cost: kind.cost })) : []),
    ...(attribute
      ? [{ ...withChild(container.tag, path, byAttribute(control, attribute)), cost: COST.keyedPath }]
      : []),
    ...(text ? [{ ...havingChild(byTag(container.tag), path, text), cost: COST.keyedPath }] : []),
  ].map((description) => ({ ...description, cost: description.cost + SURCHARGE.controlKey + path.length }));
}

function beingKey(container: PageElement, key: Key): Description[] {
  return [
    ...kindsOf(container, key).map((kind) => ({ ...withText(kind, key.match), cost: kind.cost })),
    ...showing(key, container).map((query) => ({ ...query, cost: COST.keyedRole + 1 })),
    { ...withText(byTag(container.tag), key.match), cost: COST.keyedPath },
  ];
}

function holdingKey(container: PageElement, key: Key): Description[] {
  const [kinds, inners] = [kindsOf(container, key), showing(key, container)];
  const path = pathBetween(container, key.element);
  const own = byOwnPart(key);
  const alongPath = own
    ? withChild(container.tag, path, own)
    : havingChild(kinds[0] ?? byTag(container.tag), path, key.match);
  return [
    ...kinds.flatMap((kind) => inners.map((inner, index) => ({ ...having(kind, inner), cost: kind.cost + index }))),
    { ...alongPath, cost: COST.keyedPath + path.length * SURCHARGE.pathStep },
  ];
}

/** What its like have in common. An id needs no key, unless a step gave one, which must stay in the locator. */
function kindsOf(container: PageElement, key?: Key): Description[] {
  const { role, tag } = container;
  const hasTellingRole = ROW_ROLES.has(role) || REGION_ROLES.has(role) || (role !== '' && container.use !== undefined);
  const marks = [
    ...byClasses(container).filter(({ cost }) => cost <= COST.class),
    ...byAttributes(container, false).filter(
      ({ cost }) => cost === COST.testAttribute || (cost === COST.id && key?.named),
    ),
  ];
  return [
    ...byTestIdOf(container).flatMap((kind) =>
      kind.cost === COST.testId ? { ...kind, cost: COST.keyedRole - 1 } : [],
    ),
    ...(hasTellingRole ? [{ ...byRole(role), cost: COST.keyedRole }] : []),
    ...(CONTAINER_TAG.test(tag) ? [{ ...byTag(tag), cost: COST.keyedTag }] : []),
    ...marks.map((mark) => ({ ...mark, cost: COST.keyedAttribute })),
  ];
}

/** Queries for the element that shows the key, pinned to its cell or heading where it fills one. */
function showing(key: Key, container: PageElement): Query[] {
  const { element, match } = key;
  const frame = element.closest(({ role }) => CELL_ROLES.has(role) || role === 'heading');
  const pinned = frame && frame !== container && container.holds(frame) ? byRole(frame.role, match) : undefined;
  const direct = [
    byText(match),
    byOwnPart(key),
    byAttributeText('alt', match),
    byAttributeText('title', match),
    element.role && element.role !== 'row' ? byRole(element.role, match) : undefined,
    element.tag === 'input' && element.attributes.value === match.value ? byAttribute(element, 'value') : undefined,
  ];
  const queries = [
    ...(pinned?.test(frame!) && frame!.text === element.text ? [pinned] : []),
    ...direct.flatMap((query) => (query && (query.test(element) || element.descendants.some(query.test)) ? query : [])),
  ];
  const whole = queries.length === 0 && matchOf(element.sourceText, element);
  return whole ? [withText(byTag(element.tag), whole)] : queries;
}

/** For `<li>Buy milk <button>Delete</button></li>`, where no element holds the key alone. */
function byOwnPart({ element, match }: Key): CssQuery | undefined {
  if (match.mode !== 'exact' || typeof match.value !== 'string') return undefined;
  const wanted = match.value.toLowerCase();
  if (element.sourceText.toLowerCase() === wanted) return undefined;
  const part = element.content.find((own) => typeof own === 'string' && normalize(own).toLowerCase() === wanted);
  return typeof part === 'string' && isLiteral(part, element.tree.options) ? byOwnText(element.tag, part) : undefined;
}
