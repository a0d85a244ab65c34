import type { PageElement } from './element.js';

export function setOf(words: string): ReadonlySet<string> {
  return new Set(words.trim().split(/\s+/));
}

const ROLES = setOf(`alert alertdialog application article banner blockquote button caption cell checkbox code
  columnheader combobox complementary contentinfo definition deletion dialog directory document emphasis feed figure form
  generic grid gridcell group heading img insertion link list listbox listitem log main mark marquee math meter menu
  menubar menuitem menuitemcheckbox menuitemradio navigation none note option paragraph presentation progressbar radio
  radiogroup region row rowgroup rowheader scrollbar search searchbox separator slider spinbutton status strong subscript
  superscript switch tab table tablist tabpanel term textbox time timer toolbar tooltip tree treegrid treeitem`);

function rolesByKey(keysByRole: Record<string, string>): Map<string, string> {
  return new Map(Object.entries(keysByRole).flatMap(([role, keys]) => keys.split(' ').map((key) => [key, role])));
}

// prettier-ignore
const BY_TAG = rolesByKey({
  article: 'article', blockquote: 'blockquote', button: 'button', caption: 'caption', code: 'code',
  complementary: 'aside', definition: 'dd', deletion: 'del', dialog: 'dialog', document: 'html', emphasis: 'em',
  figure: 'figure', group: 'details fieldset optgroup', heading: 'h1 h2 h3 h4 h5 h6', img: 'svg', insertion: 'ins',
  list: 'menu ol ul', listbox: 'datalist', listitem: 'li', main: 'main', mark: 'mark', math: 'math', meter: 'meter',
  navigation: 'nav', option: 'option', paragraph: 'p', progressbar: 'progress', row: 'tr',
  rowgroup: 'tbody tfoot thead', search: 'search', separator: 'hr', status: 'output', strong: 'strong',
  subscript: 'sub', superscript: 'sup', table: 'table', term: 'dfn dt', textbox: 'textarea', time: 'time',
});

// prettier-ignore
const BY_INPUT_TYPE = rolesByKey({
  button: 'button file image reset submit', checkbox: 'checkbox', radio: 'radio', searchbox: 'search',
  slider: 'range', spinbutton: 'number',
});

const SECTIONING = /^(article|aside|main|nav|section)$/;
const SECTIONING_ROLE = /^(article|complementary|main|navigation|region)$/;
const PART_OF_PARENT = /^(li|tbody|thead|tfoot|tr|td|th)$/;
const PRESENTATION = /^(none|presentation)$/;

export const CELL_ROLES = setOf('cell gridcell rowheader columnheader');
export const TABLE_ROLES = setOf('table grid treegrid');
export const ROW_ROLES = setOf('row listitem article treeitem');
export const REGION_ROLES = setOf(`alertdialog article banner complementary contentinfo dialog figure form grid group
  list listbox main menu menubar navigation radiogroup region search table tablist tabpanel toolbar tree treegrid`);

/** The role that Playwright gives an element. */
export function roleOf(element: PageElement): string {
  const explicit = element.attributes.role
    ?.toLowerCase()
    .split(' ')
    .find((role) => ROLES.has(role));
  if (explicit === undefined) return inheritsPresentation(element) ? '' : implicitRole(element);
  if (PRESENTATION.test(explicit)) return mustBeExposed(element) ? implicitRole(element) : '';
  return explicit === 'generic' ? '' : explicit;
}

export function headingLevel(element: PageElement): number | undefined {
  return Number(/^h([1-6])$/.exec(element.tag)?.[1] ?? element.attributes['aria-level']) || undefined;
}

function implicitRole(element: PageElement): string {
  const { tag, attributes } = element;
  switch (tag) {
    case 'a':
    case 'area':
      return 'href' in attributes ? 'link' : '';
    case 'header':
    case 'footer':
      if (element.closest(isSectioning)) return '';
      return tag === 'header' ? 'banner' : 'contentinfo';
    case 'form':
      return hasAriaName(element) ? 'form' : '';
    case 'section':
      return hasAriaName(element) ? 'region' : '';
    case 'img':
      return attributes.alt === '' && !attributes.title && !mustBeExposed(element) ? '' : 'img';
    case 'input':
      if (/^(email|search|tel|text|url)$/.test(element.type) && element.referenced('list').length > 0)
        return 'combobox';
      return BY_INPUT_TYPE.get(element.type) ?? 'textbox';
    case 'select':
      return 'multiple' in attributes || Number(attributes.size) > 1 ? 'listbox' : 'combobox';
    case 'td':
      return /grid/.test(element.closest((outer) => outer.tag === 'table')?.role ?? '') ? 'gridcell' : 'cell';
    case 'th':
      return headerRole(element);
    default:
      return BY_TAG.get(tag) ?? '';
  }
}

function headerRole(header: PageElement): string {
  const { scope } = header.attributes;
  if (scope?.startsWith('col')) return 'columnheader';
  if (scope?.startsWith('row')) return 'rowheader';
  const holdsData = (cell?: PageElement): boolean =>
    cell?.tag === 'td' && cell.content.some((part) => typeof part !== 'string' || part.trim() !== '');
  return holdsData(header.sibling(1)) || holdsData(header.sibling(-1)) ? 'rowheader' : 'columnheader';
}

function isSectioning({ tag, attributes }: PageElement): boolean {
  return attributes.role === undefined ? SECTIONING.test(tag) : SECTIONING_ROLE.test(attributes.role);
}

function hasAriaName({ attributes }: PageElement): boolean {
  return 'aria-label' in attributes || 'aria-labelledby' in attributes;
}

function mustBeExposed(element: PageElement): boolean {
  const { tag, attributes } = element;
  if (hasAriaName(element) || 'aria-describedby' in attributes || 'tabindex' in attributes) return true;
  return /^(button|input|select|textarea)$/.test(tag) || (tag === 'a' && 'href' in attributes);
}

/** The parts of a layout table or list have no role either. */
function inheritsPresentation({ tag, parent }: PageElement): boolean {
  if (!parent || !PART_OF_PARENT.test(tag)) return false;
  return (PRESENTATION.test(parent.attributes.role ?? '') && parent.role === '') || inheritsPresentation(parent);
}
