// Whether a model's actions are what the step says. No test of words can prove that, but it catches a lost model.
import { describeValue } from '../../../actions/value.js';
import { describeNode } from '../../../page/describe.js';
import type { PageNode } from '../../../page/node.js';
import { StepError } from '../../../support/errors.js';
import { isUsable } from '../../rules/match/candidates.js';
import { fitOfLabels, fitOfText } from '../../rules/match/fit.js';
import { isChrome, isField } from '../../rules/match/kinds.js';
import { recordOf } from '../../rules/match/records.js';
import type { Thing } from '../../grammar/intent.js';
import type { StepContext } from '../../stage.js';
import type { Brief } from '../brief.js';
import type { Doubt, Move } from '../move.js';
import { shared, termsOf, wordFor, wordingOf } from '../terms.js';
import { isTouched, particularsOf, wordsAround, wordsOfMove, wordsOfPage } from './coverage.js';
import { entersData, leadsOn } from './strays.js';

const DRASTIC = termsOf('delete discard cancel reset clear logout deactivate reject decline revoke unsubscribe');
const RIDDANCE = /\b(rid of|(throw|tidy|do)\w* (\w+ )?away|eras(e|es)|wipes?|purges?|drops?)\b/i;
const EXTREME =
  /\b(cheap|dear|prici|new|old|lat|earli|low|high|larg|bigg|small|long|short)est\b|\b(most|least) (expensive|recent|popular)\b/i;
const APPEARANCE = termsOf(
  'big small large little round main primary red green blue yellow orange grey gray black white left right',
);

/** Judges one action before it runs. */
export function doubtAboutGesture(move: Move, brief: Brief, context: StepContext): Doubt {
  const { action, node } = move;
  if (brief.named) return doubtAboutNamed(move, brief.named, context);
  if (!node) return undefined;
  const own = termsOf(wordingOf(node));
  const isAskedFor = shared(own, brief.terms).length > 0 || RIDDANCE.test(brief.text);
  const isDrastic = action.kind === 'click' && shared(own, DRASTIC).length > 0 && !isAskedFor;
  if (isDrastic) return `The step does not ask for ${describeNode(node)}.`;
  const rightful =
    action.kind === 'fill' || action.kind === 'type'
      ? fieldsFor(describeValue(action.value), move.page.nodes, brief, context)
      : [];
  const [other] = rightful;
  return other && !rightful.includes(node) ? `The step gives that value for ${describeNode(other)}.` : undefined;
}

/** A step that names its control means that control: not a look-alike, and not the way to one. */
export function doubtAboutNamed(move: Move, { label, scope }: Thing, context: StepContext): Doubt {
  const { node } = move;
  if (!label) return undefined;
  const miss = `The step names "${label.text}", not ${node ? describeNode(node) : 'that'}.`;
  if (!node) return label.quoted || move.action.kind !== 'press' ? raise(miss) : miss;
  const wanted = { text: context.reveal(context.value(label.text)), quoted: false };
  const acts = node.use === 'click' && node.role !== 'link';
  const where = termsOf(scope?.thing.label?.text ?? '');
  if (shared(where, termsOf(wordsAround(move))).length < where.size)
    raise(`${describeNode(node)} is not where the step says.`);
  if (fitOfLabels(wanted, node.labels, acts) > 0 || fitOfText(wanted, node.text, acts) > 0) return undefined;
  const meant = [...termsOf(label.text)].filter((term) => !APPEARANCE.has(term));
  const own = termsOf(wordingOf(node));
  const hasItsWords = !label.quoted && meant.every((term) => own.has(term));
  // "Save as draft" is not the Save button, and "Delete" is no button that the step did not call so.
  const doesMore = meant.length > 0 && hasItsWords && termsOf(node.name).size > meant.length;
  if (acts && (doesMore || (!hasItsWords && shared(own, DRASTIC).length > 0)) && !isWordless(node)) raise(miss);
  if (hasItsWords) return undefined;
  return label.quoted && !isWordless(node) ? raise(miss) : miss;
}

function raise(message: string): never {
  throw new StepError('not-found', message);
}

function isWordless({ labels, text }: PageNode): boolean {
  return ![text, ...labels.flatMap((label) => (label.source === 'attribute' ? [] : label.text))].some((words) =>
    /\p{L}{2}/u.test(words),
  );
}

