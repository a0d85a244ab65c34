import { describeNode } from '../page/describe.js';
import type { PageNode, Snapshot } from '../page/node.js';
import { Alignment } from './align.js';
import { printUnseen, readRival, type Fingerprint } from './fingerprint.js';
import { fold } from './steady.js';
import { controlsOf, isWrapper, traitsOf } from './traits.js';
import { compare, recordTest, vetoOf } from './veto.js';

export interface Found {
  node: PageNode;
  /** Why it is the target, in words for a reviewer. */
  evidence: string[];
  /** Its name has words that may make it another control, so the rest of the scenario has to confirm it. */
  doubt?: 'more-words' | 'other-words';
}

export interface Relocation {
  found?: Found;
  /** If none was found: the controls that nothing rules out, likeliest first. */
  candidates: PageNode[];
  /** What was ruled out, and why. */
  objections: string[];
  /** Why a node that someone else proposes cannot be the target. */
  veto(node: PageNode): string | undefined;
}

const BUSY = /\b(loading|please wait|processing|working)\b|ing(\.\.\.|…)$/i;
const MOST_CANDIDATES = 8;

/** What a step could act on now. */
export function isAtHand(node: PageNode): boolean {
  return node.visibility !== 'hidden' || node.use === 'upload' || node.labelNode?.visibility === 'visible';
}

/**
 * Finds a control again by elimination: every rival that is still there is accounted for, and the target is what is
 * left. `isInPlace` stands for a row or region that the step itself names.
 */
export function relocate(old: Fingerprint, snapshot: Snapshot, isInPlace?: (node: PageNode) => boolean): Relocation {
  const belongs = isInPlace ?? recordTest(old, snapshot);
  const ofItsKind = kindsLike(old)
    .flatMap((use) => controlsOf(snapshot, use))
    .filter(isAtHand)
    .sort((a, b) => a.id - b.id);
  const isAroundIt = (node: PageNode): boolean => {
    const { role, name } = traitsOf(snapshot, node);
    const isOnRecord = role === old.role || old.rivals?.some((rival) => readRival(rival).name === name);
    return !isOnRecord && isWrapper(snapshot, node);
  };
  const wasUnseen = (node: PageNode): boolean => old.unseen?.includes(printUnseen(traitsOf(snapshot, node))) ?? false;
  const controls = ofItsKind.filter(
    (node) => !isAroundIt(node) && !wasUnseen(node) && (!old.repeated || belongs(node)),
  );
  const alignment = new Alignment(old, snapshot, controls);
  const veto = (node: PageNode): string | undefined => {
    if (!ofItsKind.includes(node)) return 'it is another kind of control';
    if (alignment.taken.has(node)) return 'it was already there, beside the target';
    if (wasUnseen(node)) return 'it was already there, out of reach';
    if (!belongs(node)) return 'it belongs to another row or section';
    return vetoOf(old, snapshot, node);
  };

  const paired = alignment.pairs.get(alignment.target);
  const found = paired ? byTraits(old, snapshot, paired, alignment) : byPosition(old, snapshot, alignment);
  if (found && !veto(found.node)) return { found, candidates: [], objections: [], veto };

  const suspects = paired ? [paired] : [...new Set([...alignment.tied, ...plausible(old, snapshot, alignment)])];
  const lookAlikes = [...alignment.taken.keys()].filter((node) => sharesWord(old.name, traitsOf(snapshot, node).name));
  const refused = [...suspects, ...lookAlikes, ...ofItsKind.filter(wasUnseen)].filter(veto).slice(0, 3);
  return {
    candidates: suspects.filter((node) => !veto(node)).slice(0, MOST_CANDIDATES),
    objections: refused.map((node) => `${describeNode(node)} is not it: ${veto(node)}`),
    veto,
  };
}

/** For a step that counts among namesakes: all of them must have been reworded alike. */
export function relocateNth(
  old: Fingerprint,
  snapshot: Snapshot,
  index: number,
  isInPlace: (node: PageNode) => boolean = () => true,
): Found | undefined {
  const nameOf = (node: PageNode): string => fold(traitsOf(snapshot, node).name);
  const others = (old.rivals ?? []).map((rival) => fold(readRival(rival).name));
  const isAlike = (node: PageNode): boolean => {
    const { wording } = compare(old, snapshot, node);
    return wording === 'same' || (wording === 'reworded' && !others.includes(nameOf(node)));
  };
  const alike = controlsOf(snapshot, old.use).filter((node) => isAtHand(node) && isAlike(node) && isInPlace(node));
  const node = alike.at(index);
  if (!old.name || !node || new Set(alike.map(nameOf)).size > 1 || vetoOf(old, snapshot, node)) return undefined;
  return { node, evidence: [`same position among the ${alike.length} that were called "${old.name}"`] };
}

