import { failedFor, StepError, type Failure } from '../support/errors.js';
import { resolveDirect } from './direct/resolver.js';
import type { Author } from './guard/guard.js';
import { resolveByRules } from './rules/resolver.js';
import type { Stage, StepContext } from './stage.js';

/** A stage whose guard knows who proposes the actions. */
export type StageFor = (author: Author) => Stage;

/** Performs one step: as a direct step if it is one, else by rules, else by the model, as the settings allow. */
export async function resolve(context: StepContext, stageFor: StageFor): Promise<void> {
  if (await resolveDirect(context, stageFor('direct'))) return;
  const { resolver } = context.settings;
  if (resolver === 'model') return (await modelResolvers(context)).resolveByBoth(context, stageFor);

  const stage = stageFor('rules');
  const done = stage.performed.length;
  try {
    await resolveByRules(context, stage);
  } catch (error) {
    // A false claim stays false, and what may have taken effect is never tried another way.
    const isOpen = stage.performed.length === done && failedFor(error, 'not-understood', 'not-found', 'ambiguous');
    if (!isOpen || resolver === 'rules' || !context.askModel) throw error;
    const rulesFailure = error.failure;
    const { resolveByModel } = await modelResolvers(context);
    await resolveByModel({ ...context, rulesFailure }, stageFor('model')).catch((later: unknown) => {
      throw later instanceof StepError ? withAdvice(later, rulesFailure) : later;
    });
  }
}

function modelResolvers(context: StepContext): Promise<typeof import('./model/resolver.js')> {
  if (!context.askModel) {
    throw new StepError('environment', 'The resolver is "model", but no model is named.', {
      hint: 'Give --model provider/name.',
    });
  }
  // They bring the line parser, which is slow to load.
  return import('./model/resolver.js');
}

/** What the rules found on the page helps the user most, whatever the model made of the step. */
function withAdvice({ failure }: StepError, rules: Failure): StepError {
  const candidates = failure.candidates?.some(({ wording }) => wording)
    ? failure.candidates
    : (rules.candidates ?? failure.candidates);
  const hints = new Set([
    failure.hint,
    rules.reason === 'not-understood' && /--model/.test(rules.hint ?? '') ? undefined : rules.hint,
  ]);
  const hint = [...hints].filter(Boolean).join(' ');
  return new StepError(failure.reason, failure.message, { ...(candidates && { candidates }), ...(hint && { hint }) });
}