/** The fields named by the word before a value, as in `with SKU "A-1"`, or by the cell before it in the step's table. */
export function fieldsFor(
  value: string,
  nodes: readonly PageNode[],
  { text }: Brief,
  { step }: StepContext,
): PageNode[] {
  const words = value ? text.split(value) : [];
  if (words.length !== 2) return [];
  const pair = step.table?.find((cells) => cells.length === 2 && cells[1] === value);
  const name = termsOf(pair?.[0] ?? /([\p{L}]+)[\s:="'“]+$/u.exec(words[0] ?? '')?.[1] ?? '');
  const isNamed = (node: PageNode): boolean =>
    node.labels.some((label) => [...termsOf(label.text)].join() === [...name].join());
  return name.size === 0 ? [] : nodes.filter((node) => node.use === 'type' && isUsable(node) && isNamed(node));
}

/** Judges whether these actions are the whole step. A sound but unproven outcome is `warn`ed of. */
export function doubtAboutOutcome(moves: readonly Move[], brief: Brief, warn: (message: string) => void): Doubt {
  const last = moves.at(-1);
  if (!last || brief.named) return undefined;
  const mayJump = brief.intents.some((intent) => 'do' in intent && intent.do === 'navigate');
  for (const { action } of mayJump ? [] : moves) {
    if (action.kind === 'goto' && !brief.text.includes(describeValue(action.url)))
      warn(`The model went straight to ${describeValue(action.url)}, so the way there is not tested.`);
  }
  const extreme = EXTREME.exec(brief.text)?.[0];
  if (extreme) warn(`The model chose what is "${extreme}" today. The spec will keep to that choice, unchecked.`);
  const touched = termsOf(moves.map((move) => `${wordsOfMove(move)} ${wordsAround(move)}`).join(' '));
  const titled = termsOf(moves.map(wordsOfPage).join(' '));
  const left = new Set([...brief.terms].filter((term) => !touched.has(term)));
  const open = new Set([...left].filter((term) => !titled.has(term)));
  const [particular] = shared(particularsOf(brief.text), open);
  if (particular) return `Nothing done so far involves the step's "${wordFor(particular, brief.text)}".`;

  const isRelated = moves.some((move) => bearsOn(move, brief, open) || entersData(move, brief));
  const rival = moves.flatMap((move) => rivalOn(move, moves, isRelated ? open : left, isRelated) ?? [])[0];
  if (rival) return `The step speaks of ${describeNode(rival)}, which was not used.`;
  if (isRelated) return undefined;
  const unrelated = `${last.node ? describeNode(last.node) : 'That action'} shares no word with the step.`;
  if (!last.node || !isObviousWayOn(last.node, last)) return unrelated;
  warn(`${unrelated} Check that the model chose well.`);
  return undefined;
}

/** Finding the step's subject is not yet doing something to it, unless the step says little else. */
function bearsOn(move: Move, { terms }: Brief, open: ReadonlySet<string>): boolean {
  const isOnlyLooking = move.action.kind === 'hover' || move.action.kind === 'focus' || move.action.kind === 'scrollTo';
  if (isOnlyLooking && open.size > 1) return false;
  const words = move.node && isWordless(move.node) ? `${wordsOfMove(move)} ${wordsAround(move)}` : wordsOfMove(move);
  return shared(termsOf(words), terms).length > 0;
}

/** An unused control that answers to a word of the step, or another record that does. */
function rivalOn(
  { page, node: used }: Move,
  moves: readonly Move[],
  open: ReadonlySet<string>,
  isRelated: boolean,
): PageNode | undefined {
  if (open.size === 0) return undefined;
  const answers = (text: string): boolean => shared(termsOf(text), open).length > 0;
  const record = used?.use === 'click' || used?.use === 'toggle' ? recordOf(used) : undefined;
  const sibling =
    record && !isChrome(record)
      ? record.parent?.children.find((other) => other.text.length <= 400 && answers(other.text))
      : undefined;
  // Links only lead somewhere, and an app's menus mention everything.
  const counts = (node: PageNode): boolean =>
    !isRelated || (!isChrome(node) && node.role !== 'link' && !recordOf(node)?.role);
  // Once the step is borne out, one word of a long label is no rival.
  const names = (text: string): boolean => answers(text) && (!isRelated || termsOf(text).size <= 2);
  const offers = ({ labels, options = [] }: PageNode): boolean =>
    labels.some(({ text, source }) => source !== 'attribute' && names(text)) ||
    options.some(({ label }) => names(label));
  return (
    sibling ??
    page.nodes.find(
      (node) => node.use && isUsable(node) && !node.blocked && offers(node) && counts(node) && !isTouched(node, moves),
    )
  );
}

/** With nothing on the page to suggest otherwise: the button that goes on, or the only control of its kind. */
function isObviousWayOn(node: PageNode, { page }: Move): boolean {
  if (isChrome(node) || !node.use) return false;
  const alike = page.nodes.filter((other) => other.use && isUsable(other) && isField(other) === isField(node));
  return leadsOn(node) || alike.length === 1;
}
