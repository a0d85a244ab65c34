import type { Action, Check } from '../../actions/action.js';
import type { Chain } from '../../actions/locator.js';
import { matches } from '../../actions/match.js';
import { printChain } from '../../actions/print.js';
import { requiredTexts, segmentsOf } from '../../actions/texts.js';
import { describeValue, type TextMatch } from '../../actions/value.js';
import type { PageNode } from '../../page/node.js';
import { failedFor, StepError } from '../../support/errors.js';
import { isField, isVisible } from '../rules/match/kinds.js';
import { innermost, prefer } from '../rules/match/tree.js';
import { locatorFor, nodeAt, nodesAt, spelledOut, type Ground } from './ground.js';
import { rowIn } from './line.js';
import { refuse, type Move } from './move.js';

type ElementCheck = Extract<Check, { kind: 'check' }>;

/** Longer text makes a brittle check. */
const LONGEST_TEXT = 120;

/** Whether the check passes when its target does not exist. */
export function claimsAbsence(action: Action): boolean {
  if (action.kind !== 'check') return false;
  const { claim, negated = false } = action;
  return claim.is === 'visible' ? negated : claim.is === 'count' && (claim.count === '0') !== negated;
}

/** A check on an element, with proven locators in place of the model's. */
export async function groundCheck(check: ElementCheck, ground: Ground): Promise<Move> {
  const { page } = ground;
  const nodes = (await nodesAt(check.target, ground)).filter((node) => isVisible(node) || isField(node));
  if (claimsAbsence(check)) return groundAbsence(check, nodes, ground);
  if (nodes.length === 0) return groundVanished(check, ground);
  if (check.claim.is === 'count' || check.claim.is === 'sorted') {
    if (rowIn(check.target, ground.rows) && check.target.length === 1)
      refuse('A count needs a locator for all of them.');
    return { action: { ...check, target: await page.locateAll(nodes) }, node: nodes[0], page };
  }
  if (check.claim.is === 'before') refuse('This kind of check is not allowed.');

  const isRepeatedText = check.claim.is === 'visible' && requiredTexts(check.target).length > 0;
  const node =
    (isRepeatedText ? prefer(nodes, (each) => !isField(each))[0] : undefined) ?? (await nodeAt(check.target, ground));
  if (['html', 'body', 'main'].includes(node.tag) && check.claim.is === 'visible') refuse('That is true of any page.');
  // Rows show a list's chosen option by its label, which need not be its value.
  if (check.claim.is === 'value' && node.options && node.tag === 'select') {
    const { match } = check.claim;
    if (node.options.some(({ label }) => matches(match, label, ground.context.reveal)))
      return {
        action: { ...check, target: await locatorFor(node, ground), claim: { is: 'option', match } },
        node,
        page,
      };
  }
  const text = expectedText(check, node, ground);
  try {
    const target = await locatorFor(node, ground, { notByText: check.claim.is === 'text' });
    // Found by a test id, an element would be visible whatever it said.
    const isBlind =
      text &&
      check.claim.is === 'visible' &&
      !requiredTexts(target).some((own) => matches(text, ground.context.reveal(own.value), ground.context.reveal));
    return { action: { ...check, target, ...(isBlind && { claim: { is: 'text', match: text } }) }, node, page };
  } catch (error) {
    const isShown = text && matches(text, node.text, ground.context.reveal);
    if (!isShown || !failedFor(error, 'ambiguous', 'not-found')) throw error;
    return { action: shows(text), node, page };
  }
}

function shows(match: TextMatch): Action {
  return { kind: 'check', target: [{ by: 'text', match }], claim: { is: 'visible' } };
}

/** The text that a positive check says the node shows. A bare `row(N)` says what the step quotes, or all of its text. */
function expectedText(
  { claim, target, negated }: ElementCheck,
  node: PageNode,
  { brief, context }: Ground,
): TextMatch | undefined {
  if (negated || (claim.is !== 'visible' && claim.is !== 'text')) return undefined;
  if (claim.is === 'text') return claim.match;
  const quoted = brief.phrases.map((phrase): TextMatch => ({ value: context.value(phrase), mode: 'words' }));
  const said = [...quoted, ...requiredTexts(target).slice(-1)].find((match) =>
    matches(match, node.text, context.reveal),
  );
  return (
    said ?? (node.text !== '' && node.text.length <= LONGEST_TEXT ? { value: node.text, mode: 'exact' } : undefined)
  );
}

/** A toast may have gone while the model thought. The stage knows what the page has shown since the last action. */
function groundVanished(check: ElementCheck, ground: Ground): Move {
  const { page, context, brief } = ground;
  const { claim, target, negated } = check;
  const texts = [...requiredTexts(target), ...(claim.is === 'text' ? [claim.match] : [])];
  // Playwright's locators forgive case. Expected text does not.
  const text = texts[0] && { value: texts[0].value, mode: texts[0].mode };
  if (text && texts.length === 1 && !negated && (claim.is === 'visible' || claim.is === 'text')) {
    const seen = innermost(page.nodes.filter((node) => isVisible(node) && matches(text, node.text, context.reveal)));
    const isAsSaid = (node: PageNode): boolean =>
      target.every(
        (segment) => segment.by !== 'role' || [node, node.parent].some((near) => near?.role === segment.role),
      );
    const node = seen.find(isAsSaid);
    // What the step itself quotes is no invention: if it is not there, the step is false.
    const isQuoted = seen.length === 0 && brief.phrases.includes(describeValue(text.value));
    if (node || isQuoted) return { action: shows(text), node, page };
  }
  throw new StepError('not-found', `${printChain(target)} matches nothing visible.`);
}

/** Anything invented is absent, so an absence must be of a text, in a place that exists. */
async function groundAbsence(check: ElementCheck, nodes: PageNode[], ground: Ground): Promise<Move> {
  const target = await spelledOut(check.target, ground);
  const isWeak = segmentsOf(check.target).some(({ by }) => ['css', 'nth', 'and', 'or'].includes(by));
  if (isWeak) refuse('Name what is absent by its text or its role.');
  const scope: Chain = target.slice(
    0,
    Math.max(
      0,
      target.findLastIndex(({ by }) => by !== 'filter'),
    ),
  );
  if (scope.length > 0 && scope.at(-1)?.by !== 'frame' && (await ground.page.nodesOf(scope)).length === 0) {
    throw new StepError('not-found', `${printChain(scope)} matches nothing, so nothing in it could be seen.`);
  }
  return { action: { ...check, target }, node: nodes[0], page: ground.page };
}
