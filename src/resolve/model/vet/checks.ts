// Whether a model's check proves what the step claims. What contradicts the step is refused, however sure the model is.
import type { PageNode, Snapshot } from '../../../page/node.js';
import { truncate, wordsOf } from '../../../support/text.js';
import { isDenial } from '../../guard/checks.js';
import { isChrome, isHeading, isVisible, kindOf, markupWords } from '../../rules/match/kinds.js';
import type { StepContext } from '../../stage.js';
import { labelsOf, type Brief } from '../brief.js';
import { refuse, type Doubt, type Move } from '../move.js';
import { shared, termsOf, wordFor } from '../terms.js';
import { doubtAboutAbsence } from './absence.js';
import { hasChanged } from './change.js';
import { particularsOf, wordsAround, wordsOfCheck, wordsOfPage } from './coverage.js';
import { doubtAboutNamed } from './gestures.js';
import { expectsFailure, fails, lacks, saysAbsent, setbacksIn, toneOf, withoutLack, type Tone } from './tone.js';

/** A check with all that is known about it. */
export interface Trial {
  move: Move;
  brief: Brief;
  context: StepContext;
  /** Of the step. */
  tone: Tone;
  /** Whether the last action made it true. */
  changed: boolean | undefined;
  warn(message: string): void;
}

const UNCHANGED = /\b(still|remains?|stays?|unchanged|keeps?)\b/i;
/** Words that say how a claim is put, and nothing that a page would show. */
const MANNER = termsOf(
  'load open properly correctly successfully success appear show display land end reach arrive find notice get now ' +
    'message screen still remain stay longer any all out work without never',
);

/** Judges a check before it runs. The guard has refused what could never prove the step. */
export function doubtAboutCheck(
  move: Move,
  brief: Brief,
  before: Snapshot | undefined,
  context: StepContext,
  warn: (message: string) => void,
): Doubt {
  const { action } = move;
  const tone = toneOf(brief.text, brief.phrases);
  const trial: Trial = { move, brief, context, tone, changed: hasChanged(move, before, context), warn };
  const isAboutState = action.kind === 'check' && ['checked', 'enabled', 'editable', 'empty'].includes(action.claim.is);
  requireParticulars(trial);
  const namesButton = brief.named?.noun === 'button' && move.node?.use === 'click' && !isDenial(action);
  const lookAlike = brief.named && namesButton ? doubtAboutNamed(move, brief.named, context) : undefined;
  if (lookAlike) refuse(lookAlike);
  if (isDenial(action) && !isAboutState) return doubtAboutAbsence(trial);
  const doubt = isAboutState ? doubtAboutState(trial) : doubtAboutTone(trial);
  return doubtAboutProof(trial) ?? doubt;
}

/** No paraphrase changes a step's numbers and names. */
function requireParticulars({ move, brief, context }: Trial): void {
  const covered = termsOf(`${wordsOfCheck(move)} ${wordsAround(move)}`);
  const named = brief.named ? labelsOf(brief.named).flatMap(({ text }) => [...termsOf(text)]) : [];
  // German capitalises every noun.
  const particulars = [...particularsOf(brief.text)].filter((term) => context.language !== 'de' || /\d/.test(term));
  const lacking = [...particulars, ...named].find(
    (term) => !covered.has(term) && (/\d/.test(term) || brief.named || !termsOf(wordsOfPage(move)).has(term)),
  );
  if (lacking) refuse(`The check says nothing of the step's "${wordFor(lacking, brief.text)}".`);
}

function doubtAboutState({ move: { action }, brief, tone }: Trial): Doubt {
  const isOff = action.kind === 'check' && (action.claim.is === 'empty') !== isDenial(action);
  const meansOff = saysAbsent(tone) || fails(tone.affirmed) || setbacksIn(tone.affirmed).length > 0;
  if (meansOff && !isOff && brief.intents.length === 0) refuse('The step claims that something is not so.');
  return isOff && !meansOff ? 'The step claims nothing of the kind.' : undefined;
}

