import type { LiveSnapshot } from '../../../page/live-snapshot.js';
import type { PageNode } from '../../../page/node.js';
import { normalize, truncate } from '../../../support/text.js';
import type { Intent, Words } from '../../grammar/intent.js';
import { recordOf } from '../../rules/match/records.js';
import { prefer } from '../../rules/match/tree.js';
import type { Move } from '../move.js';
import type { Entry } from '../offer/entries.js';
import type { Offer } from '../offer/offer.js';
import type { Situation } from '../prompt.js';
import { shared, termsOf, wordingOf } from '../terms.js';

/** How far a step has got. */
export interface Progress extends Situation {
  page: LiveSnapshot;
  moves: readonly Move[];
  /** The choices that were refused since the last move, by what they say. */
  refused: ReadonlySet<string>;
  /** What has been done could be the whole step. */
  mayEnd: boolean;
}

/** A line, and the words in which the model may choose it: it copies names better than it counts rows. */
export interface Choice {
  say: string;
  line: string;
  row?: Row;
}

export interface Row {
  /** `row(N)`. */
  code: string;
  node: PageNode;
  /** No other row has the same. */
  label: string;
  /** Its own and those of its surroundings. */
  terms: ReadonlySet<string>;
  /** How many of them the step has. */
  score: number;
}

export const quote = (text: string): string => JSON.stringify(text);

export function rowsOf({ entries }: Offer, { brief }: Progress): Row[] {
  const labels = labelsOf(entries);
  return entries.flatMap(({ node, context, holder }, index) => {
    const terms = termsOf(`${wordingOf(node)} ${context} ${holder?.name ?? ''}`);
    const score = shared(terms, brief.terms).length;
    return node.blocked ? [] : { code: `row(${index + 1})`, node, label: labels[index] ?? '', terms, score };
  });
}

/** Namesakes are told apart by where they stand, and failing that by their order. */
function labelsOf(entries: readonly Entry[]): string[] {
  const short = (text: string): string => quote(truncate(normalize(text.replaceAll('"', '')), 60));
  const isRepeated = (label: string, all: string[]): boolean => all.indexOf(label) !== all.lastIndexOf(label);
  return entries
    .map(({ name, role }) => `${short(name)} ${role}`)
    .map((label, index, all) => {
      const { holder, context = '', name } = entries[index] ?? {};
      const around = holder?.name ?? context;
      return around && (!name || isRepeated(label, all) || holder?.name.includes(name) === false)
        ? `${label} in ${short(around)}`
        : label;
    })
    .map((label, index, all) =>
      isRepeated(label, all)
        ? `${label} number ${all.slice(0, index + 1).filter((each) => each === label).length}`
        : label,
    );
}

/** The rows that have all of a label's words, if any do. Among them, those called exactly so. */
export function bearing(rows: Row[], label: Words | undefined): Row[] {
  const wanted = termsOf(label?.text ?? '');
  const bears = ({ node }: Row): boolean => shared(wanted, termsOf(wordingOf(node))).length === wanted.size;
  return prefer(
    prefer(rows, bears),
    ({ node }) => label !== undefined && (node.name || node.text).replace(/:$/, '') === label.text,
  );
}

/** The rows in the position that the step names, or else those that have most of its words. */
export function likeliest(rows: Row[], { brief: { places, phrases } }: Progress): Row[] {
  // A header may take a place too.
  const placed = places.flatMap((place) => [rows.at(place), place < 0 ? undefined : rows.at(place + 1)]);
  if (placed.some(Boolean)) return rows.filter((row) => placed.includes(row));
  const best = Math.max(...rows.map(({ score }) => score));
  const likely = rows.filter(({ score }) => score > best / 2 || best === 0);
  return most(likely, ({ node }) => {
    const record = recordOf(node) ?? node;
    return phrases.filter((phrase) => [record, ...record.children].some(({ text }) => text === phrase)).length;
  });
}

export function most(rows: Row[], scoreOf: (row: Row) => number): Row[] {
  const scores = rows.map(scoreOf);
  return rows.filter((_, index) => scores[index] === Math.max(...scores));
}

/** What the step's likeliest reading starts with. Once that was refused, what any reading does. */
export function intentsOf({ brief, refused }: Progress): Intent[] {
  const { readings } = brief.guarded;
  return readings.slice(0, refused.size > 0 ? undefined : 1).flatMap(({ intents }) => intents.slice(0, 1));
}

/** `words` come before the row's label, as in "click" or `type "Ann" into`. */
export const on = (rows: Row[], words: string, call: string): Choice[] =>
  rows.map((row) => ({ row, say: `${words} ${row.label}`, line: `${row.code}.${call}` }));

export const about = (rows: Row[], claim: string): Choice[] =>
  rows.map((row) => ({ row, say: `expect ${row.label} ${inWords(claim)}`, line: `expect(${row.code}).${claim}` }));

/** A line that is about no row says itself. */
export const bare = (line: string): Choice => ({ say: line, line });

/** `not.toHaveValue("a")` is `not to have value "a"`. */
function inWords(claim: string): string {
  const [, matcher = '', value = ''] = /^([\w.]+)\((.*)\)$/s.exec(claim) ?? [];
  return `${matcher.replace(/\.|(?=[A-Z])/g, ' ').toLowerCase()} ${value}`.trim();
}
