import { withLock } from '../compile/compile.js';
import { openProject, type Context, type Project } from '../compile/project.js';
import { sumUsage } from '../models/meter.js';
import { exitCodeOf, NO_USAGE } from '../report/outcome.js';
import type { RunReport, RunScenario } from '../report/run.js';
import { mapStrings } from '../steps/echoes.js';
import { problemText } from '../support/errors.js';
import { describe } from './describe.js';
import type { Layout } from './layout.js';
import { runPasses, type PassFlags } from './passes.js';
import { folderNamer } from './proof-names.js';
import { Proofs } from './proofs.js';
import { removeReports, writeReports } from './reports.js';

export interface RunPlan extends PassFlags {
  paths: readonly string[];
  layout: Layout;
  /** False keeps even the picture of a failed step from being taken. */
  screenshots?: boolean;
}

const BLOCKED = 'A spec was edited by hand where it had to change, so it was not written. --force overwrites it.';

/** Compiles what is stale, replays the rest, and writes the reports. They are written even if it throws. */
export function runProject(plan: RunPlan, context: Context): Promise<RunReport> {
  const { root, dryRun } = context.settings;
  return withLock(context, async () => {
    const started = new Date();
    const report: RunReport = {
      version: 1,
      exitCode: 2,
      startedAt: started.toISOString(),
      ms: 0,
      scenarios: [],
      model: NO_USAGE,
      problems: [],
      changes: [],
      reports: [],
    };
    if (!dryRun) removeReports(root, plan.layout);
    let project: Project | undefined;
    try {
      project = await openProject(plan.paths, context);
      await fill(report, project, plan);
      return report;
    } catch (error) {
      report.problems.push(project?.secrets.mask(problemText(error)) ?? problemText(error));
      throw error;
    } finally {
      if (context.signal?.aborted) report.problems.push('The run was interrupted.');
      report.ms = Date.now() - started.getTime();
      if (!dryRun) writeReports(root, plan.layout, report);
    }
  });
}

async function fill(report: RunReport, project: Project, plan: RunPlan): Promise<void> {
  const proofs = new Proofs(project, plan.screenshots !== false);
  try {
    const { results, usages, changes, isBlocked } = await runPasses({ ...project, recording: proofs }, plan);
    const { mask } = project.secrets;
    // Every scenario takes its name, selected or not, so that a folder always belongs to the same one.
    const nameFor = folderNamer();
    const folders = new Map(
      project.everyFeature
        .flatMap(({ scenarios }) => scenarios)
        .map(({ file, title }) => [`${file}\n${mask(title)}`, nameFor(mask(title))]),
    );
    for (const each of results) {
      const scenario = maskScenario(describe(each), mask);
      report.scenarios.push(scenario);
      const folder = folders.get(`${scenario.file}\n${scenario.title}`) ?? nameFor(scenario.title);
      proofs.deliver(scenario, each.files.runnablePath, `${plan.layout.proofs}/${folder}`);
    }
    report.model = sumUsage(usages);
    report.changes = changes.map((change) => ({ ...change, diff: mask(change.diff) }));
    if (isBlocked) report.problems.push(BLOCKED);
    report.exitCode = Math.max(exitCodeOf(results.map(({ result }) => result)), Number(isBlocked));
  } finally {
    proofs.close();
  }
}

/** A password may have been recognised only in a later scenario. Paths and statuses are not the user's text. */
function maskScenario(scenario: RunScenario, mask: (text: string) => string): RunScenario {
  const { file, spec, status } = scenario;
  const masked = mapStrings(scenario, mask);
  const steps = scenario.steps.map(({ file, status, by, reason }, index) => ({
    ...masked.steps[index]!,
    file,
    status,
    by,
    reason,
  }));
  return { ...masked, file, spec, status, steps };
}
