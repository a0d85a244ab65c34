import type { PageNode } from '../../../page/node.js';
import { normalize, truncate } from '../../../support/text.js';
import type { Words } from '../../grammar/intent.js';
import { prefer } from '../../rules/match/tree.js';
import type { Move } from '../move.js';
import type { Offer } from '../offer/offer.js';
import type { Situation } from '../prompt.js';
import { shared, termsOf, wordingOf } from '../terms.js';

/** How far a step has got. */
export interface Progress extends Situation {
  moves: readonly Move[];
  /** The lines that were refused since the last move, and their elements. */
  refused: ReadonlySet<string>;
  tried: ReadonlySet<PageNode>;
  /** What has been done could be the whole step. */
  mayEnd: boolean;
}

/** A line that the model may write. It writes `label` first, as a comment: it copies words better than it counts. */
export interface Choice {
  label: string;
  line: string;
}

export interface Row {
  /** `row(N)`. */
  code: string;
  node: PageNode;
  label: string;
  /** How many of the step's words it and its surroundings have. */
  score: number;
}

export const quote = (text: string): string => JSON.stringify(text);

export function rowsOf({ entries }: Offer, { brief, tried }: Progress): Row[] {
  return entries.flatMap(({ node, role, name, context, holder }, index) => {
    if (tried.has(node) || node.blocked) return [];
    const around = holder?.name ?? context.replaceAll('"', '');
    const label = normalize(`${truncate(name, 50)} ${role}${around && ` in ${truncate(around, 40)}`}`);
    const score = shared(termsOf(`${wordingOf(node)} ${context} ${holder?.name ?? ''}`), brief.terms).length;
    return { code: `row(${index + 1})`, node, label, score };
  });
}

/** The rows that have all of a label's words, if any do, and among them the controls, if any are. */
export function bearing(rows: Row[], label: Words | undefined): Row[] {
  const wanted = termsOf(label?.text ?? '');
  const bears = ({ node }: Row): boolean => shared(wanted, termsOf(wordingOf(node))).length === wanted.size;
  const bearers = prefer(rows, bears);
  return label ? prefer(bearers, ({ node }) => node.use !== undefined) : bearers;
}

/** The rows that have the step's words, if any do and it names no position. */
export function likeliest(rows: Row[], { brief }: Progress): Row[] {
  const best = Math.max(...rows.map(({ score }) => score));
  return brief.places.length > 0 ? rows : rows.filter(({ score }) => score > best / 2 || best === 0);
}

export const on = (rows: Row[], calls: (row: Row) => string | string[]): Choice[] =>
  rows.flatMap((row) => [calls(row)].flat().map((call) => ({ label: row.label, line: `${row.code}.${call}` })));

export const about = (rows: Row[], claims: (row: Row) => string | string[]): Choice[] =>
  rows.flatMap((row) =>
    [claims(row)].flat().map((claim) => ({ label: row.label, line: `expect(${row.code}).${claim}` })),
  );
