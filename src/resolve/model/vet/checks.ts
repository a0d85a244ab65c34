// Whether a model's check proves what the step claims.
import { matches } from '../../../actions/match.js';
import { requiredTexts } from '../../../actions/texts.js';
import type { Snapshot } from '../../../page/node.js';
import { isHeading, isVisible, kindOf, markupWords } from '../../rules/match/kinds.js';
import type { StepContext } from '../../stage.js';
import { labelsOf, type Brief } from '../brief.js';
import { isDenial } from '../../guard/checks.js';
import type { Doubt, Move } from '../move.js';
import { noveltySince } from '../offer/offer.js';
import { shared, termsOf } from '../terms.js';
import { particularsOf, wordsAround, wordsOfMove, wordsOfPage } from './coverage.js';

const NEGATIVE =
  /\b(not|no|never|none|nothing|cannot|without|gone|empty|zero|0|hidden|disabled|unchecked|disappear\w*|removed|deleted|closed|out)\b|n['’]t\b/i;
const FAILURE =
  /\b(error|fail\w*|invalid|denied|rejected|refused|declined|unable|wrong|incorrect|sorry|forbidden|required|locked|not|cannot|warn\w*)\b|n['’]t\b/i;
const UNCHANGED = /\b(still|remains?|stays?|unchanged|keeps?)\b/i;

/** Judges a check before it runs. The guard has refused what could never prove the step. */
export function doubtAboutCheck(
  move: Move,
  brief: Brief,
  before: Snapshot | undefined,
  context: StepContext,
  warn: (message: string) => void,
): Doubt {
  const { action, node } = move;
  const own = wordsOfMove(move);
  const isNegative = isDenial(action);
  const claimed = brief.text.replace(/"[^"]*"/g, '');
  if (isNegative && !NEGATIVE.test(claimed)) return 'The step claims no absence.';
  if (!isNegative && FAILURE.test(own) && !FAILURE.test(brief.text) && !NEGATIVE.test(brief.text))
    return 'That reports a failure, which the step does not claim.';
  if (!isNegative && /\b(not|never)\b|n['’]t\b/i.test(claimed) && !FAILURE.test(own) && !NEGATIVE.test(own))
    return 'The step claims that something is not so.';

  const covered = termsOf(`${own} ${wordsAround(move)}`);
  const demanded = [
    ...particularsOf(brief.text),
    ...(brief.named ? labelsOf(brief.named).flatMap(({ text }) => [...termsOf(text)]) : []),
  ];
  const lacking = demanded.find(
    (term) => !covered.has(term) && (/\d/.test(term) || brief.named || !termsOf(wordsOfPage(move)).has(term)),
  );
  if (lacking) return `The check says nothing of the step's "${lacking}".`;
  if (brief.phrases.length > 0) return undefined;

  const isRelated = shared(termsOf(own), brief.terms).length > 0;
  const changed = hasChanged(move, before, context);
  if (isNegative) return isRelated || changed ? undefined : 'That was never there, and the step does not speak of it.';
  if (changed === false && !UNCHANGED.test(brief.text))
    return 'That held before the last action too, so it does not tell this page from that one.';
  if (isRelated) return undefined;

  const isVerdict = node !== undefined && (isHeading(node) || kindOf(node, 'message') !== undefined);
  const soundsRight = FAILURE.test(brief.text) === FAILURE.test(`${own} ${node ? markupWords(node).join(' ') : ''}`);
  if (!isVerdict || !soundsRight || !changed) return 'The check shares no word with the step.';
  if (shared(termsOf(wordsOfPage(move)), brief.terms).length === 0)
    warn('The check shares no word with the step. Check that the model chose well.');
  return undefined;
}

/** Whether the last action made the check true. Undefined if there was none, or that cannot be told. */
function hasChanged(
  { action, node }: Move,
  before: Snapshot | undefined,
  { reveal }: StepContext,
): boolean | undefined {
  if (!before) return undefined;
  if (action.kind === 'checkPage') {
    const subject = { title: before.title, url: before.url, path: URL.parse(before.url)?.pathname ?? '' };
    return matches(action.match, subject[action.subject], reveal) === Boolean(action.negated);
  }
  if (action.kind !== 'check') return undefined;
  const { claim, target } = action;
  const shown = before.nodes.filter(isVisible);
  if (isDenial(action)) {
    const texts = 'match' in claim ? [claim.match] : requiredTexts(target).slice(-1);
    const last = target.at(-1);
    return shown.some((old) =>
      texts.length > 0
        ? texts.some((text) => matches(text, old.ownText || old.name, reveal))
        : last?.by === 'role' && last.role === old.role,
    );
  }
  if (!node || (claim.is !== 'visible' && claim.is !== 'text')) return undefined;
  const text =
    claim.is === 'text' ? claim.match : target.length === 1 && target[0]?.by === 'text' ? target[0].match : undefined;
  const wasSaid =
    text && shown.some((old) => (claim.is === 'visible' || old.tag === node.tag) && matches(text, old.text, reveal));
  return noveltySince(before)(node) && !wasSaid;
}
