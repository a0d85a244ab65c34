import type { Action } from '../actions/action.js';
import { outageIn } from '../actions/explain.js';
import { hasTrait } from '../actions/kinds.js';
import type { Step } from '../features/scenario.js';
import type { LiveSnapshot } from '../page/live-snapshot.js';
import type { Author } from '../resolve/guard/guard.js';
import type { Resolver } from '../resolve/stage.js';
import { InputError, messageOf, StepError, type Failure } from '../support/errors.js';
import { truncate } from '../support/text.js';
import { Driver } from './driver.js';
import type { Events } from './events.js';
import type { SessionOptions } from './host.js';
import { asSignIn, only, Player } from './player.js';
import { Privacy } from './privacy.js';
import type { Compiled, ScenarioResult, StepResult } from './result.js';

export type { Host, SessionOptions } from './host.js';

type Observed = Pick<Events, 'ignored' | 'showedPdf' | 'visited'>;

const ON_ERROR_PAGE = 'The app answered this address with an HTTP error. Check the earlier steps and the base URL.';

/** One scenario on one held-open page: the step loop that compiling, recording and serving an agent share. */
export class Session {
  /** With secrets still in them, and still open to amendment by later steps. */
  private readonly drafts: StepResult[] = [];
  /** The secrets that a step spells out although none of its actions came to read them. */
  private readonly entered = new Map<StepResult, string[]>();
  /** Each goes back to before its step, and says whether it could. */
  private readonly rewinds: (() => boolean)[] = [];
  private readonly privacy: Privacy;
  private readonly driver: Driver;
  private readonly player: Player;

  private constructor(private readonly options: SessionOptions) {
    this.privacy = new Privacy(options.secrets, options.scenario.language);
    this.driver = new Driver(options, this.privacy);
    this.player = new Player(options, this.driver, this.privacy);
  }

  static async open(options: SessionOptions): Promise<Session> {
    const session = new Session(options);
    // A later step's password is masked from the start.
    for (const step of options.scenario.steps) session.privacy.hide(step);
    await session.driver.activity.watch(options.page.context());
    return session;
  }

  /** Every step so far, masked. Read it afresh after each step, which may amend earlier ones. */
  get results(): StepResult[] {
    return this.drafts.map((draft) => this.publish(draft));
  }

  /** Performs a step, with its cached actions if they still fit. Once a step has failed, the rest are skipped. */
  run(step: Step, cached?: Compiled): Promise<StepResult> {
    return this.attempt(step, async (hidden, draft) => {
      if (!cached || !(await this.player.replay(hidden, cached, draft))) await this.player.resolve(hidden, draft);
    });
  }

  /** Performs a step with another resolver, such as a line that a person or an agent wrote. */
  runWith(step: Step, resolver: Resolver, author?: Author): Promise<StepResult> {
    return this.attempt(step, (hidden, draft) => this.player.resolve(hidden, draft, only(resolver, author)));
  }

  /**
   * Forgets the last step, so that the scenario can go on without it. False if it has left a trace on the page or in
   * the session, which must then be given up.
   */
  retract(): boolean {
    const [last, rewind] = [this.drafts.pop(), this.rewinds.pop()];
    return last !== undefined && last.actions.every((action) => hasTrait(action, 'traceless')) && rewind?.() === true;
  }

  /** The native dialog that waits for its answer, masked. */
  get dialog(): { type: string; message: string } | undefined {
    const { dialog } = this.driver.events;
    return dialog && { type: dialog.type(), message: this.privacy.mask(dialog.message()) };
  }

  /** The settled page. Undefined while a native dialog waits for its answer. */
  async look(): Promise<LiveSnapshot | undefined> {
    await this.driver.activity.calm();
    return this.driver.view.read();
  }

  async finish(): Promise<ScenarioResult> {
    const last = this.drafts.at(-1);
    try {
      if (last?.status === 'passed') await this.player.conclude(last);
      await this.driver.unblock();
    } catch (error) {
      if (last?.status === 'passed') Object.assign(last, { status: 'failed', failure: failureOf(error) });
    }
    return this.resultOf(this.drafts, this.driver.events);
  }

  /** What `finish` would return now, for a scenario whose steps have all passed. The session can go on. */
  async soFar(): Promise<ScenarioResult> {
    const { activity, events } = this.driver;
    await activity.calm();
    const { dialog, cause, showedPdf, visited } = events;
    const waiting = dialog ? [{ cause, type: dialog.type(), message: dialog.message() }] : [];
    // In one piece, so that the copied events still point at the copied actions.
    const copy = structuredClone({ drafts: this.drafts, ignored: [...events.ignored, ...waiting], showedPdf, visited });
    const last = copy.drafts.at(-1);
    if (last && !dialog) await this.player.conclude(last);
    return this.resultOf(copy.drafts, copy);
  }

