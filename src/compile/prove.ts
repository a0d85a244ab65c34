import { runnableTarget } from '../config/targets.js';
import type { TestOutcome } from '../runner/protocol.js';
import { resetApp } from '../runner/reset.js';
import type { Runner } from '../runner/runner.js';
import type { JobSpec } from '../runner/temporary.js';
import type { Failure } from '../support/errors.js';
import { plural } from '../support/text.js';
import type { FeatureFiles } from './feature-files.js';
import type { WarmBrowser } from './means.js';
import { printCached } from './print-cached.js';
import type { Project } from './project.js';

const USED_UP =
  'If the first pass used up its data, restore the app between passes with --reset CMD, or use ${unique} values.';

/** The spec as written. A Python one, or one that a dry run did not write, is stood in for by the same actions. */
export async function jobSpecOf({ settings }: Project, files: FeatureFiles, only: string[]): Promise<JobSpec> {
  const path = files.runnablePath;
  if (path === files.specPath && !settings.dryRun) return { path, only };
  const target = runnableTarget(settings.target);
  return { path, only, source: await printCached({ ...files.describe(), target, spec: path }, settings) };
}

function failureOf({ settings }: Project, outcome: TestOutcome | undefined): Failure {
  const cause = outcome?.errors[0]?.message.split('\nCall log:')[0]?.trim() ?? 'Playwright did not run its test.';
  return {
    reason: 'replay',
    message: `It passed live, but not on replay: ${cause}`,
    ...(!settings.reset && { hint: USED_UP }),
  };
}

/** The second pass: what was just compiled runs again as an ordinary spec, at full speed. */
export async function prove(project: Project, all: FeatureFiles[], runner: Runner, warm?: WarmBrowser): Promise<void> {
  const { settings, observer, secrets, env, signal } = project;
  const proven = all.filter((files) => files.fresh.length > 0 && !files.hasConflict);
  if (proven.length === 0) return;
  const count = proven.reduce((sum, files) => sum + files.fresh.length, 0);
  observer.announce?.(
    `Proof: replaying ${plural(count, 'scenario')} in Playwright's runner. This second pass acts on the app again.`,
  );
  await warm?.close();
  await resetApp(settings, env, secrets.mask);
  const hasSerial = proven.some(({ planned }) =>
    planned.scenarios.some(({ scenario }) => scenario.tags.includes(settings.serialTag)),
  );
  const outcomes = await runner.run({
    specs: await Promise.all(proven.map((files) => jobSpecOf(project, files, files.fresh))),
    workers: hasSerial ? 1 : settings.workers,
    env: secrets.adopted(),
    signal,
    mask: secrets.mask,
  });
  if (signal?.aborted) return;
  const byTest = new Map(outcomes.map((outcome) => [`${outcome.spec}\n${outcome.title}`, outcome]));
  for (const files of proven) {
    for (const title of files.fresh) {
      const outcome = byTest.get(`${files.runnablePath}\n${title}`);
      if (outcome?.status === 'passed') {
        files.passOnReplay(title);
        continue;
      }
      const { steps = [] } = outcome ?? {};
      const failedAt = steps.findIndex(({ error }) => error);
      const failed = files.failOnReplay(
        title,
        failedAt < 0 ? Math.max(0, steps.length - 1) : failedAt,
        failureOf(project, outcome),
      );
      if (failed) observer.scenarioEnded?.(failed);
    }
    await files.save();
  }
}
