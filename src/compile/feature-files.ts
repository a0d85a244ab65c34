import fs from 'node:fs';
import path from 'node:path';
import { resultOf } from '../cache/convert.js';
import type { CachedFeature, CachedScenario } from '../cache/format.js';
import { specPathOf } from '../cache/paths.js';
import { hashOf, writeCache } from '../cache/store.js';
import { isForeign } from '../config/targets.js';
import { missingFrom } from '../emit/update-titles.js';
import { failedStepOf, type Reported } from '../report/outcome.js';
import { saveSecrets } from '../secrets/save.js';
import type { ScenarioResult } from '../steps/result.js';
import type { Failure, Warning } from '../support/errors.js';
import { absolutePath, readTextIfExists, writeAtomic } from '../support/files.js';
import { LIMITS } from '../support/limits.js';
import { printCached } from './print-cached.js';
import { isDue, lacksProof, type PlannedFeature, type PlannedScenario, type Project } from './project.js';
import { NOT_COMPILED, unrun } from './unrun.js';

/** Saving takes at most this share of a pass, so that a large feature is not printed after every scenario. */
const SAVING_SHARE = 0.1;
const LONGEST_FREE_SAVE_MS = 1_000;
const WHY_MISSING = 'It was edited by hand, or is older than its cache.';

/** Where the Playwright config wants specs, and whether it has a base URL. Known only once a runner is open. */
export interface Placement {
  folder: string;
  hasBaseUrl: boolean;
}

/** One feature's spec and cache, kept in step with its scenarios' results. */
export class FeatureFiles {
  readonly specPath: string;
  /** Only where the Playwright config does not supply it. */
  readonly baseUrl: string | undefined;
  /** The hand edits that stand in the way, so that nothing was written. */
  conflicts: Warning[] = [];
  private readonly results = new Map<PlannedScenario, ScenarioResult>();
  private readonly entries = new Map<PlannedScenario, CachedScenario>();
  /** What is still to be proven, by title. Undefined when no proof will follow. */
  private unproven: Map<string, PlannedScenario> | undefined;
  private saved: CachedFeature | undefined;
  private isUnsaved = false;
  private nextSave = 0;
  private saving: Promise<void> = Promise.resolve();

  constructor(
    private readonly project: Project,
    readonly planned: PlannedFeature,
    placement?: Placement,
  ) {
    const { out, target, baseUrl } = project.settings;
    const { cached, name } = planned;
    this.saved = cached;
    this.specPath = specPathOf(
      name,
      out ?? (cached ? path.posix.dirname(cached.spec) : (placement?.folder ?? 'generated')),
      target,
    );
    const isCompiled = placement && planned.scenarios.some(isDue);
    this.baseUrl = !isCompiled ? cached?.baseUrl : placement.hasBaseUrl ? undefined : (baseUrl ?? cached?.baseUrl);
  }

  get hasConflict(): boolean {
    return this.conflicts.length > 0;
  }

  /** Where Playwright's own runner can run this feature, whatever its target. */
  get runnablePath(): string {
    const { target } = this.project.settings;
    return isForeign(target) ? specPathOf(this.planned.name, path.posix.dirname(this.specPath), 'ts') : this.specPath;
  }

  /** The selected scenarios that have a result, from this run or from the cache. */
  get reported(): Reported[] {
    return this.planned.scenarios.flatMap((each) => {
      const { selected, stale, cached, scenario } = each;
      const result =
        this.results.get(each) ??
        (selected && !stale && cached ? resultOf(cached, scenario.file, scenario) : undefined);
      return result ? [{ ...result, spec: this.specPath }] : [];
    });
  }

  /** From now on the cache tells what has only passed live, so that the next run finishes a proof that was cut short. */
  expectProof(): void {
    const left = this.planned.scenarios.filter(lacksProof);
    this.unproven = new Map(left.map((each) => [each.cached!.title, each]));
  }

  /** The titles of the scenarios that have passed live, and await their proof. */
  get fresh(): string[] {
    return [...(this.unproven?.keys() ?? [])];
  }

  /** Why the spec is behind although no selected scenario is stale. */
  get lag(): string | undefined {
    const { cached, feature, scenarios } = this.planned;
    if (!cached) return undefined;
    const { target, fixtures } = this.project.settings;
    const text = this.read(this.specPath);
    if (text === undefined) return `${this.specPath} is missing`;
    const kept = scenarios.flatMap((each) => each.cached ?? []);
    const keptSet = new Set(kept);
    const removed = cached.scenarios.find((entry) => !keptSet.has(entry));
    if (removed) return `${this.specPath} still has the test "${removed.title}", whose scenario is gone`;
    const [missing] = hashOf(text) === cached.specHash ? [] : missingFrom(text, kept, target);
    if (missing !== undefined) return `${this.specPath} lacks ${missing}`;
    const isSame =
      cached.file === feature.file &&
      cached.name === feature.name &&
      cached.spec === this.specPath &&
      cached.fixtures === fixtures;
    return isSame && kept.every((entry, index) => entry === cached.scenarios[index])
      ? undefined
      : `${this.specPath} is out of date`;
  }