  private resultOf(drafts: StepResult[], events: Observed): ScenarioResult {
    this.warnOfEvents(drafts, events);
    const { steps: _, ...scenario } = this.options.scenario;
    const failed = drafts.some(({ status }) => status === 'failed');
    const checks = (action: Action): boolean => hasTrait(action, 'judging');
    const checksNothing = !failed && !drafts.some(({ actions }) => actions.some(checks));
    return {
      scenario: { ...scenario, title: this.privacy.maskTitle(scenario.title) },
      status: failed ? 'failed' : 'passed',
      steps: drafts.map((draft) => this.publish(draft)),
      warnings: checksNothing ? ['The scenario checks nothing, so it passes whenever its actions can be done.'] : [],
    };
  }

  private async attempt(step: Step, perform: (hidden: Step, draft: StepResult) => Promise<void>): Promise<StepResult> {
    const started = performance.now();
    const hidden = this.privacy.hide(step);
    const draft: StepResult = {
      step: hidden,
      status: 'skipped',
      actions: [],
      evidence: [],
      warnings: [],
      notes: [],
      ms: 0,
    };
    const { events, view } = this.driver;
    this.rewinds.push(this.player.mark());
    if (this.drafts.every(({ status }) => status === 'passed')) {
      try {
        await perform(hidden, draft);
        draft.status = 'passed';
      } catch (error) {
        const failure = failureOf(error);
        const isLost = ['not-found', 'false'].includes(failure.reason) && this.driver.activity.isOnErrorPage;
        Object.assign(draft, { status: 'failed', failure: isLost ? { hint: ON_ERROR_PAGE, ...failure } : failure });
      }
      events.holdsDialogs = true;
      draft.ms = Math.round(performance.now() - started);
    }
    if (draft.status !== 'passed') this.entered.set(draft, this.privacy.adoptMeantFor(view.last, hidden));
    this.drafts.push(draft);

    const result = this.publish(draft);
    const index = this.drafts.length - 1;
    const canBeSeen = draft.status !== 'skipped' && !events.dialog && !events.page.isClosed();
    if (canBeSeen) await events.unlessDialog(Promise.resolve(this.options.afterStep?.(result, index, events.page)));
    await this.options.host?.progress?.(result, index);
    return result;
  }

  private publish(draft: StepResult): StepResult {
    const result = this.privacy.publish(
      { ...draft, warnings: [...new Set(draft.warnings)] },
      this.entered.get(draft) ?? [],
    );
    if (!draft.step.signsIn || draft.status !== 'passed') return result;
    const signIn = asSignIn(result.step.text, result.actions);
    if (typeof signIn !== 'string') return { ...result, actions: [signIn], evidence: [null] };
    return { ...result, warnings: [...result.warnings, `This sign-in is not shared between scenarios: ${signIn}.`] };
  }

  private warnOfEvents(drafts: StepResult[], { ignored, showedPdf, visited }: Observed): void {
    const warn = (action: Action | undefined, message: string): unknown =>
      drafts.find(({ actions }) => action && actions.includes(action))?.warnings.push(message);
    for (const { cause, type, message } of ignored) {
      if (type === 'alert' || type === 'beforeunload') continue;
      warn(cause, `No step answered the dialog "${truncate(this.privacy.mask(message), 80)}", so it was dismissed.`);
    }
    const checksDownload = drafts.some(({ actions }) => actions.some(({ kind }) => kind === 'checkDownload'));
    for (const action of showedPdf) {
      // What no later step needs is not waited for, and then the spec passes either way.
      action.causes = action.causes?.filter((effect) =>
        effect.event === 'popup' ? visited.has(effect.tab) : effect.event !== 'download' || checksDownload,
      );
      if (action.causes?.length)
        warn(
          action,
          'A browser with a window shows this PDF and a headless one downloads it, so the spec passes only in the kind that it was compiled in.',
        );
      else delete action.causes;
    }
  }
}

function failureOf(error: unknown): Failure {
  if (error instanceof StepError) return error.failure;
  const hint = error instanceof InputError ? error.hint : undefined;
  const message = messageOf(error).split('\n')[0]!;
  return outageIn(message)?.failure ?? { reason: 'environment', message, ...(hint && { hint }) };
}
