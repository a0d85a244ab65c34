import type { Action } from '../actions/action.js';
import { matches } from '../actions/match.js';
import { plainText } from '../actions/texts.js';
import { describeValue, type TextMatch } from '../actions/value.js';
import type { PageNode } from '../page/node.js';
import { speaksOfLeaving } from '../resolve/guard/leaving.js';
import { StepError } from '../support/errors.js';
import { altered, heldBefore, isMessage } from './doubts.js';
import type { Driver } from './driver.js';
import type { Shown } from './probe.js';
import { isAbsence, wasThere } from './waiting.js';

/** Runs checks, knowing what the page has shown since the last action. */
export class Checks {
  /** Positive checks that held at some moment since then. */
  private readonly proven = new Set<string>();
  /** The scenario has itself seen something come, or waited, so it may expect it to be gone. */
  private hasWatched = false;

  constructor(private readonly driver: Driver) {}

  /** Call after an action. */
  reset(): void {
    this.proven.clear();
    this.hasWatched = false;
  }

  /** Returns a way back to this point, for when the checks after it are thrown away. */
  mark(): () => void {
    const { hasWatched } = this;
    return () => (this.hasWatched = hasWatched);
  }

  /** Call when the scenario waits. */
  waited(): void {
    this.hasWatched = true;
  }

  async holds(check: Action): Promise<boolean> {
    const holds = await this.driver.holds(check);
    if (holds && !isAbsence(check)) this.proven.add(JSON.stringify(check));
    return holds;
  }

  /** Whether a positive check held at any moment since the last action, as far as there is proof. */
  async hasHeld(check: Action): Promise<boolean> {
    const text = textOf(check);
    return !isAbsence(check) && (this.proven.has(JSON.stringify(check)) || (text !== undefined && this.appeared(text)));
  }

  /**
   * Throws unless the check holds. `isPrompt` says that the spec makes it straight after the action, and so will see
   * what has gone again by now. Returns whether that was the case.
   */
  async run(check: Action, wording: string, isPrompt: boolean): Promise<boolean> {
    if (isAbsence(check) && !speaksOfLeaving(wording)) await this.refuseIfItCame(check);
    const hasGone = isPrompt && (await this.hasHeld(check)) && !(await this.driver.holds(check));
    if (!hasGone) await this.driver.run(check);
    this.hasWatched ||= !isAbsence(check);
    return hasGone;
  }

  /** Throws if the check would pass whatever value it expected. */
  async confirmItCanFail(check: Action): Promise<void> {
    const other = altered(check);
    if (!other || !(await this.driver.holds(other))) return;
    throw new StepError('not-understood', 'The check still passes when its expected value is altered.');
  }

  heldBefore(check: Action, node: PageNode | undefined): boolean {
    const { activity, view, runtime, events } = this.driver;
    const { earlier } = activity;
    if (earlier?.tab !== events.current) return false;
    return heldBefore(check, node, { earlier, snapshot: view.before, reveal: runtime.reveal });
  }

  /** An error toast that goes away by itself has been seen all the same. */
  private async refuseIfItCame(check: Action): Promise<void> {
    const { activity, runtime } = this.driver;
    const text = textOf(check);
    if (!text || !activity.earlier || wasThere(text, activity.earlier, runtime.reveal)) return;
    if (this.hasWatched || !(await this.appeared(text, isMessage))) return;
    const quoted = `"${describeValue(text.value)}"`;
    throw new StepError('false', `Expected not to see ${quoted}, but the page showed it after the last action.`, {
      hint: `If it may come and go, write: I wait until ${quoted} disappears`,
    });
  }

  private async appeared(text: TextMatch, counts: (shown: Shown) => boolean = () => true): Promise<boolean> {
    const { shown } = await this.driver.activity.pulse();
    return shown.some((each) => counts(each) && matches(text, each.text, this.driver.runtime.reveal));
  }
}

function textOf(check: Action): TextMatch | undefined {
  return check.kind === 'check' && check.claim.is === 'visible' ? plainText(check.target) : undefined;
}
