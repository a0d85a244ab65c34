import type { Action } from '../../../actions/action.js';
import type { Chain } from '../../../actions/locator.js';
import { StepError } from '../../../support/errors.js';
import type { Intent, Reading, Thing } from '../../grammar/intent.js';
import { kindChain } from '../claims/absence.js';
import { sightingsOf } from '../claims/sightings.js';
import { unlessMissing, type Scene } from '../scene.js';

/** "Click X if it is shown": one guarded line, which is right whether or not X came this time. */
export async function ifShown(
  scene: Scene,
  { intents, ifShown: condition }: Reading,
  carryOut: (scene: Scene, intent: Intent) => Promise<void>,
): Promise<void> {
  const [intent, ...more] = intents;
  const target = intent && 'thing' in intent ? intent.thing : undefined;
  const sign: Thing | undefined = condition?.pronoun ? target : condition;
  if (!intent || more.length > 0 || !('do' in intent) || !sign?.label) {
    throw new StepError('not-understood', 'A condition can guard only one action, and must name its sign by a label');
  }
  const { stage } = scene;
  const [seen] = (await unlessMissing(() => sightingsOf({ ...scene, approximate: true }, sign))) ?? [];
  if (seen) {
    const shown = condition?.pronoun ? undefined : (await seen.locate()).chain;
    const guarded = (action: Action): Action => ({
      ...action,
      ifShown: shown ?? ('target' in action ? action.target : undefined),
    });
    const conditional = Object.create(stage, {
      perform: { value: (action: Action) => stage.perform(guarded(action)) },
    }) as Scene['stage'];
    return carryOut({ ...scene, approximate: true, stage: conditional }, intent);
  }
  if (intent.do !== 'click' || !target?.label || target.scope) {
    throw new StepError('not-found', 'The sign is not shown now, so there is nothing to build this line from', {
      hint: 'Compile while it is shown, or make the step a click on a labelled button.',
    });
  }
  const button: Chain = kindChain(scene, { ...target, noun: target.noun ?? 'button' }, 'exact', true);
  stage.warn(`"${sign.label.text}" was not shown while compiling, so its locator has not met the page`);
  await stage.perform({
    kind: 'click',
    target: button,
    ifShown: condition?.pronoun ? button : kindChain(scene, sign, 'words', true),
  });
}
