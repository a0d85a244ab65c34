import { reportOf, type Report, type ReportedScenario } from '../report/json.js';
import type { Outcome, Reported } from '../report/outcome.js';
import type { Place } from '../support/errors.js';
import type { Repair } from './protocol.js';

/** `not-compiled` is a scenario that was red from the start. Only `repaired` touches a spec. */
export type Verdict = 'repaired' | 'probable-bug' | 'ambiguous' | 'flaky' | 'environment' | 'not-compiled';

export interface RepairReport extends Pick<Repair, 'by' | 'target' | 'evidence'> {
  /** In the spec. */
  line: number;
  step: string;
  old: string;
  new: string;
  /** The step with the control's new name, for the feature. */
  wording?: { place: Place; text: string };
}

export interface HealedScenario extends Reported {
  /** The lines of each step as the spec has them, after healing. */
  code: string[][];
  /** Absent if it passed as it was. */
  verdict?: Verdict;
  /** Those of a scenario that is not `repaired` were withheld. */
  repairs: RepairReport[];
}

export interface SpecChange {
  spec: string;
  /** A unified diff. */
  diff: string;
  written: boolean;
}

export interface HealOutcome extends Outcome {
  scenarios: HealedScenario[];
  changes: SpecChange[];
}

/** What `heal --json` writes and the library returns. */
export interface HealReport extends Report {
  scenarios: (ReportedScenario & Pick<HealedScenario, 'verdict' | 'repairs'>)[];
  changes: SpecChange[];
}

export function healReportOf(outcome: HealOutcome): HealReport {
  const report = reportOf(outcome);
  const scenarios = report.scenarios.map((reported, index) => {
    const { verdict, repairs, code } = outcome.scenarios[index]!;
    // Without a cache there are no actions to print.
    const steps = reported.steps.map((step, at) =>
      step.code.length > 0 || step.status === 'skipped' ? step : { ...step, code: code[at] ?? [] },
    );
    return { ...reported, steps, verdict, repairs };
  });
  return { ...report, scenarios, changes: outcome.changes };
}
