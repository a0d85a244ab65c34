// Short ways to write actions and results in tests.
import type { Action, Claim } from '../../src/actions/action.js';
import type { Chain } from '../../src/actions/locator.js';
import type { TextMatch, Value } from '../../src/actions/value.js';
import type { ScenarioResult, StepResult } from '../../src/steps/result.js';

export const exact = (value: Value): TextMatch => ({ value, mode: 'exact' });
export const words = (value: Value): TextMatch => ({ value, mode: 'words' });
export const css = (selector: string): Chain => [{ by: 'css', selector }];
export const text = (value: Value): Chain => [{ by: 'text', match: words(value) }];
export const button = (name: Value): Chain => [{ by: 'role', role: 'button', name: exact(name) }];
export const click = (name: Value): Action => ({ kind: 'click', target: button(name) });
export const check = (target: Chain, claim: Claim): Action => ({ kind: 'check', target, claim });
export const see = (value: Value): Action => check(text(value), { is: 'visible' });
export const not = (action: Action) => ({ ...action, negated: true }) as Action;

export function stepResult(title: string, actions: Action[], more: Partial<StepResult> = {}): StepResult {
  const step = { keyword: '', text: title, type: 'action' as const, file: 'a.feature', line: 3 };
  return { step, actions, evidence: [], status: 'passed', warnings: [], notes: [], ms: 0, ...more };
}

export function scenarioResult(title: string, steps: StepResult[], tags: string[] = []): ScenarioResult {
  const status = steps.some((step) => step.status === 'failed') ? 'failed' : 'passed';
  return { scenario: { file: 'a.feature', line: 2, title, tags, language: 'en' }, status, steps, warnings: [] };
}
