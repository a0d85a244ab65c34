import { NO_USAGE, type Outcome } from '../report/outcome.js';
import { FeatureFiles } from './feature-files.js';
import { findOrphans } from './orphans.js';
import { isDue, lacksProof, openProject, type Context, type PlannedScenario } from './project.js';
import { unrun } from './unrun.js';

const WHY: Record<NonNullable<PlannedScenario['stale']>, string> = {
  new: 'it has not been compiled',
  renamed: 'it was renamed',
  edited: 'it was edited',
  settings: 'the settings or test data that it uses have changed',
  failed: 'it failed when it was last compiled',
};

/** `compile --check`: names what is stale, with no browser, and writes nothing. */
export async function checkProject(paths: readonly string[], context: Context): Promise<Outcome> {
  const project = await openProject(paths, context);
  const { observer, secrets } = project;
  const files = project.features.map((planned) => new FeatureFiles(project, planned));
  const scenarios = files.flatMap((each) => {
    const stale = each.planned.scenarios.filter(isDue).map(({ scenario, stale: why = 'new' }) => ({
      ...unrun(scenario, secrets, { reason: 'not-understood', message: `Stale: ${WHY[why]}.` }),
      spec: each.specPath,
    }));
    return [...each.reported, ...stale].sort((a, b) => a.scenario.line - b.scenario.line);
  });
  const lags = files.flatMap(({ planned: { feature, scenarios }, lag }) => [
    ...(lag && !scenarios.some(isDue) ? [{ file: feature.file, lag }] : []),
    ...(scenarios.some(lacksProof) ? [{ file: feature.file, lag: 'Its proof replay did not finish' }] : []),
  ]);
  const orphans = findOrphans(project).map(([, { file, spec }]) => ({
    file,
    lag: `It is gone, but ${spec} is still there`,
  }));
  const specProblems = [...lags, ...orphans].map(({ file, lag }) => ({ place: { file }, message: `${lag}.` }));
  for (const problem of specProblems) observer.warn?.(problem);
  const isStale = specProblems.length > 0 || scenarios.some(({ status }) => status === 'failed');
  return { scenarios, usage: NO_USAGE, specProblems, exitCode: isStale ? 1 : 0 };
}
