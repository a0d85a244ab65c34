import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import { annotationsOf, printJobSummary, problemAnnotation } from '../report/github.js';
import type { RunReport } from '../report/run.js';
import { problemText } from '../support/errors.js';
import { absolutePath, fileError, projectPath } from '../support/files.js';
import type { Invocation } from './command.js';

/** In GitHub Actions, follows `work` with annotations and a job summary. Anywhere else it only does the work. */
export async function withGithub(
  { env, observer, settings }: Invocation,
  work: () => Promise<RunReport>,
): Promise<RunReport> {
  if (env.GITHUB_ACTIONS !== 'true') return work();
  // Meanwhile, a title or a page's text that starts with `::` is no command to the runner.
  const token = randomUUID();
  observer.print(`::stop-commands::${token}`);
  const report = await work()
    .finally(() => observer.print(`::${token}::`))
    .catch((error: unknown) => {
      observer.print(problemAnnotation(problemText(error)));
      throw error;
    });
  const { root, dryRun } = settings;
  observer.print(
    ...annotationsOf(report, (file) => projectPath(env.GITHUB_WORKSPACE || root, absolutePath(root, file))),
  );
  try {
    if (env.GITHUB_STEP_SUMMARY && !dryRun) fs.appendFileSync(env.GITHUB_STEP_SUMMARY, printJobSummary(report));
  } catch (error) {
    observer.warn(fileError('write', 'the job summary', error));
  }
  return report;
}
