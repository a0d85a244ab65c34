import { printAction } from '../actions/print.js';
import type { Usage } from '../models/model.js';
import type { StepResult } from '../steps/result.js';
import type { Candidate, Place, Reason } from '../support/errors.js';
import type { Outcome, Reported } from './outcome.js';

export interface ReportedStep {
  text: string;
  line: number;
  status: StepResult['status'];
  by?: StepResult['by'];
  code: string[];
  error?: string;
  reason?: Reason;
  candidates?: Candidate[];
  hint?: string;
  warnings?: string[];
  notes?: string[];
}

export interface ReportedScenario {
  file: string;
  line: number;
  title: string;
  tags: string[];
  spec: string;
  status: Reported['status'];
  steps: ReportedStep[];
  warnings?: string[];
  model?: Usage;
}

/** What `--json` writes and the library returns. Fields are only ever added. */
export interface Report {
  version: 1;
  exitCode: number;
  scenarios: ReportedScenario[];
  model: Usage;
  /** Why the exit code is 1 although every scenario may have passed. */
  specProblems?: ({ message: string } & Partial<Place>)[];
  /** Why the command stopped early. */
  error?: { message: string; hint?: string } & Partial<Place>;
}

const unlessEmpty = <T>(items: T[] | undefined): T[] | undefined => (items?.length ? items : undefined);

export function reportStep({ step, status, by, actions, failure, warnings, notes }: StepResult): ReportedStep {
  return {
    text: step.text,
    line: step.line,
    status,
    by,
    code: actions.flatMap((action) => printAction(action)),
    error: failure?.message,
    reason: failure?.reason,
    candidates: unlessEmpty(failure?.candidates),
    hint: failure?.hint,
    warnings: unlessEmpty(warnings),
    notes: unlessEmpty(notes),
  };
}

export function reportScenario({ scenario, spec, status, steps, warnings, usage }: Reported): ReportedScenario {
  const { file, line, title, tags } = scenario;
  const model = usage?.calls ? usage : undefined;
  return {
    file,
    line,
    title,
    tags,
    spec,
    status,
    steps: steps.map(reportStep),
    warnings: unlessEmpty(warnings),
    model,
  };
}

export function reportOf({ scenarios, usage, exitCode, specProblems = [] }: Outcome): Report {
  const problems = specProblems.map(({ message, place }) => ({ message, ...place }));
  return {
    version: 1,
    exitCode,
    scenarios: scenarios.map(reportScenario),
    model: usage,
    ...(problems.length > 0 && { specProblems: problems }),
  };
}
