import { wordsOf } from '../../support/text.js';
import type { PageElement } from '../tree/element.js';
import { headingLevel, setOf } from '../tree/roles.js';
import { byCss, byRole, byTag, byTestId, cssName, cssString, testIdOf, type CssQuery } from './query.js';
import { COST, type Description } from './ranking.js';
import { holdsToken, stabilityOf } from './stability.js';
import { isLiteral } from './values.js';

const LANDMARKS = setOf('alert alertdialog banner contentinfo dialog main search status');
const TELLTALE_ROLES = setOf(
  'checkbox switch heading img progressbar slider navigation complementary menu listbox tabpanel',
);
const TEST_ATTRIBUTE = /^data-(test|testid|test-id|cy|qa|e2e|automation-id)$/;
const OTHER_ATTRIBUTE = /^(href|for|action|autocomplete|formcontrolname|ng-model|aria-label|data-[\w-]+)$/;
const STATE_ATTRIBUTE =
  /^data-(v-|react|.*(state|status|index|pos|active|selected|checked|open|focus|hover|highlight|value|count|key|uid))/;
const STATE_CLASS =
  /(^|[-_])(is|has|active|selected|current|open|opened|closed|collapsed|expanded|focus|focused|hover|checked|completed|done|disabled|enabled|visible|hidden|show|shown|editing|loading|dirty|valid|invalid|sorted|sort(?=[-_](by|asc|desc))|odd|even|first|last|on|off|in)($|[-_])/i;
const LAYOUT_CLASS =
  /^(col|text|bg|border|flex|grid|items|justify|align|float|pull|font|d|[mp][trblxy]?)(-|$)|^(left|right|top|bottom|block|small|clearfix)$/;
const LONGEST_VALUE = 80;

export function byTestIdOf(element: PageElement): Description[] {
  const id = testIdOf(element);
  if (!id || holdsToken(id) || !isLiteral(id, element.tree.options)) return [];
  return [{ ...byTestId(id), cost: isNumbered(id) ? COST.numbered : COST.testId }];
}

/** Only what kind of element it is. */
export function byKind(element: PageElement): Description[] {
  const { role, tag, type } = element;
  const descriptions: Description[] = [];
  if (LANDMARKS.has(role)) descriptions.push({ ...byRole(role), cost: COST.landmark });
  else if (role && role !== 'document') {
    const cost =
      element.use === 'click' ? COST.clickableRole : TELLTALE_ROLES.has(role) ? COST.telltaleRole : COST.role;
    descriptions.push({ ...byRole(role), cost, vague: true });
  }
  if (role === 'heading')
    descriptions.push({
      ...byRole(role, undefined, headingLevel(element)),
      cost: COST.telltaleRole - 1,
      vague: tag !== 'h1',
    });
  if (element.attributes.type && (type || tag === 'button')) {
    const telling = /^(password|file|submit|search|email)$/.test(element.attributes.type);
    descriptions.push({ ...byAttribute(element, 'type'), cost: telling ? COST.role + 1 : COST.class, vague: !telling });
  }
  if (element.facts.editable && 'contenteditable' in element.attributes) {
    descriptions.push({ ...byAttribute(element, 'contenteditable', ''), cost: COST.role, vague: true });
  }
  const isPage = tag === 'html' || tag === 'body';
  if (isPage || tag.includes('-')) descriptions.push({ ...byTag(tag), cost: COST.otherAttribute });
  else descriptions.push({ ...byTag(tag), cost: /^(div|span)$/.test(tag) ? COST.numbered : COST.tag, vague: true });
  return descriptions;
}

export function byAttributes(element: PageElement, notByText: boolean): Description[] {
  const { attributes, tree, tag } = element;
  const descriptions: Description[] = [];
  const add = (name: string, cost: number): void => {
    const value = attributes[name];
    if (!value || value.length > LONGEST_VALUE || holdsToken(value) || !isLiteral(value, tree.options)) return;
    const echoesText = notByText && element.text !== '' && value.toLowerCase().includes(element.text.toLowerCase());
    if (echoesText && !element.use) return;
    descriptions.push({
      ...byAttribute(element, name),
      cost: isNumbered(value) && name !== 'value' ? COST.numbered : cost,
    });
  };
  const judged = (value: string, cost: number): number | undefined =>
    ({ steady: cost, doubtful: COST.doubtful, generated: undefined })[stabilityOf(value, tree)];

  const isPlainName =
    stabilityOf(
      wordsOf(attributes.name ?? '')
        .join('-')
        .replace(/\d/g, ''),
      tree,
    ) === 'steady';
  add('name', isPlainName ? COST.nameAttribute : COST.unfamiliarName);
  if (element.use === 'toggle' || tag === 'button') add('value', COST.otherAttribute);
  if ((tag === 'iframe' || tag === 'frame' || tag === 'img') && !attributes.src?.includes('//'))
    add('src', COST.otherAttribute);
  for (const [name, value] of Object.entries(attributes)) {
    if (TEST_ATTRIBUTE.test(name)) add(name, COST.testAttribute);
    else if (!OTHER_ATTRIBUTE.test(name) || STATE_ATTRIBUTE.test(name) || /\/\/|^#?$|^javascript:/.test(value))
      continue;
    else if (name.startsWith('data-') || name === 'for') {
      const cost = /^(true|false)$/.test(value)
        ? undefined
        : judged(value.replace(/[ /.]+/g, '-').replace(/^-/, ''), COST.otherAttribute);
      if (cost) add(name, cost);
    } else add(name, COST.otherAttribute);
  }

  // In `items[3][price]` or `form-3-price`, only the end says which field it is.
  const ending = /\d\]?([^\d]*\p{L}[^\d]*)$/u.exec(attributes.name ?? '')?.[1];
  if (ending && /^\W|^_/.test(ending) && isLiteral(ending, tree.options)) {
    const test = (other: PageElement): boolean => other.tag === tag && Boolean(other.attributes.name?.endsWith(ending));
    descriptions.push({ ...byCss(`${cssName(tag)}[name$=${cssString(ending)}]`, test), cost: COST.nameAttribute + 1 });
  }
  const { id } = attributes;
  const idCost = id && isLiteral(id, tree.options) && judged(id, COST.id);
  if (idCost) descriptions.push({ ...byCss(`#${id}`, (other) => other.attributes.id === id), cost: idCost });
  return descriptions;
}

/** `withState` admits classes such as `completed`, which tell a kind of thing but not one thing. */
export function byClasses(element: PageElement, withState = false): Description[] {
  return element.classes.flatMap((name, index) => {
    const stability = stabilityOf(name, element.tree);
    const isState = STATE_CLASS.test(name);
    if (stability === 'generated' || LAYOUT_CLASS.test(name) || (isState && !withState)) return [];
    if (!isLiteral(name, element.tree.options)) return [];
    const test = (other: PageElement): boolean =>
      Boolean(other.attributes.class?.includes(name)) && other.classes.includes(name);
    // Of `btn btn-remove`, the later one says more.
    const cost = (stability === 'steady' ? COST.class : COST.doubtful) + (isState ? 20 : 0) - Math.min(index, 9) / 10;
    return { ...byCss(`.${name}`, test), cost };
  });
}

function isNumbered(value: string): boolean {
  return /(^|[^\p{L}])\d|\d\d/u.test(value);
}

export function byAttribute(element: PageElement, name: string, tag = element.tag): CssQuery {
  const value = element.attributes[name]!;
  const selector = `${cssName(tag)}[${name}=${cssString(value)}]`;
  return byCss(selector, (other) => other.attributes[name] === value && (tag === '' || other.tag === tag));
}
