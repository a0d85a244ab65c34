import { StepError } from '../../../support/errors.js';
import type { Thing } from '../../grammar/intent.js';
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
