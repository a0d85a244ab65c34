// What a repair may change: how an element is found, and nothing that the step says.
import { targetOf, type Action } from '../actions/action.js';
import type { Chain, Segment } from '../actions/locator.js';
import { firstShown, shown } from '../actions/lower/chain.js';
import { plainText, requiredTexts, segmentsOf } from '../actions/texts.js';
import { describeValue, type TextMatch } from '../actions/value.js';
import { fold } from '../evidence/steady.js';
import { textsOf, withParts } from '../secrets/needed.js';
import type { Subject } from './protocol.js';

type Slot = Subject['slot'];

const TEXT_IN_CSS = /:(?:text-is|has-text|text)\("((?:\\.|[^"\\])*)"\)/g;

export function chainAt(action: Action, slot: Slot): Chain | undefined {
  if (slot === 'target') return targetOf(action);
  if (slot === 'to') return action.kind === 'drag' ? action.to : undefined;
  return action.kind === 'check' && action.claim.is === 'before' ? action.claim.other : undefined;
}

/** The only way in which a repair reaches an action, so values, matchers and polarity cannot change. */
export function withChain(action: Action, slot: Slot, chain: Chain): Action {
  if (action.kind === 'remember' && 'target' in action.source)
    return { ...action, source: { ...action.source, target: chain } };
  if (slot === 'other' && action.kind === 'check') return { ...action, claim: { is: 'before', other: chain } };
  return { ...action, [slot]: chain };
}

/** The chain as the action's line spells it. */
export function asWritten(action: Action, chain: Chain): Chain {
  if (action.kind !== 'check') return chain;
  if (action.claim.is === 'visible') return firstShown(chain);
  return action.claim.is === 'text' && describeValue(action.claim.match.value).trim() ? shown(chain) : chain;
}

/** It asks that something be there, so the locator's own words are the expected value. */
export function isPresence(action: Action): boolean {
  return action.kind === 'check' && ['visible', 'count', 'sorted', 'before'].includes(action.claim.is);
}

/** Why this line is never repaired, whatever the page shows. */
export function whyNever({ action, chain }: Subject): string | undefined {
  if (action.kind !== 'check') return undefined;
  const { claim, negated } = action;
  if (negated && (isPresence(action) || claim.is === 'text')) return 'An absence is never pointed at something else.';
  const text = claim.is === 'visible' && plainText(chain);
  return text
    ? `"${describeValue(text.value)}" is not on the page, and the words of a check are never changed.`
    : undefined;
}

/** Every text that the chain needs on the page, those inside selectors too. */
function textsIn(chain: Chain): TextMatch[] {
  const inSelectors = segmentsOf(chain).flatMap((segment) =>
    segment.by === 'css' ? [...segment.selector.matchAll(TEXT_IN_CSS)] : [],
  );
  const spelled = inSelectors.map(([whole, text]): TextMatch => ({
    value: text!.replace(/\\(.)/g, '$1'),
    mode: whole.startsWith(':text-is') ? 'exact' : 'words',
  }));
  return [...requiredTexts(chain), ...spelled];
}

/** Where the part of the chain starts that picks the element itself, after its scopes. */
export function ownStart(chain: Chain): number {
  const picks = ({ by }: Segment): boolean => !['filter', 'nth', 'and', 'or', 'frame'].includes(by);
  return Math.max(0, chain.findLastIndex(picks));
}

/** What the chain calls the element itself. */
export function ownName(chain: Chain): TextMatch | undefined {
  return textsIn(chain.slice(ownStart(chain))).at(-1);
}

const spell = ({ value }: TextMatch): string => fold(describeValue(value));

/** The words of the row or region that the step names. Without a fingerprint, any scope may be one. */
export function keysOf({ action, chain, fingerprint, step }: Subject): TextMatch[] {
  const said = fold(withParts([step]).flatMap(textsOf).join(' '));
  const isControl = fingerprint ? fingerprint.use !== undefined : !['check', 'remember'].includes(action.kind);
  const names = [fingerprint?.name ?? '', ...(fingerprint?.labels ?? [])].map(fold);
  const scopes = textsIn(chain.slice(0, ownStart(chain)));
  const texts = isControl || isPresence(action) || isOfField(action) ? scopes : textsIn(chain);
  return texts.filter(
    (text) => !(isControl && names.includes(spell(text))) && (!fingerprint || said.includes(spell(text))),
  );
}

/** A check or a read whose target has to be a control. */
export function isOfField(action: Action): boolean {
  if (action.kind === 'remember') return action.source.read === 'value';
  return action.kind === 'check' && !isPresence(action) && !['text', 'number'].includes(action.claim.is);
}

/** Why the new chain says less than the old one did. Undefined if it is within bounds. */
export function whyOutOfBounds(subject: Subject, chain: Chain): string | undefined {
  const now = textsIn(chain);
  const has = (old: TextMatch, fits: (text: TextMatch) => boolean = () => true): boolean =>
    now.some((text) => spell(text) === spell(old) && fits(text));
  const dropped = keysOf(subject).find((key) => !has(key));
  if (dropped) return `it would no longer name "${describeValue(dropped.value)}"`;

  const expected = isPresence(subject.action) ? textsIn(subject.chain.slice(ownStart(subject.chain))) : [];
  const isAsStrict = (old: TextMatch, text: TextMatch): boolean =>
    describeValue(old.value) === describeValue(text.value) &&
    (text.mode === old.mode || text.mode === 'exact') &&
    (old.ignoreCase === true || !text.ignoreCase);
  const loosened = expected.find((old) => !has(old, (text) => isAsStrict(old, text)));
  if (loosened) return `it would no longer expect "${describeValue(loosened.value)}"`;

  const positions = (each: Chain): string =>
    String(asWritten(subject.action, each).flatMap((segment) => (segment.by === 'nth' ? segment.index : [])));
  return positions(chain) === positions(subject.chain) ? undefined : 'it would pick another position';
}
