import Papa from 'papaparse';
import { withinTokens } from '../../../models/tokens.js';
import type { PageNode, Snapshot } from '../../../page/node.js';
import { rowsOf, type Row } from '../../../page/rows.js';
import { closest } from '../../rules/match/tree.js';
import { shared, termsOf } from '../terms.js';

/** A row as a prompt shows it. */
export interface Entry extends Pick<Row, 'node' | 'role' | 'name' | 'value' | 'state' | 'context'> {
  /** The folded table row that a control stands in. */
  holder?: Entry;
}

const LONGEST_FOLDED_ROW = 240;
const TOKENS = { name: 48, state: 60, context: 18 };

/** The page's rows, with the cells of each table row folded into one. */
export function entriesOf(page: Snapshot, mask: (text: string) => string): Entry[] {
  const entries: Entry[] = [];
  let holder: Entry | undefined;
  for (const row of rowsOf(page)) {
    const { node, role, name, value, state, context } = row;
    const record = closest(node, (near) => near.role === 'row');
    const folds = record !== undefined && record.text !== '' && record.text.length <= LONGEST_FOLDED_ROW;
    if (folds && holder?.node !== record) {
      const cells = mask(record.children.flatMap((cell) => cell.text || []).join(' | '));
      holder = {
        node: record,
        role: 'row',
        name: cells,
        value: '',
        state: record.blocked ? 'blocked' : '',
        context: '',
      };
      entries.push(holder);
    }
    if (!folds) entries.push({ node, role, name, value, state, context });
    else if (node.use && node !== record) entries.push({ node, role, name, value, state, context, holder });
  }
  return entries;
}

export interface Emphasis {
  /** Long texts are shown from where they mention one of these. */
  terms: ReadonlySet<string>;
  isNew(node: PageNode): boolean;
}

/** CSV, numbered from 1. A context that repeats the one above is a ditto mark. */
export function printEntries(entries: readonly Entry[], emphasis: Emphasis): string {
  const numbers = new Map(entries.map((entry, index) => [entry, index + 1]));
  const contexts = entries.map(({ holder, context }) =>
    holder && numbers.has(holder) ? `row ${numbers.get(holder)}` : context,
  );
  return entries
    .map((entry, index) => {
      const context = contexts[index] ?? '';
      return printEntry(index + 1, entry, context && context === contexts[index - 1] ? '^' : context, emphasis);
    })
    .join('\n');
}

export function printEntry(number: number, entry: Entry, context: string, { terms, isNew }: Emphasis): string {
  const state = [
    isNew(entry.node) && 'new',
    entry.value && `value=${withinTokens(entry.value, TOKENS.context)}`,
    entry.state,
  ];
  const fields = [
    String(number),
    entry.role,
    excerpt(entry.name, terms),
    withinTokens(state.filter(Boolean).join(' '), TOKENS.state),
    withinTokens(context.replaceAll('"', ''), TOKENS.context),
  ];
  // One row is one line, so that a page cannot write a part of the prompt.
  return Papa.unparse([fields.map((field) => field.replace(/\s+/g, ' '))]).replace(/,+$/, '');
}

function excerpt(text: string, terms: ReadonlySet<string>): string {
  const start = withinTokens(text, TOKENS.name);
  if (start === text) return text;
  const words = text.split(' ');
  const hit = words.findIndex((word) => shared(termsOf(word), terms).length > 0);
  return hit < 8 ? start : `…${withinTokens(words.slice(hit - 4).join(' '), TOKENS.name)}`;
}
