// The whole library. What is exported here keeps working in every later release.
import type { Context } from './compile/project.js';
import type { Flags } from './config/flags.js';
import type { HealReport } from './heal/result.js';
import type { Report } from './report/json.js';

export { defineConfig, type Config } from './config/define.js';
export { defineStep, type StepDefinition, type StepFixtures } from './custom/define.js';
export type { HealReport, Report };

/** The command line's options, in camel case. */
export interface Options extends Flags {
  /** The project's root. Default: the working directory. */
  cwd?: string;
  env?: NodeJS.ProcessEnv;
  signal?: AbortSignal;
}

async function contextOf({ cwd = process.cwd(), env = process.env, signal, ...flags }: Options): Promise<Context> {
  const { loadSettings } = await import('./config/load.js');
  return { settings: await loadSettings(flags, cwd, env), env, signal, observer: {} };
}

/** As `gen-e2e compile`, printing nothing. A failed scenario is in the report; bad input rejects. */
export async function compile(paths: string | string[], options: Options & { check?: boolean } = {}): Promise<Report> {
  const work = options.check
    ? (await import('./compile/check.js')).checkProject
    : (await import('./compile/compile.js')).compileProject;
  const { reportOf } = await import('./report/json.js');
  return reportOf(await work([paths].flat(), await contextOf(options)));
}

/** As `gen-e2e heal`, printing nothing. Without `paths`, every generated spec. */
export async function heal(paths: string | string[] = [], options: Options = {}): Promise<HealReport> {
  const [{ healProject }, { healReportOf }] = await Promise.all([import('./heal/heal.js'), import('./heal/result.js')]);
  return healReportOf(await healProject([paths].flat(), await contextOf(options)));
}
