import { matches } from '../../../actions/match.js';
import { contains, type PageNode } from '../../../page/node.js';
import { groupBy } from '../../../support/lists.js';
import { wordsOf } from '../../../support/text.js';
import { isChrome, isField, isHeading } from '../../rules/match/kinds.js';
import { formOf, shapeOf } from '../../rules/match/tree.js';
import { shared, termsOf, wordingOf } from '../terms.js';
import type { Entry } from './entries.js';

export interface Query {
  text: string;
  /** What the step quotes. */
  phrases: readonly string[];
  places: readonly number[];
  isCheck: boolean;
  isNew(node: PageNode): boolean;
  /** What the step has acted on, in earlier snapshots. */
  used: readonly PageNode[];
}

export interface Ranked {
  entry: Entry;
  /** How much of the step's wording it or its surroundings share. */
  relevance: number;
}

const WEIGHT = { own: 3, held: 2, around: 1.5, exactPhrase: 12, phrase: 5, phraseAround: 4, role: 3 };
const ROLES_BY_WORD: Record<string, RegExp> = {
  button: /button/,
  link: /link/,
  field: /textbox|searchbox|spinbutton|combobox/,
  area: /textbox/,
  dropdown: /combobox|listbox/,
  checkbox: /checkbox/,
  heading: /heading/,
  tab: /^tab$/,
  row: /^row$/,
  file: /file/,
};

/** Best first. Rows that one template repeats give way to other kinds, unless the step's words single them out. */
export function rank(entries: readonly Entry[], query: Query): Ranked[] {
  const relevances = relevancesOf(entries, query);
  const prior = priorFor(entries, query);
  const scored = entries.map((entry, index) => {
    const relevance = relevances[index] ?? 0;
    return { entry, relevance, score: relevance + prior(entry) };
  });
  // A table's header takes a place too.
  const places = query.places.flatMap((place) => [place, place + 1]);
  for (const alike of groupBy(scored, ({ entry }) => templateOf(entry)).values()) {
    const placed = new Set(places.map((place) => alike.at(place)));
    alike.sort((a, b) => b.score - a.score);
    alike.forEach((each, repeats) => (each.score += placed.has(each) ? WEIGHT.role : -Math.log2(1 + repeats / 2)));
  }
  return scored.sort((a, b) => b.score - a.score);
}

function relevancesOf(entries: readonly Entry[], { text, phrases }: Query): number[] {
  const terms = termsOf(text);
  const known = new Map<string, string[]>();
  const hitsIn = (words: string): string[] =>
    known.get(words) ?? known.set(words, shared(terms, termsOf(words))).get(words) ?? [];
  const hits = entries.map((entry) => ({
    own: hitsIn(entry.node.use ? `${entry.name} ${wordingOf(entry.node)}` : entry.name),
    held: hitsIn([entry.value, ...(entry.node.options ?? []).map(({ label }) => label)].join(' ')),
    around: hitsIn(surroundings(entry)),
  }));
  const counts = new Map<string, number>();
  for (const term of hits.flatMap(({ own, held }) => [...own, ...held])) counts.set(term, (counts.get(term) ?? 0) + 1);
  const rarity = (term: string): number => 0.5 + 2 / Math.log2(2 + (counts.get(term) ?? 0));

  const relevances = hits.map(({ own, held, around }) =>
    [...new Set([...own, ...held, ...around])].reduce((sum, term) => {
      const where = own.includes(term) ? 'own' : held.includes(term) ? 'held' : 'around';
      return sum + WEIGHT[where] * rarity(term);
    }, 0),
  );
  for (const phrase of phrases.filter(Boolean)) {
    const says = (words: string): boolean => matches({ value: phrase, mode: 'words', ignoreCase: true }, words);
    entries.forEach((entry, index) => {
      const own = entry.name.length <= phrase.length + 1 ? WEIGHT.exactPhrase : WEIGHT.phrase;
      const gain = says(entry.name) ? own : says(surroundings(entry)) ? WEIGHT.phraseAround : 0;
      relevances[index] = (relevances[index] ?? 0) + gain;
    });
  }
  return relevances;
}

/** The row, item or card around an entry, as text. */
function surroundings({ node, context, holder }: Entry): string {
  let block = node;
  for (let level = 0; level < 4 && block.parent && block.parent.text.length <= 120; level++) block = block.parent;
  return `${context} ${holder?.name ?? (block === node ? '' : block.text)}`;
}

/** What is likely to be needed, whatever the step's words. */
function priorFor(entries: readonly Entry[], { text, isCheck, isNew, used }: Query): (entry: Entry) => number {
  const roles = wordsOf(text).flatMap((word) =>
    Object.hasOwn(ROLES_BY_WORD, word) ? (ROLES_BY_WORD[word] ?? []) : [],
  );
  const focused = entries.find(({ node }) => node.state.focused)?.node;
  const formInUse = focused && formOf(focused);
  return ({ node, role }) => {
    const reasons: [boolean, number][] = [
      [roles.some((pattern) => pattern.test(role)), WEIGHT.role],
      [!isCheck && node.use !== undefined, 2],
      [isNew(node), isCheck || node.use ? 2 : 1],
      [!isCheck && (isField(node) || role === 'button'), 1.5],
      [!isCheck && formInUse !== undefined && node.use !== undefined && contains(formInUse, node), 1.5],
      [node.state.focused === true, 2],
      // The bar that was clicked tells whose fields stand under it.
      [used.some((old) => old.role === node.role && old.text !== '' && old.text === node.text), 4],
      [isHeading(node) || ['alert', 'status'].includes(role), 2],
      [isChrome(node), -1],
      [node.visibility === 'hidden', -3],
      [node.blocked, -6],
    ];
    return reasons.reduce((sum, [holds, points]) => sum + (holds ? points : 0), 0);
  };
}

function templateOf({ node, role, name, holder }: Entry): string {
  // A form's fields and buttons look alike, but each is a thing of its own.
  const own = !holder && (isField(node) || role === 'button') ? name.replace(/\d+/g, '') : '';
  const outer = node.role === 'row' ? '' : [node, node.parent ?? node].map(shapeOf).join(' ');
  return `${role} ${own} ${outer}`;
}
