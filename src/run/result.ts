import type { RepairReport, Verdict } from '../heal/result.js';
import type { Reported } from '../report/outcome.js';
import type { StepResult } from '../steps/result.js';
import type { Failure } from '../support/errors.js';

/** What one pass of a run says of one scenario. */
export interface Executed extends Reported {
  /** It neither passed nor failed. `warnings` say why. */
  isSkipped?: boolean;
  /** Each step's lines, where the spec may differ from the cache. */
  code?: (string[] | undefined)[];
  verdict?: Verdict;
  repairs?: RepairReport[];
}

export const keyOf = (spec: string, title: string): string => `${spec}\n${title}`;

export function skipped(result: Reported, why: string): Executed {
  const steps = result.steps.map((step) => ({ ...step, status: 'skipped' as const, by: undefined }));
  return { ...result, steps, isSkipped: true, warnings: [why] };
}

/** The step at `index` failed, and those after it did not run. */
export function failedAt(result: Executed, index: number, failure: Failure): Executed {
  const steps = result.steps.map((step, at): StepResult => {
    if (at < index) return step;
    return at === index ? { ...step, status: 'failed', failure } : { ...step, status: 'skipped', by: undefined };
  });
  return { ...result, status: 'failed', steps };
}
