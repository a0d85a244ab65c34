import { loadMeans, notSet, type Means } from '../compile/means.js';
import type { Context } from '../compile/project.js';
import { headingOf } from '../compile/unrun.js';
import { loadData } from '../data/load.js';
import type { Scenario, Step } from '../features/scenario.js';
import type { AskModel, Models } from '../models/model.js';
import type { Remote } from '../runner/channel.js';
import { secretsNeeded } from '../secrets/needed.js';
import { openSecrets } from '../secrets/open.js';
import type { Secrets } from '../secrets/secrets.js';
import type { Compiled } from '../steps/result.js';
import { HeldBrowser, type Setting } from './browser.js';
import { playScenario } from './play.js';
import type { Take } from './protocol.js';

export interface RecordingContext extends Context {
  /** No window, whatever the Playwright config says. */
  headless?: boolean;
  /** Asks for the value of a variable that is not set, without showing it. Present only where a person can answer. */
  askSecret?(name: string): Promise<string | undefined>;
}

/** What a recording works with: the browser, the model, the test data and the secrets. */
export class Studio {
  readonly browser: HeldBrowser;

  private constructor(
    readonly context: RecordingContext,
    readonly means: Means,
    readonly secrets: Secrets,
    private readonly data: Record<string, string>,
  ) {
    const askModel: AskModel = (request) => (means.models as Models).ask(request);
    // An ambiguous step is refused with wordings that are not, so that the feature says which element it means.
    this.browser = new HeldBrowser(context, means, { askModel, choose: async () => undefined }, secrets.mask);
  }

  static async open(context: RecordingContext): Promise<Studio> {
    const { settings, env } = context;
    const secrets = openSecrets(settings.root, env);
    const data = await loadData(settings, secrets);
    return new Studio(context, await loadMeans(context, secrets), secrets, data);
  }

  /** Plays a scenario on a fresh page, once `--reset` has restored the app. The page stays open. */
  async play(
    scenario: Scenario,
    setting: Setting,
    served: readonly (Compiled | undefined)[],
    isQuiet: boolean,
  ): Promise<{ take: Remote<Take>; hasFailed: boolean }> {
    await this.requireSecrets(scenario.steps);
    await this.browser.reset();
    const take = await this.browser.take(setting);
    const { settings } = this.context;
    const [plan, hasModel] = [this.secrets.plan(scenario.steps), this.means.models !== undefined];
    const start = { scenario, settings, data: this.data, plan, hasModel, hasUser: false };
    const observer = isQuiet ? {} : this.context.observer;
    observer.scenarioBegan?.(headingOf(scenario, this.secrets));
    let hasFailed = false;
    for await (const result of playScenario(take, start, served, this.secrets)) {
      observer.stepEnded?.(result);
      hasFailed ||= result.status === 'failed';
    }
    return { take, hasFailed };
  }

  async requireSecrets(steps: readonly Step[]): Promise<void> {
    for (const name of secretsNeeded(steps, this.data).keys()) {
      if (this.secrets.get(name) !== undefined) continue;
      const value = await this.context.askSecret?.(name);
      if (!value) throw notSet(name);
      this.secrets.keep(name, value);
    }
  }

  async close(): Promise<void> {
    await this.browser.close();
    await this.means.runner.close();
  }
}
