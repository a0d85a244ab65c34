import type { Models } from '../models/model.js';
import type { ScenarioResult } from '../steps/result.js';
import type { Failure } from '../support/errors.js';
import type { FeatureFiles } from './feature-files.js';
import type { PlannedScenario, Project } from './project.js';
import type { CompileHost } from './protocol.js';
import { SharedSteps } from './sharing.js';
import { headingOf, unrun } from './unrun.js';

export interface Task {
  planned: PlannedScenario;
  files: FeatureFiles;
}

/** The CLI's side of a live pass: it hands out scenarios, and gives each result to its feature's files as it comes. */
export interface PassHost extends CompileHost {
  /** A scenario's test ended without its result: its fixtures failed, or its worker died. */
  lose(id: number, failure: Failure): void;
  /** Masked, and known once the scenario has ended. */
  titleOf(id: number): string | undefined;
}

/** With `streams`, scenarios run one at a time, so the observer hears of each step as it ends. */
export function passHost(project: Project, tasks: Task[], models: Models | undefined, streams: boolean): PassHost {
  const { settings, data, secrets, observer, everyFeature, signal } = project;
  const shared = new SharedSteps(tasks.map(({ planned }) => planned.scenario));
  const plan = secrets.plan(everyFeature.flatMap(({ scenarios }) => scenarios.flatMap(({ steps }) => steps)));
  const titles = new Map<number, string>();
  const taskOf = (id: number): Task => tasks[id] as Task;
  const accountOf = (id: number): string => {
    const { file, title } = taskOf(id).planned.scenario;
    return `${file}: ${title}`;
  };

  function record(id: number, result: ScenarioResult): void {
    // What an interrupt cut short says nothing about the scenario.
    if (titles.has(id) || (signal?.aborted && result.status === 'failed')) return;
    titles.set(id, result.scenario.title);
    shared.publish(id, result);
    const { planned, files } = taskOf(id);
    files.record(planned, result);
    observer.scenarioEnded?.(result);
  }

  return {
    setup: () => ({ settings, data, plan, hasModel: models !== undefined, hasUser: observer.choose !== undefined }),
    begin: async (id) => {
      const { scenario, served } = taskOf(id).planned;
      if (streams) observer.scenarioBegan?.(headingOf(scenario, secrets));
      return { scenario, served: await shared.servedFor(id, served), adopted: secrets.adopted() };
    },
    progress: (_, step) => void (streams && observer.stepEnded?.(step)),
    end: (id, result, adopted) => {
      for (const [name, value] of Object.entries(adopted)) secrets.keep(name, value);
      record(id, { ...result, usage: models?.usage(accountOf(id)) });
    },
    askModel: (id, request) => (models as Models).ask(request, accountOf(id)),
    choose: async (question, candidates) => observer.choose?.(question, candidates),
    lose: (id, failure) => void (titles.has(id) || record(id, unrun(taskOf(id).planned.scenario, secrets, failure))),
    titleOf: (id) => titles.get(id),
  };
}
