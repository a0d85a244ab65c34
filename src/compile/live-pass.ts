import { outageIn } from '../actions/explain.js';
import type { Catalogue } from '../custom/catalogue.js';
import type { Models } from '../models/model.js';
import { adviceFor } from '../runner/job.js';
import type { TestOutcome } from '../runner/protocol.js';
import type { Runner } from '../runner/runner.js';
import type { JobSpec } from '../runner/temporary.js';
import type { ScenarioResult } from '../steps/result.js';
import type { Failure } from '../support/errors.js';
import type { FeatureFiles } from './feature-files.js';
import type { PlannedScenario, Project } from './project.js';
import type { CompileHost } from './protocol.js';
import { SharedSteps } from './sharing.js';
import { sourceOf } from './source.js';
import { headingOf, unrun } from './unrun.js';

export interface Task {
  planned: PlannedScenario;
  files: FeatureFiles;
}

export interface Means {
  runner: Runner;
  models: Models | undefined;
  catalogue: Catalogue;
}

/** A browser that outlives one compile, as under `--watch`. */
export interface WarmBrowser {
  readonly runner: Runner;
  /** Restores the app and does the live pass. */
  play(project: Project, tasks: Task[], means: Means): Promise<void>;
  /** Makes way for another run of Playwright, which needs the config's `webServer` to itself. */
  close(): Promise<void>;
}

const NOT_COLLECTED: Failure = {
  reason: 'environment',
  message: 'Playwright did not run this scenario.',
  hint: 'Check `grep` and `grepInvert` in the Playwright config, and that the set-up projects pass.',
};

/** Runs the scenarios' steps on live pages, and hands each result to its feature's files as it comes. */
export async function livePass(project: Project, tasks: Task[], means: Means): Promise<void> {
  const { workers, serialTag } = project.settings;
  const isAlone = ({ planned }: Task): boolean => workers > 1 && planned.scenario.tags.includes(serialTag);
  await new Pass(
    project,
    tasks.filter((task) => !isAlone(task)),
    means,
  ).run(workers);
  await new Pass(project, tasks.filter(isAlone), means).run(1);
}

class Pass {
  private readonly shared: SharedSteps;
  /** The masked title of each scenario that has ended. */
  private readonly ended = new Map<number, string>();

  constructor(
    private readonly project: Project,
    private readonly tasks: Task[],
    private readonly means: Means,
  ) {
    this.shared = new SharedSteps(tasks.map(({ planned }) => planned.scenario));
  }

  async run(workers: number): Promise<void> {
    const { signal, secrets } = this.project;
    if (this.tasks.length === 0 || signal?.aborted) return;
    await this.means.runner.run({
      specs: this.specs(),
      worker: new URL('worker.js', import.meta.url),
      host: this.host(workers === 1),
      workers,
      signal,
      mask: secrets.mask,
      onTestEnd: (test) => this.lose(Number(test.title), failureOf(test)),
      titleOf: (test) => this.ended.get(Number(test.title)),
    });
    for (const id of this.tasks.keys()) this.lose(id, NOT_COLLECTED);
  }

  private specs(): JobSpec[] {
    const { catalogue } = this.means;
    const byFeature = new Map<FeatureFiles, number[]>();
    this.tasks.forEach(({ files }, id) => byFeature.get(files)?.push(id) ?? byFeature.set(files, [id]));
    return [...byFeature].map(([{ runnablePath: path, baseUrl }, ids]) => {
      const tests = ids.map((id) => ({ id, tags: this.task(id).planned.scenario.tags }));
      return { path, source: sourceOf({ path, tests, baseUrl, catalogue }, this.project.settings) };
    });
  }

  private host(streams: boolean): CompileHost {
    const { settings, data, secrets, observer, everyFeature } = this.project;
    const { models } = this.means;
    const plan = secrets.plan(everyFeature.flatMap(({ scenarios }) => scenarios.flatMap(({ steps }) => steps)));
    return {
      setup: () => ({ settings, data, plan, hasModel: models !== undefined, hasUser: observer.choose !== undefined }),
      begin: async (id) => {
        const { scenario, served } = this.task(id).planned;
        if (streams) observer.scenarioBegan?.(headingOf(scenario, secrets));
        return { scenario, served: await this.shared.servedFor(id, served), adopted: secrets.adopted() };
      },
      progress: (_, step) => void (streams && observer.stepEnded?.(step)),
      end: (id, result, adopted) => {
        for (const [name, value] of Object.entries(adopted)) secrets.keep(name, value);
        this.end(id, { ...result, usage: models?.usage(this.account(id)) });
      },
      askModel: (id, request) => (models as Models).ask(request, this.account(id)),
      choose: async (question, candidates) => observer.choose?.(question, candidates),
    };
  }

  private end(id: number, result: ScenarioResult): void {
    // What an interrupt cut short says nothing about the scenario.
    if (this.ended.has(id) || (this.project.signal?.aborted && result.status === 'failed')) return;
    this.ended.set(id, result.scenario.title);
    this.shared.publish(id, result);
    const { planned, files } = this.task(id);
    files.record(planned, result);
    this.project.observer.scenarioEnded?.(result);
  }

  /** The test ended without the scenario's result: its fixtures failed, or its worker died. */
  private lose(id: number, failure: Failure): void {
    if (!this.ended.has(id)) this.end(id, unrun(this.task(id).planned.scenario, this.project.secrets, failure));
  }

  private account(id: number): string {
    const { file, title } = this.task(id).planned.scenario;
    return `${file}: ${title}`;
  }

  private task(id: number): Task {
    return this.tasks[id] as Task;
  }
}

function failureOf({ errors: [error] }: TestOutcome): Failure {
  if (!error) return NOT_COLLECTED;
  const [message = ''] = error.message
    .trim()
    .replace(/^Error: /, '')
    .split('\n');
  return outageIn(message)?.failure ?? { reason: 'environment', message, hint: adviceFor(error.message) };
}
