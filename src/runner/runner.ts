import { findSystemChromium, hasOwnChromium } from '../browser/find.js';
import type { Settings } from '../config/settings.js';
import { InputError } from '../support/errors.js';
import { serveHost } from './channel.js';
import { JobEvents, type Job, type Recording } from './job.js';
import { videoEnvironment } from './proofs/ffmpeg.js';
import { PlaywrightProcess } from './process.js';
import { chooseProject, rememberedProject, rememberProject } from './project.js';
import type { ConfigInfo, Overrides, ProjectInfo, TestOutcome } from './protocol.js';
import { TemporarySpecs } from './temporary.js';

/** The user's own Playwright with their own config: open it, run jobs one after another, close it. */
export class Runner {
  readonly project: ProjectInfo;
  readonly overrides: Overrides;

  private constructor(
    private readonly settings: Settings,
    private readonly env: NodeJS.ProcessEnv,
    readonly config: ConfigInfo,
    private waiting: PlaywrightProcess | undefined,
    private readonly recording: Recording | undefined,
  ) {
    this.project = chooseProject(config, settings);
    this.overrides = { ...overridesFor(config, this.project, settings), ...this.proofOverrides() };
  }

  /** The process that reads the config stays, and runs the first job if it was started for the right project. */
  static async open(settings: Settings, env: NodeJS.ProcessEnv = process.env, recording?: Recording): Promise<Runner> {
    const guess = settings.project ?? rememberedProject(settings.root);
    const start = (project?: string): PlaywrightProcess =>
      new PlaywrightProcess(settings.root, argumentsFor(settings, project), env);
    let first = start(guess);
    try {
      const config = await first.config.catch(async (error: unknown) => {
        if (!guess) throw error;
        await first.stop();
        return (first = start()).config;
      });
      const runner = new Runner(settings, env, config, first, recording);
      if (config.projects.length > 1 && !settings.project && !settings.dryRun) {
        rememberProject(settings.root, runner.project.name);
      }
      return runner;
    } catch (error) {
      await first.stop();
      throw error;
    }
  }

  /** Undefined also when a fixture or a `webServer` port supplies it, which only a worker can see. */
  get baseUrl(): string | undefined {
    return this.settings.baseUrl ?? this.project.baseUrl;
  }

  /**
   * Returns the outcomes of the job's tests: after an abort, of those that ended. Throws an InputError for a problem
   * outside them, such as a server that does not start, a failed set-up project or a spec that does not load.
   */
  async run(job: Job): Promise<TestOutcome[]> {
    const { root } = this.settings;
    const playwright = await this.processFor(job);
    const temporary = new TemporarySpecs(root, playwright.owner, this.recording && this.settings.fixtures);
    const onTestEnd = (test: TestOutcome): void => {
      job.onTestEnd?.(test);
      this.recording?.collect({ ...test, title: job.titleOf?.(test) ?? test.title });
    };
    const events = new JobEvents({ ...job, onTestEnd }, temporary, { root, project: this.project.name });
    const stop = (): void => void playwright.stop();
    let closeChannel: (() => void) | undefined;
    try {
      await playwright.config;
      temporary.write(job.specs);
      closeChannel = await serveHost(playwright.address, job.host ?? {});
      if (job.signal?.aborted) return [];
      job.signal?.addEventListener('abort', stop);
      const orders = {
        owner: playwright.owner,
        project: this.project.name,
        address: playwright.address,
        worker: job.worker?.href,
        only: job.specs.map(({ only }) => only ?? null),
        temporaryFiles: temporary.files,
      };
      await playwright.go(orders, { ...this.overrides, use: job.use }, (event) => {
        try {
          events.handle(event);
        } catch (error) {
          events.problem ??= error;
          stop();
        }
      });
    } finally {
      job.signal?.removeEventListener('abort', stop);
      closeChannel?.();
      await playwright.stop();
      temporary.remove();
    }
    if (job.signal?.aborted) return events.outcomes;
    if (events.problem) throw events.problem;
    if (events.finished) return events.outcomes;
    throw new InputError(`Playwright stopped unexpectedly.\n${job.mask?.(playwright.output) ?? playwright.output}`);
  }

  async close(): Promise<void> {
    await this.waiting?.stop();
    this.waiting = undefined;
  }

  private proofOverrides(): Overrides {
    const { recording, settings, config } = this;
    // A remote server encodes its own videos.
    if (!recording?.orders.video || settings.connectUrl) return { proofs: recording?.orders };
    const env = videoEnvironment(settings.root, config.ownChromium, this.env);
    if (!env) recording.onNoFfmpeg();
    return { proofs: { ...recording.orders, video: env !== undefined }, env };
  }

  private async processFor(job: Job): Promise<PlaywrightProcess> {
    const settings = { ...this.settings, workers: job.workers ?? this.settings.workers };
    const isOnlyProject = this.config.projects.length === 1;
    const fitting = [this.project.name, ...(isOnlyProject ? [undefined] : [])].map((project) => [
      ...argumentsFor(settings, project),
      ...(job.args ?? []),
    ]);
    const { waiting } = this;
    this.waiting = undefined;
    if (waiting && !job.env && fitting.some((args) => args.join('\0') === waiting.args.join('\0'))) return waiting;
    await waiting?.stop();
    return new PlaywrightProcess(settings.root, fitting[0]!, { ...job.env, ...this.env });
  }
}

function argumentsFor({ workers, headed, playwrightConfig }: Settings, project: string | undefined): string[] {
  return [
    `--workers=${workers}`,
    ...(headed ? ['--headed'] : []),
    ...(playwrightConfig ? [`--config=${playwrightConfig}`] : []),
    ...(project ? [`--project=${project}`] : []),
  ];
}

function overridesFor(config: ConfigInfo, project: ProjectInfo, settings: Settings): Overrides {
  const { baseUrl, browser, device, cdpUrl: cdpEndpoint, connectUrl: wsEndpoint } = settings;
  if (device !== undefined && !config.devices.includes(device)) {
    const word = device.split(' ')[0]!.toLowerCase();
    const near = config.devices.filter((name) => name.toLowerCase().includes(word) && !name.endsWith('landscape'));
    const examples = near.length > 0 ? near.slice(-8) : ['Desktop Chrome', 'Pixel 7', 'iPhone 15'];
    throw new InputError(`Playwright has no device "${device}".`, { hint: `It has ${examples.join(', ')} and more.` });
  }
  const headless = project.headless && !settings.headed;
  const isLocalChromium = (browser ?? project.browserName) === 'chromium' && !cdpEndpoint && !wsEndpoint;
  const needsBrowser = isLocalChromium && !project.choosesBrowser && !hasOwnChromium(config.ownChromium, headless);
  const executablePath = needsBrowser ? findSystemChromium(headless) : undefined;
  return { baseURL: baseUrl, browserName: browser, device, executablePath, cdpEndpoint, wsEndpoint };
}
