// Anything invented is absent, and so is anything looked for in the wrong place.
import { matches } from '../../../actions/match.js';
import { requiredTexts } from '../../../actions/texts.js';
import { describeValue, type TextMatch } from '../../../actions/value.js';
import { describeNode } from '../../../page/describe.js';
import type { PageNode } from '../../../page/node.js';
import { isVisible, kindOf } from '../../rules/match/kinds.js';
import { refuse, type Doubt, type Move } from '../move.js';
import { shared, termsOf } from '../terms.js';
import type { Trial } from './checks.js';
import { wordsOfCheck } from './coverage.js';
import { fails, lacks, saysAbsent, setbacksIn, toneOf, withoutLack } from './tone.js';

/** Judges a check that says what is not there. */
export function doubtAboutAbsence(trial: Trial): Doubt {
  const { move, brief, tone, changed, context, warn } = trial;
  if (brief.intents.length > 0 && brief.phrases.length > 0) return undefined;
  const text = absentText(move);
  const words = text ? describeValue(text.value) : wordsOfCheck(move);
  const isOff = /\b(out|off|only|different|changed)\b/i.test(tone.affirmed) || setbacksIn(tone.affirmed).length > 0;
  const mayDeny =
    saysAbsent(tone) || isOff || (fails(tone.denied) && fails(words)) || (lacks(tone.denied) && lacks(words));
  if (!mayDeny) refuse('The step claims no such absence.');
  if (isFalse(trial, text)) return undefined;

  const subject = shared(termsOf(withoutLack(words)), brief.terms);
  const phrase = brief.phrases.find((each) => each !== '' && words.includes(each));
  const says = (shown: string): boolean => {
    if (phrase) return matches({ value: context.value(phrase), mode: 'words' }, shown, context.reveal);
    const hits = shared(new Set(subject), termsOf(shown)).length;
    // Words that were seen to go belong together. Others may have been put together so as to match nothing.
    return hits > 0 && (!changed || hits === subject.length) && !fails(toneOf(shown).denied);
  };
  const { action, page } = move;
  if (action.kind === 'checkPage' && says(action.subject === 'title' ? page.title : page.url))
    refuse(`The page's ${action.subject === 'title' ? 'title' : 'address'} still has the step's words.`);
  const isTrouble = (node: PageNode): boolean =>
    fails(tone.denied) && kindOf(node, 'message') !== undefined && fails(toneOf(node.text).affirmed);
  const witness = page.nodes.find(
    (node) => action.kind === 'check' && isVisible(node) && (says(node.ownText) || isTrouble(node)),
  );
  if (witness) {
    const message = `The page still shows ${describeNode(witness)}.`;
    return isInNamedPlace(trial, subject) ? message : refuse(message);
  }
  const isRelated = phrase !== undefined || subject.length > 0;
  if (!isRelated && !changed) refuse('That was never there, and the step does not speak of it.');
  if (!isRelated) return 'The check shares no word with the step.';
  if (!changed && !phrase)
    warn(`"${words.trim()}" was not on the page before either. Check that the page would say so.`);
  return undefined;
}

function absentText({ action }: Move): TextMatch | undefined {
  if (action.kind === 'checkPage') return action.match;
  if (action.kind !== 'check') return undefined;
  return 'match' in action.claim ? action.claim.match : requiredTexts(action.target).at(-1);
}

/** Such a check is left to run, so that the step fails as false. */
function isFalse({ move: { action, node, page }, context }: Trial, text: TextMatch | undefined): boolean {
  if (action.kind === 'checkPage')
    return matches(action.match, action.subject === 'title' ? page.title : page.url, context.reveal);
  if (!node || action.kind !== 'check') return false;
  if (action.claim.is === 'visible') return isVisible(node);
  if (action.claim.is === 'count') return !action.negated;
  return text !== undefined && matches(text, node.value ?? node.text, context.reveal);
}

/** The lamp may be gone from the cart, and still be in the catalogue. */
function isInNamedPlace({ move, brief }: Trial, subject: readonly string[]): boolean {
  const isScoped = move.action.kind === 'check' && (move.action.target.length > 1 || move.action.claim.is === 'text');
  const isList = move.node === undefined || move.node.children.length > 0;
  return isScoped && isList && shared(termsOf(wordsOfCheck(move)), brief.terms).some((term) => !subject.includes(term));
}
