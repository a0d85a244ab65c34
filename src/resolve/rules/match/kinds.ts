import { ancestorsOf, type PageNode } from '../../../page/node.js';
import { wordsOf } from '../../../support/text.js';
import type { Noun } from '../../grammar/intent.js';

type Test = (node: PageNode) => boolean;

const role =
  (...roles: string[]): Test =>
  (node) =>
    roles.includes(node.role);

/** The words of its id, classes and test id. */
export function markupWords({ attributes }: PageNode): string[] {
  const names = ['id', 'class', 'data-testid', 'data-test', 'data-test-id', 'data-qa', 'data-cy'];
  return wordsOf(names.map((name) => attributes[name] ?? '').join(' '));
}

const marked =
  (...words: string[]): Test =>
  (node) =>
    node.tag !== 'body' && node.tag !== 'html' && markupWords(node).some((word) => words.includes(word));

const any =
  (...tests: Test[]): Test =>
  (node) =>
    tests.some((test) => test(node));

export const isClickable: Test = (node) => node.use === 'click';
export const isField: Test = (node) => node.use !== undefined && node.use !== 'click';
const isRadio: Test = (node) => node.role === 'radio' || node.attributes.type === 'radio';
export const isHeading: Test = (node) => node.role === 'heading' || ['legend', 'caption', 'summary'].includes(node.tag);
export const isOption = role('option', 'menuitem', 'menuitemradio', 'menuitemcheckbox', 'treeitem');
export const isCell = role('cell', 'gridcell', 'rowheader');
export const isTable = role('table', 'grid', 'treegrid');
export const isDialog = role('dialog', 'alertdialog');

const isToggle: Test = (node) => node.use === 'toggle';
const isWordless: Test = (node) => !/\p{L}{2}/u.test(node.text);
const isMessage = any(
  role('alert', 'status'),
  marked('alert', 'toast', 'notification', 'flash', 'message', 'error', 'snackbar'),
);
const isDrawnTab: Test = (node) =>
  isClickable(node) &&
  [node, ...ancestorsOf(node).slice(0, 3)].some(marked('tab', 'tabs', 'tabular', 'tabbar')) &&
  !ancestorsOf(node)
    .slice(0, 3)
    .some(marked('pane', 'panel', 'content'));
const isSection: Test = (node) =>
  ['section', 'fieldset', 'details', 'article', 'aside', 'form', 'nav'].includes(node.tag) ||
  role('region', 'group', 'radiogroup', 'tabpanel', 'complementary', 'toolbar', 'main')(node);

export function isDataRow(node: PageNode): boolean {
  if (node.role !== 'row' && node.tag !== 'tr') return false;
  if (node.parent?.tag === 'thead' || node.parent?.tag === 'tfoot') return false;
  return !node.children.every((cell) => cell.role === 'columnheader' || cell.tag === 'th');
}

/** `is`: properly that kind of thing. `passesFor`: what testers also call so. */
const KINDS: Record<Noun, { is: Test; passesFor?: Test }> = {
  button: { is: role('button'), passesFor: any(isClickable, isRadio, (node) => node.use === 'upload') },
  link: { is: (node) => node.role === 'link' || node.tag === 'a', passesFor: isClickable },
  icon: { is: (node) => isClickable(node) && isWordless(node), passesFor: any(isClickable, role('img'), isToggle) },
  image: { is: role('img'), passesFor: (node) => node.tag === 'svg' || node.tag === 'canvas' },
  tab: { is: any(role('tab'), isDrawnTab), passesFor: isClickable },
  menu: {
    is: any(role('menu', 'menubar', 'navigation'), (node) => 'aria-haspopup' in node.attributes),
    passesFor: any(isClickable, (node) => node.use === 'choose'),
  },
  option: { is: isOption, passesFor: any(isClickable, isToggle) },
  field: { is: (node) => node.use === 'type', passesFor: isField },
  textarea: { is: (node) => node.use === 'type' && node.tag !== 'input', passesFor: (node) => node.use === 'type' },
  dropdown: {
    is: (node) => node.use === 'choose' || node.role === 'combobox',
    passesFor: any(isClickable, (node) => node.use === 'type'),
  },
  checkbox: { is: (node) => isToggle(node) && !isRadio(node), passesFor: isToggle },
  radio: { is: isRadio },
  switch: { is: role('switch'), passesFor: any(isToggle, isClickable) },
  slider: { is: (node) => node.use === 'slide' },
  heading: {
    is: role('heading'),
    passesFor: any(isHeading, role('columnheader'), marked('title', 'heading', 'header')),
  },
  title: { is: role('heading'), passesFor: any(isHeading, marked('title', 'heading')) },
  text: { is: (node) => node.ownText !== '' },
  message: { is: (node) => node.text !== '' && isMessage(node) },
  row: { is: isDataRow, passesFor: role('listitem') },
  item: { is: role('listitem', 'article'), passesFor: any(isDataRow, isOption) },
  cell: { is: isCell },
  column: { is: role('columnheader') },
  header: { is: role('columnheader'), passesFor: (node) => node.tag === 'th' || isHeading(node) },
  table: { is: isTable },
  list: { is: role('list', 'listbox', 'tree'), passesFor: any(isTable, role('menu'), (node) => node.use === 'choose') },
  form: { is: (node) => node.tag === 'form' || node.role === 'form' },
  dialog: { is: isDialog, passesFor: marked('modal', 'dialog', 'popup') },
  frame: { is: (node) => node.tag === 'iframe' || node.tag === 'frame' },
  section: { is: isSection },
  banner: { is: role('banner'), passesFor: marked('header', 'banner', 'masthead', 'topbar') },
  footer: { is: role('contentinfo'), passesFor: any((node) => node.tag === 'footer', marked('footer')) },
  sidebar: { is: role('complementary'), passesFor: marked('sidebar', 'sidenav', 'aside') },
  navigation: { is: role('navigation', 'menubar'), passesFor: marked('nav', 'navbar', 'navigation', 'menu') },
  page: { is: (node) => node.parent === undefined },
};

export function kindOf(node: PageNode, noun: Noun): 'is' | 'passesFor' | undefined {
  const { is, passesFor } = KINDS[noun];
  if (is(node)) return 'is';
  return passesFor?.(node) ? 'passesFor' : undefined;
}

/** A node that makes a region of its own, so that a heading inside it titles no more than that. */
export function isContainer(node: PageNode): boolean {
  return (
    isSection(node) || isDialog(node) || isTable(node) || node.tag === 'li' || node.tag === 'tr' || node.tag === 'body'
  );
}

/** In the page's header, footer or menus, rather than its content. */
export function isChrome(node: PageNode): boolean {
  return [node, ...ancestorsOf(node)].some(
    any(
      role('navigation', 'banner', 'contentinfo', 'menu', 'menubar', 'tablist', 'complementary'),
      (near) => near.role === 'region' && /^side ?bar$/i.test(near.name),
    ),
  );
}

export function isVisible(node: PageNode): boolean {
  return node.visibility === 'visible';
}
