import { outageIn } from '../actions/explain.js';
import { adviceFor } from '../runner/job.js';
import type { TestOutcome } from '../runner/protocol.js';
import type { JobSpec } from '../runner/temporary.js';
import type { Failure } from '../support/errors.js';
import type { FeatureFiles } from './feature-files.js';
import type { Means } from './means.js';
import { passHost, type Task } from './pass-host.js';
import type { Project } from './project.js';
import { sourceOf } from './source.js';

const NOT_COLLECTED: Failure = {
  reason: 'environment',
  message: 'Playwright did not run this scenario.',
  hint: 'Check `grep` and `grepInvert` in the Playwright config, and that the set-up projects pass.',
};

/** Runs the scenarios' steps on live pages. Those that must run alone come last. */
export async function livePass(project: Project, tasks: Task[], means: Means): Promise<void> {
  const { workers, serialTag } = project.settings;
  const isAlone = ({ planned }: Task): boolean => workers > 1 && planned.scenario.tags.includes(serialTag);
  const together = tasks.filter((task) => !isAlone(task));
  await runTasks(project, together, means, workers);
  await runTasks(project, tasks.filter(isAlone), means, 1);
}

async function runTasks(project: Project, tasks: Task[], means: Means, workers: number): Promise<void> {
  const { signal, secrets } = project;
  if (tasks.length === 0 || signal?.aborted) return;
  const { lose, titleOf, ...host } = passHost(project, tasks, means.models, workers === 1);
  await means.runner.run({
    specs: specsOf(project, tasks, means),
    worker: new URL('worker.js', import.meta.url),
    host,
    workers,
    signal,
    mask: secrets.mask,
    onTestEnd: (test) => lose(Number(test.title), failureOf(test)),
    titleOf: (test) => titleOf(Number(test.title)),
  });
  for (const id of tasks.keys()) lose(id, NOT_COLLECTED);
}

function specsOf({ settings }: Project, tasks: Task[], { catalogue }: Means): JobSpec[] {
  const byFeature = new Map<FeatureFiles, { id: number; tags: string[] }[]>();
  for (const [id, { files, planned }] of tasks.entries()) {
    if (!byFeature.has(files)) byFeature.set(files, []);
    byFeature.get(files)?.push({ id, tags: planned.scenario.tags });
  }
  return [...byFeature].map(([{ runnablePath: path, baseUrl }, tests]) => ({
    path,
    source: sourceOf({ path, tests, baseUrl, catalogue }, settings),
  }));
}

function failureOf({ errors: [error] }: TestOutcome): Failure {
  if (!error) return NOT_COLLECTED;
  const [message = ''] = error.message
    .trim()
    .replace(/^Error: /, '')
    .split('\n');
  return outageIn(message)?.failure ?? { reason: 'environment', message, hint: adviceFor(error.message) };
}
