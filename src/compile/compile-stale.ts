import type { Usage } from '../models/model.js';
import { NO_USAGE } from '../report/outcome.js';
import { resetApp } from '../runner/reset.js';
import { FeatureFiles } from './feature-files.js';
import { livePass } from './live-pass.js';
import { openMeans, placementOf, requireCollected, type WarmBrowser } from './means.js';
import type { Task } from './pass-host.js';
import { isDue, type Project } from './project.js';
import { prove } from './prove.js';
import { NO_STEPS, unrun } from './unrun.js';

/** Runs the stale scenarios live, writes their specs, and proves those by replay. */
export async function compileStale(
  project: Project,
  warm?: WarmBrowser,
): Promise<{ files: FeatureFiles[]; usage: Usage }> {
  const { settings, env, secrets, observer, signal } = project;
  const means = await openMeans(project, warm?.runner);
  const { runner, models } = means;
  try {
    const files = project.features.map((planned) => new FeatureFiles(project, planned, placementOf(project, runner)));
    if (settings.verify) for (const each of files) each.expectProof();
    const tasks = files.flatMap((each) =>
      each.planned.scenarios.filter(isDue).map((planned): Task => ({ planned, files: each })),
    );
    for (const task of tasks) requireCollected(project, runner, task.files);
    for (const task of tasks.filter(isEmpty)) refuseEmpty(project, task);
    const live = tasks.filter((task) => !isEmpty(task));
    if (!warm && live.length > 0) await resetApp(settings, env, secrets.mask);
    try {
      await (warm ? warm.play(project, live, means) : livePass(project, live, means));
    } finally {
      for (const each of files) await each.save();
    }
    if (models?.stopped) observer.warn?.({ message: models.stopped.message });
    if (settings.verify && !signal?.aborted) await prove(project, files, runner, warm);
    return { files, usage: models?.usage() ?? NO_USAGE };
  } finally {
    await runner.close();
  }
}

function isEmpty({ planned }: Task): boolean {
  return planned.scenario.steps.length === 0;
}

/** A test without steps would be green. */
function refuseEmpty({ secrets, observer }: Project, { planned, files }: Task): void {
  const result = unrun(planned.scenario, secrets, NO_STEPS);
  observer.scenarioEnded?.(result);
  files.record(planned, result);
}
