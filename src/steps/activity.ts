import { setTimeout as sleep } from 'node:timers/promises';
import type { BrowserContext, Frame, Page, Request } from '@playwright/test';
import type { Action } from '../actions/action.js';
import { settled, watch } from '../actions/helpers/settled.js';
import type { Events } from './events.js';
import { installProbe, readProbe, resetProbe, type Pulse, type Shown } from './probe.js';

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

/** What the page has done since the last action, and waiting for it to finish. */
export class Activity {
  earlier: Earlier | undefined;
  /** Nothing is known to be under way: the page has settled since the last action. */
  isCalm = true;
  private requested = false;
  /** The action under way waits for the page to load, so that load is no work left over. */
  private awaitsLoad = false;
  private hasSocket = false;
  private readonly open = new Set<Request>();
  private readonly errorPages = new WeakSet<Page>();

  constructor(
    private readonly events: Events,
    private readonly timeout: number,
  ) {}

  get isOnErrorPage(): boolean {
    return this.errorPages.has(this.events.page);
  }

  async watch(context: BrowserContext): Promise<void> {
    const watchPage = (page: Page): void => {
      page.on('load', () => (this.awaitsLoad = false));
      page.on('response', (response) => {
        if (!response.request().isNavigationRequest() || response.frame() !== page.mainFrame()) return;
        if (response.status() >= 400) this.errorPages.add(page);
        else this.errorPages.delete(page);
      });
      page.on('websocket', () => (this.hasSocket = true));
    };
    context.pages().forEach(watchPage);
    context.on('page', watchPage);
    context.on('request', (request) => {
      const type = request.resourceType();
      const loadsPage = type === 'document' || type === 'script';
      if (type === 'xhr' || type === 'fetch' || (loadsPage && !this.awaitsLoad)) this.requested = true;
      this.open.add(request);
    });
    context.on('requestfinished', (request) => this.open.delete(request));
    context.on('requestfailed', (request) => this.open.delete(request));
    // In this order, `watch` sees the page's own callbacks.
    await Promise.all([context.addInitScript(installProbe), watch(context)]);
  }

  /** Call just before an action that can change the page. */
  async begin(action: Action): Promise<void> {
    const { page, current: tab } = this.events;
    const [frames, title] = await Promise.all([
      this.inFrames((frame) => frame.evaluate(resetProbe)),
      this.ask(page.title()),
    ]);
    const all = (key: 'text' | 'names'): string => frames.map((words) => words[key]).join('\n');
    const document = frames[0]?.document;
    this.earlier = { tab, document, url: page.url(), title: title ?? '', text: all('text'), names: all('names') };
    this.requested = false;
    this.awaitsLoad = action.kind === 'goto' || action.kind === 'history';
    this.isCalm = false;
  }

  /** The action has returned. A move within one document never fires `load`. */
  end(): void {
    this.awaitsLoad = false;
  }

  /** All of the current tab's frames as one. */
  async pulse(): Promise<Pulse & { worked: boolean }> {
    const frames = await this.inFrames((frame) => frame.evaluate(readProbe, this.timeout));
    const usedTimers = frames.some((frame) => frame.usedTimers);
    return {
      version: [this.events.current, ...frames.map((frame) => frame.version)].join('\n'),
      document: frames[0]?.document ?? 0,
      usedTimers,
      worked: usedTimers || this.requested,
      pending: this.open.size > 0 || this.hasSocket || frames.some((frame) => frame.pending),
      shown: frames.flatMap((frame) => frame.shown),
    };
  }

  /** Waits until the page has settled, a dialog blocks it, or it shows the sign that the step is waiting for. */
  async calm(isSign?: (shown: Shown) => boolean): Promise<void> {
    if (this.isCalm || this.events.dialog) return;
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
