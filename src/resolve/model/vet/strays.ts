// Each action of a plan must be asked for by the step, or be the way to one that is.
import { describeValue } from '../../../actions/value.js';
import { describeNode } from '../../../page/describe.js';
import type { PageNode } from '../../../page/node.js';
import { isUsable } from '../../rules/match/candidates.js';
import { isChrome, isVisible } from '../../rules/match/kinds.js';
import { recordOf } from '../../rules/match/records.js';
import { formOf } from '../../rules/match/tree.js';
import type { Brief } from '../brief.js';
import type { Doubt, Move } from '../move.js';
import { shared, termsOf, wordingOf } from '../terms.js';
import { wordsOfMove } from './coverage.js';
import { backsOut } from './loose-ends.js';
import { isPremature, partsOf } from './parts.js';

const ONWARD = termsOf('ok yes go continue next proceed submit save send confirm apply done finish pay checkout');
const LOOKS = /^(looks?|search(es)?|finds?|views?|browses?|reads?|inspects?)$/;
const STORES = termsOf('save update create publish');
const DATA = termsOf('credentials details data information form login');
const REPEATS = /confirm|repeat|again|re-?(type|enter)|verif/i;

/** A form's own button, or one that says "Next" or "Yes". */
export function leadsOn(node: PageNode): boolean {
  if (node.role !== 'button' || isChrome(node) || backsOut(node)) return false;
  const submits = node.attributes.type !== 'button' && node.attributes.type !== 'reset' && formOf(node) !== undefined;
  return submits || saysOnward(node);
}

export const saysOnward = (node: PageNode): boolean => shared(termsOf(wordingOf(node)), ONWARD).length > 0;

/** A row's checkbox or icon is known by its row. */
export function isSpokenOf(node: PageNode, { terms }: Pick<Brief, 'terms'>): boolean {
  const own = wordingOf(node);
  const record = node.use === 'toggle' || !/\p{L}{2}/u.test(node.text) ? recordOf(node) : undefined;
  return shared(termsOf(`${own} ${record && record.text.length <= 400 ? record.text : ''}`), terms).length > 0;
}

/** "Valid credentials" and "my details" name no field, but they do mean test data. */
export function entersData({ action }: Move, { terms }: Brief): boolean {
  return (action.kind === 'fill' || action.kind === 'type') && shared(terms, DATA).length > 0;
}

function isAskedFor(move: Move, brief: Brief): boolean {
  const { node, wording } = move;
  if (!node || wording || entersData(move, brief) || isSpokenOf(node, brief)) return true;
  const words = wordsOfMove(move);
  return shared(termsOf(words), brief.terms).length > 0 || brief.phrases.some((each) => each && words.includes(each));
}

const enters = ({ action }: Move): boolean => ['fill', 'type', 'select', 'setChecked'].includes(action.kind);

/** Judges an action before it runs, and with it the click before it, whose use shows only now. */
export function doubtAboutStray(move: Move, earlier: readonly Move[], brief: Brief, isLast: boolean): Doubt {
  const { node } = move;
  if (!node || brief.named) return undefined;
  if (move.action.kind === 'click' && isPremature(node, earlier, brief))
    return `The step asks for more actions before ${describeNode(node)}.`;
  // A step's only action is judged as its outcome.
  if (isLast && earlier.length === 0) return undefined;
  const onlyLooks = partsOf(brief).every(({ verb }) => LOOKS.test(verb)) && !/\b(and|then|to)\b/.test(brief.text);
  const stores = move.action.kind === 'click' && shared(termsOf(node.name), STORES).length > 0;
  if (onlyLooks && stores && !isSpokenOf(node, brief)) return `The step only looks, and ${describeNode(node)} stores.`;
  const isRequired = 'required' in node.attributes || node.attributes['aria-required'] === 'true';
  if (enters(move) && !isRequired && !isAskedFor(move, brief))
    return `The step does not ask for ${describeNode(node)}.`;
  return doubtAboutRepeat(move, earlier, brief) ?? doubtAboutDetour(move, earlier, brief);
}

/** A value that the step gives once goes into one field of a form. */
function doubtAboutRepeat({ action, node, page }: Move, earlier: readonly Move[], { text }: Brief): Doubt {
  if (action.kind !== 'fill' || !node || REPEATS.test(wordingOf(node))) return undefined;
  const value = describeValue(action.value);
  if (value === '' || text.split(value).length !== 2 || /\b(both|all|each|every|twice)\b/i.test(text)) return undefined;
  const isPassword = (field: PageNode): boolean => field.attributes.type === 'password';
  const first = earlier.slice(earlier.findLastIndex((each) => !enters(each)) + 1).find((each) => {
    const isSameValue = each.action.kind === 'fill' && describeValue(each.action.value) === value;
    return isSameValue && each.page.url === page.url && each.node && !(isPassword(each.node) && isPassword(node));
  })?.node;
  return first && describeNode(first) !== describeNode(node)
    ? `That value has gone into ${describeNode(first)} already.`
    : undefined;
}

/** A click that the step does not speak of, and that sent nothing, must have brought the next control within reach. */
function doubtAboutDetour({ node, page }: Move, earlier: readonly Move[], brief: Brief): Doubt {
  const last = earlier.at(-1);
  if (!node || !last?.node || !isUnexplained(last, earlier.slice(0, -1), brief)) return undefined;
  const isSame = (old: PageNode): boolean =>
    old.role === node.role && old.name === node.name && describeNode(old) === describeNode(node);
  const inReach = ({ nodes }: Move['page']): number =>
    nodes.filter((old) => isSame(old) && isVisible(old) && isUsable(old) && !old.blocked && !old.state.disabled).length;
  // The click may have opened a second panel like one that was open.
  const wasInReach = inReach(last.page) >= Math.max(1, inReach(page));
  return wasInReach && describeNode(last.node) !== describeNode(node) ? needless(last.node) : undefined;
}

/** Nothing follows the last click, so it is the way to nothing. */
export function doubtAboutLastClick(moves: readonly Move[], brief: Brief): Doubt {
  const last = moves.at(-1);
  if (!last?.node || brief.named || moves.length < 2) return undefined;
  return isUnexplained(last, moves.slice(0, -1), brief) ? needless(last.node) : undefined;
}

function isUnexplained(move: Move, before: readonly Move[], brief: Brief): boolean {
  const { action, node } = move;
  if (action.kind !== 'click' || !node || isAskedFor(move, brief)) return false;
  return !backsOut(node) && !(before.length > 0 && leadsOn(node)) && !followsEntry(node, before.at(-1), move);
}

/** Where there is no form, what was entered is sent by the first button after it, whatever that is called. */
function followsEntry(button: PageNode, entry: Move | undefined, { page }: Move): boolean {
  const field = entry && enters(entry) ? entry.node : undefined;
  if (!field || formOf(field) || button.role !== 'button') return false;
  const above = page.nodes.findLast(
    (node) =>
      node.id < button.id &&
      isVisible(node) &&
      (node.role === 'button' ? !backsOut(node) : node.role === field.role && node.name === field.name),
  );
  return above !== undefined && above.role !== 'button';
}

const needless = (node: PageNode): string =>
  `The step does not ask for the click on ${describeNode(node)}, and it leads to nothing that the step needs.`;
