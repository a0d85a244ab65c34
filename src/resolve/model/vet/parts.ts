// "Expand the section and click Submit" is two orders. Each needs an action of its own, in its turn.
import type { Action } from '../../../actions/action.js';
import type { PageNode } from '../../../page/node.js';
import { closest } from '../../rules/match/tree.js';
import type { Brief } from '../brief.js';
import type { Doubt, Move } from '../move.js';
import { shared, termsOf, wordingOf } from '../terms.js';
import { wordsAround, wordsOfMove, wordsOfPage } from './coverage.js';

export interface Part {
  text: string;
  /** Its first word after the subject. */
  verb: string;
  /** The actions that can carry it out. Undefined for a verb that names no gesture. */
  kinds: Action['kind'][] | undefined;
}

const GESTURES: [string, Action['kind'][]][] = [
  ['click|press|hit|tap|push|submit|save|send|confirm', ['click', 'press', 'setChecked', 'select']],
  ['type|enter|fill|paste|write', ['fill', 'type', 'select', 'setChecked', 'press']],
  ['select|choose|pick|tick|untick|uncheck', ['click', 'setChecked', 'select', 'fill', 'type']],
  ['expand|collapse', ['click', 'press']],
  ['drag', ['drag']],
  ['upload|attach', ['upload']],
];
const SUBJECT = '(?:(?:I|we|s?he|they|(?:the )?user|my|the) )?';
const VERB = `(?:${GESTURES.map(([verbs]) => verbs).join('|')})(?:e?s)?\\b`;
const JOINT = new RegExp(`[.;] +(?=\\p{Lu})|(?:,? (?:and then|and|then)|,) (?=(?:(?:I|we|s?he|they) )?${VERB})`, 'u');
/** Verbs that following a link carries out. */
const VISITS = termsOf(
  'go open visit view look read browse find follow navigate get return switch show inspect review head come am reach access see',
);

const CHANGES = termsOf('add create register write post publish rename change update edit delete buy order book');

export function partsOf({ text, phrases }: Brief): Part[] {
  // What is quoted is a value, whatever its words.
  const hidden = phrases.reduce((rest, phrase) => rest.replace(phrase, '_'.repeat(phrase.length)), text);
  let from = 0;
  return hidden.split(JOINT).map((piece) => {
    const start = hidden.indexOf(piece, from);
    from = start + piece.length;
    const verb = new RegExp(`^${SUBJECT}(\\p{L}*)`, 'iu').exec(piece)?.[1]?.toLowerCase() ?? '';
    const kinds = GESTURES.find(([verbs]) => new RegExp(`^(${verbs})(e?s)?$`).test(verb))?.[1];
    return { text: text.slice(start, from), verb, kinds };
  });
}

/** The first part that has no action, when each takes the earliest that fits it. */
function firstUndone(parts: readonly Part[], moves: readonly Move[]): Part | undefined {
  let next = 0;
  return parts.find(({ kinds }, index) => {
    // A later sentence that names no gesture may only explain.
    if (!kinds && index > 0) return false;
    const fits = ({ action, wording }: Move): boolean => wording !== undefined || !kinds || kinds.includes(action.kind);
    const found = moves.findIndex((move, place) => place >= next && fits(move));
    next = found + 1;
    return found < 0;
  });
}

export function doubtAboutParts(moves: readonly Move[], brief: Brief): Doubt {
  const parts = partsOf(brief);
  if (parts.length < 2)
    return brief.named ? undefined : (doubtAboutVisit(moves, parts[0]) ?? doubtAboutSearch(moves, brief, parts[0]));
  const undone = firstUndone(parts, moves);
  if (undone) return `The step asks for more actions than that: none is left for "${undone.text}".`;
  const last = parts.at(-1);
  const named = termsOf(last?.kinds ? last.text : '');
  const isUsed = (move: Move): boolean => shared(termsOf(wordsOfMove(move)), named).length > 0;
  const control = moves.at(-1)?.page.nodes.find((node) => node.role === 'button' && isCalled(node, last));
  return control && !moves.some(isUsed) ? `Nothing done so far is "${last?.text}".` : undefined;
}

/** Whether this is the control of the step's last order, while an earlier one has no action yet. */
export function isPremature(node: PageNode, moves: readonly Move[], brief: Brief): boolean {
  const parts = partsOf(brief);
  const earlier = parts.slice(0, -1);
  const isOnlyLast = isCalled(node, parts.at(-1)) && !earlier.some((part) => isCalled(node, part));
  return isOnlyLast && firstUndone(earlier, moves) !== undefined;
}

/** Whether the step's last order names this control. */
export function isFinal(node: PageNode, brief: Brief): boolean {
  const parts = partsOf(brief);
  return parts.length > 1 && isCalled(node, parts.at(-1));
}

function isCalled(node: PageNode, part: Part | undefined): boolean {
  const own = termsOf(node.name || wordingOf(node));
  return part?.kinds !== undefined && own.size > 0 && shared(own, termsOf(part.text)).length === own.size;
}

/** Opening the lamp's page is not yet buying the lamp. */
function doubtAboutVisit(moves: readonly Move[], part: Part | undefined): Doubt {
  const follows = ({ action, node }: Move): boolean =>
    action.kind === 'click' && node?.role === 'link' && !/^(#$|javascript:|$)/.test(node.attributes.href ?? '');
  // "Logs out" is one term.
  const [verb] = termsOf(part?.text.slice(part.text.toLowerCase().indexOf(part.verb)) ?? '');
  if (!part || part.kinds || !verb || termsOf(part.verb).size === 0 || VISITS.has(verb) || !moves.every(follows))
    return undefined;
  const words = moves.map((move) => `${wordsOfMove(move)} ${wordsAround(move)} ${wordsOfPage(move)}`).join(' ');
  return termsOf(words).has(verb) ? undefined : `That only follows a link, and the step says "${part.verb}".`;
}

/** Searching for a page's name uses all of the step's words, and creates no page. */
function doubtAboutSearch(moves: readonly Move[], { terms }: Brief, part: Part | undefined): Doubt {
  const node = moves.at(-1)?.node;
  const changes = shared(termsOf(part?.verb ?? ''), CHANGES).length > 0 && !terms.has('search');
  const isSearch = (each: PageNode): boolean => ['search', 'searchbox'].includes(each.role);
  const searches = node && (isSearch(node) || closest(node, isSearch) !== undefined || /^search$/i.test(node.name));
  return changes && searches ? `That only searches, and the step says "${part?.verb}".` : undefined;
}
