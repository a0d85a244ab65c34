import { isCheck, type Action } from '../actions/action.js';
import { failedStepOf, type Outcome, type Reported } from '../report/outcome.js';
import { plural } from '../support/text.js';
import type { ChatEntry } from './chat.js';

const checks = (action: Action): boolean => isCheck(action) || (action.kind === 'image' && action.then === 'wait');

/** What a recording tests and how it went, as plain text. It is read off the results, so it needs no model. */
export function accountOf(file: string, { scenarios }: Outcome, chat: readonly ChatEntry[]): string {
  const refused = chat.filter(({ status }) => status === 'failed');
  const lines = [
    scenarios[0]
      ? `${file}: ${plural(scenarios.length, 'scenario')}, in ${scenarios[0].spec}`
      : `${file}: no step has been recorded`,
    ...scenarios.flatMap(scenarioLines),
    ...(refused.length > 0 ? ['', 'Tried and not saved:'] : []),
    ...refused.map(({ input, error = '' }) => `  ${input.split('\n')[0]}: ${error.split('\n')[0]}`),
  ];
  return `${lines.join('\n')}\n`;
}

function scenarioLines(result: Reported): string[] {
  const { scenario, steps, warnings } = result;
  const passed = steps.filter(({ status }) => status === 'passed');
  const listed = (label: string, isCheck: boolean): string[] => {
    const texts = passed.filter(({ actions }) => actions.some(checks) === isCheck).map(({ step }) => step.text);
    return texts.length > 0 ? [`  ${label}: ${texts.join('; ')}`] : [];
  };
  const failed = failedStepOf(result);
  return [
    '',
    `${scenario.title}: ${failed ? 'failed' : 'passed'}, ${plural(steps.length, 'step')}`,
    ...listed('Did', false),
    ...listed('Checked', true),
    ...(failed ? [`  Failed at: ${failed.step.text}: ${failed.failure?.message.split('\n')[0]}`] : []),
    ...[...steps.flatMap((step) => step.warnings), ...warnings].map((warning) => `  Warning: ${warning}`),
  ];
}
