import { exitCodeOf, NO_USAGE, type Outcome } from '../report/outcome.js';
import { lockProject } from '../runner/lock.js';
import { saveSecrets } from '../secrets/save.js';
import { FeatureFiles } from './feature-files.js';
import type { WarmBrowser } from './means.js';
import { removeOrphans } from './orphans.js';
import { isDue, lacksProof, openProject, type Context, type Project } from './project.js';

/** Brings the specs and the cache of these features up to date. */
export function compileProject(paths: readonly string[], context: Context): Promise<Outcome> {
  return withLock(context, async () => (await compileOpened(await openProject(paths, context))).outcome);
}

/** For a command that holds the lock, and goes on to use the files. */
export async function compileOpened(
  project: Project,
  warm?: WarmBrowser,
): Promise<{ outcome: Outcome; files: FeatureFiles[] }> {
  const planned = project.features.flatMap(({ scenarios }) => scenarios);
  const hasWork = planned.some(isDue) || (project.settings.verify && planned.some(lacksProof));
  // Unless a scenario is stale, nothing that drives a browser is even loaded.
  const { files, usage } = hasWork
    ? await (await import('./compile-stale.js')).compileStale(project, warm)
    : await refresh(project);
  const keptOrphans = project.signal?.aborted ? [] : removeOrphans(project);
  const scenarios = files.flatMap(({ reported }) => reported);
  const specProblems = [...files.flatMap(({ conflicts }) => conflicts), ...keptOrphans];
  const exitCode = Math.max(exitCodeOf(scenarios), Number(specProblems.length > 0));
  return { outcome: { scenarios, usage, specProblems, exitCode }, files };
}

async function refresh(project: Project): Promise<{ files: FeatureFiles[]; usage: Outcome['usage'] }> {
  const files = project.features.map((planned) => new FeatureFiles(project, planned));
  for (const each of files) await each.save();
  if (!project.settings.dryRun) saveSecrets(project.settings.root, project.secrets.adopted());
  return { files, usage: NO_USAGE };
}

/** One run at a time reads and writes a project's specs and cache. */
export async function withLock<T>({ settings, observer, signal }: Context, work: () => Promise<T>): Promise<T> {
  const onWait = (pid: number): void =>
    observer.announce?.(`Waiting for another gen-e2e in this project (process ${pid})…`);
  const release = settings.dryRun ? undefined : await lockProject(settings.root, { onWait, signal });
  try {
    return await work();
  } finally {
    release?.();
  }
}
