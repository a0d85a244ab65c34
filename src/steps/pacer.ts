import { isCheck, type Action } from '../actions/action.js';
import { settled } from '../actions/helpers/settled.js';
import { messageOf, StepError } from '../support/errors.js';
import { heldBefore } from './doubts.js';
import type { Driver } from './driver.js';
import { FIRST_TAB } from './events.js';
import { couldRunAhead, dependsOnPage, isAbsence, mayHaveHeld } from './waiting.js';

type Settle = Extract<Action, { kind: 'settle' }>;

/** Keeps the live pass and the spec in step with the page: says where the spec must settle, and settles there. */
export class Pacer {
  /** What the spec has done since its last action. */
  private waited: 'not' | 'settled' | 'healthy' = 'not';
  /** A check has found what it expected on an error page, so the scenario means to be there. */
  private expectedDocument: number | undefined;

  constructor(private readonly driver: Driver) {}

  /** The spec has not waited since its last action. */
  get isPrompt(): boolean {
    return this.waited === 'not';
  }

  /** Returns a way back to this point, for when the waits recorded after it are thrown away. */
  mark(): () => void {
    const { waited, expectedDocument } = this;
    return () => ([this.waited, this.expectedDocument] = [waited, expectedDocument]);
  }

  /** Waits as long as the action needs. Returns the `settle` that must precede it in the spec, if any. */
  async prepare(action: Action, expectsNoChange: boolean): Promise<Settle | undefined> {
    if (!dependsOnPage(action)) return undefined;
    const { activity, runtime } = this.driver;
    const { earlier } = activity;
    if (isAbsence(action)) return this.beforeAbsence(action);
    // No work is seen today because nothing goes wrong today. The day that the app leaves, it may take a moment to.
    if (this.waited === 'not' && isCheck(action) && (expectsNoChange || this.expectsSamePage(action))) {
      return { ...this.settleFor(action), ...(!(await this.faultOfPage()) && { healthy: true }) };
    }
    // A check that was false before is its own sign that the work is done, and what it looks for may not last.
    if (!earlier || (isCheck(action) && !mayHaveHeld(action, earlier, runtime.reveal))) return undefined;
    await this.calm();
    if (this.waited !== 'not' || action.ifShown) return undefined;
    return couldRunAhead(action, earlier, await activity.aftermath(), runtime.reveal)
      ? this.settleFor(action)
      : undefined;
  }

  /** An error page has the right address too. Returns the `settle` that tells them apart in the spec, if any. */
  async afterAddress(check: Action): Promise<Settle | undefined> {
    if (this.waited === 'healthy') return undefined;
    const fault = await this.faultOfPage();
    if (!fault) return { ...this.settleFor(check), healthy: true };
    // A page that only looks blank, such as a PDF, did load.
    if (!this.driver.activity.isOnErrorPage || (await this.isExpectedErrorPage())) return undefined;
    throw new StepError('false', `${fault}, although its address is right.`, {
      hint: 'If that page is expected, check something that it shows in the next step.',
    });
  }

  /** The `settle` that must end the spec, so that closing the page does not cut off what the last action began. */
  async conclude(last: Action): Promise<Settle | undefined> {
    await this.calm();
    const { events, activity } = this.driver;
    const isStillThere = (last.tab ?? FIRST_TAB) === events.current && last.kind !== 'goto' && last.kind !== 'history';
    return isStillThere && (await activity.aftermath()).worked ? this.settleFor(last) : undefined;
  }

  /** Call for each action that is recorded. `changes` says that it may have set off new work. */
  async passed(action: Action, changes: boolean): Promise<void> {
    if (changes) this.waited = 'not';
    else if (action.kind === 'settle') this.waited = action.healthy ? 'healthy' : 'settled';
    else if (action.kind === 'check' && !isAbsence(action) && this.driver.activity.isOnErrorPage) {
      this.expectedDocument = (await this.driver.activity.pulse()).document;
    }
  }

  async calm(): Promise<void> {
    do {
      await this.driver.unblock();
      await this.driver.activity.calm();
    } while (this.driver.events.dialog);
  }

  /** It checks the address at which the last action was done, or to which it went directly. */
  private expectsSamePage(check: Action): boolean {
    const { activity, events, runtime } = this.driver;
    if (check.kind !== 'checkPage' || check.subject === 'title' || !activity.earlier) return false;
    if (events.cause?.kind === 'goto') return true;
    return heldBefore(check, undefined, { earlier: activity.earlier, snapshot: undefined, reveal: runtime.reveal });
  }

  private async beforeAbsence(check: Action): Promise<Settle | undefined> {
    if (this.waited === 'healthy') return undefined;
    const fault = await this.faultOfPage();
    if (await this.isExpectedErrorPage()) return this.settleFor(check);
    if (!fault) return { ...this.settleFor(check), healthy: true };
    throw new StepError('false', `${fault}, so nothing can be said to be absent from it.`, {
      hint: 'If that page is expected, first check something that it shows.',
    });
  }

  /** Why the settled page is an error page or a blank one, if it is. */
  private async faultOfPage(): Promise<string | undefined> {
    await this.calm();
    const { events } = this.driver;
    return events.unlessDialog(settled(events.page, { healthy: true })).then(
      () => undefined,
      (error: unknown) => messageOf(error).split('\n')[0],
    );
  }

  private async isExpectedErrorPage(): Promise<boolean> {
    const { activity } = this.driver;
    return activity.isOnErrorPage && (await activity.pulse()).document === this.expectedDocument;
  }

  private settleFor({ tab }: Action): Settle {
    return { kind: 'settle', ...(tab && { tab }) };
  }
}
