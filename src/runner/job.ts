import { InputError } from '../support/errors.js';
import { projectPath } from '../support/files.js';
import type { ProofOrders } from './proofs/protocol.js';
import type { RunnerEvent, StepOutcome, TestError, TestName, TestOutcome } from './protocol.js';
import type { JobSpec, TemporarySpecs } from './temporary.js';

/** One pass of Playwright over some specs. */
export interface Job {
  specs: JobSpec[];
  /** A module for the workers, which sources reach as `WORKER`. It must not import `@playwright/test`. */
  worker?: URL;
  /** Its methods are what that module gets from `host()`. */
  host?: object;
  /** Default: the settings'. */
  workers?: number;
  /** Further options for `test.use`, as plain JSON. */
  use?: Record<string, unknown>;
  /** Further flags for `playwright test`. They cost a restart of the process that `open` left waiting. */
  args?: string[];
  /** Further variables, at the cost of the same restart. */
  env?: Record<string, string>;
  signal?: AbortSignal;
  /** Applied to every message that comes from Playwright. */
  mask?(text: string): string;
  onCollected?(tests: TestName[]): void;
  onTestBegin?(test: TestName): void;
  onStepEnd?(test: TestName, step: StepOutcome): void;
  onTestEnd?(test: TestOutcome): void;
  /** The title of the scenario that an ended test stands for. Default: the test's own. */
  titleOf?(test: TestOutcome): string | undefined;
}

/** Has a runner record proofs of every test of every job. */
export interface Recording {
  orders: ProofOrders;
  /** The test's attachments last only as long as this call. */
  collect(test: TestOutcome): void;
  onNoFfmpeg(): void;
}

const ADVICE: [RegExp, string][] = [
  [/Executable doesn't exist|distribution '.*' is not found/, 'Install the browser with `npx playwright install`.'],
  [/XServer|X server|\$DISPLAY/, 'A headed browser needs a display. Leave out --headed, or use `xvfb-run`.'],
  [/webServer|is already used/, 'Check `webServer` in the Playwright config.'],
];

export function adviceFor(message: string): string | undefined {
  return ADVICE.find(([sign]) => sign.test(message))?.[1];
}

/** Passes a process's events on to its job, in the job's own terms, and notes what went wrong outside the tests. */
export class JobEvents {
  readonly outcomes: TestOutcome[] = [];
  finished = false;
  /** The first problem: with the config's servers or set-up, with loading a spec, or in a listener. */
  problem: unknown;
  private readonly only = new Map<string, Set<string> | undefined>();

  constructor(
    private readonly job: Job,
    private readonly temporary: TemporarySpecs,
    private readonly where: { root: string; project: string },
  ) {
    for (const { path, only } of job.specs) this.only.set(path, only && new Set(only));
  }

  handle(event: RunnerEvent): void {
    const { job } = this;
    if ('finished' in event) this.finished = true;
    else if ('error' in event) this.fail('Playwright reported an error.', event.error);
    else if ('collected' in event) job.onCollected?.(event.collected.flatMap((test) => this.ours(test) ?? []));
    else if ('ended' in event) this.ended(event.ended);
    else if ('began' in event) {
      const test = this.ours(event.began);
      if (test) job.onTestBegin?.(test);
    } else if ('stepped' in event) {
      const test = this.ours(event.test);
      if (test) job.onStepEnd?.(test, this.cleanStep(event.stepped));
    }
  }

  private ended(reported: TestOutcome): void {
    const test = this.ours(reported);
    if (test) {
      const errors = test.errors.map((error) => this.clean(error));
      const outcome = { ...test, errors, steps: test.steps.map((step) => this.cleanStep(step)) };
      this.outcomes.push(outcome);
      this.job.onTestEnd?.(outcome);
    } else if (reported.project !== this.where.project && reported.status !== reported.expectedStatus) {
      const [error] = reported.errors;
      if (error) this.fail(`"${reported.title}" failed in the Playwright project "${reported.project}".`, error);
    }
  }

  private ours<Test extends TestName>(test: Test): Test | undefined {
    const spec = this.temporary.original(test.spec);
    if (spec === undefined || test.project !== this.where.project) return undefined;
    return this.only.get(spec)?.has(test.title) === false ? undefined : { ...test, spec };
  }

  private fail(summary: string, reported: TestError): void {
    const { message, file, line } = this.clean(reported);
    const place = file === undefined || file.includes('node_modules') ? undefined : { file, line };
    this.problem ??= new InputError(`${summary}\n${message.trim()}`, { place, hint: adviceFor(message) });
  }

  private cleanStep(step: StepOutcome): StepOutcome {
    return { ...step, error: step.error && this.clean(step.error) };
  }

  private clean({ message, file, line }: TestError): TestError {
    const shown = file && (this.temporary.original(file) ?? projectPath(this.where.root, file));
    return { message: this.job.mask?.(message) ?? message, file: shown, line };
  }
}
