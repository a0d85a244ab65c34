import { isCheck } from '../../actions/action.js';
import { quotedIn } from '../../secrets/literals.js';
import { StepError } from '../../support/errors.js';
import type { Intent, Reading } from '../grammar/intent.js';
import { readStep } from '../grammar/read.js';
import type { StepContext } from '../stage.js';
import {
  anyHolds,
  intentsOf,
  namesOf,
  spelled,
  surroundingTexts,
  textsIn,
  type Author,
  type Brief,
  type Done,
} from './brief.js';
import { checkFault, deniesSomething, describesState, isDenial, makesClaim, onlyClaims } from './checks.js';
import { bearsOut } from './claims.js';
import { carriesOut, entersValue } from './commands.js';
import { locatorFault } from './locators.js';
import { originFault, secretFault, uploadFault } from './reach.js';
import { isVaguelyRight } from './vague.js';

export type { Author, Done };

/** Holds the actions of one step to its words, whoever proposes them. It needs no browser. */
export class Guard {
  private readonly brief: Brief;

  constructor(
    context: Omit<Brief, 'author' | 'readings' | 'baseUrl'> & Pick<StepContext, 'language'>,
    author: Author,
    baseUrl: string | undefined,
  ) {
    const readings = author === 'direct' ? [] : readStep(context.step, context.language);
    this.brief = { ...context, author, readings, baseUrl };
  }

  /** Throws `not-understood` for an action that must not run. `pageUrl` is where it would. */
  admit(proposed: Done, pageUrl: string): void {
    const { brief } = this;
    const fault =
      locatorFault(proposed.action, brief) ??
      checkFault(proposed.action, brief) ??
      originFault(proposed, brief, pageUrl) ??
      uploadFault(proposed.action, brief) ??
      secretFault(proposed, brief, pageUrl) ??
      this.typingFault(proposed) ??
      this.pauseFault(proposed);
    if (fault) throw new StepError('not-understood', fault);
  }

  /** What the step asks for and these actions lack. Undefined when they are all of it. */
  unmet(done: readonly Done[]): string | undefined {
    const { brief } = this;
    if (done.length === 0) return 'Nothing was done for this step.';
    if (brief.author === 'direct') return undefined;
    if (brief.readings.length === 0 || done.some(({ action }) => action.kind === 'call'))
      return unmetWords(done, brief);
    const isMet = (intent: Intent): boolean =>
      'do' in intent ? carriesOut(intent, done, brief) : bearsOut(intent, done, brief);
    const keepsCondition =
      done.every(({ action }) => action.ifShown === undefined) || brief.readings.some(({ ifShown }) => ifShown);
    if (keepsCondition && readingsFor(brief).some(({ intents }) => intents.every(isMet))) return undefined;
    if (onlyClaims(brief)) return 'No check says all that the step does: its text, its place and its polarity.';
    // A reading that quotes nothing may be a misreading of a high-level step, such as "I submit a review".
    const isGuess = brief.author === 'model' && intentsOf(brief).every(isLoose);
    return isGuess
      ? unmetWords(done, brief)
      : 'The actions do not do what the step says, with its values and in its row.';
  }

  /** Typing cannot be taken back, so a wrong value is refused before it is typed. */
  private typingFault(proposed: Done): string | undefined {
    const { brief } = this;
    const intents = intentsOf(brief);
    const fills = intents.flatMap((intent) => ('do' in intent && intent.do === 'fill' ? intent : []));
    const isTyping = proposed.action.kind === 'fill' || proposed.action.kind === 'type';
    if (!isTyping || brief.author !== 'model' || fills.length === 0 || fills.length < intents.length) return undefined;
    const isItsValue = fills.some(({ value, append }) => entersValue(proposed, value, brief, append));
    return isItsValue ? undefined : `The step types "${fills[0]?.value.text}", and nothing else.`;
  }

  private pauseFault({ action }: Done): string | undefined {
    const saysHowLong = intentsOf(this.brief).some((intent) => 'ms' in intent && intent.ms !== undefined);
    return action.kind === 'pause' && !saysHowLong ? 'The step does not say to wait for a fixed time.' : undefined;
  }
}

/** Rules try other readings when the page rules one out. Nobody else may choose one that asks for less. */
function readingsFor({ readings, author }: Brief): Reading[] {
  const kindOf = (intent: Intent): string => ('do' in intent ? intent.do : intent.claim);
  const demands = (intent: Intent): boolean =>
    kindOf(intent) === 'count' || ('options' in intent && intent.options.some(({ quoted }) => quoted));
  const kinds = author === 'model' ? (readings[0]?.intents.filter(demands).map(kindOf) ?? []) : [];
  return readings.filter(({ intents }) => kinds.every((kind) => intents.map(kindOf).includes(kind)));
}

function isLoose(intent: Intent): boolean {
  const isPrecise =
    'do' in intent &&
    ['history', 'press', 'hover', 'drag', 'upload', 'toggle', 'fillTable', 'answerDialog'].includes(intent.do);
  return !isPrecise && !/"quoted":true|"noun":"row"|"count":2|"button":"right"/.test(JSON.stringify(intent));
}

/** For a step that no rule reads: what it quotes must be used, and what it claims must be checked. */
function unmetWords(done: readonly Done[], brief: Brief): string | undefined {
  const { step } = brief;
  const isChecking = ({ action }: Done): boolean => isCheck(action) || action.kind === 'call';
  const checks = done.filter(isChecking);
  const carriers = onlyClaims(brief) ? checks : done;
  const own = carriers.flatMap(({ action, node }) => [...textsIn(brief, action), ...namesOf(node)]);
  const around = carriers.flatMap(({ node }) => surroundingTexts(node));
  const cells = step.table
    ?.slice(step.table.length > 1 ? 1 : 0)
    .flatMap((row) => (row.length === 2 ? row.slice(1) : row));
  const values = [...quotedIn(step.text), ...(cells ?? []), ...(step.docString ? [step.docString] : [])];
  const lost = values.find((value) => !anyHolds([...own, ...around], spelled(brief, value)));
  if (lost !== undefined) return `No action uses the step's "${lost}".`;
  if (done.some(({ action }) => action.ifShown) && !/\b(if|when|unless|falls|wenn|si)\b/i.test(step.text))
    return 'The step has no condition.';

  if (!makesClaim(brief)) {
    if (done.some(({ action }) => !isCheck(action) && action.kind !== 'settle')) return undefined;
    if (!describesState(brief)) return 'The step asks for an action, and none was done.';
  }
  if (checks.length === 0) return 'The step makes a claim, and nothing checks it.';
  if (checks.some(({ action }) => action.kind === 'call')) return undefined;
  if (values.length > 0 && onlyClaims(brief) && !values.some((value) => anyHolds(own, spelled(brief, value)))) {
    return `No check expects the step's "${values[0]}".`;
  }
  const mustDeny = deniesSomething(brief) && values.length > 0;
  const words = { text: onlyClaims(brief) ? step.text : step.text.replace(/\d/g, ''), quoted: false };
  // An alert may well show that something did not happen.
  const needsWord = ({ action, node }: Done): boolean =>
    isDenial(action) || (deniesSomething(brief) && node?.role !== 'alert');
  const isFit = (check: Done): boolean =>
    (isDenial(check.action) || !mustDeny) && isVaguelyRight(check, words, needsWord(check), brief, done);
  return checks.some(isFit) ? undefined : 'No check tells what the step claims from its opposite.';
}
