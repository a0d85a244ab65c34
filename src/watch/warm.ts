import type { FeatureFiles } from '../compile/feature-files.js';
import type { Means, Task, WarmBrowser } from '../compile/live-pass.js';
import type { Context, Project } from '../compile/project.js';
import { SharedSteps } from '../compile/sharing.js';
import { headingOf, unrun } from '../compile/unrun.js';
import type { Scenario } from '../features/scenario.js';
import type { Models } from '../models/model.js';
import { HeldBrowser, type Setting } from '../record/browser.js';
import type { Helpers } from '../record/protocol.js';
import type { Runner } from '../runner/runner.js';
import type { Secrets } from '../secrets/secrets.js';
import type { Compiled, ScenarioResult } from '../steps/result.js';
import { StepError } from '../support/errors.js';

/** The live pass of a compile, one scenario at a time, in a browser that is already running. */
export class Warm implements WarmBrowser {
  private readonly browser: HeldBrowser;
  /** Of the compile that is under way. */
  private current: { models?: Models | undefined; secrets?: Secrets; account?: string } = {};
  private warming: Promise<unknown> = Promise.resolve();
  /** The last one played, which is the likeliest to be edited next. */
  private setting: Setting | undefined;

  constructor(
    context: Context,
    readonly runner: Runner,
    catalogue: Means['catalogue'],
  ) {
    const helpers: Helpers = {
      askModel: (request) => (this.current.models as Models).ask(request, this.current.account),
      choose: async (question, candidates) => context.observer.choose?.(question, candidates),
    };
    const mask = (text: string): string => this.current.secrets?.mask(text) ?? text;
    this.browser = new HeldBrowser(context, { runner, catalogue }, helpers, mask);
  }

  /** Starts the browser in the background, unless it runs. What goes wrong comes up again when it is needed. */
  warmUp([files]: FeatureFiles[]): void {
    const setting = this.setting ?? (files && settingOf(files, files.planned.scenarios[0]?.scenario));
    if (setting && !this.browser.isOpen) this.warming = this.browser.take(setting).catch(() => {});
  }

  async play(project: Project, tasks: Task[], { models }: Means): Promise<void> {
    const { secrets, observer, signal } = project;
    const shared = new SharedSteps(tasks.map(({ planned }) => planned.scenario));
    await this.warming;
    this.current = { models, secrets };
    await this.browser.reset();
    for (const [id, task] of tasks.entries()) {
      const { scenario, served } = task.planned;
      const account = (this.current.account = `${scenario.file}: ${scenario.title}`);
      const result = await this.playOne(project, task, await shared.servedFor(id, served)).catch((error: unknown) => {
        if (!(error instanceof StepError)) throw error;
        return unrun(scenario, secrets, { reason: 'environment', message: 'The browser has stopped.' });
      });
      // What an interrupt cut short says nothing about the scenario.
      if (signal?.aborted) return;
      shared.publish(id, result);
      task.files.record(task.planned, { ...result, usage: models?.usage(account) });
      observer.scenarioEnded?.(result);
    }
  }

  async close(): Promise<void> {
    // The first ends a start that is under way, and the second one that had not got that far.
    await Promise.all([this.browser.close(), this.warming]);
    await this.browser.close();
  }

  private async playOne(
    project: Project,
    { planned, files }: Task,
    served: (Compiled | null)[],
  ): Promise<ScenarioResult> {
    const { settings, data, secrets, observer, everyFeature } = project;
    const { scenario } = planned;
    const take = await this.browser.take((this.setting = settingOf(files, scenario)));
    const plan = secrets.plan(everyFeature.flatMap(({ scenarios }) => scenarios.flatMap(({ steps }) => steps)));
    const [hasModel, hasUser] = [this.current.models !== undefined, observer.choose !== undefined];
    observer.scenarioBegan?.(headingOf(scenario, secrets));
    await take.begin({ scenario, settings, data, plan, hasModel, hasUser });
    for (const [index, step] of scenario.steps.entries()) {
      const { result, adopted } = await take.run({ step, served: served[index] ?? undefined, adopted: {} });
      for (const [name, value] of Object.entries(adopted)) secrets.keep(name, value);
      observer.stepEnded?.(result);
    }
    return take.finish();
  }
}

function settingOf({ runnablePath, baseUrl }: FeatureFiles, scenario: Scenario | undefined): Setting {
  return { path: runnablePath, tags: scenario?.tags ?? [], baseUrl };
}
