import type { Page } from '@playwright/test';
import { isCheck, type Action } from '../actions/action.js';
import { hasTrait } from '../actions/kinds.js';
import type { LiveSnapshot } from '../page/live-snapshot.js';
import type { PageNode } from '../page/node.js';
import type { Stage, StepContext, Tab } from '../resolve/stage.js';
import { StepError, type Candidate } from '../support/errors.js';
import type { Driver } from './driver.js';
import { mapStrings } from './echoes.js';
import type { Host } from './host.js';
import type { Job, Performer } from './performer.js';
import { isAboutDialog, signOf } from './signs.js';

export interface Backstage {
  driver: Driver;
  performer: Performer;
  host: Host;
  baseUrl: string | undefined;
}

/** The held-open browser during one step. */
export class LiveStage implements Stage {
  readonly baseUrl: string | undefined;
  private readonly driver: Driver;
  private deadline = 0;

  constructor(
    private readonly backstage: Backstage,
    private readonly context: StepContext,
    private readonly job: Job,
  ) {
    this.baseUrl = backstage.baseUrl;
    this.driver = backstage.driver;
    this.renew();
  }

  get page(): Page {
    return this.driver.events.page;
  }

  get performed(): readonly Action[] {
    return this.job.done.map(({ action }) => action);
  }

  get dialog(): Stage['dialog'] {
    const { dialog } = this.driver.events;
    return dialog && { type: dialog.type(), message: this.context.mask(dialog.message()) };
  }

  renew(): void {
    this.deadline = Date.now() + this.driver.timeout;
  }

  /** Waits until the page has done what the last action set off, or has raised a dialog. */
  async catchUp(): Promise<void> {
    const { activity } = this.driver;
    if (activity.isCalm) return;
    await activity.calm(signOf(this.context, activity.earlier));
    this.renew();
  }

  async look(): Promise<LiveSnapshot> {
    for (;;) {
      await this.driver.unblock();
      await this.catchUp();
      const snapshot = await this.driver.view.read();
      if (snapshot) return snapshot;
    }
  }

  async lookAgain(): Promise<LiveSnapshot | undefined> {
    const { view, events, activity } = this.driver;
    if (Date.now() >= this.deadline || !(await view.awaitChange(this.deadline))) return undefined;
    // The dialog that this step waits for has come, and must stay open for it.
    if (events.dialog && view.last && isAboutDialog(this.context)) return view.last;
    const { deadline } = this;
    activity.isCalm = false;
    const snapshot = await this.look();
    this.deadline = deadline;
    return snapshot;
  }

  before(): LiveSnapshot | undefined {
    return this.driver.view.before;
  }

  async perform(action: Action, node?: PageNode): Promise<void> {
    await this.backstage.performer.perform(action, node, this.job);
    this.renew();
  }

  async holds(check: Action): Promise<boolean> {
    if (!isCheck(check)) throw new StepError('not-understood', 'Only a check can be tried without being recorded.');
    const { performer } = this.backstage;
    const action = performer.normalized(check, this.job.step);
    if (check.kind === 'checkDialog' && !this.dialog) return false;
    if (check.kind !== 'checkDialog') await this.driver.unblock();
    return performer.checks.holds(action);
  }

  async hasHeld(check: Action): Promise<boolean> {
    const { performer } = this.backstage;
    return performer.pacer.isPrompt && performer.checks.hasHeld(performer.normalized(check, this.job.step));
  }

  async explore(action: Action): Promise<void> {
    if (!hasTrait(action, 'exploring')) {
      throw new StepError('not-understood', `A ${action.kind} is not harmless, so it cannot go unrecorded.`);
    }
    await this.driver.explore(this.driver.onTab(action));
  }

  unmet(): string | undefined {
    return this.job.guard?.unmet(this.job.done);
  }

  async tabs(expectNew = false): Promise<Tab[]> {
    const { events, activity } = this.driver;
    const open = (): [string, Page][] => [...events.tabs].filter(([, page]) => !page.isClosed());
    const hasNew = (): boolean => open().some(([name]) => !events.visited.has(name));
    if (expectNew) await activity.until(hasNew, this.deadline);
    await this.driver.unblock();
    const describe = async ([name, page]: [string, Page]): Promise<Tab> => {
      await page.waitForLoadState('domcontentloaded', { timeout: this.driver.timeout }).catch(() => {});
      const title = await events.unlessDialog(page.title().catch(() => ''));
      return { name, url: page.url(), title: title ?? '', current: name === events.current };
    };
    return Promise.all(open().map(describe));
  }

  warn(message: string): void {
    this.job.result.warnings.push(message);
  }

  note(message: string): void {
    this.job.result.notes.push(message);
  }

  async choose(question: string, candidates: Candidate[]): Promise<number | undefined> {
    const { mask } = this.context;
    const answer = await this.backstage.host.choose?.(mask(question), mapStrings(candidates, mask));
    if (answer !== undefined) this.renew();
    return answer;
  }
}