/** Compares what the step says with what the checked element does. */
function doubtAboutTone({ move, brief, tone }: Trial): Doubt {
  const own = wordsOfCheck(move);
  const shown = toneOf(own, brief.phrases);
  const isBad = expectsFailure(tone);
  if (fails(shown.affirmed) && !isBad) refuse('That reports a failure, which the step does not claim.');
  // A step that the rules read has been held to its polarity by the guard.
  if (brief.intents.length > 0 && brief.phrases.length > 0) return undefined;

  const isOpposite =
    (lacks(tone.denied) && lacks(shown.affirmed)) ||
    (lacks(shown.denied) && lacks(tone.affirmed)) ||
    (!isBad && !saysAbsent(tone) && shared(termsOf(shown.denied ?? ''), termsOf(tone.affirmed)).length > 0);
  if (isOpposite) refuse('That says the opposite of the step.');
  const isNeutral = shown.denied === undefined && !lacks(shown.affirmed) && !fails(shown.affirmed);
  const setbacks = setbacksIn(shown.affirmed);
  if (saysAbsent(tone) && isNeutral && setbacks.length === 0) {
    const message = 'The step claims that something is gone or not so, and the check that something is there.';
    return shared(termsOf(own), brief.terms).length > 0 ? refuse(message) : message;
  }
  if (isBad || saysAbsent(tone) || setbacksIn(tone.affirmed).length > 0) return undefined;
  const [setback] = setbacks;
  if (setback) refuse(`That says "${setback}", which the step does not.`);
  if (move.node && onlyOffers(move.node, own, tone)) refuse('That offers to do it. It does not show that it was done.');
  return isNeutral || fails(shown.denied) ? undefined : 'That speaks of a lack, and the step does not.';
}

/** "Place order" is no proof that the order is placed, nor "Log in" that anyone is logged in. */
function onlyOffers(node: PageNode, own: string, { affirmed }: Tone): boolean {
  const done = wordsOf(affirmed).filter((word) => word.endsWith('ed') && !MANNER.has([...termsOf(word)][0] ?? ''));
  const words = wordsOf(own);
  const isOffered = (verb: string): boolean =>
    !words.includes(verb) && words.some((word) => [`${word}d`, `${word}ed`, `${word}${word.at(-1)}ed`].includes(verb));
  const isSignIn = termsOf(own).has('login') && /\b(logged|signed) (in|on)\b/i.test(affirmed) && !/ged|ned/.test(own);
  return (node.use === 'click' || isHeading(node)) && (isSignIn || done.some(isOffered));
}

/** A check that agrees with the step may still say less than it. */
function doubtAboutProof({ move, brief, changed, tone, warn }: Trial): Doubt {
  const { node } = move;
  const isQuoted = brief.phrases.length > 0;
  if (isQuoted && brief.intents.length > 0) return undefined;
  const own = wordsOfCheck(move);
  const covered = termsOf(`${own} ${wordsAround(move)}`);
  const claimed = termsOf(withoutLack(brief.text.replace(/\$\{[^}]*\}/g, '')));
  const left = [...claimed].filter((term) => !covered.has(term) && !MANNER.has(term));
  const isAsBefore = changed === false && !UNCHANGED.test(brief.text) && !lacks(tone.denied);
  const asBefore = 'That held before the last action too, so it does not tell this page from that one.';
  if (isAsBefore && !isQuoted) refuse(asBefore);

  const isRelated = isQuoted || shared(termsOf(own), brief.terms).length > 0;
  const isVerdict = node !== undefined && (isHeading(node) || kindOf(node, 'message') !== undefined);
  const soundsRight =
    expectsFailure(tone) === expectsFailure(toneOf(`${node ? markupWords(node).join(' ') : ''}. ${own}`));
  if (!isRelated && !(isVerdict && soundsRight && changed)) return 'The check shares no word with the step.';
  if (left.length === 0) return undefined;

  const unproven = wordsOf(brief.text).filter((word) => left.includes([...termsOf(word)][0] ?? ''));
  const gap = `The check says nothing of "${[...new Set(unproven.length > 0 ? unproven : left)].join(' ')}".`;
  if (isAsBefore) return `${gap} ${asBefore}`;
  const rival = isVerdict ? undefined : move.page.nodes.find((other) => speaksOf(other, left));
  if (rival) return `${gap} The page has "${truncate(rival.ownText, 60)}" elsewhere.`;
  if (left.every((term) => termsOf(wordsOfPage(move)).has(term))) return undefined;
  warn(`${gap} Check that the model chose well.`);
  return undefined;
}

function speaksOf(node: PageNode, terms: readonly string[]): boolean {
  const isLabel = node.ownText !== '' && node.ownText.length <= 40 && !node.use && !isHeading(node);
  return isLabel && isVisible(node) && !isChrome(node) && terms.some((term) => termsOf(node.ownText).has(term));
}