/** A combobox counts as typed into or chosen from, depending on how it is built. */
function kindsLike({ use, role }: Fingerprint): Fingerprint['use'][] {
  return role === 'combobox' ? ['type', 'choose'] : [use];
}

function byTraits(old: Fingerprint, snapshot: Snapshot, node: PageNode, alignment: Alignment): Found | undefined {
  const { wording, id, does } = compare(old, snapshot, node);
  const now = traitsOf(snapshot, node);
  const isMarked = id === 'agrees' || does === 'agrees';
  const sides = alignment.sidesKept(node);
  // More words may make another command, so they need the target's place or its mark.
  if (wording === 'extended' && !isMarked && (sides === 0 || id === 'differs')) return undefined;
  const evidence = [
    ...(wording === 'same' ? ['same name'] : []),
    ...(wording === 'reworded' || wording === 'extended' ? [`"${now.name}" rewords "${old.name}"`] : []),
    ...(id === 'agrees' ? [`same id (${now.id})`] : []),
    ...(does === 'agrees' ? [`same function (${now.does})`] : []),
    ...(sides === 2 ? ['same neighbours'] : []),
    ...accounting(old, alignment),
  ];
  // One button may carry the same id through all its states, such as "Ship" and "On hold".
  const isSure = old.use === 'click' ? does === 'agrees' : isMarked;
  if (isSure || !old.name || !now.name || wording === 'same' || wording === 'reworded') return { node, evidence };
  if (wording === 'extended') return { node, evidence, doubt: isMarked ? undefined : 'more-words' };
  return { node, evidence, doubt: 'other-words' };
}

/** The one newcomer where the target stood, when nobody else has gone from there. */
function byPosition(old: Fingerprint, snapshot: Snapshot, alignment: Alignment): Found | undefined {
  if (alignment.tied.length > 0) return undefined;
  const { lost, newcomers } = alignment.gap;
  const isAlone = old.repeated && lost.length === 1 && newcomers.length === 1;
  const roleOf = (node: PageNode): string => traitsOf(snapshot, node).role;
  const sameRole = newcomers.filter((node) => roleOf(node) === old.role);
  if (lost.filter(({ role }) => role === old.role).length !== 1) return undefined;
  const sides = sameRole.slice(0, 300).map((node) => (isAlone ? 2 : alignment.sidesKept(node)));
  const best = Math.max(0, ...sides);
  const [node, second] = sameRole.filter((_, index) => sides[index]! > 0);
  if (!node || (second && (best < 2 || sides.filter((count) => count === 2).length > 1))) return undefined;
  const chosen = sameRole[sides.indexOf(best)]!;

  const now = traitsOf(snapshot, chosen);
  const { wording, id } = compare(old, snapshot, chosen);
  const isNamedAnew = Boolean(old.name && now.name);
  const isSuspect = wording === 'swapped' || id === 'differs' || Boolean(old.does) !== Boolean(now.does);
  if (BUSY.test(now.name) || (isNamedAnew && isSuspect)) return undefined;
  const evidence = ['the only newcomer where the target stood', ...accounting(old, alignment)];
  return { node: chosen, evidence, doubt: isNamedAnew ? 'other-words' : undefined };
}

function accounting(old: Fingerprint, alignment: Alignment): string[] {
  const total = old.rivals?.length ?? 0;
  const still = [...alignment.pairs.keys()].filter((each) => each !== alignment.target).length;
  return [
    ...(old.repeated ? ['same row or section'] : []),
    ...(total > 0 ? [`${still} of its ${total} rivals accounted for`] : []),
  ];
}

/** Newcomers that stand where the target stood, or have some of its name. */
function plausible(old: Fingerprint, snapshot: Snapshot, alignment: Alignment): PageNode[] {
  const inGap = new Set(alignment.gap.newcomers);
  const rank = (node: PageNode): number =>
    (inGap.has(node) ? alignment.sidesKept(node) + Number(old.repeated ?? false) : 0) +
    Number(sharesWord(old.name, traitsOf(snapshot, node).name)) +
    // Where every control of its kind was on record, any other is new.
    Number((old.rivals?.length ?? 0) < 5);
  const ranked = alignment.newcomers.slice(0, 500).map((node) => ({ node, rank: rank(node) }));
  return ranked
    .filter(({ rank }) => rank > 0)
    .sort((a, b) => b.rank - a.rank)
    .map(({ node }) => node);
}

function sharesWord(old = '', now: string): boolean {
  const words = (text: string): string[] => text.toLowerCase().match(/\p{L}{4,}/gu) ?? [];
  return words(old).some((word) => words(now).includes(word));
}
