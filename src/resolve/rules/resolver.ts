import { StepError } from '../../support/errors.js';
import type { Intent, Reading } from '../grammar/intent.js';
import { readStep } from '../grammar/read.js';
import type { Resolver } from '../stage.js';
import { ifShown } from './commands/conditional.js';
import { carryOut, needsNoPage } from './handlers.js';
import { withReferences } from './references.js';
import { firstThatGrounds, untilGrounded, type Scene } from './scene.js';

/** Reads the step every way the grammar can, and performs the first reading that the page bears out. */
export const resolveByRules: Resolver = async (context, stage) => {
  const readings = readStep(context.step, context.language).map((reading) => withReferences(reading, context));
  const [likeliest] = readings;
  if (!likeliest) {
    const { table, docString, ...words } = context.step;
    if ((table ?? docString) !== undefined && readStep(words, context.language).length > 0)
      throw new StepError('not-understood', `This step has no use for its ${table ? 'table' : 'doc string'}`);
    throw new StepError('not-understood', 'The rules do not understand this step', {
      hint: 'Write it as one literal action or check, such as I click "Save"; or define it as a phrase; or name a model with --model.',
    });
  }
  const opening = (await needsNoPage(likeliest.intents[0], context, stage)) ? likeliest : undefined;
  const chosen = opening ?? (await untilGrounded({ context, stage }, (scene) => open(scene, readings)));
  for (const intent of chosen.intents.slice(1)) {
    if (await needsNoPage(intent, context, stage)) continue;
    await untilGrounded({ context, stage }, (scene) => carryOut(scene, intent));
  }
};

/** Performs the first intent of the first reading that grounds, and returns that reading. */
async function open(scene: Scene, readings: Reading[]): Promise<Reading> {
  // A step is cut into several actions only once no single control bears its whole label, even approximately.
  const isWhole = ({ intents }: Reading): boolean => intents.length === 1;
  const eligible = scene.approximate || !isWhole(readings[0] as Reading) ? readings : readings.filter(isWhole);
  const ways = eligible.map((reading) => async (): Promise<Reading> => {
    const first = reading.intents[0] as Intent;
    await (reading.ifShown ? ifShown(scene, reading, carryOut) : carryOut(scene, first));
    return reading;
  });
  return firstThatGrounds(scene.stage, ways);
}
