import Papa from 'papaparse';
import type { Chain } from '../actions/locator.js';
import { printChain } from '../actions/print.js';
import { nounOf, surroundingsOf } from './describe.js';
import { createSketcher } from './locators/sketch.js';
import type { PageNode, Snapshot } from './node.js';
import { columnOf } from './tree/captions.js';
import { elementOf, type PageElement } from './tree/element.js';
import { CELL_ROLES } from './tree/roles.js';

/** One thing that a person can see or use. */
export interface Row {
  /** The id of its node. */
  id: number;
  node: PageNode;
  /** Its role; `text`, `clickable` or `file input` where it has none that tells. */
  role: string;
  name: string;
  value: string;
  /** Words such as `checked disabled`, and a select's options. */
  state: string;
  /** Its column, row, region and frame, nearest first. */
  context: string;
  /** Not proven on the page, and computed when first read. `LiveSnapshot.locate` gives a proven one. */
  readonly locator: string;
}

/** A row as plain JSON. */
export type RowRecord = Omit<Row, 'node'>;

const SURROUNDINGS_SHOWN = 3;
const OPTIONS_SHOWN = 25;
/** What a spreadsheet would run as a formula. A plain negative number is not one. */
const FORMULA = /^(?![+-]\d[\d.,]*$)[=+\-@\t\r]/;

/** Controls, headings, named images and text, in document order. */
export function rowsOf(snapshot: Snapshot): Row[] {
  const elements: PageElement[] = [];
  collect(elementOf(snapshot.nodes[0]!), false, elements);
  let sketch: ((element: PageElement) => Chain) | undefined;
  return elements.map((element) => {
    const mask = element.tree.options.mask ?? String;
    const column = columnOf(element);
    const context = surroundingsOf(element)
      .slice(0, SURROUNDINGS_SHOWN)
      .map(({ description }) => description);
    return {
      id: element.id,
      node: element,
      role: nounOf(element),
      name: mask(nameOf(element)),
      value: mask(element.value ?? ''),
      state: mask(stateOf(element)),
      context: [...(column ? [`column "${mask(column)}"`] : []), ...context].join(' in '),
      get locator() {
        return printChain((sketch ??= createSketcher(elements))(element));
      },
    };
  });
}

export function recordOf({ node, ...record }: Row): RowRecord {
  return record;
}

export function toCsv(rows: readonly RowRecord[]): string {
  const fields = ['id', 'role', 'name', 'value', 'state', 'context', 'locator'] as const;
  const data = rows.map((row) => fields.map((field) => row[field]));
  return `${Papa.unparse([[...fields], ...data], { newline: '\n', escapeFormulae: FORMULA })}\n`;
}

/** `told`: an outer row already holds this element's text. */
function collect(element: PageElement, told: boolean, rows: PageElement[]): void {
  const isSeen = element.visibility === 'visible';
  const isText = isSeen && !told && !element.control?.use && isTextRow(element);
  const isImage = isSeen && !told && element.role === 'img' && element.name !== '';
  if (element.use || isText || isImage) rows.push(element);
  const tells = (isText || element.use !== undefined) && isOneLine(element);
  for (const child of element.children) collect(child, told || tells || element.control?.use !== undefined, rows);
}

function isTextRow(element: PageElement): boolean {
  if (element.role === 'heading') return element.text !== '';
  const isCell = CELL_ROLES.has(element.role) && isOneLine(element) && !element.children.some((child) => child.use);
  return (isCell || element.ownText !== '') && element.text !== '';
}

function isOneLine(element: PageElement): boolean {
  return (
    element.role === 'heading' ||
    element.role === 'button' ||
    element.children.every((child) => child.facts.inline || child.use)
  );
}

function nameOf(element: PageElement): string {
  if (!element.use && element.role !== 'img') return isOneLine(element) ? element.text : element.ownText;
  const { labels } = element;
  return (
    (labels.find(({ source, text }) => source !== 'column' && /[\p{L}\p{N}]/u.test(text)) ?? labels[0])?.text ?? ''
  );
}

function stateOf({ state, visibility, blocked, options, type }: PageElement): string {
  const words = Object.entries(state).flatMap(([name, holds]) => (holds ? name : []));
  if (state.checked === false) words.push('unchecked');
  if (state.expanded === false) words.push('collapsed');
  if (type === 'password') words.push(type);
  if (visibility !== 'visible') words.push(visibility);
  if (blocked) words.push('blocked');
  if (options) {
    const labels = options.slice(0, OPTIONS_SHOWN).map((option) => option.label);
    words.push(`options: ${[...labels, ...(options.length > OPTIONS_SHOWN ? ['…'] : [])].join(' | ')}`);
  }
  return words.join(' ');
}
