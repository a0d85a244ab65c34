import type { Page } from '@playwright/test';

/** The `step` property that makes an exported function a custom step. */
export interface StepDefinition {
  /** A Cucumber expression, such as `I add {int} of {string} to the basket`. */
  expression: string;
  /** What it does. A model reads this when it chooses a step. */
  description: string;
}

/** A step's first argument: the current tab, and those of the team's fixtures that it names. */
export type StepFixtures<Fixtures = unknown> = { page: Page } & Fixtures;

/** After the fixtures come the expression's arguments, then the step's table (`string[][]`) or doc string. */
export type StepFunction = (fixtures: never, ...args: never[]) => unknown;

/**
 * Makes a step of a function that another module exports. The spec imports that module and not the one that calls
 * this, so it runs without gen-e2e.
 */
export function defineStep<Run extends StepFunction>(
  definition: StepDefinition,
  run: Run,
): Run & { step: StepDefinition } {
  return Object.assign(run, { step: definition });
}
