// What a step is waiting for, read from its words before anything looks at the page.
import { matches } from '../actions/match.js';
import type { TextMatch } from '../actions/value.js';
import type { Intent } from '../resolve/grammar/intent.js';
import { readStep } from '../resolve/grammar/read.js';
import type { StepContext } from '../resolve/stage.js';
import { quotedIn } from '../secrets/literals.js';
import type { Earlier } from './activity.js';
import { isMessage } from './doubts.js';
import type { Shown } from './probe.js';
import { wasThere } from './waiting.js';

type Worded = Pick<StepContext, 'step' | 'language'>;

export function intentsOf({ step, language }: Worded): Intent[] {
  return readStep(step, language).flatMap(({ intents }) => intents);
}

export function kindsOf(context: Worded): string[] {
  return intentsOf(context).map((intent) => ('do' in intent ? intent.do : intent.claim));
}

export function isAboutDialog(context: Worded): boolean {
  return kindsOf(context).some((kind) => kind === 'answerDialog' || kind === 'dialog');
}

/** However it is read, it begins with a claim about what the page shows. */
export function looksAtPage({ step, language }: Worded): boolean {
  const readings = readStep(step, language);
  const isOfContent = (intent: Intent | undefined): boolean =>
    intent !== undefined && 'claim' in intent && !['page', 'onPage', 'download'].includes(intent.claim);
  return readings.length > 0 && readings.every(({ intents, ifShown }) => !ifShown && isOfContent(intents[0]));
}

/**
 * For a step that expects to see something: whether newly shown text is that. The page has then done enough, and
 * waiting for the rest of its work would be waiting for a toast to go.
 */
export function signOf(context: StepContext, earlier: Earlier | undefined): ((shown: Shown) => boolean) | undefined {
  const intents = intentsOf(context);
  const isPositive = (intent: Intent): boolean =>
    'claim' in intent && !intent.negated && ['see', 'has', 'dialog'].includes(intent.claim);
  const expectsToSee = intents.length > 0 ? intents.every(isPositive) : context.step.type === 'outcome';
  if (!earlier || !expectsToSee) return undefined;

  const words = intents.flatMap(
    (intent) => ('text' in intent ? intent.text : 'thing' in intent ? intent.thing?.label : []) ?? [],
  );
  const texts = [...words.map(({ text }) => text), ...(intents.length > 0 ? [] : quotedIn(context.step.text))];
  const awaited = texts
    .flatMap((text) => matchOf(text, context) ?? [])
    .filter((match) => !wasThere(match, earlier, context.reveal));
  const isVague = quotedIn(context.step.text).length === 0;
  return (shown) =>
    awaited.some((match) => matches(match, shown.text)) ||
    (isVague && isMessage(shown) && !earlier.text.includes(shown.text));
}

function matchOf(words: string, { value, reveal }: StepContext): TextMatch | undefined {
  try {
    return { value: reveal(value(words)), mode: 'words', ignoreCase: true };
  } catch {
    return undefined; // Whether an unknown name is a mistake is for the step's resolver to say.
  }
}
