import type { Action } from '../../../actions/action.js';
import { matches } from '../../../actions/match.js';
import { StepError } from '../../../support/errors.js';
import type { Intent, Thing } from '../../grammar/intent.js';
import type { StepContext } from '../../stage.js';
import { find, type Found } from '../match/find.js';
import { DIALOG_BUTTONS } from '../match/lexicon.js';
import { describeThing } from '../match/refusal.js';
import { areasOf } from '../match/scope.js';
import { POINTABLE } from '../match/wants.js';
import { unlessMissing, type CommandOf, type Scene } from '../scene.js';

async function pressOneOf(scene: Scene, labels: readonly string[], holder: Thing): Promise<void> {
  const loose = { ...scene, approximate: true };
  areasOf(scene, holder);
  let button: Found | undefined;
  for (const text of labels) {
    button ??= await unlessMissing(() =>
      find(
        loose,
        { label: { text, quoted: false }, scope: { relation: 'in', thing: holder } },
        { ...POINTABLE, text: false },
      ),
    );
  }
  if (!button) {
    throw new StepError('not-found', `The ${describeThing(holder)} has no button such as "${labels[0]}"`, {
      hint: 'Name the button to click.',
    });
  }
  await scene.stage.perform({ kind: 'click', target: (await button.locate()).chain }, button.node);
}

/** No native dialog is open, so the step means one that the page draws. */
export function answerDialog(scene: Scene, { accept, text }: CommandOf<'answerDialog'>): Promise<void> {
  if (text) throw new StepError('not-found', 'No prompt is open');
  return pressOneOf(scene, accept ? DIALOG_BUTTONS.accept : DIALOG_BUTTONS.dismiss, { noun: 'dialog' });
}

export function close(scene: Scene, thing: Thing = { noun: 'dialog' }): Promise<void> {
  return pressOneOf(scene, DIALOG_BUTTONS.close, thing);
}

/** While a native dialog is open it is all that a person can see or click, whether or not the step mentions it. */
export function onNativeDialog(intent: Intent, context: StepContext, message: string): Action | undefined {
  if (!('thing' in intent) || !intent.thing) return undefined;
  const { label, noun, scope } = intent.thing;
  if (scope && scope.thing.noun !== 'dialog') return undefined;
  if ('do' in intent) {
    if (intent.do === 'close' && noun === 'dialog') return { kind: 'answerDialog', accept: false };
    const button = intent.do === 'click' ? /^(?:(ok)|cancel)$/i.exec(label?.text ?? '') : null;
    return button ? { kind: 'answerDialog', accept: button[1] !== undefined } : undefined;
  }
  if (intent.negated || (noun && !['dialog', 'message', 'text'].includes(noun))) return undefined;
  if (intent.claim === 'see' && noun === 'dialog' && !label) return { kind: 'checkDialog' };
  const text = intent.claim === 'see' ? label : intent.claim === 'has' && noun ? intent.text : undefined;
  const match = text && ({ value: context.value(text.text), mode: 'words' } as const);
  return match && matches(match, message, context.reveal) ? { kind: 'checkDialog', match } : undefined;
}
