import { quotedIn } from '../../secrets/literals.js';
import { textsOf } from '../../secrets/needed.js';
import type { Intent, Thing, Words } from '../grammar/intent.js';
import { readStep } from '../grammar/read.js';
import type { Brief as GuardBrief } from '../guard/brief.js';
import { makesClaim, onlyClaims } from '../guard/checks.js';
import type { StepContext } from '../stage.js';
import { placesIn, termsOf } from './terms.js';

/** What a step says, as far as that can be told without the page. Secrets appear by name. */
export interface Brief {
  /** With its table and doc string. */
  text: string;
  terms: ReadonlySet<string>;
  /** Of all its readings. Empty for a high-level step. */
  intents: Intent[];
  /** `either` may act, check or both, as a Given may set something up or state it. */
  kind: 'action' | 'check' | 'either';
  /** What it quotes. */
  phrases: string[];
  /** The positions that it names, counted from 0; -1 is the last. */
  places: number[];
  /** The same step as the guard sees it. */
  guarded: GuardBrief;
  /** The one element that it names outright, as in `the Save button` or `"Save"`. */
  named: Thing | undefined;
}

export function briefOf(context: StepContext): Brief {
  const { step, language, mask } = context;
  const readings = readStep(step, language);
  const intents = readings.flatMap((reading) => reading.intents);
  const text = mask(textsOf(step).join(' '));
  const phrases = quotedIn(mask(step.text));
  const guarded: GuardBrief = { ...context, readings, author: 'model', baseUrl: undefined };
  const [first] = readings;
  const thing = first?.intents.length === 1 && first.intents[0] ? subjectOf(first.intents[0]) : undefined;
  // Longer unquoted words describe a thing, and are not its label.
  const isShort = thing?.label !== undefined && thing.label.text.split(' ').length <= 5;
  const isNamed =
    thing?.label && (thing.label.quoted || (isShort && (/^\p{Lu}/u.test(thing.label.text) || isControlNoun(thing))));
  return {
    text,
    terms: termsOf(text),
    intents,
    kind: kindOf(guarded),
    guarded,
    places: placesIn(phrases.reduce((words, phrase) => words.replace(phrase, ''), step.text)),
    phrases,
    named: isNamed ? thing : undefined,
  };
}

/** The part of "I pay and see a receipt" that a check answers for. */
export function claimIn(brief: Brief): Brief {
  const start = brief.text.search(
    /\b(and|then|so that) ((I|we|s?he|they) )?(sees?|verif|should|expect|check|make sure)/i,
  );
  if (start < 0) return brief;
  const text = brief.text.slice(start);
  return { ...brief, text, terms: termsOf(text), phrases: brief.phrases.filter((phrase) => text.includes(phrase)) };
}

function kindOf(brief: GuardBrief): Brief['kind'] {
  const { step, readings } = brief;
  if (onlyClaims(brief)) return 'check';
  if (readings.length > 0)
    return readings.some(({ intents }) => intents.some((intent) => 'claim' in intent)) ? 'either' : 'action';
  return makesClaim(brief) || step.type !== 'action' ? 'either' : 'action';
}

/** "Select the "Pro" plan" is left out: it may well mean a button on that plan's card. */
function subjectOf(intent: Intent): Thing | undefined {
  if ('do' in intent && intent.do === 'fill') return intent.field;
  if ('do' in intent && intent.do === 'select') return intent.control;
  return 'thing' in intent ? intent.thing : undefined;
}

function isControlNoun({ noun }: Thing): boolean {
  return (
    noun !== undefined && ['button', 'link', 'field', 'checkbox', 'radio', 'dropdown', 'tab', 'heading'].includes(noun)
  );
}

/** A thing's own label, then those of the rows and regions that it is said to be in. */
export function labelsOf({ label, scope }: Thing): Words[] {
  return [...(label ? [label] : []), ...(scope ? labelsOf(scope.thing) : [])];
}
