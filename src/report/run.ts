import type { Report, ReportedScenario, ReportedStep } from './json.js';

export const STATUSES = ['failed', 'healed', 'passed', 'skipped'] as const;
export type Status = (typeof STATUSES)[number];

export interface RunStep extends ReportedStep {
  keyword: string;
  /** Differs from the scenario's for a step of an included file. */
  file: string;
  table?: string[][];
  docString?: string;
  ms: number;
  /** A project path, as are all proofs. */
  screenshot?: string;
}

export interface Repair {
  step: string;
  /** In the spec. */
  line: number;
  old: string;
  new: string;
  evidence: string[];
}

export interface RunScenario extends Omit<ReportedScenario, 'status' | 'steps'> {
  feature: string;
  /** `skipped`: its test is marked so in the spec, or the run was interrupted first. */
  status: Status;
  /** It ran live, because it was stale. */
  compiled: boolean;
  ms: number;
  steps: RunStep[];
  repairs?: Repair[];
  /** While healing, it failed and then passed unchanged. */
  flaky?: true;
  videos?: string[];
  network?: string;
  trace?: string;
}

/** What `run --json` writes. Every other report is printed from it. */
export interface RunReport extends Omit<Report, 'scenarios'> {
  startedAt: string;
  ms: number;
  scenarios: RunScenario[];
  /** What went wrong outside any scenario. */
  problems: string[];
  /** The unified diff of each spec that was healed. */
  changes: { spec: string; diff: string; written: boolean }[];
  /** The project paths of the reports that were written. */
  reports: string[];
}

export function countStatuses(scenarios: readonly RunScenario[]): Record<Status, number> {
  const count = (status: Status): number => scenarios.filter((scenario) => scenario.status === status).length;
  return { failed: count('failed'), healed: count('healed'), passed: count('passed'), skipped: count('skipped') };
}

/** Such as "1 failed, 3 passed". */
export function headlineOf({ scenarios, problems }: RunReport): string {
  const counts = Object.entries(countStatuses(scenarios)).flatMap(([status, n]) => (n > 0 ? `${n} ${status}` : []));
  if (problems.length > 0) return counts.length > 0 ? `${counts.join(', ')}, with errors` : 'Nothing ran';
  return counts.join(', ') || 'No scenario was selected';
}

export function failureIn({ steps }: RunScenario): RunStep | undefined {
  return steps.find(({ status }) => status === 'failed');
}

/** The scenarios of each feature file, in order. */
export function byFeature(scenarios: readonly RunScenario[]): [RunScenario, ...RunScenario[]][] {
  const groups = new Map<string, [RunScenario, ...RunScenario[]]>();
  for (const scenario of scenarios) {
    if (!groups.get(scenario.file)?.push(scenario)) groups.set(scenario.file, [scenario]);
  }
  return [...groups.values()];
}

/** A failure with all that helps to mend it, as plain text. */
export function explanationOf({ error = '', candidates = [], hint }: RunStep): string {
  const offers = candidates.map(({ description, wording }) => `- ${description}${wording ? ` (try: ${wording})` : ''}`);
  return [error, ...(offers.length > 0 ? ['The page offers:', ...offers] : []), ...(hint ? [hint] : [])].join('\n');
}
