import { estimateTokens } from '../../../models/tokens.js';
import type { PageNode, Snapshot } from '../../../page/node.js';
import { isField } from '../../rules/match/kinds.js';
import { termsOf } from '../terms.js';
import { entriesOf, printEntries, printEntry, type Emphasis, type Entry } from './entries.js';
import { rank, type Query, type Ranked } from './rank.js';

/** More hidden controls than this are closed pickers and menus, not a row's hover buttons. */
const MOST_HIDDEN = 20;

/** The rows of one prompt. */
export interface Offer {
  /** Row N is `entries[N - 1]`. */
  entries: Entry[];
  text: string;
  /** The page has no other rows worth offering unasked. */
  complete: boolean;
}

/** More of the page, as a model may ask for it. */
export type Wish =
  | { kind: 'text' | 'fields' | 'controls' | 'all' }
  | { kind: 'words'; words: string }
  | { kind: 'around'; node: PageNode };

/** One snapshot's rows, ranked for one step, from which offers of any size are cut. */
export class Catalogue {
  readonly ranked: Ranked[];
  private readonly entries: Entry[];
  private readonly emphasis: Emphasis;
  private readonly shown = new Set<Entry>();

  constructor(
    page: Snapshot,
    private readonly query: Query,
    mask: (text: string) => string,
  ) {
    // Nothing can be done behind a modal dialog.
    this.entries = entriesOf(page, mask).filter(({ node }) => query.isCheck || !node.blocked);
    this.ranked = rank(this.entries, query);
    this.emphasis = { terms: termsOf(query.text), isNew: query.isNew };
  }

  /** The best rows that fit, after those in `first`. */
  best(tokens: number, first: readonly Entry[] = []): Offer {
    const isIdle = ({ entry, relevance }: Ranked): boolean => relevance === 0 && entry.node.visibility !== 'visible';
    const isNoisy = this.ranked.filter(isIdle).length > MOST_HIDDEN;
    const worthwhile = this.ranked.flatMap((each) => (isNoisy && isIdle(each) ? [] : each.entry));
    const offer = this.cut([...first, ...worthwhile], tokens);
    const offered = new Set(offer.entries);
    return { ...offer, complete: worthwhile.every((entry) => offered.has(entry)) };
  }

  /** Rows that an earlier wish brought come last, so that wishing again turns the page. */
  grant(wish: Wish, tokens: number): Offer {
    const wanted = this.wishedFor(wish);
    const offer = this.cut([...wanted.filter((entry) => !this.shown.has(entry)), ...wanted], tokens);
    for (const entry of offer.entries) this.shown.add(entry);
    return offer;
  }

  private wishedFor(wish: Wish): Entry[] {
    const all = this.ranked.map(({ entry }) => entry);
    const distance = (entry: Entry, node: PageNode): number => Math.abs(entry.node.id - node.id);
    switch (wish.kind) {
      case 'all':
        return all;
      case 'text':
        return all.filter(({ node }) => !node.use);
      case 'controls':
        return all.filter(({ node }) => node.use);
      case 'fields':
        return all.filter(({ node, role }) => isField(node) || role === 'button');
      case 'around':
        return all.sort((a, b) => distance(a, wish.node) - distance(b, wish.node));
      case 'words':
        return rank(this.entries, { ...this.query, text: wish.words, phrases: [wish.words] }).flatMap(
          ({ entry, relevance }) => (relevance > 0 ? entry : []),
        );
    }
  }

  private cut(preferred: readonly Entry[], tokens: number): Offer {
    const chosen = new Set<Entry>();
    const contexts = new Set<string>();
    let spent = 0;
    for (const entry of preferred.flatMap((each) => (each.holder ? [each.holder, each] : each))) {
      if (chosen.has(entry)) continue;
      const context = entry.holder ? 'row 10' : entry.context && contexts.has(entry.context) ? '^' : entry.context;
      spent += estimateTokens(`${printEntry(10, entry, context, this.emphasis)}\n`);
      if (spent > tokens) break;
      chosen.add(entry);
      contexts.add(entry.context);
    }
    // Ditto marks only work between neighbours, so the sum was a little hopeful.
    for (const kept = [...chosen]; ; kept.pop()) {
      const entries = kept.toSorted((a, b) => a.node.id - b.node.id);
      const rows = printEntries(entries, this.emphasis);
      if (estimateTokens(rows) > tokens && kept.length > 0) continue;
      const complete = entries.length === this.entries.length;
      const extent = complete ? 'Rows' : `${entries.length} of ${this.entries.length} rows`;
      return { entries, complete, text: `${extent} (N,role,name,state,inside; ^ is as above):\n${rows}` };
    }
  }
}

/** Tells what the last action brought onto the page. */
export function noveltySince(before: Snapshot | undefined): (node: PageNode) => boolean {
  const keyOf = (node: PageNode): string => `${node.role} ${node.text || node.name}`;
  const known = before && new Set(before.nodes.flatMap((node) => (node.visibility === 'visible' ? keyOf(node) : [])));
  return (node) => known !== undefined && node.visibility === 'visible' && !known.has(keyOf(node));
}
