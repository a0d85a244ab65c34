import path from 'node:path';
import type { Settings } from '../config/settings.js';
import { textsOf, withParts } from '../secrets/needed.js';
import { InputError } from '../support/errors.js';
import { absolutePath, readText } from '../support/files.js';
import { checkLimit } from '../support/limits.js';
import { normalize } from '../support/text.js';
import { Expander } from './expand.js';
import { findSources, listsNamedIn } from './find.js';
import { withStartPage } from './list.js';
import { withCapitalKeywords } from './loose.js';
import { readFeature, requireFormat } from './read.js';
import type { Feature, Scenario } from './scenario.js';

/** Every scenario of the named files and folders, sorted by file. `--tags` is not applied: see `tagFilter`. */
export async function loadFeatures(
  paths: readonly string[],
  settings: Pick<Settings, 'root' | 'phrases' | 'data' | 'looseKeywords'>,
): Promise<Feature[]> {
  const sources = findSources(paths, settings);
  const expander = new Expander(settings);
  const features = new Map<string, Feature | InputError>();
  const mentioned = new Set<string>();
  const hasDoubts = sources.some((source) => source.doubtful);
  let count = 0;
  // Lists come last, so that one which is only there to be uploaded is never read.
  for (const { file, doubtful } of sources.toSorted((a, b) => Number(a.doubtful) - Number(b.doubtful))) {
    if (doubtful && mentioned.has(path.posix.basename(file))) continue;
    try {
      const feature = await loadFeature(file, settings, expander);
      features.set(file, feature);
      checkLimit('scenariosPerRun', (count += feature.scenarios.length), { file });
      if (!hasDoubts) continue;
      const steps = withParts(feature.scenarios.flatMap((scenario) => scenario.steps));
      for (const name of steps.flatMap(textsOf).flatMap(listsNamedIn)) {
        if (name !== path.posix.basename(file)) mentioned.add(name);
      }
    } catch (error) {
      if (!doubtful || !(error instanceof InputError)) throw error;
      features.set(file, error);
    }
  }
  const wanted = sources.filter(({ file, doubtful }) => !doubtful || !mentioned.has(path.posix.basename(file)));
  if (wanted.length === 0) {
    throw new InputError(`There is no feature in ${paths.join(', ')}.`, {
      hint: 'Name a .feature file, or a folder of them.',
    });
  }
  return wanted.map(({ file }) => {
    const feature = features.get(file)!;
    if (feature instanceof InputError) throw feature;
    return feature;
  });
}

async function loadFeature(
  file: string,
  { root, looseKeywords }: Pick<Settings, 'root' | 'looseKeywords'>,
  expander: Expander,
): Promise<Feature> {
  requireFormat(file);
  const text = readText(absolutePath(root, file), file);
  return featureOf(looseKeywords ? withCapitalKeywords(text) : text, file, expander);
}

/** What `file` would hold with this text. */
export async function featureOf(text: string, file: string, expander: Expander): Promise<Feature> {
  const { format, ...feature } = await readFeature(text, file);
  const scenarios: Scenario[] = [];
  for (const scenario of withUniqueTitles(feature.scenarios)) {
    const steps = await expander.expand(scenario.steps);
    scenarios.push({ ...scenario, steps: format === 'list' || format === 'yaml' ? withStartPage(steps) : steps });
  }
  const empty = scenarios.length === 0 ? [{ message: 'This file has no scenario.', place: { file, line: 1 } }] : [];
  return { ...feature, scenarios, warnings: [...feature.warnings, ...empty] };
}

/** The first of a name keeps it, so adding a namesake below renames no test. */
function withUniqueTitles(scenarios: Scenario[]): Scenario[] {
  const nameOf = (scenario: Scenario): string =>
    normalize(scenario.title) === '' ? 'Unnamed scenario' : scenario.title;
  const taken = new Set(scenarios.map(nameOf));
  const lastNumber = new Map<string, number>();
  return scenarios.map((scenario) => {
    const name = nameOf(scenario);
    let number = (lastNumber.get(name) ?? 0) + 1;
    while (number > 1 && taken.has(`${name} (${number})`)) number++;
    lastNumber.set(name, number);
    return { ...scenario, title: number === 1 ? name : `${name} (${number})` };
  });
}
