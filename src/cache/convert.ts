import type { Settings } from '../config/settings.js';
import type { Scenario, Step } from '../features/scenario.js';
import type { Compiled, ScenarioResult, StepResult } from '../steps/result.js';
import type { CachedScenario, CachedStep, CachedWording } from './format.js';
import type { Dependencies, Inputs } from './uses.js';
import { hiddenIn, maskWording, meaningOf, wordingOf } from './wording.js';

export function compiledIn({ project, browser, device }: Settings): Record<string, string> | undefined {
  const chosen = Object.entries({ project, browser, device }).filter((entry): entry is [string, string] => !!entry[1]);
  return chosen.length > 0 ? Object.fromEntries(chosen) : undefined;
}

/** Leaves out what differs from run to run: who resolved a step, how long it took, what it cost. */
export function cachedScenarioOf(
  result: ScenarioResult,
  written: Scenario,
  served: readonly (Compiled | undefined)[],
  { settings, secrets }: Inputs,
  dependencies: Dependencies,
): CachedScenario {
  const some = (texts: string[]): string[] | undefined => (texts.length > 0 ? texts.map(secrets.mask) : undefined);
  const steps = result.steps.map(({ step, status, actions, evidence, failure, warnings, notes }, index): CachedStep => {
    const wording = maskWording(step, secrets.mask);
    const hasPassed = status === 'passed' || status === 'healed';
    const spare = hasPassed ? undefined : served[index];
    const source = written.steps[index] ?? step;
    return {
      ...wording,
      ...hiddenIn(meaningOf(wording), meaningOf(source), secrets),
      status: hasPassed ? 'passed' : status,
      uses: dependencies.usedBy(source, spare?.actions ?? actions),
      actions,
      evidence,
      failure,
      warnings: some(warnings),
      notes: some(notes),
      spare,
    };
  });
  const title = secrets.mask(result.scenario.title);
  return {
    title,
    ...hiddenIn([title], [written.title], secrets),
    tags: written.tags,
    language: written.language,
    status: result.status === 'failed' ? 'failed' : 'passed',
    compiledIn: compiledIn(settings),
    warnings: some(result.warnings),
    steps,
  };
}

/** An entry as a result, to print or to report. The `scenario` that it is unchanged from supplies the line numbers. */
export function resultOf(cached: CachedScenario, file: string, scenario?: Scenario): ScenarioResult {
  const placed = (wording: CachedWording, source: Step | undefined): Step => {
    const { parts, ...own } = wordingOf(wording);
    const place = { file: source?.file ?? file, line: source?.line ?? 1 };
    return {
      ...own,
      ...place,
      ...(parts && { parts: parts.map((part, index) => placed(part, source?.parts?.[index])) }),
    };
  };
  const steps = cached.steps.map((step, index): StepResult => {
    const { status, actions, evidence, failure, warnings = [], notes = [] } = step;
    const outcome = { status, ...(status === 'passed' && { by: 'cache' as const }), ...(failure && { failure }) };
    return { step: placed(step, scenario?.steps[index]), ...outcome, actions, evidence, warnings, notes, ms: 0 };
  });
  const { title, tags, language, status, warnings = [] } = cached;
  return { scenario: { file, line: scenario?.line ?? 1, title, tags, language }, status, steps, warnings };
}
