import type { Scenario, Step } from '../features/scenario.js';
import type { Compiled, ScenarioResult } from '../steps/result.js';
import { align, serve } from './align.js';
import { cachedScenarioOf, compiledIn } from './convert.js';
import type { CachedFeature, CachedScenario, CachedStep } from './format.js';
import { Dependencies, type Inputs } from './uses.js';
import { isSameWording, meaningOf } from './wording.js';

export interface Judgement {
  scenario: Scenario;
  /** Why it must be compiled. Undefined when it is unchanged. */
  stale: 'new' | 'renamed' | 'edited' | 'settings' | 'failed' | undefined;
  /** Its entry in the cache, under its old title if it was renamed. */
  cached: CachedScenario | undefined;
  /** For each step, what it can replay instead of being resolved. */
  served: (Compiled | undefined)[];
}

/** Compares scenarios with their cache, and makes their entries. One serves a whole run. `force` is the caller's. */
export class CacheJudge {
  private readonly dependencies: Dependencies;
  private readonly meanings = new WeakMap<Step | CachedStep, string[]>();

  constructor(private readonly inputs: Inputs) {
    this.dependencies = new Dependencies(inputs);
  }

  /** Takes all the scenarios of one feature. Literal passwords get back the names that the cache gave them. */
  judge(scenarios: readonly Scenario[], cache: CachedFeature | undefined): Judgement[] {
    const entries = cache?.scenarios ?? [];
    this.inputs.secrets.reserve(entries.flatMap(({ steps }) => steps.flatMap((step) => step.hides ?? [])));
    const byTitle = new Map(entries.map((entry) => [entry.title, entry]));
    const claimed = new Set(scenarios.flatMap(({ title }) => byTitle.get(title) ?? []));
    const byStep = indexBySteps(entries.filter((entry) => !claimed.has(entry)));
    const masked = entries.filter((entry) => entry.hides ?? entry.echoes);
    return scenarios.map((scenario) => {
      const namesake =
        byTitle.get(scenario.title) ??
        masked.find(
          (entry) => !claimed.has(entry) && this.hasTitle(entry, scenario) && this.isUnedited(scenario, entry),
        );
      const cached = namesake ?? mostAlike(scenario, byStep, claimed);
      if (!cached) return { scenario, stale: 'new', cached, served: this.sharedOpening(scenario, entries) };
      claimed.add(cached);
      const stale = namesake ? this.whyStale(scenario, cached) : 'renamed';
      if (!stale)
        return {
          scenario,
          stale,
          cached,
          served: cached.steps.map(({ actions, evidence }) => ({ actions, evidence })),
        };
      const places = align(
        scenario.steps,
        cached.steps,
        (step, old) => this.isSame(step, old) && this.holds(step, old),
      );
      const served = cached.language === scenario.language ? serve(scenario.steps, cached.steps, places) : [];
      return { scenario, stale, cached, served: scenario.steps.map((_, index) => served[index]) };
    });
  }

  /** The entry for what was just compiled. `secrets` must by now hold what the scenario adopted. */
  entryFor(result: ScenarioResult, { scenario, served }: Pick<Judgement, 'scenario' | 'served'>): CachedScenario {
    return cachedScenarioOf(result, scenario, served, this.inputs, this.dependencies);
  }

  private whyStale(scenario: Scenario, cached: CachedScenario): Judgement['stale'] {
    if (!this.isUnedited(scenario, cached)) return 'edited';
    if (cached.status !== 'passed' || cached.steps.some((step) => step.status !== 'passed')) return 'failed';
    const chosen = Object.entries(compiledIn(this.inputs.settings) ?? {});
    const isSameBrowser = chosen.every(([key, value]) => (cached.compiledIn?.[key] ?? 'default') === value);
    return isSameBrowser && scenario.steps.every((step, index) => this.holds(step, cached.steps[index]!))
      ? undefined
      : 'settings';
  }

  private isUnedited({ steps, tags, language }: Scenario, cached: CachedScenario): boolean {
    return (
      steps.length === cached.steps.length &&
      steps.every(
        (step, index) => step.keyword === cached.steps[index]!.keyword && this.isSame(step, cached.steps[index]!),
      ) &&
      tags.join(' ') === cached.tags.join(' ') &&
      language === cached.language
    );
  }

  /** A new scenario can replay the background, or any other steps, with which its feature's first one opens. */
  private sharedOpening({ steps }: Scenario, [first]: CachedScenario[]): Judgement['served'] {
    const opening = first?.steps ?? [];
    const end = steps.findIndex(
      (step, index) => !opening[index] || !this.isSame(step, opening[index]) || !this.holds(step, opening[index]),
    );
    return serve(
      steps,
      opening,
      steps.map((_, index) => (end < 0 || index < end ? index : undefined)),
    );
  }

  private hasTitle(entry: CachedScenario, scenario: Scenario): boolean {
    return isSameWording([entry.title], entry, [scenario.title], this.inputs.secrets);
  }

  private isSame(step: Step, old: CachedStep): boolean {
    if (!old.hides && !old.echoes && step.text !== old.text) return false;
    return isSameWording(this.meaningOf(old), old, this.meaningOf(step), this.inputs.secrets);
  }

  private holds(step: Step, old: CachedStep): boolean {
    return this.dependencies.stillHold(step, old.uses, (old.spare ?? old).actions);
  }

  private meaningOf(step: Step | CachedStep): string[] {
    if (!this.meanings.has(step)) this.meanings.set(step, meaningOf(step));
    return this.meanings.get(step)!;
  }
}

function indexBySteps(entries: CachedScenario[]): Map<string, Set<CachedScenario>> {
  const index = new Map<string, Set<CachedScenario>>();
  for (const entry of entries) {
    for (const { text } of entry.steps) index.set(text, (index.get(text) ?? new Set()).add(entry));
  }
  return index;
}

/** Of the entries that lost their scenario, the one with most of this one's steps, if it has at least half. */
function mostAlike(
  { steps }: Scenario,
  byStep: Map<string, Set<CachedScenario>>,
  claimed: Set<CachedScenario>,
): CachedScenario | undefined {
  const votes = new Map<CachedScenario, number>();
  for (const { text } of steps) {
    let voters = 0;
    // A step that all of them have, such as the background, votes only for the first few.
    for (const entry of byStep.get(text) ?? []) {
      if (claimed.has(entry)) byStep.get(text)!.delete(entry);
      else if (++voters > 20) break;
      else votes.set(entry, 0);
    }
  }
  for (const entry of votes.keys()) votes.set(entry, steps.filter(({ text }) => byStep.get(text)?.has(entry)).length);
  const [best] = [...votes].sort((a, b) => b[1] - a[1]);
  return best && best[1] * 2 >= steps.length ? best[0] : undefined;
}
