import { mayCloseTab, targetOf, type Action } from '../actions/action.js';
import { execute, Runtime, toLocator } from '../actions/execute.js';
import { hasTrait } from '../actions/kinds.js';
import type { Chain } from '../actions/locator.js';
import { failedFor, StepError } from '../support/errors.js';
import { Activity } from './activity.js';
import type { Echo } from './echoes.js';
import { Events, FIRST_TAB } from './events.js';
import type { SessionOptions } from './host.js';
import type { Privacy } from './privacy.js';
import { View } from './view.js';

const MOST_DIALOGS = 50;

export function isPassive(action: Action): boolean {
  return hasTrait(action, 'passive');
}

/** The held-open browser of one scenario. It runs actions and follows their events, but judges nothing. */
export class Driver {
  readonly runtime: Runtime;
  readonly events: Events;
  readonly activity: Activity;
  readonly view: View;
  readonly timeout: number;
  /** An action that a native dialog has interrupted. */
  private interrupted: Promise<unknown> = Promise.resolve();
  private checkedDownloads = 0;
  private readonly showTarget: SessionOptions['showTarget'];

  constructor(
    { page, expect, request, fixtures, loadModule, testIdAttribute, settings, showTarget }: SessionOptions,
    private readonly privacy: Privacy,
  ) {
    const { read: env, mask } = privacy;
    const runtime = new Runtime({
      page,
      expect,
      root: settings.root,
      env,
      mask,
      loadModule,
      fixtures: { request, ...fixtures },
    });
    this.runtime = runtime;
    this.showTarget = showTarget;
    this.timeout = settings.timeout;
    this.events = new Events(page, {
      tab: (name, tab) => runtime.tabs.set(name, tab),
      dialog: (dialog) => runtime.sawDialog(dialog.message()),
      download: (download) => runtime.sawDownload(download),
    });
    this.activity = new Activity(this.events, this.timeout);
    const echoes = (): Echo['part'][] => this.echoes.map(({ part }) => part).filter((part) => !('secret' in part));
    this.view = new View(this.events, this.activity, { reveal: runtime.reveal, mask, echoes, testIdAttribute });
  }

  /** The values of this pass that the next pass may not share. */
  get echoes(): Echo[] {
    const remembered = [...this.runtime.variables].map(([variable, text]) => ({ part: { variable }, text }));
    const unique = { part: { unique: true as const }, text: this.runtime.reveal([{ unique: true }]) };
    return [...this.privacy.echoes, unique, ...remembered];
  }

  /** A copy that names its tab, and whose events are still to be observed. */
  onTab({ causes, tab = this.events.current, ...action }: Action): Action {
    return { ...structuredClone(action), ...(tab !== FIRST_TAB && { tab }) };
  }

  locator(chain: Chain, tab: string | undefined): ReturnType<typeof toLocator> {
    return toLocator(this.runtime.pageOf(tab), chain, this.runtime.reveal);
  }

  /** Dismisses native dialogs, as Playwright would, until the page runs again. */
  async unblock(): Promise<void> {
    for (let count = 0; this.events.dialog; count++) {
      if (count === MOST_DIALOGS) throw new StepError('false', 'The page keeps raising native dialogs.');
      await this.events.ignoreDialog();
      await this.resume();
    }
  }

  /** Waits for a tab that an earlier action is about to open. */
  async awaitTab(tab = FIRST_TAB): Promise<void> {
    await this.events.until(() => this.events.tabs.has(tab), this.timeout);
  }

  /** Executes the action once. If it raises a native dialog, returns with the dialog still open. */
  async run(action: Action): Promise<void> {
    if (!isPassive(action)) await this.show(action);
    if (action.kind === 'answerDialog') return this.answer(action);
    if (action.kind === 'checkDialog') await this.awaitDialog();
    if (action.kind === 'checkDownload') await this.awaitDownload();
    if (!isPassive(action)) return this.act(action);
    await this.undisturbed(action, this.timeout);
    // Not before, because what it checks may not last.
    await this.show(action);
    if (action.kind === 'switchTab') this.events.switchTo(action.tab ?? FIRST_TAB);
    if (action.kind === 'switchTab' || action.kind === 'pause') this.activity.isCalm = false;
  }

