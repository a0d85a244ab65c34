import { isCheck, type Action } from '../actions/action.js';
import { secretsIn } from '../actions/texts.js';
import type { Step } from '../features/scenario.js';
import { Guard, type Author } from '../resolve/guard/guard.js';
import { resolve, type StageFor } from '../resolve/resolve.js';
import type { Resolver, StepContext } from '../resolve/stage.js';
import { withParts } from '../secrets/needed.js';
import { failedFor, StepError } from '../support/errors.js';
import { isPassive, type Driver } from './driver.js';
import type { SessionOptions } from './host.js';
import { Performer, type Job } from './performer.js';
import type { Privacy } from './privacy.js';
import type { Compiled, StepResult } from './result.js';
import { intentsOf, isAboutDialog, kindsOf, looksAtPage } from './signs.js';
import { LiveStage, type Backstage } from './stage.js';
import { valueOf } from './values.js';

export type Resolve = (context: StepContext, stageFor: StageFor) => Promise<void>;

/** Performs one step at a time, from the cache or through a resolver, and records it in its result. */
export class Player {
  /** Steps and parts that have passed, with what they did. */
  readonly earlier: { step: Step; actions: Action[] }[] = [];
  private readonly backstage: Backstage;

  constructor(
    private readonly options: SessionOptions,
    private readonly driver: Driver,
    private readonly privacy: Privacy,
  ) {
    const { host = {}, baseUrl } = options;
    this.backstage = { driver, performer: new Performer(driver, privacy), host, baseUrl };
  }

  /** Returns a way back to this point, which fails once an action has begun or a dialog has been closed. */
  mark(): () => boolean {
    const { activity, events } = this.driver;
    const [{ earlier }, { dialog }, { length }] = [activity, events, this.earlier];
    const restore = this.backstage.performer.mark();
    return () => {
      restore();
      this.earlier.length = length;
      return activity.earlier === earlier && (!dialog || events.dialog === dialog) && !events.page.isClosed();
    };
  }

  /** False if the cached actions no longer fit the page and none of them has had any effect. */
  async replay(step: Step, cached: Compiled, result: StepResult): Promise<boolean> {
    if (secretsIn(cached.actions).some((name) => this.privacy.read(name) === undefined)) return false;
    const job = this.jobFor(step, result);
    const actions = cached.actions.flatMap((action, index) => {
      const inner = action.kind === 'signIn' ? [...action.actions, ...action.proof] : [action];
      return inner.map((each) => ({
        action: each,
        evidence: each === action ? (cached.evidence[index] ?? null) : null,
      }));
    });
    // Waits that were put in are worked out afresh. One that the step asks for stays.
    const asksToWait = withParts([step]).some((each) => kindsOf(this.contextFor(each, result)).includes('wait'));
    const own = actions.filter(
      ({ action }) => action.kind !== 'settle' || actions.length === 1 || (asksToWait && !action.healthy),
    );
    const restore = this.backstage.performer.pacer.mark();
    result.by = 'cache';
    this.driver.events.holdsDialogs = true;
    try {
      for (const { action, evidence } of own) await this.backstage.performer.perform(action, undefined, job, evidence);
    } catch (error) {
      if (!failedFor(error, 'not-found', 'ambiguous') || !job.done.every(({ action }) => isCheck(action))) throw error;
      Object.assign(result, { by: undefined, actions: [], evidence: [], warnings: [] });
      restore();
      return false;
    }
    this.earlier.push({ step, actions: result.actions });
    return true;
  }

  /** Lets the page finish what the scenario's last step began. */
  async conclude({ actions, evidence }: StepResult): Promise<void> {
    const last = actions.at(-1);
    if (!last || (isPassive(last) && last.kind !== 'answerDialog')) return;
    const settle = await this.backstage.performer.pacer.conclude(last);
    if (!settle) return;
    actions.push(settle);
    evidence.push(null);
  }

