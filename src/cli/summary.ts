import { secretsIn } from '../actions/texts.js';
import { describeUsage } from '../models/meter.js';
import { failedStepOf, type Outcome } from '../report/outcome.js';
import { inert, paint, placeText } from './terminal.js';

export function failureList({ scenarios }: Outcome): string[] {
  return scenarios.flatMap((result) => {
    const { step, failure } = failedStepOf(result) ?? {};
    const cause = inert(failure?.message.split('\n')[0] ?? '');
    return step ? [`  ${paint.red('✗')} ${placeText(step)}  ${inert(result.scenario.title)}: ${cause}`] : [];
  });
}

/** Such as "3 compiled, 1 failed", without what there is none of. */
export function tally(counts: Record<string, number>): string {
  const parts = Object.entries(counts).flatMap(([what, count]) => (count > 0 ? [`${count} ${what}`] : []));
  return paint.bold(parts.join(', ') || 'No scenario was selected');
}

export function usageLines({ usage }: Pick<Outcome, 'usage'>): string[] {
  return usage.calls > 0 ? [`Model: ${describeUsage(usage)}`] : [];
}

export function variableLines({ scenarios }: Outcome): string[] {
  const actions = scenarios.flatMap(({ steps }) => steps.flatMap((step) => step.actions));
  const connections = actions.flatMap((action) => (action.kind === 'query' ? [action.connection] : []));
  const variables = [...new Set([...secretsIn(actions), ...connections])].sort();
  return variables.length > 0 ? [`CI will need: ${variables.join(', ')}`] : [];
}
