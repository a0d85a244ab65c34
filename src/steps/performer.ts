import { isCheck, targetOf, type Action } from '../actions/action.js';
import { printChain } from '../actions/print.js';
import { chainsOf, selectorsOf, valuesIn } from '../actions/texts.js';
import type { Fingerprint } from '../evidence/fingerprint.js';
import { takeFingerprint } from '../evidence/take.js';
import type { Step } from '../features/scenario.js';
import type { PageNode } from '../page/node.js';
import type { Done, Guard } from '../resolve/guard/guard.js';
import { textsOf, withParts } from '../secrets/needed.js';
import { StepError } from '../support/errors.js';
import { Checks } from './checks.js';
import { speaksOfStaying } from './doubts.js';
import { isPassive, type Driver } from './driver.js';
import { describeEchoes, mapStrings, withoutEchoes } from './echoes.js';
import { FIRST_TAB } from './events.js';
import { Pacer } from './pacer.js';
import type { Privacy } from './privacy.js';
import type { StepResult } from './result.js';
import { enter, isTyping } from './typing.js';

const HELD_BEFORE = 'This already held before the last action, so it does not show that the action worked.';
const ERROR_PAGE = 'The address is right, but the app answered it with an HTTP error.';

/** One step, or one part of it, while it is performed. */
export interface Job {
  step: Step;
  /** Where its actions are recorded. */
  result: StepResult;
  /** What its resolver has done, without the waits put in between. */
  done: Done[];
  /** Absent for cached actions, which passed it when they were compiled. */
  guard?: Guard;
  /** A later step checks a field's value, so a field that refuses text may be what is tested. */
  checksValueLater(): boolean;
  /** The next step checks what the page shows, and so would notice an error page. */
  looksNext(): boolean;
}

/** Takes one action from proposal to record: guard, wait, execute, verify. */
export class Performer {
  readonly checks: Checks;
  readonly pacer: Pacer;
  /** A check has told the page from how it was before the last action. The next may say what has stayed. */
  private hasShownChange = false;

  constructor(
    private readonly driver: Driver,
    private readonly privacy: Privacy,
  ) {
    this.checks = new Checks(driver);
    this.pacer = new Pacer(driver);
  }

  /** Returns a way to forget the checks and waits that follow. */
  mark(): () => void {
    const { hasShownChange } = this;
    const restorers = [this.pacer.mark(), this.checks.mark(), () => (this.hasShownChange = hasShownChange)];
    return () => restorers.forEach((restore) => restore());
  }

  /** The action as it would be recorded. A remembered value that the step spells out is meant as it stands. */
  normalized(action: Action, step: Step): Action {
    const words = textsOf(step).join('\n');
    const echoes = this.driver.echoes.filter(({ part, text }) => !('variable' in part && words.includes(text)));
    return withoutEchoes(this.driver.onTab(action), echoes);
  }

  async perform(
    proposed: Action,
    given: PageNode | undefined,
    job: Job,
    cachedEvidence?: Fingerprint | null,
  ): Promise<void> {
    const { driver, pacer } = this;
    let action = job.guard ? this.normalized(proposed, job.step) : driver.onTab(proposed);
    await driver.awaitTab(action.tab);
    if (action.kind !== 'answerDialog' && action.kind !== 'checkDialog') await driver.unblock();
    const node = job.guard && (given ?? (await this.nodeOf(action)));
    const evidence = job.guard ? this.evidenceOf(node) : (cachedEvidence ?? null);
    const heldBefore = isCheck(action) && this.checks.heldBefore(action, node);
    if (job.guard) this.refuseLeftEchoes(action, job.step);
    job.guard?.admit({ action, node, heldBefore }, driver.events.page.url());

    const settle = await pacer.prepare(action, speaksOfStaying(wordingOf(job.step)));
    if (isCheck(action)) await this.check(action, job, { isPrompt: !settle && pacer.isPrompt, heldBefore });
    else action = await this.act(action, job, node !== undefined);

    if (settle) await this.record(settle, null, job);
    await this.record(action, evidence, job);
    const proof = isAddressCheck(action) && !job.looksNext() && (await pacer.afterAddress(action));
    if (proof) await this.record(proof, null, job);
    job.done.push({ action, node, heldBefore });
  }