  /** Resolves the step, or each of its parts. */
  async resolve(step: Step, result: StepResult, how: Resolve = resolve): Promise<void> {
    if (!step.parts || how !== resolve) {
      const from = result.actions.length;
      await this.resolveWords(step, result, how);
      this.earlier.push({ step, actions: result.actions.slice(from) });
      return;
    }
    for (const part of step.parts) {
      await this.resolve(part, result).catch((error: unknown) => {
        if (!(error instanceof StepError) || part.parts) throw error;
        const { reason, message, ...details } = error.failure;
        throw new StepError(reason, `${message} (in "${part.text}", ${part.file}:${part.line})`, details);
      });
    }
  }

  private async resolveWords(step: Step, result: StepResult, how: Resolve): Promise<Job> {
    const job = this.jobFor(step, result);
    let stage: LiveStage | undefined;
    const context = this.contextFor(step, result, () => stage?.renew(), job);
    const stageFor = (author: Author): LiveStage => {
      job.guard = new Guard(context, author, this.options.baseUrl);
      if (result.by !== 'model') result.by = author === 'model' ? 'model' : 'rules';
      return (stage = new LiveStage(this.backstage, context, job));
    };
    const { events } = this.driver;
    events.holdsDialogs = true;
    await stageFor('direct').catchUp();
    // From here on, a dialog that this step neither expects nor causes would only block its resolver.
    events.holdsDialogs = isAboutDialog(context);
    await how(context, stageFor);
    const unmet = stage?.unmet();
    if (unmet) throw new StepError('not-understood', unmet);
    return job;
  }

  private jobFor(step: Step, result: StepResult): Job {
    const { language } = this.options.scenario;
    const checksValueLater = (): boolean => {
      const intents = this.stepsAfter(step).flatMap((each) => intentsOf({ step: each, language }));
      const next = intents.find((intent) => 'claim' in intent);
      return next !== undefined && (next.claim === 'has' || (next.claim === 'state' && next.state === 'empty'));
    };
    const looksNext = (): boolean => {
      const [next] = this.stepsAfter(step);
      return next !== undefined && looksAtPage({ step: next, language });
    };
    return { step, result, done: [], checksValueLater, looksNext };
  }

  private stepsAfter(step: Step): Step[] {
    const all = withParts(this.options.scenario.steps);
    return all.slice(all.findIndex(({ file, line }) => file === step.file && line === step.line) + 1);
  }

  private contextFor(step: Step, result: StepResult, renew = (): void => {}, job?: Job): StepContext {
    const { scenario, settings, data = {}, host } = this.options;
    const { runtime } = this.driver;
    const askModel = host?.askModel;
    return {
      step,
      earlier: [...this.earlier],
      next: this.stepsAfter(step)[0],
      language: scenario.language,
      settings,
      data,
      get variables() {
        return [...runtime.variables.keys()];
      },
      value: (words) => valueOf(words, { variables: [...runtime.variables.keys()], data }),
      reveal: runtime.reveal,
      mask: this.privacy.mask,
      askModel: askModel && ((request) => askModel(request).finally(renew)),
      runStep: async (text) => {
        const { table, docString, ...plain } = step;
        const inner = await this.resolveWords({ ...plain, text }, result, withoutModel);
        job?.done.push(...inner.done);
      },
    };
  }
}

const withoutModel: Resolve = (context, stageFor) =>
  resolve({ ...context, settings: { ...context.settings, resolver: 'rules' } }, stageFor);

/** A resolver other than the usual ones is guarded as the model is. */
export function only(resolver: Resolver, author: Author = 'model'): Resolve {
  return (context, stageFor) => resolver(context, stageFor(author));
}

/** The step's actions as one sign-in, proven by the checks that end it. Says why, if they cannot be. */
export function asSignIn(name: string, actions: Action[]): Action | string {
  const end = actions.findLastIndex((action) => !isCheck(action) && action.kind !== 'settle') + 1;
  const proof = actions.slice(end);
  if (!proof.some(isCheck)) return 'it does not end with a check that shows the user to be signed in';
  const leavesMore = actions.some(
    (action) => action.kind === 'remember' || action.kind === 'stub' || action.tab !== undefined,
  );
  if (leavesMore || actions.slice(0, end).every(isPassive)) return 'it does more, or less, than sign in within one tab';
  return { kind: 'signIn', name, actions: actions.slice(0, end), proof };
}
