import type { Settings } from '../config/settings.js';
import type { Repaired, Trial } from './pass.js';
import type { HealedScenario } from './result.js';
import type { Site } from './spec/outline.js';
import type { HealSpec } from './specs.js';
import { codeOf, hasPassed, markFailed, repairsOf } from './verdict.js';
import { writeRepairs, type Written } from './write.js';

export interface Case {
  trial: Trial;
  scenario: HealedScenario;
}

/** Writes the repairs of the scenarios that passed with them. One whose repair cannot be written has failed after all. */
export async function keep(cases: readonly Case[], settings: Settings): Promise<Map<HealSpec, Written>> {
  const passed = new Map<HealSpec, Case[]>();
  for (const each of cases.filter(({ trial }) => hasPassed(trial))) {
    if (!passed.has(each.trial.spec)) passed.set(each.trial.spec, []);
    passed.get(each.trial.spec)!.push(each);
  }
  const written = new Map<HealSpec, Written>();
  for (const [spec, ofSpec] of passed) {
    const repaired = ofSpec
      .filter(({ scenario }) => scenario.verdict === 'repaired')
      .filter((each) => isUndisputed(each, ofSpec));
    const bySite = new Map(repaired.flatMap(({ trial }) => repairsOf(trial)).map((repair) => [repair.site, repair]));
    if (bySite.size === 0) continue;
    const result = await writeRepairs(spec, [...bySite.values()], settings);
    written.set(spec, result);
    for (const { scenario } of result.obstacle ? repaired : []) withhold(scenario, result.obstacle!);
  }
  return written;
}

/** A line in a hook or a loop runs many times, and is changed only if every run wants the same change. */
function isUndisputed({ trial, scenario }: Case, passed: readonly Case[]): boolean {
  const wishesOf = (other: Trial, site: Site): string[] =>
    repairsOf(other)
      .filter((repair) => repair.site === site)
      .map(codeOf);
  const isDisputed = (repair: Repaired): boolean => {
    const wishes = (repair.site.test ? [trial] : passed.map((each) => each.trial)).map((other) =>
      wishesOf(other, repair.site),
    );
    return wishes.some((codes) => codes.length === 0 || codes.some((code) => code !== codeOf(repair)));
  };
  const disputed = repairsOf(trial).find(isDisputed);
  if (disputed)
    withhold(
      scenario,
      `Line ${disputed.site.line} of the spec runs more than once, and not every run wants the same repair.`,
    );
  return !disputed;
}

function withhold(scenario: HealedScenario, message: string): void {
  const at = scenario.steps.findIndex(({ status }) => status === 'healed');
  markFailed(scenario, 'ambiguous', { reason: 'not-found', message }, at);
}
