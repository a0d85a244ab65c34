import { isCheck, type Action } from '../../actions/action.js';
import { loadCustomSteps } from '../../custom/load.js';
import { StepError } from '../../support/errors.js';
import { Guard } from '../guard/guard.js';
import type { StageFor } from '../resolve.js';
import { resolveByRules } from '../rules/resolver.js';
import type { Resolver, Stage, StepContext } from '../stage.js';
import { Dialogue, type Referee } from './dialogue.js';
import { refuse } from './move.js';
import { disagreement, isExpressible, rehearse } from './witness.js';

/** Has the model write the step's actions. Each is grounded, judged and guarded before it runs. */
export const resolveByModel: Resolver = async (context, stage) => {
  const { rulesFailure } = context;
  // Where several elements fit the step equally, a model could only guess.
  if (rulesFailure?.reason === 'ambiguous')
    throw new StepError(rulesFailure.reason, rulesFailure.message, rulesFailure);
  await new Dialogue(context, stage, await loadCustomSteps(context.settings)).run();
};

/**
 * For `--resolver model`. A step that the rules can do passes only if the model arrives at their first action by
 * itself. What is then written is the rules' line, which keeps the step's row, region and position.
 */
export async function resolveByBoth(context: StepContext, stageFor: StageFor): Promise<void> {
  const rules = stageFor('rules');
  const { actions, failure } = await rehearse(context, rules);
  if (failure?.failure.reason === 'false') throw failure;
  if (failure) return resolveByModel({ ...context, rulesFailure: failure.failure }, stageFor('model'));
  if (context.step.implied || !isExpressible(actions)) return resolveByRules(context, rules);

  // The page remembers what has held, so a toast may go while the model thinks.
  const held = await Promise.all(actions.filter(isCheck).map((check) => rules.holds(check)));
  const stage = stageFor('model');
  const referee = refereeFor(actions, held.every(Boolean), context, stage);
  await new Dialogue(context, stage, await loadCustomSteps(context.settings), referee).run();
  const agreed = stageFor('rules');
  if (!actions.every(isCheck)) return resolveByRules(context, agreed);
  for (const check of actions) await agreed.perform(check);
}

function refereeFor(expected: readonly Action[], isTrue: boolean, context: StepContext, stage: Stage): Referee {
  const guard = new Guard(context, 'model', stage.baseUrl);
  return async (move) => {
    const { action } = move;
    const differences = await Promise.all(expected.map((each) => disagreement(move, each, context)));
    if (!differences.includes(undefined)) refuse(differences[0] ?? '');
    const isOneClaim = expected.length === 1 && action.kind === 'check';
    const unmet = isOneClaim ? guard.unmet([move]) : undefined;
    if (unmet) refuse(unmet);
    const isMisplaced = isOneClaim && isTrue && !(await stage.holds(action)) && !(await stage.hasHeld(action));
    if (isMisplaced) refuse('That is not the element that the step means.');
  };
}