  /** Runs something harmless that the spec will not hold. */
  async explore(action: Action): Promise<void> {
    await this.unblock();
    this.view.forget();
    this.activity.isCalm = false;
    await this.undisturbed(action, this.timeout);
  }

  /** Whether a check holds at this moment. */
  async holds(check: Action): Promise<boolean> {
    try {
      if (check.kind === 'check' && check.claim.is === 'visible') {
        // Counting is many times cheaper than an assertion that fails.
        const count = await this.locator(check.target, check.tab).filter({ visible: true }).count();
        return count > 0 !== Boolean(check.negated);
      }
      await this.undisturbed(check, 1);
      return true;
    } catch (error) {
      if (failedFor(error, 'environment')) throw error;
      return false;
    }
  }

  private async show(action: Action): Promise<void> {
    const target = this.showTarget && targetOf(action);
    if (target) await this.events.unlessDialog(this.showTarget(this.locator(target, action.tab)));
  }

  /** Runs what only reads the page. A dialog that blocks it is dismissed. */
  private async undisturbed(action: Action, timeout: number): Promise<void> {
    const done = execute(action, this.runtime, { timeout }).then(() => true);
    if (action.kind === 'checkDialog' || action.kind === 'pause') return void (await done);
    while (!(await this.events.unlessDialog(done))) await this.events.ignoreDialog();
  }

  private async act(action: Action): Promise<void> {
    const { events, activity } = this;
    const { cause } = events;
    await activity.begin(action);
    this.view.leave();
    const isBackend = action.kind === 'request' || action.kind === 'query';
    if (!isBackend) events.cause = action;
    events.holdsDialogs = true;
    // Its other events are observed, not awaited.
    const unarmed: Action = { ...action, causes: mayCloseTab(action) ? [{ event: 'close' }] : [] };
    const done = execute(unarmed, this.runtime, { timeout: this.timeout }).finally(() => activity.traffic.end());
    this.interrupted = done.catch(() => {});
    try {
      await events.unlessDialog(done);
    } catch (error) {
      events.cause = cause;
      throw error;
    }
  }

  private async answer(action: Extract<Action, { kind: 'answerDialog' }>): Promise<void> {
    const { events } = this;
    if (!(await events.until(() => events.dialog !== undefined, this.timeout))) throw noDialog();
    const { accept, text } = action;
    if (text !== undefined && events.dialog?.type() !== 'prompt') {
      throw new StepError('false', `The dialog is of the kind "${events.dialog?.type()}", which takes no text.`);
    }
    await execute(action, this.runtime, { timeout: this.timeout });
    const typed = text === undefined ? events.dialog?.defaultValue() : this.runtime.reveal(text);
    await events.answer({ accept, ...(text !== undefined && { text }) }, typed);
    await this.resume();
  }

  private async resume(): Promise<void> {
    this.activity.isCalm = false;
    this.view.forget();
    await this.events.unlessDialog(this.interrupted);
  }

  private caused(event: 'dialog' | 'download'): boolean {
    return this.events.cause?.causes?.some((effect) => effect.event === event) ?? false;
  }

  /** An earlier action's dialog is no proof that this one raised any. */
  private async awaitDialog(): Promise<void> {
    this.events.holdsDialogs = true;
    if (!(await this.events.until(() => this.caused('dialog'), this.timeout))) throw noDialog();
  }

  private async awaitDownload(): Promise<void> {
    const hasCome = (): boolean => this.caused('download') || this.events.downloads > this.checkedDownloads;
    if (!(await this.events.until(hasCome, this.timeout))) throw new StepError('false', 'Nothing was downloaded.');
    this.checkedDownloads = this.events.downloads;
  }
}

function noDialog(): StepError {
  return new StepError('false', 'No native dialog has appeared.');
}
