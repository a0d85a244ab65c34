import type { FeatureFiles } from '../compile/feature-files.js';
import type { Means, WarmBrowser } from '../compile/means.js';
import { passHost, type PassHost, type Task } from '../compile/pass-host.js';
import type { Context, Project } from '../compile/project.js';
import type { Scenario } from '../features/scenario.js';
import { HeldBrowser, type Setting } from '../record/browser.js';
import { playScenario } from '../record/play.js';
import type { Helpers } from '../record/protocol.js';
import type { Runner } from '../runner/runner.js';
import type { Secrets } from '../secrets/secrets.js';
import { StepError } from '../support/errors.js';

/** The scenario that is being played. */
interface Turn {
  host: PassHost;
  id: number;
}

/** The live pass of a compile, one scenario at a time, in a browser that is already running. */
export class Warm implements WarmBrowser {
  private readonly browser: HeldBrowser;
  /** Of the compile that is under way. */
  private secrets: Secrets | undefined;
  private turn!: Turn;
  private warming: Promise<unknown> = Promise.resolve();
  /** The last one played, which is the likeliest to be edited next. */
  private setting: Setting | undefined;

  constructor(
    context: Context,
    readonly runner: Runner,
    catalogue: Means['catalogue'],
  ) {
    const helpers: Helpers = {
      askModel: (request) => this.turn.host.askModel(this.turn.id, request),
      choose: (question, candidates) => this.turn.host.choose(question, candidates),
    };
    const mask = (text: string): string => this.secrets?.mask(text) ?? text;
    this.browser = new HeldBrowser(context, { runner, catalogue }, helpers, mask);
  }

  /** Starts the browser in the background, unless it runs. What goes wrong comes up again when it is needed. */
  warmUp([files]: FeatureFiles[]): void {
    const setting = this.setting ?? (files && settingOf(files, files.planned.scenarios[0]?.scenario));
    if (setting && !this.browser.isOpen) this.warming = this.browser.take(setting).catch(() => {});
  }

  async play(project: Project, tasks: Task[], { models }: Means): Promise<void> {
    const host = passHost(project, tasks, models, true);
    await this.warming;
    this.secrets = project.secrets;
    await this.browser.reset();
    for (const [id, { planned, files }] of tasks.entries()) {
      if (project.signal?.aborted) return;
      this.turn = { host, id };
      this.setting = settingOf(files, planned.scenario);
      await this.playTurn(this.setting, project.secrets).catch((error: unknown) => {
        if (!(error instanceof StepError)) throw error;
        host.lose(id, { reason: 'environment', message: 'The browser has stopped.' });
      });
    }
  }

  async close(): Promise<void> {
    // The first ends a start that is under way, and the second one that had not got that far.
    await Promise.all([this.browser.close(), this.warming]);
    await this.browser.close();
  }

  private async playTurn(setting: Setting, secrets: Secrets): Promise<void> {
    const { host, id } = this.turn;
    const take = await this.browser.take(setting);
    const { scenario, served } = await host.begin(id);
    for await (const step of playScenario(take, { ...host.setup(), scenario }, served, secrets))
      host.progress(id, step);
    host.end(id, await take.finish(), {});
  }
}

function settingOf({ runnablePath, baseUrl }: FeatureFiles, scenario: Scenario | undefined): Setting {
  return { path: runnablePath, tags: scenario?.tags ?? [], baseUrl };
}
