import path from 'node:path';
import type { Action } from '../../actions/action.js';
import type { ScenarioResult, StepResult } from '../../steps/result.js';

/** Raised when a spec's shape changes in a way that healing and merging must know about. */
export const SPEC_FORMAT = 1;

export const PLAYWRIGHT_EXPECT_TIMEOUT = 5000;

export interface SpecSource {
  /** The feature's name and file. */
  name: string;
  file: string;
  specPath: string;
  scenarios: ScenarioResult[];
  /** Only when the Playwright config does not supply it. */
  baseUrl?: string;
}

export interface PlannedStep {
  title: string;
  actions: Action[];
  /** The step did not compile, and fails with this message. */
  failure?: string;
}

export interface PlannedTest {
  title: string;
  tags: string[];
  steps: PlannedStep[];
  /** The test fails with this message, though none of its steps does. */
  failure?: string;
}

/** What every target prints for a scenario. Whatever did not compile fails. */
export function planTest({ scenario, status, steps: results }: ScenarioResult): PlannedTest {
  // A step that passed live and failed its replay did compile, and so did those after it.
  const failedReplay = results.some((result) => result.failure?.reason === 'replay');
  const steps = results.map((result) => planStep(result, failedReplay));
  const tags = [...new Set(scenario.tags.map((tag) => (tag.startsWith('@') ? tag : `@${tag}`)))];
  const test = { title: scenario.title, tags, steps };
  if (steps.length === 0) return { ...test, failure: 'This scenario has no steps.' };
  const failsNowhere = status === 'failed' && !failedReplay && !steps.some((step) => step.failure);
  return failsNowhere ? { ...test, failure: 'This scenario did not compile.' } : test;
}

function planStep({ step, status, failure, actions }: StepResult, failedReplay: boolean): PlannedStep {
  const title = step.keyword + step.text;
  if (status === 'passed' || status === 'healed' || failedReplay) return { title, actions };
  // The failure's own message may quote the page, which would change the spec's bytes from run to run.
  const why =
    status === 'failed'
      ? `This step did not compile (${failure?.reason ?? 'failed'}).`
      : 'This step was not reached when compiling.';
  return { title, actions: [], failure: why };
}

export function actionsOf(test: PlannedTest): Action[] {
  return test.steps.flatMap((step) => step.actions);
}

/** From the spec's folder to a path under the project's root, with forward slashes. */
export function fromSpec(specPath: string, root: string, file: string): string {
  const folder = path.dirname(path.resolve(root, specPath));
  return path.relative(folder, path.resolve(root, file)).split(path.sep).join('/') || '.';
}
