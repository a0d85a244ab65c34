import { failedStepOf } from '../report/outcome.js';
import type { HealedScenario, HealOutcome, RepairReport, Verdict } from './result.js';

export const VERDICTS: Record<Verdict, string> = {
  repaired: 'repaired',
  'probable-bug': 'probable bug',
  ambiguous: 'ambiguous',
  flaky: 'flaky',
  environment: 'environment',
  'not-compiled': 'not compiled',
};

export function countVerdicts({ scenarios }: HealOutcome): Record<string, number> {
  const count = (verdict: string | undefined): number =>
    scenarios.filter((scenario) => scenario.verdict === verdict).length;
  return {
    passed: count(undefined),
    ...Object.fromEntries(Object.entries(VERDICTS).map(([verdict, name]) => [name, count(verdict)])),
  };
}

/** The repairs that stand, each once, though a shared line is repaired for several scenarios. */
export function standingRepairs({ scenarios }: HealOutcome): (RepairReport & { spec: string })[] {
  const all = scenarios
    .filter(({ verdict }) => verdict === 'repaired')
    .flatMap(({ spec, repairs }) => repairs.map((repair) => ({ ...repair, spec })));
  return [...new Map(all.map((repair) => [`${repair.spec}:${repair.line} ${repair.old}`, repair])).values()];
}

export function newWordings(outcome: HealOutcome): NonNullable<RepairReport['wording']>[] {
  const all = standingRepairs(outcome).flatMap(({ wording }) => wording ?? []);
  return [...new Map(all.map((wording) => [JSON.stringify(wording), wording])).values()];
}

export function unrepaired({ scenarios }: HealOutcome): HealedScenario[] {
  return scenarios.filter(({ status, verdict }) => status === 'failed' || verdict === 'flaky');
}

/** Text from a page or a feature stays text. */
const plain = (text: string): string => text.replace(/[\\`*_[\]<>|&#~@]/g, '\\$&').replace(/\s*\n\s*/g, ' ');

function table(header: string[], rows: string[][]): string {
  return [header, header.map(() => '-'), ...rows.map((row) => row.map(plain))]
    .map((row) => `| ${row.join(' | ')} |`)
    .join('\n');
}

function fenced(diff: string): string {
  const fence = '`'.repeat(Math.max(2, ...(diff.match(/`+/g) ?? []).map(({ length }) => length)) + 1);
  return `${fence}diff\n${diff.trimEnd()}\n${fence}`;
}

/** For the description of a pull request. */
export function printSummary(outcome: HealOutcome): string {
  const counts = Object.entries(countVerdicts(outcome)).flatMap(([name, count]) =>
    count > 0 ? `${count} ${name}` : [],
  );
  const repairs = standingRepairs(outcome).map(({ spec, line, step, target, evidence }) => [
    `${spec}:${line}`,
    step,
    target,
    evidence.join('; '),
  ]);
  const wordings = newWordings(outcome).map(({ place, text }) => [`${place.file}:${place.line}`, text]);
  const failures = unrepaired(outcome).map((scenario) => {
    const { step, failure } = failedStepOf(scenario) ?? {};
    const why = [
      failure?.message ?? scenario.warnings.join(' '),
      ...(failure?.candidates ?? []).map(({ description }) => `Candidate: ${description}.`),
    ];
    return [
      scenario.scenario.title,
      VERDICTS[scenario.verdict!],
      step ? `${step.file}:${step.line} ${step.keyword}${step.text}` : '',
      why.join(' '),
    ];
  });
  const sections = [
    `# gen-e2e heal: ${counts.join(', ') || 'no scenario was selected'}`,
    ...(repairs.length > 0
      ? [
          '## Repairs',
          'Only locators changed, and each scenario then passed.',
          table(['Line', 'Step', 'Now', 'Evidence'], repairs),
        ]
      : []),
    ...outcome.changes.flatMap(({ diff, written }) => [...(written ? [] : ['Not written:']), fenced(diff)]),
    ...(wordings.length > 0 ? ['## Suggested wording', table(['Feature', 'Step'], wordings)] : []),
    ...(failures.length > 0 ? ['## Not repaired', table(['Scenario', 'Verdict', 'Step', 'Why'], failures)] : []),
  ];
  return `${sections.join('\n\n')}\n`;
}
