import type { LocateOptions } from '../live-snapshot.js';
import { isField } from '../tree/controls.js';
import { elementOf, type PageElement } from '../tree/element.js';
import { CELL_ROLES, REGION_ROLES } from '../tree/roles.js';
import { byCaption } from './by-caption.js';
import { byControl, byKey } from './by-key.js';
import { byAttributes, byClasses, byKind, byTestIdOf } from './by-markup.js';
import { byName } from './by-name.js';
import { namedKeys, ownControls, ownKeys } from './keys.js';
import { byCss, byRole, byTag, childSelector, having, pathBetween } from './query.js';
import { COST, ranked, type Description } from './ranking.js';

/** Every way to describe one element, best first. Nothing is taken from the text of `avoid`. */
export function describeOne(
  element: PageElement,
  avoid: readonly PageElement[],
  as: 'target' | 'scope' = 'target',
): Description[] {
  // A scope is not known by all that it says today, unless it is a link or button itself.
  const isContainer = as === 'scope' && !/^(link|button|tab)$/.test(element.role);
  const notByText = isContainer || avoid.some((other) => element.holds(other));
  const isNamedByAvoided = avoid.some(
    (other) => other !== element && element.holds(other) && other.text === element.name,
  );
  const holdsKeys = element.children.length > 0 && !isField(element) && !CELL_ROLES.has(element.role);
  const keys = holdsKeys ? ownKeys(element, avoid) : [];
  return ranked([
    ...byTestIdOf(element),
    ...(isNamedByAvoided ? [] : byName(element, notByText)),
    ...keys.flatMap((key) => byKey(element, key, keys)),
    ...(holdsKeys ? ownControls(element, avoid) : []).flatMap((control) => byControl(element, control)),
    ...byAttributes(element, notByText),
    ...byIcon(element),
    ...byKind(element),
    ...byCaption(element),
    ...byClasses(element),
    ...byPaths([element])
      .slice(0, 1)
      .map((path) => ({ ...path, cost: COST.numbered, vague: true })),
  ]).filter((description) => description.test(element));
}

/** A wordless button by the icon in it. */
function byIcon(element: PageElement): Description[] {
  if (element.use !== 'click' || element.text !== '' || element.name !== '') return [];
  const kind = element.role ? byRole(element.role) : byTag(element.tag);
  return element.start(4).flatMap((icon) => {
    const marks =
      icon === element || !/^(svg|i)$/.test(icon.tag) ? [] : [...byTestIdOf(icon), ...byClasses(icon).slice(-1)];
    return marks.map((mark) => ({ ...having(kind, mark), cost: Math.max(mark.cost + 1, COST.otherAttribute + 1) }));
  });
}

/** The same for a row or region that a step named. Each description holds the key. */
export function describeKeyed(element: PageElement, named: NonNullable<LocateOptions['key']>): Description[] {
  const shown = elementOf(named.node);
  const descriptions = namedKeys(shown, named.value).flatMap((key) => [
    ...(element.role && element.role !== 'row' && (REGION_ROLES.has(element.role) || shown === element)
      ? [{ ...byRole(element.role, key.match), cost: COST.roleAndName + key.surcharge }]
      : []),
    ...(element.holds(shown) ? byKey(element, key, ownKeys(element, [])) : byCaption(element, key)),
  ]);
  return ranked(descriptions).filter((description) => description.test(element));
}

/** Ways to describe elements as a kind of thing, so that tomorrow's members fit too. */
export function describeKind(elements: readonly PageElement[], notByText: boolean): Description[] {
  const first = elements[0]!;
  const { role } = first;
  // A name or a link that only one element has is today's content, not its kind.
  const isShared = elements.length > 1;
  const descriptions = [
    ...byTestIdOf(first).filter(({ cost }) => cost === COST.testId),
    ...(isShared || role === 'button' ? byName(first, notByText) : []),
    ...byAttributes(first, notByText).filter(({ cost }) => isShared || cost <= COST.nameAttribute + 1),
    ...byKind(first).map((kind) =>
      kind.chain[0]?.by === 'role' && role !== 'row' ? { ...kind, cost: Math.min(kind.cost, COST.telltaleRole) } : kind,
    ),
    ...byClasses(first, true),
    ...(role === 'row' ? dataRows(first) : []),
    ...byPaths(elements),
  ];
  if (first.facts.checked !== undefined) {
    const { type, facts } = first;
    const selector = `input[type="${type}"]${facts.checked ? ':checked' : ':not(:checked)'}`;
    descriptions.push({
      ...byCss(selector, (other) => other.type === type && other.facts.checked === facts.checked),
      cost: COST.numbered,
      vague: true,
    });
  }
  return ranked(descriptions).filter((description) => elements.every(description.test));
}

function dataRows(row: PageElement): Description[] {
  const cell = row.children.find((child) => CELL_ROLES.has(child.role) && child.role.endsWith('cell'));
  const inBody = byCss('tbody > tr', (other) => other.tag === 'tr' && other.parent?.tag === 'tbody');
  const queries = [
    ...(cell ? [having(byRole('row'), byRole(cell.role))] : []),
    having(byRole('row'), byRole('columnheader'), 'hasNot'),
    inBody,
    ...(cell ? [having(inBody, byRole(cell.role))] : []),
  ];
  return queries.map((query, index) => ({ ...query, cost: COST.telltaleRole + index, vague: true }));
}

/** The children of a list, or the same part of each of them. */
function byPaths(elements: readonly PageElement[]): Description[] {
  const descriptions: Description[] = [];
  const first = elements[0]!;
  for (let under = first.parent; under?.frame === first.frame && descriptions.length < 4; under = under.parent) {
    const outer = under;
    if (!elements.every((element) => element !== outer && outer.holds(element))) continue;
    const path = pathBetween(outer, first);
    const test = (other: PageElement): boolean =>
      other.tag === first.tag && outer.holds(other) && pathBetween(outer, other).join() === path.join();
    descriptions.push({ ...byCss(childSelector(path), test), cost: COST.childPath + path.length * 10, under });
  }
  return descriptions;
}
