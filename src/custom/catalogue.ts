import type { CucumberExpression } from '@cucumber/cucumber-expressions';
import { StepError, type Warning } from '../support/errors.js';
import type { StepDefinition } from './define.js';

export interface CustomStep extends StepDefinition {
  /** Relative to the project's root. */
  module: string;
  /** The name of the export. */
  name: string;
  /** What it asks for besides `page`. */
  fixtures: string[];
  pattern: CucumberExpression;
}

export interface CustomCall {
  step: CustomStep;
  /** As written: `${NAME}` is still unread. */
  args: (string | number)[];
}

/** A project's custom steps. */
export class Catalogue {
  constructor(
    readonly steps: readonly CustomStep[],
    readonly warnings: readonly Warning[],
  ) {}

  /** Every fixture that some step asks for. */
  get fixtures(): string[] {
    return [...new Set(this.steps.flatMap((step) => step.fixtures))].sort();
  }

  /** The one step whose expression is this text. Throws if there are several. */
  match(text: string): CustomCall | undefined {
    const calls = this.steps.flatMap((step) => {
      const values = step.pattern
        .match(text.trim())
        ?.map((argument) => argument.getValue<string | number | bigint>(null));
      return values
        ? [{ step, args: values.map((value) => (typeof value === 'number' ? value : String(value ?? ''))) }]
        : [];
    });
    if (calls.length <= 1) return calls[0];
    throw new StepError('ambiguous', `${calls.length} custom steps match this step.`, {
      candidates: calls.map(({ step }) => ({ description: `${step.name} in ${step.module}: ${step.expression}` })),
      hint: 'Change their expressions so that only one matches.',
    });
  }
}
