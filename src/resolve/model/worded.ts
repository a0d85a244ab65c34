import type { Action } from '../../actions/action.js';
import type { Catalogue } from '../../custom/catalogue.js';
import { namesIn, textsOf } from '../../secrets/needed.js';
import { readStep } from '../grammar/read.js';
import { soundsLikeClaim } from '../guard/checks.js';
import type { StepContext } from '../stage.js';
import type { Brief } from './brief.js';
import { refuse } from './move.js';

/** What a model may ask for in words, because Playwright has no single line for it. */
const COMMANDS = ['answerDialog', 'switchTab', 'closeTab', 'remember'];

/** The words of a `STEP` line. */
export function wordsIn(line: string): string | undefined {
  return /^STEP\b:?\s*(.+)$/.exec(line)?.[1];
}

/**
 * Refuses words that are neither one of the team's steps nor a harmless command. Returns what stands for them until they
 * have run, and what they mean.
 */
export function admitWords(
  text: string,
  custom: Catalogue,
  brief: Brief,
  { step, language, mask }: StepContext,
): { action: Action; wording: string } {
  const own = textsOf(step).map(mask).flatMap(namesIn);
  const stray = namesIn(text).find((name) => !own.includes(name));
  if (stray !== undefined) refuse(`The step does not say to send \${${stray}} there.`);
  const call = custom.match(text);
  if (call) {
    // What a Given states may be brought about.
    if (brief.kind === 'check' && step.type !== 'context' && !soundsLikeClaim(text))
      refuse('The step only checks something, and that one does something.');
    const { module, name, description } = call.step;
    return { action: { kind: 'call', module, name, args: call.args }, wording: `${text} (${description})` };
  }
  const readings = readStep({ text, type: 'action' }, language);
  const isHarmless =
    readings.length > 0 && readings[0]?.intents.every((intent) => 'do' in intent && COMMANDS.includes(intent.do));
  return isHarmless ? { action: { kind: 'settle' }, wording: text } : refuse("That is none of the team's steps.");
}
