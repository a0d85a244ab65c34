import { setTimeout as sleep } from 'node:timers/promises';
import type { BrowserContext, Frame, Page } from '@playwright/test';
import type { Action } from '../actions/action.js';
import { settled, watch } from '../actions/helpers/settled.js';
import type { Events } from './events.js';
import { installProbe, readProbe, resetProbe, type Pulse, type Shown } from './probe.js';
import { Traffic } from './traffic.js';

/** How often a waiting step asks the page whether it has changed. */
const POLL = 30;
/** A page with nothing pending for this long will not change by itself. */
const IDLE = 1000;

/** A tab's words just before the last action. */
export interface Earlier {
  tab: string;
  document: number | undefined;
  url: string;
  title: string;
  text: string;
  names: string;
}

export interface Aftermath {
  /** It started requests or short timers that Playwright did not wait for. */
  worked: boolean;
  /** It led to a new page, and returned before that had loaded. */
  loaded: boolean;
  isNewDocument: boolean;
}

/** What the page has done since the last action, and waiting for it to finish. */
export class Activity {
  earlier: Earlier | undefined;
  /** Nothing is known to be under way: the page has settled since the last action. */
  isCalm = true;
  readonly traffic = new Traffic();
  private awaitedLoad = false;
  private settledPulse: Pulse | undefined;

  constructor(
    private readonly events: Events,
    private readonly timeout: number,
  ) {}

  get isOnErrorPage(): boolean {
    return this.traffic.isErrorPage(this.events.page);
  }

  async watch(context: BrowserContext): Promise<void> {
    this.traffic.watch(context);
    // In this order, `watch` sees the page's own callbacks.
    await Promise.all([context.addInitScript(installProbe), watch(context)]);
  }

  /** Call just before an action that can change the page. */
  async begin(action: Action): Promise<void> {
    const { page, current: tab } = this.events;
    const frames = await this.inFrames((frame) => frame.evaluate(resetProbe));
    const all = (key: 'text' | 'names'): string => frames.map((words) => words[key]).join('\n');
    const { document, title = '' } = frames[0] ?? {};
    this.earlier = { tab, document, url: page.url(), title, text: all('text'), names: all('names') };
    this.awaitedLoad = action.kind === 'goto' || action.kind === 'history';
    this.isCalm = false;
    this.traffic.begin();
  }

  /** All of the current tab's frames as one. */
  async pulse(): Promise<Pulse> {
    const { isCalm } = this;
    const frames = await this.inFrames((frame) => frame.evaluate(readProbe, this.timeout));
    const pulse = {
      version: [this.events.current, ...frames.map((frame) => frame.version)].join('\n'),
      document: frames[0]?.document ?? 0,
      usedTimers: frames.some((frame) => frame.usedTimers),
      pending: this.traffic.isPending || frames.some((frame) => frame.pending),
      scripts: frames.flatMap((frame) => frame.scripts),
      shown: frames.flatMap((frame) => frame.shown),
    };
    if (isCalm && frames.length > 0) this.settledPulse = pulse;
    return pulse;
  }

  /** What the last action left for the page to do. Ask once it has settled. */
  async aftermath(): Promise<Aftermath> {
    const { usedTimers, document, scripts } = this.settledPulse ?? (await this.pulse());
    // The load event waits for script tags, but not for what they import on demand.
    const imports = [...this.traffic.scripts].some((url) => !scripts.includes(url));
    return {
      worked: usedTimers || imports || this.traffic.hasLooseEnds,
      loaded: this.traffic.hasArrived && !this.awaitedLoad,
      isNewDocument: document !== this.earlier?.document,
    };
  }

  /** Waits until the page has settled, a dialog blocks it, or it shows the sign that the step is waiting for. */
  async calm(isSign?: (shown: Shown) => boolean): Promise<void> {
    if (this.isCalm || this.events.dialog) return;
    this.settledPulse = undefined;
    const stop = new AbortController();
    const waits = [this.settle(stop.signal), ...(isSign ? [this.awaitSign(isSign, stop.signal)] : [])];
    await this.events.unlessDialog(Promise.race(waits));
    stop.abort();
  }

  /** Whether the condition came true in time. Gives up early on a page that is wholly idle. */
  async until(condition: (pulse: Pulse) => Promise<boolean> | boolean, deadline: number): Promise<boolean> {
    for (let busyAt = Date.now(); !this.events.page.isClosed(); await sleep(POLL)) {
      const pulse = await this.pulse();
      if (await condition(pulse)) return true;
      if (pulse.pending) busyAt = Date.now();
      if (Date.now() >= Math.min(deadline, busyAt + IDLE)) break;
    }
    return false;
  }

  private async settle(signal: AbortSignal): Promise<void> {
    const { events } = this;
    let page: Page;
    do {
      page = events.page;
      await settled(page);
      await events.until(() => !events.isOpeningTab, this.timeout);
    } while (page !== events.page && !signal.aborted);
    if (!signal.aborted) this.isCalm = true;
  }

  private async awaitSign(isSign: (shown: Shown) => boolean, signal: AbortSignal): Promise<void> {
    do await sleep(2 * POLL);
    while (!signal.aborted && !(await this.pulse()).shown.some(isSign));
  }

  private async inFrames<T>(read: (frame: Frame) => Promise<T>): Promise<T[]> {
    if (this.events.dialog) return [];
    // A lazy frame that has not loaded has no address, and never answers.
    const frames = this.events.page.frames().filter((frame) => frame.url() !== '');
    const answers = await Promise.all(frames.map((frame) => this.ask(read(frame))));
    return answers.filter((answer) => answer !== undefined);
  }

  /** A frame that is navigating, closed or blocked has nothing to say. */
  private ask<T>(question: Promise<T>): Promise<T | undefined> {
    const late = sleep(this.timeout, undefined, { ref: false });
    return this.events.unlessDialog(Promise.race([question.catch(() => undefined), late]));
  }
}
