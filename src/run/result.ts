import type { RepairReport } from '../heal/result.js';
import type { Reported } from '../report/outcome.js';

/** What one pass of a run says of one scenario. */
export interface Executed extends Reported {
  /** It neither passed nor failed. `warnings` say why. */
  isSkipped?: boolean;
  /** Each step's lines, where the spec may differ from the cache. */
  code?: (string[] | undefined)[];
  repairs?: RepairReport[];
}

export const keyOf = (spec: string, title: string): string => `${spec}\n${title}`;

export function skipped(result: Reported, why: string): Executed {
  const steps = result.steps.map((step) => ({ ...step, status: 'skipped' as const, by: undefined }));
  return { ...result, steps, isSkipped: true, warnings: [why] };
}