  private async check(check: Action, job: Job, past: { isPrompt: boolean; heldBefore: boolean }): Promise<void> {
    const { step, result } = job;
    const wording = wordingOf(step);
    const hasGone = await this.checks.run(check, wording, past.isPrompt);
    if (hasGone) result.notes.push('This was shown only briefly. The spec checks it straight after the action.');
    else if (job.guard) await this.checks.confirmItCanFail(check);
    const cause = this.driver.events.cause?.kind;
    // After a reload, or with "still", it is the point that nothing has changed.
    const expectsChange = cause !== 'goto' && cause !== 'history' && !speaksOfStaying(wording);
    if (past.heldBefore && expectsChange && !this.hasShownChange) result.warnings.push(HELD_BEFORE);
    if (isAddressCheck(check) && this.driver.activity.isOnErrorPage) result.warnings.push(ERROR_PAGE);
    this.hasShownChange ||= !past.heldBefore;
  }

  private async act(action: Action, job: Job, isFound: boolean): Promise<Action> {
    const { driver } = this;
    if (!isFound && (!job.guard || isTyping(action))) await this.awaitTarget(action);
    if (!isTyping(action) || (action.ifShown && !(await this.isShown(action)))) {
      await driver.run(action);
      return action;
    }
    const typed = await enter(action, driver, this.privacy);
    if (typed.loss && !job.checksValueLater()) throw typed.loss;
    if (typed.loss) job.result.warnings.push(typed.loss.message);
    return typed.action;
  }

  private isShown({ ifShown = [], tab }: Action): Promise<boolean> {
    return this.driver.holds({ kind: 'check', target: ifShown, claim: { is: 'visible' }, ...(tab && { tab }) });
  }

  /** Notices a locator that no longer matches without waiting out the timeout. */
  private async awaitTarget(action: Action): Promise<void> {
    const target = targetOf(action);
    if (!target || action.ifShown || (action.kind === 'remember' && action.source.read === 'count')) return;
    const { activity, events, timeout } = this.driver;
    const isThere = async (): Promise<boolean> =>
      (await events.unlessDialog(this.driver.locator(target, action.tab).count())) !== 0;
    if ((await isThere()) || (await activity.until(isThere, Date.now() + timeout))) return;
    throw new StepError('not-found', `${printChain(target, action.tab)} matches nothing.`);
  }

  private async record(action: Action, evidence: Fingerprint | null, { result }: Job): Promise<void> {
    result.actions.push(action);
    result.evidence.push(evidence);
    if (!isPassive(action)) {
      this.checks.reset();
      this.hasShownChange = false;
    }
    if (action.kind === 'pause') this.checks.waited();
    await this.pacer.passed(
      action,
      !isPassive(action) || action.kind === 'switchTab' || action.kind === 'answerDialog',
    );
  }

  private async nodeOf(action: Action): Promise<PageNode | undefined> {
    const target = targetOf(action);
    const { view, events } = this.driver;
    if (!target || (action.tab ?? FIRST_TAB) !== events.current) return undefined;
    const snapshot = view.current ?? (await view.read());
    const nodes = (await snapshot?.nodesOf(target).catch(() => [])) ?? [];
    return nodes.find((node) => node.visibility === 'visible') ?? nodes[0];
  }

  private evidenceOf(node: PageNode | undefined): Fingerprint | null {
    const { view, echoes } = this.driver;
    const snapshot = node && view.holding(node);
    return snapshot ? mapStrings(takeFingerprint(snapshot, node), (text) => describeEchoes(text, echoes)) : null;
  }

  /** What is left is an echo in another spelling, or in a selector, which no read of its value would match. */
  private refuseLeftEchoes(action: Action, step: Step): void {
    const selectors = chainsOf(action).flatMap(selectorsOf);
    const literals = [...selectors, ...valuesIn(action).flat()].filter((part) => typeof part === 'string');
    const unique = this.driver.runtime.reveal([{ unique: true }]).toLowerCase();
    const words = textsOf(step).join('\n');
    const isEcho = (text: string): boolean => this.privacy.mask(text) !== text || text.toLowerCase().includes(unique);
    if (!literals.some((text) => isEcho(text) && !words.includes(text))) return;
    throw new StepError('not-understood', 'The line would spell out a secret or a value that differs on each run.', {
      hint: 'Name the element by other text, or give it a test id.',
    });
  }
}

function isAddressCheck(action: Action): boolean {
  return action.kind === 'checkPage' && action.subject !== 'title';
}

function wordingOf(step: Step): string {
  return withParts([step])
    .map(({ text }) => text)
    .join('\n');
}