  record(planned: PlannedScenario, result: ScenarioResult): void {
    this.results.set(planned, result);
    // A dead app, browser or model says nothing about the scenario, so what it compiled to before is kept.
    if (failedStepOf(result)?.failure?.reason === 'environment') return;
    const entry = this.project.judge.entryFor(result, planned);
    const awaitsProof = result.status === 'passed' && this.unproven?.set(result.scenario.title, planned);
    this.entries.set(planned, awaitsProof ? { ...entry, unproven: true } : entry);
    this.isUnsaved = true;
    // A failure here comes up again, and is reported, in the save that ends the pass.
    this.enqueue(() => (this.isUnsaved && Date.now() >= this.nextSave ? this.write(false) : undefined)).catch(() => {});
  }

  passOnReplay(title: string): void {
    const planned = this.unproven?.get(title);
    const entry = planned && (this.entries.get(planned) ?? planned.cached);
    if (!planned || !entry) return;
    this.entries.set(planned, { ...entry, unproven: undefined });
    this.isUnsaved = true;
  }

  /** The scenario passed live, but its step at `index` failed in the proof. */
  failOnReplay(title: string, index: number, failure: Failure): ScenarioResult | undefined {
    const planned = this.unproven?.get(title);
    if (!planned) return undefined;
    const result = this.results.get(planned) ?? resultOf(planned.cached!, planned.scenario.file, planned.scenario);
    const at = Math.min(index, result.steps.length - 1);
    const steps = result.steps.map((step, place) =>
      place === at ? { ...step, status: 'failed' as const, failure } : step,
    );
    const failed: ScenarioResult = { ...result, status: 'failed', steps };
    const served = result.steps.map(({ actions, evidence }) => ({ actions, evidence }));
    this.results.set(planned, failed);
    this.entries.set(planned, this.project.judge.entryFor(failed, { ...planned, served }));
    this.isUnsaved = true;
    return failed;
  }

  /** Writes what has changed, or tells of the conflict that prevents it. */
  save(): Promise<void> {
    return this.enqueue(() => (this.isUnsaved || (this.results.size === 0 && this.lag) ? this.write(true) : undefined));
  }

  /** The cache as it should be now, but for its spec's hash. */
  describe(): CachedFeature {
    const { judge, secrets, settings } = this.project;
    const { feature, scenarios, cached } = this.planned;
    const entryOf = (each: PlannedScenario): CachedScenario =>
      this.entries.get(each) ??
      each.cached ??
      judge.entryFor(unrun(each.scenario, secrets, NOT_COMPILED), { ...each, served: [] });
    const { target, fixtures } = settings;
    const timeout = this.entries.size > 0 ? settings.timeout : (cached?.timeout ?? settings.timeout);
    return {
      file: feature.file,
      name: feature.name,
      spec: this.specPath,
      target,
      fixtures,
      baseUrl: this.baseUrl,
      timeout,
      scenarios: scenarios.map(entryOf),
    };
  }

  private enqueue(work: () => Promise<void> | undefined): Promise<void> {
    return (this.saving = this.saving.then(work, work));
  }

  private async write(tellsConflicts: boolean): Promise<void> {
    const started = Date.now();
    const { settings, secrets, observer } = this.project;
    const { root, force, target, dryRun } = settings;
    const recorded = this.entries.size;
    const next = this.describe();
    const generated = await printCached(next, settings, this.planned.feature);
    const before = this.saved?.target === target ? this.saved : undefined;
    const { updateSpec } = await import('../emit/update.js');
    const onDisk = this.read(this.specPath) ?? (before && this.read(before.spec));
    const previous = before && ((): Promise<string> => printCached(before, settings));
    const update = await updateSpec({
      file: this.specPath,
      target,
      onDisk,
      generated,
      generatedHash: before?.specHash,
      previous,
      force,
    });
    // A missing test or step would leave its scenario untested, with nothing to show it.
    const deleted =
      update.conflicts.length > 0 || update.text === generated ? [] : missingFrom(update.text, next.scenarios, target);
    const text = force && deleted.length > 0 ? generated : update.text;
    const conflicts = [
      ...update.conflicts,
      ...(force ? [] : deleted).map((what) => ({ line: 1, message: `This spec lacks ${what}. ${WHY_MISSING}` })),
    ];
    this.conflicts = conflicts.map(({ line, message }) => ({
      place: { file: this.specPath, line },
      message: `${message} Nothing was written; --force overwrites it.${update.diff ? `\n${update.diff}` : ''}`,
    }));
    for (const conflict of tellsConflicts ? this.conflicts : []) observer.warn?.(conflict);
    if (this.hasConflict || dryRun) return;
    saveSecrets(root, secrets.adopted());
    // The spec goes first: one that is ahead of its cache is recognised, one that is behind would pass for a hand edit.
    if (text !== this.read(this.specPath)) writeAtomic(absolutePath(root, this.specPath), text, this.specPath);
    if (before && before.spec !== this.specPath) fs.rmSync(absolutePath(root, before.spec), { force: true });
    const left = before ? undefined : this.saved?.spec;
    if (left && this.read(left) !== undefined) {
      const message = `This spec is for another target, and is no longer kept up to date. Delete it, or compile with --target ${this.saved?.target}.`;
      observer.warn?.({ place: { file: left }, message });
    }
    this.saved = { ...next, specHash: hashOf(generated) };
    writeCache(root, this.planned.cachePath, this.saved);
    this.isUnsaved = this.entries.size > recorded;
    const took = Date.now() - started;
    this.nextSave = Date.now() + (next.scenarios.length < 20 && took < LONGEST_FREE_SAVE_MS ? 0 : took / SAVING_SHARE);
  }

  private read(spec: string): string | undefined {
    return readTextIfExists(absolutePath(this.project.settings.root, spec), spec, LIMITS.generatedBytes);
  }
}
