import type { TextMatch, Value } from '../../actions/value.js';
import { normalize } from '../../support/text.js';
import type { PageElement } from '../tree/element.js';
import { CELL_ROLES, REGION_ROLES, ROW_ROLES } from '../tree/roles.js';
import { byAttributes, byClasses, byTestIdOf } from './by-markup.js';
import { matchOf } from './by-name.js';
import {
  after,
  byAttributeText,
  byCss,
  byOwnText,
  byRole,
  byTag,
  byText,
  cssString,
  having,
  havingChild,
  pathBetween,
  withText,
  type Query,
} from './query.js';
import { COST, SURCHARGE, type Description } from './ranking.js';
import { isLiteral, revealed } from './values.js';

/** The text that tells a row or region from its like, and the element that shows it. */
export interface Key {
  element: PageElement;
  match: TextMatch;
  surcharge: number;
  /** A step gave it. */
  named?: boolean;
}

const KEYS_TRIED = 4;
const CONTAINER_TAG = /^(section|form|fieldset|details|li|tr|dl|label|aside|nav|header|footer)$|-/;
const CHANGEABLE = /^[^\p{L}]*$|\d:\d\d|\d{4}-\d\d|\bago\b/u;

/** The key that a step gave. It is exact unless the step named only part of the element's text. */
export function namedKeys(element: PageElement, value: Value): Key[] {
  const wanted = normalize(revealed(value, element.tree.options));
  const texts = [element.text, element.ownText, element.name, element.value ?? ''];
  const whole =
    texts.find((text) => text === wanted) ?? texts.find((text) => text.toLowerCase() === wanted.toLowerCase());
  const shown = whole ?? element.text;
  const ignoreCase = shown.includes(wanted) ? {} : { ignoreCase: true };
  const literal = typeof value === 'string' && whole === wanted ? matchOf(whole, element) : undefined;
  if (whole !== undefined)
    return [
      { element, match: literal?.mode === 'exact' ? literal : { value, mode: 'exact', ...ignoreCase }, surcharge: 0 },
    ];

  const inPart: Key = { element, match: { value, mode: 'words', ...ignoreCase }, surcharge: 0 };
  const all = matchOf(element.sourceText, element);
  // "Bob" in "Bob Smith" is pinned to the whole, unless the rest may change by tomorrow.
  const restChanges = /\d/.test(shown.toLowerCase().replace(wanted.toLowerCase(), ''));
  return all?.mode === 'exact'
    ? [{ element, match: all, surcharge: restChanges ? SURCHARGE.weakKey : -1 }, inPart]
    : [inPart];
}

/** Keys for a container that no step named: its heading, else its first texts. None is taken from `avoid`. */
export function ownKeys(container: PageElement, avoid: readonly PageElement[]): Key[] {
  const { elements } = container.tree;
  const first = elements.slice(container.order, Math.min(container.lastOrder + 1, container.order + 60));
  const isTitle = ({ role, tag }: PageElement): boolean =>
    /^(heading|rowheader)$/.test(role) || /^(legend|caption|summary|label|dt)$/.test(tag);
  const showsKey = (element: PageElement): boolean =>
    element.visibility === 'visible' &&
    element.frame === container.frame &&
    (element.ownText !== '' || (isTitle(element) && element.text !== '')) &&
    !avoid.some(
      (other) => other.holds(element) || (element !== container && element.holds(other) && !element.ownText),
    ) &&
    !element.closest(
      (outer) =>
        container.holds(outer) &&
        outer !== container &&
        outer.use !== undefined &&
        outer.role !== 'link' &&
        !isTitle(outer) &&
        !outer.closest(isTitle),
    );
  const candidates = first.filter(showsKey);
  const leads = (element: PageElement): boolean =>
    ROW_ROLES.has(container.role) || element === candidates[0] || (isTitle(element) && first.length < 30);
  // A list of records is not known by whichever record is first today.
  const own = candidates.filter(
    (element) =>
      !element.closest(
        (outer) =>
          outer !== container && container.holds(outer) && ROW_ROLES.has(outer.role) && element.role !== 'columnheader',
      ),
  );
  return [...own.filter(isTitle).slice(0, 1), ...own.filter((element) => !isTitle(element))]
    .slice(0, KEYS_TRIED)
    .flatMap((element, index) => {
      const text =
        element.ownText && element.childElements.some((child) => child.use) ? element.ownText : element.sourceText;
      const match = matchOf(text, element);
      const isWeak = CHANGEABLE.test(text) || match?.mode !== 'exact' || !leads(element);
      return match ? { element, match, surcharge: index * 2 + (isWeak ? SURCHARGE.weakKey : 0) } : [];
    });
}

