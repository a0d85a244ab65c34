import { existsSync } from 'node:fs';
import { createTwoFilesPatch, FILE_HEADERS_ONLY } from 'diff';
import type { CachedFeature } from '../cache/format.js';
import { hashOf, writeCache } from '../cache/store.js';
import { printCached } from '../compile/print-cached.js';
import type { Settings } from '../config/settings.js';
import { updateSpec } from '../emit/update.js';
import { absolutePath, writeAtomic } from '../support/files.js';
import type { SpecChange } from './result.js';
import type { Repaired } from './pass.js';
import { patchSpec } from './spec/patch.js';
import { readSpec, type HealSpec } from './specs.js';
import { codeOf, repairedAction } from './verdict.js';

export interface Written {
  change: SpecChange;
  /** What Playwright should now run for this spec. */
  runs: string;
  /** Why the change was not applied. */
  obstacle?: string;
}

/** Puts the repairs into the spec, and into its cache so that a later compile keeps them. */
export async function writeRepairs(spec: HealSpec, repairs: readonly Repaired[], settings: Settings): Promise<Written> {
  const { root, dryRun } = settings;
  const patches = repairs.map((repair) => ({ site: repair.site, code: codeOf(repair), chain: repair.finding.chain }));
  const patched = await patchSpec(spec.runs.text, patches, root, spec.runs.path);
  const cached = spec.cache && withRepairs(spec.cache.feature, repairs);
  const hasStandIn = spec.runs.path !== spec.path;
  const update = cached && hasStandIn ? await reprint(spec, cached, settings) : { text: patched };
  const diff =
    update.diff ??
    createTwoFilesPatch(`a/${spec.path}`, `b/${spec.path}`, spec.onDisk, update.text, '', '', {
      context: 1,
      headerOptions: FILE_HEADERS_ONLY,
    }).replaceAll('\t\n', '\n');

  const file = absolutePath(root, spec.path);
  const hasChanged = !existsSync(file) || readSpec(root, spec.path) !== spec.onDisk;
  const obstacle = hasChanged
    ? `${spec.path} changed while it was being healed, so it was left alone.`
    : update.obstacle;
  const written = !obstacle && !dryRun;
  if (written) {
    const wasUnedited = hashOf(spec.onDisk) === cached?.specHash;
    const specHash = cached && hashOf(wasUnedited ? update.text : await printCached(cached, settings));
    writeAtomic(file, update.text, spec.path);
    if (cached) writeCache(root, spec.cache!.path, { ...cached, specHash });
  }
  return { change: { spec: spec.path, diff, written }, runs: hasStandIn ? patched : update.text, obstacle };
}

function withRepairs(cached: CachedFeature, repairs: readonly Repaired[]): CachedFeature {
  const scenarios = cached.scenarios.map((scenario) => ({
    ...scenario,
    steps: scenario.steps.map((step) => ({
      ...step,
      actions: step.actions.map((action) => repairedAction(action, repairs)),
      evidence: step.evidence.map(
        (old, index) => repairs.find(({ origin }) => origin.cached === step.actions[index])?.finding.fingerprint ?? old,
      ),
    })),
  }));
  return { ...cached, scenarios };
}

async function reprint(
  spec: HealSpec,
  cached: CachedFeature,
  settings: Settings,
): Promise<{ text: string; diff?: string; obstacle?: string }> {
  const { text, conflicts, diff } = await updateSpec({
    file: spec.path,
    target: cached.target,
    onDisk: spec.onDisk,
    generated: await printCached(cached, settings),
    generatedHash: cached.specHash,
    previous: () => printCached(spec.cache!.feature, settings),
    force: false,
  });
  // Once the user has applied the diff, only the cache is left to bring up to date.
  const added = diff?.split('\n').filter((line) => /^\+(?!\+\+)/.test(line));
  if (conflicts.length === 0 || added?.every((line) => spec.onDisk.includes(line.slice(1)))) return { text };
  return { text, diff, obstacle: `${spec.path}: ${conflicts[0]!.message}` };
}
