import Papa from 'papaparse';
import { withinTokens } from '../../../models/tokens.js';
import { contains, type PageNode, type Snapshot } from '../../../page/node.js';
import { rowsOf, type Row } from '../../../page/rows.js';
import { closest } from '../../rules/match/tree.js';
import { shared, termsOf } from '../terms.js';

/** A row as a prompt shows it. */
export interface Entry extends Pick<Row, 'node' | 'role' | 'name' | 'value' | 'state' | 'context'> {
  /** The folded table row that a control stands in. */
  holder?: Entry;
}

const LONGEST_FOLDED_ROW = 240;
const LONGEST_ECHO = 80;
/** `draft` is the text of an editor, which a step may have to rewrite. */
const TOKENS = { name: 48, value: 18, draft: 90, state: 60, context: 18 };

/** The page's rows, with the cells of each table row folded into one. */
export function entriesOf(page: Snapshot, mask: (text: string) => string): Entry[] {
  const entries: Entry[] = [];
  let holder: Entry | undefined;
  for (const row of rowsOf(page)) {
    const { node, role, name, value, state } = row;
    const context = nearestOf(row.context);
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
  return entries.filter((entry, index) => !isEcho(entry, entries.slice(Math.max(0, index - 3), index + 2)));
}

/** The first two of `column "A" in row "B" in section "C"`, or the first if it is a titled region. */
function nearestOf(context: string): string {
  const parts = context.split(/(?<="|^\w+) in /);
  return parts.slice(0, /^(section|form) "/.test(context) ? 1 : 2).join(' in ');
}

/** Text that a neighbouring control has in its name: a field's caption, or a part of a clickable bar. */
function isEcho({ node, role, name }: Entry, neighbours: readonly Entry[]): boolean {
  const repeats = (other: Entry): boolean =>
    other.node.use !== undefined &&
    other.node.visibility === 'visible' &&
    other.name.length <= LONGEST_ECHO &&
    (contains(other.node, node) ? other.name.includes(name) : other.node.use !== 'toggle' && other.name === name);
  return role === 'text' && neighbours.some(repeats);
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
  const isDraft = entry.node.tag === 'textarea' && !entry.state.includes('readonly');
  const state = [
    isNew(entry.node) && 'new',
    entry.value && `value=${withinTokens(entry.value, isDraft ? TOKENS.draft : TOKENS.value)}`,
    withinTokens(entry.state.replace(/^faint\b/, 'barely visible'), TOKENS.state),
  ];
  const fields = [
    String(number),
    entry.role,
    excerpt(entry.name, terms),
    state.filter(Boolean).join(' '),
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