/** Descriptions of a container by its key. Where one key is not enough, `others` are added to it. */
export function byKey(container: PageElement, key: Key, others: Key[]): Description[] {
  const { element, match, surcharge } = key;
  const descriptions: Description[] = [];
  const add = (query: Query, cost: number): void => void descriptions.push({ ...query, cost: cost + surcharge });
  const kinds = containerKinds(container, key);
  const path = pathBetween(container, element);

  if (element === container) {
    for (const query of showing(key, container)) add(query, COST.keyedRole + 1);
    for (const kind of kinds) add(withText(kind, match), kind.cost);
    add(withText(byTag(container.tag), match), COST.keyedPath);
  } else {
    for (const kind of kinds)
      showing(key, container).forEach((inner, index) => add(having(kind, inner), kind.cost + index));
    const nearest = kinds[0] ?? byTag(container.tag);
    add(havingChild(nearest, path, match), COST.keyedPath + path.length * 4);
    // The text is one part of its element, which the filter above cannot express.
    const own = ownTextQuery(key);
    const parts = [container.tag, ...path.slice(0, -1)];
    if (own?.chain[0]?.by === 'css') {
      const selector = `${parts[0]}:has(> ${[...parts.slice(1), own.chain[0].selector].join(' > ')})`;
      const reaches = (outer: PageElement): boolean =>
        outer.descendants.some((inner) => own.test(inner) && pathBetween(outer, inner).join() === path.join());
      add(
        byCss(selector, (outer) => outer.tag === container.tag && reaches(outer)),
        COST.keyedPath + path.length,
      );
    }
  }
  const fitting = descriptions.filter((description) => description.test(container));
  const [first] = fitting.toSorted((a, b) => a.cost - b.cost);
  const pairs = others.flatMap((other) => {
    const inner = other.element !== element && other.element !== container && showing(other, container)[0];
    return first && inner
      ? { ...having(first, inner), cost: first.cost + other.surcharge + SURCHARGE.weakKey * 2 }
      : [];
  });
  return [...fitting, ...pairs];
}

/** An element by the caption or heading that it follows. */
export function byCaption(element: PageElement, key?: Key): Description[] {
  const tags = [element.tag];
  for (let sibling = element.sibling(-1); sibling && tags.length <= 3; sibling = sibling.sibling(-1)) {
    if (key ? sibling.holds(key.element) : sibling.text !== '') {
      const match = key?.match ?? matchOf(sibling.sourceText, sibling);
      if (
        !match ||
        sibling.holdsField ||
        (!key && (sibling.use || CHANGEABLE.test(sibling.text) || ROW_ROLES.has(sibling.role)))
      )
        return [];
      // The cell before a cell is data, unless it is the caption of a pair.
      if (!key && sibling.tag === 'td' && element.parent!.childElements.length > 2) return [];
      const captions = [byText(match), withText(byTag(sibling.tag), match)];
      return captions.map((caption, index) => ({ ...after(caption, tags), cost: COST.afterCaption + index }));
    }
    if (sibling.use && sibling.visibility !== 'hidden') break;
    tags.unshift(sibling.tag);
  }
  return [];
}

function containerKinds(container: PageElement, key: Key): Description[] {
  const { role, tag } = container;
  const kinds = byTestIdOf(container).flatMap((kind) =>
    kind.cost === COST.testId ? { ...kind, cost: COST.keyedRole - 1 } : [],
  );
  if (ROW_ROLES.has(role) || REGION_ROLES.has(role) || (role && container.use))
    kinds.push({ ...byRole(role), cost: COST.keyedRole });
  if (CONTAINER_TAG.test(tag)) kinds.push({ ...byTag(tag), cost: COST.keyedRole + 5 });
  const marks = [
    ...byClasses(container),
    ...byAttributes(container, false).filter(
      ({ cost }) => (cost === COST.id && key.named) || cost === COST.testAttribute,
    ),
  ];
  for (const mark of marks) if (mark.cost <= COST.class) kinds.push({ ...mark, cost: COST.keyedAttribute });
  return kinds;
}

/** Queries for the element that shows the key, pinned to its cell where it fills one. */
function showing(key: Key, container: PageElement): Query[] {
  const { element, match } = key;
  const named = element.closest(
    (outer) =>
      container.holds(outer) && outer.text === element.text && (CELL_ROLES.has(outer.role) || outer.role === 'heading'),
  );
  const own = ownTextQuery(key);
  const { value } = element.attributes;
  const queries = [
    ...(named && named !== container && byRole(named.role, match).test(named) ? [byRole(named.role, match)] : []),
    ...[byText(match), ...(own ? [own] : []), byAttributeText('alt', match), byAttributeText('title', match)].filter(
      (query) => query.test(element) || element.descendants.some(query.test),
    ),
    ...(element.role && element.role !== 'row' && byRole(element.role, match).test(element)
      ? [byRole(element.role, match)]
      : []),
  ];
  if (element.tag === 'input' && value && value === match.value) {
    queries.push(
      byCss(`input[value=${cssString(value)}]`, (other) => other.tag === 'input' && other.attributes.value === value),
    );
  }
  if (queries.length === 0 && match.mode === 'exact') {
    const all = matchOf(element.sourceText, element);
    if (all) queries.push(withText(byTag(element.tag), all));
  }
  return queries;
}

/** For `<li>Buy milk <button>Delete</button></li>`, where no element holds the key alone. */
function ownTextQuery({ element, match }: Key): Query | undefined {
  if (match.mode !== 'exact' || typeof match.value !== 'string') return undefined;
  const wanted = match.value.toLowerCase();
  if (element.sourceText.toLowerCase() === wanted) return undefined;
  const part = element.content.find((own) => typeof own === 'string' && normalize(own).toLowerCase() === wanted);
  return typeof part === 'string' && isLiteral(part, element.tree.options) ? byOwnText(element.tag, part) : undefined;
}
