import { resultOf } from '../cache/convert.js';
import type { CachedFeature } from '../cache/format.js';
import type { Settings } from '../config/settings.js';
import type { Feature } from '../features/scenario.js';

/** The spec that a cache stands for. `feature` supplies line numbers for the error of a step that cannot be printed. */
export async function printCached(cached: CachedFeature, settings: Settings, feature?: Feature): Promise<string> {
  const { printSpec } = await import('../emit/spec.js');
  const { name, file, spec: specPath, baseUrl, target, fixtures, timeout = settings.timeout } = cached;
  const scenarios = cached.scenarios.map((entry, index) => resultOf(entry, file, feature?.scenarios[index]));
  return printSpec({ name, file, specPath, baseUrl, scenarios }, { ...settings, target, fixtures, timeout });
}
