import { CacheJudge, type Judgement } from '../cache/judge.js';
import { openOutputs, type Output } from '../cache/paths.js';
import type { Settings } from '../config/settings.js';
import { loadData } from '../data/load.js';
import { loadFeatures } from '../features/load.js';
import type { Feature } from '../features/scenario.js';
import { tagFilter } from '../features/tags.js';
import type { Observer } from '../report/observer.js';
import type { Recording } from '../runner/job.js';
import { openSecrets } from '../secrets/open.js';
import type { Secrets } from '../secrets/secrets.js';

/** What every command starts from. */
export interface Context {
  settings: Settings;
  env: NodeJS.ProcessEnv;
  observer: Observer;
  signal?: AbortSignal;
  recording?: Recording;
}

export interface PlannedScenario extends Judgement {
  /** By `--tags`. One that is not stays as it was. */
  selected: boolean;
}

export interface PlannedFeature extends Output {
  feature: Feature;
  scenarios: PlannedScenario[];
}

/** The features, each scenario compared with its cache. */
export interface Project extends Context {
  secrets: Secrets;
  data: Record<string, string>;
  judge: CacheJudge;
  /** This shard's. */
  features: PlannedFeature[];
  /** Of all shards, so that each gives a literal password the same name. */
  everyFeature: Feature[];
}

export async function openProject(paths: readonly string[], context: Context): Promise<Project> {
  const { settings, env, observer } = context;
  const secrets = openSecrets(settings.root, env);
  const data = await loadData(settings, secrets);
  const everyFeature = await loadFeatures(paths, settings);
  const isSelected = tagFilter(settings.tags);
  const outputs = openOutputs(
    everyFeature.map(({ file }) => file),
    settings,
  );
  const judge = new CacheJudge({ settings, secrets, data });
  const planned = everyFeature.map((feature): PlannedFeature => {
    const output = outputs.get(feature.file) as Output;
    const scenarios = judge.judge(feature.scenarios, output.cached).map((judgement): PlannedScenario => {
      const selected = isSelected(judgement.scenario);
      return settings.force && selected
        ? { ...judgement, stale: 'new', served: [], selected }
        : { ...judgement, selected };
    });
    return { ...output, feature, scenarios };
  });
  // Whole files are dealt out, so that no two shards write the same one.
  const { index = 1, total = 1 } = settings.shard ?? {};
  const features = planned.filter((_, place) => place % total === index - 1);
  for (const warning of features.flatMap(({ feature }) => feature.warnings)) {
    observer.warn?.({ ...warning, message: secrets.mask(warning.message) });
  }
  return { ...context, secrets, data, judge, features, everyFeature };
}

export function isDue({ selected, stale }: PlannedScenario): boolean {
  return selected && stale !== undefined;
}

/** Unchanged, but the run that compiled it ended before its proof. */
export function lacksProof({ selected, stale, cached }: PlannedScenario): boolean {
  return selected && stale === undefined && cached?.unproven === true;
}
