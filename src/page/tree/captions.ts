import { normalize } from '../../support/text.js';
import type { PageElement } from './element.js';
import { once } from './once.js';
import { CELL_ROLES, TABLE_ROLES } from './roles.js';
import { breaksText, seenText } from './text.js';

const LONGEST_CAPTION = 120;
const LEVELS_UP = 5;
const HAS_WORD = /[\p{L}\p{N}]/u;

/**
 * The text that stands before or above an unlabelled field; for a checkbox, after it. A caption of several lines is
 * also given by its first.
 */
export function captionsOf(field: PageElement): string[] {
  const isToggle = field.use === 'toggle';
  let inner = field;
  for (let level = 0; level < LEVELS_UP && inner.parent && !isDataCell(inner); level++, inner = inner.parent) {
    const [before, after] = [textBeside(inner, -1), textBeside(inner, 1)];
    const labelFollows = inner.sibling(1)?.tag === 'label' && !inner.sibling(1)?.control;
    const sides =
      isToggle && !endsWithField(inner.parent) ? [after, before] : labelFollows ? [before, after] : [before];
    const caption = sides.find(({ text }) => text);
    // In a menu, the link before a search box is its neighbour and not its name.
    if (caption && field.attributes.placeholder && isLink(inner.sibling(-1), caption.text)) return [];
    if (caption) return [caption.firstLine, caption.text].filter((text) => text && text.length <= LONGEST_CAPTION);
    // Further out, the text belongs to another field or to the whole form.
    if (before.metField || (isToggle && after.metField) || /^(form|tr)$/.test(inner.parent.tag)) break;
  }
  const header = rowHeaderOf(field);
  return header ? [header] : [];
}

function isLink(element: PageElement | undefined, text: string): boolean {
  return element?.start(4).some((part) => part.role === 'link' && part.text === text) ?? false;
}

/** In a form laid out as a table, the cell that heads a row names all its fields. */
function rowHeaderOf(field: PageElement): string | undefined {
  const cell = field.closest((outer) => CELL_ROLES.has(outer.role));
  const first = cell?.parent?.children[0];
  return first?.tag === 'th' && !first.holdsField && columnOf(field) === undefined ? first.text : undefined;
}

/** In a table of records the previous cell is data; in one of two columns it is a caption. */
function isDataCell(element: PageElement): boolean {
  return CELL_ROLES.has(element.role) && element.parent!.children.length > 2 && columnOf(element) !== undefined;
}

/** In `Red [ ] Green [ ]` each caption comes first, and the last box shows it: nothing follows it. */
const endsWithField = once((parent: PageElement): boolean => {
  const last = parent.children.findLast((child) => child.holdsField);
  return last !== undefined && textBeside(last, 1).text === '';
});

/** The nearest run of text on one side, up to a line break or another field. */
function textBeside(element: PageElement, direction: 1 | -1): { text: string; firstLine: string; metField: boolean } {
  const { content } = element.parent!;
  let text = '';
  let firstLine = '';
  let metField = false;
  for (let place = element.place + direction; content[place] !== undefined; place += direction) {
    const part = content[place]!;
    const isBlock = typeof part !== 'string' && breaksText(part);
    if (typeof part !== 'string') metField = part.control ? !element.holds(part.control) : showsField(part);
    if (metField || (isBlock && HAS_WORD.test(text))) break;
    const piece = typeof part === 'string' ? part : isButton(part) ? '' : seenText(part, { skip: isButton });
    if (isBlock) firstLine = firstLineOf(part);
    text = direction === 1 ? text + piece : piece + text;
    if (isBlock && HAS_WORD.test(text)) break;
  }
  return { text: HAS_WORD.test(text) ? normalize(text) : '', firstLine, metField };
}

function firstLineOf(block: PageElement): string {
  const lines = block.children.filter((child) => child.text !== '' && !isButton(child));
  return block.ownText === '' && lines[0] && breaksText(lines[0])
    ? firstLineOf(lines[0])
    : normalize(seenText(block, { skip: isButton }));
}

/** A hidden field is often the one that an editor or a styled menu stands in for. */
function showsField(element: PageElement): boolean {
  if (!element.holdsField || element.visibility === 'hidden') return false;
  return !element.children.some((child) => child.role === 'toolbar');
}

function isButton(element: PageElement): boolean {
  return element.role === 'toolbar' || (element.use === 'click' && element.role !== 'link' && element.tag !== 'label');
}

/** The header of the table column in which an element stands. */
export function columnOf(element: PageElement): string | undefined {
  const cell = element.closest((outer) => CELL_ROLES.has(outer.role));
  const table = cell?.closest((outer) => TABLE_ROLES.has(outer.role));
  if (!cell || !table || cell.role === 'columnheader') return undefined;
  return headersOf(table)[columnsOf(cell.parent!).indexOf(cell)]?.text || undefined;
}

/** A row's cells, each as often as it spans columns. */
function columnsOf(row: PageElement): PageElement[] {
  return row.childElements.flatMap((cell) => {
    const span = Math.min(Math.max(parseInt(cell.attributes.colspan ?? '1') || 1, 1), 1000);
    return Array<PageElement>(span).fill(cell);
  });
}

const headersOf = once((table: PageElement): PageElement[] => {
  const header = table.descendants.find(
    (cell) =>
      (cell.role === 'columnheader' || cell.parent?.parent?.tag === 'thead') &&
      cell.closest((outer) => TABLE_ROLES.has(outer.role)) === table,
  );
  return header && !header.parent!.children.some((cell) => cell.tag === 'td' && cell.holdsField)
    ? columnsOf(header.parent!)
    : [];
});
