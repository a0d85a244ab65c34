// Ways in which a check that passes may still prove nothing.
import type { Action } from '../actions/action.js';
import { matches, type Reveal } from '../actions/match.js';
import { mapValues, plainText } from '../actions/texts.js';
import type { Value } from '../actions/value.js';
import { describeNode } from '../page/describe.js';
import type { PageNode, Snapshot } from '../page/node.js';
import { isProgress } from '../resolve/guard/leaving.js';
import type { Earlier } from './activity.js';
import type { Shown } from './probe.js';

const ALTERATION = 'qz7';

/** The same check with another expected value. Undefined where there is none, or trying it would take long. */
export function altered(check: Action): Action | undefined {
  const alter = (value: Value): Value => (typeof value === 'string' ? value + ALTERATION : [...value, ALTERATION]);
  if ('negated' in check && check.negated) return undefined;
  if (check.kind === 'checkPage') return mapValues(check, alter);
  if (check.kind !== 'check') return undefined;
  const { claim } = check;
  if ('match' in claim) return { ...check, claim: mapValues(claim, alter) };
  if (claim.is === 'count' && claim.comparison === '=' && typeof claim.count === 'string') {
    return { ...check, claim: { ...claim, count: String(Number(claim.count) + 1) } };
  }
  const target = mapValues(check.target, alter);
  return claim.is === 'visible' && JSON.stringify(target).includes(ALTERATION) ? { ...check, target } : undefined;
}

export interface Past {
  earlier: Earlier;
  snapshot: Snapshot | undefined;
  reveal: Reveal;
}

/** True only if the check is known to have held before the last action. `node` is its target now. */
export function heldBefore(check: Action, node: PageNode | undefined, { earlier, snapshot, reveal }: Past): boolean {
  if (check.kind === 'checkPage') {
    const subject = { title: earlier.title, url: earlier.url, path: URL.parse(earlier.url)?.pathname ?? '' };
    return matches(check.match, subject[check.subject], reveal) !== Boolean(check.negated);
  }
  if (check.kind !== 'check' || ['count', 'sorted', 'before', 'attribute'].includes(check.claim.is)) return false;
  const text = check.claim.is === 'visible' ? plainText(check.target) : undefined;
  if (text?.mode === 'words') return matches(text, earlier.text, reveal) !== Boolean(check.negated);
  return node !== undefined && (snapshot?.nodes.some((old) => looksAlike(old, node)) ?? false);
}

function looksAlike(old: PageNode, node: PageNode): boolean {
  const stateOf = ({ state: { focused, ...state }, value, visibility }: PageNode): string =>
    JSON.stringify([state, value, visibility, node.use === undefined || focused]);
  const isSame = old.tag === node.tag && old.text === node.text && old.name === node.name;
  return isSame && stateOf(old) === stateOf(node) && describeNode(old) === describeNode(node);
}

/** Something that the page means to tell, unlike the empty list that it shows until its data comes. */
export function isMessage({ text, isNotice }: Shown): boolean {
  return (isNotice || /error|fail|invalid|denied|wrong|fehler/i.test(text)) && !isProgress(text);
}

/** The step expects that the last action has changed nothing. */
export function speaksOfStaying(text: string): boolean {
  return /\b(still|remains?|stays?|noch|sigue)\b/i.test(text.replace(/"[^"]*"/g, ''));
}
