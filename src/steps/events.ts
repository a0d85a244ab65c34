import type { Dialog, Download, Page, Request, Response } from '@playwright/test';
import { mayCloseTab, type Action, type Effect } from '../actions/action.js';

export const FIRST_TAB = 'page';

type DialogEffect = Extract<Effect, { event: 'dialog' }>;

export interface EventListeners {
  tab(name: string, page: Page): void;
  dialog(dialog: Dialog): void;
  download(download: Download): void;
}

/** Tabs, native dialogs and downloads as they come. Each is written into the `causes` of the action before it. */
export class Events {
  readonly tabs = new Map<string, Page>();
  /** The name of the tab that steps are about. */
  current = FIRST_TAB;
  readonly visited = new Set([FIRST_TAB]);
  /** The last action that could have set anything off. */
  cause: Action | undefined;
  /** While false, nobody is there to answer a dialog, so it is dismissed as Playwright would. */
  holdsDialogs = true;
  /** Dialogs that no step has answered, downloads that came, and actions that opened a PDF. */
  readonly ignored: { cause: Action | undefined; type: string; message: string }[] = [];
  downloads = 0;
  readonly showedPdf = new Set<Action>();
  private open: { dialog: Dialog; effect: DialogEffect } | undefined;
  private readonly opening = new Set<Request>();
  private readonly waiters = new Set<() => void>();

  constructor(
    page: Page,
    private readonly listeners: EventListeners,
  ) {
    this.add(FIRST_TAB, page);
    const context = page.context();
    context.on('page', (popup) => {
      const tab = `page${this.tabs.size + 1}`;
      this.add(tab, popup);
      this.opening.clear();
      this.report({ event: 'popup', tab });
    });
    // On the context, because a new tab may raise one before it is reported itself.
    context.on('dialog', (dialog) => this.onDialog(dialog));
    context.on('request', (request) => opensTab(request) && this.opening.add(request));
    context.on('response', (response) => isInlinePdf(response) && this.cause && this.showedPdf.add(this.cause));
    const onEnd = (request: Request): void => void (this.opening.delete(request) && this.wake());
    context.on('requestfailed', onEnd);
    context.on('requestfinished', onEnd);
  }

  get page(): Page {
    return this.tabs.get(this.current)!;
  }

  get dialog(): Dialog | undefined {
    return this.open?.dialog;
  }

  /** A tab has asked for its first page. Playwright reports it only once the answer comes. */
  get isOpeningTab(): boolean {
    return this.opening.size > 0;
  }

  switchTo(tab: string): void {
    this.current = tab;
    this.visited.add(tab);
  }

  /** Answers the open dialog, and arms the action that raised it to do the same. `typed` is what `text` stands for. */
  async answer(answer: Omit<DialogEffect, 'event'>, typed?: string): Promise<void> {
    if (!this.open) return;
    const { dialog, effect } = this.open;
    this.open = undefined;
    Object.assign(effect, answer);
    // Its tab may have closed meanwhile, which ends the dialog too.
    await (answer.accept ? dialog.accept(typed) : dialog.dismiss()).catch(() => {});
  }

  /** What Playwright does with a dialog that nobody listens for. */
  async ignoreDialog(): Promise<void> {
    const { dialog, cause } = this;
    if (!dialog) return;
    this.ignored.push({ cause, type: dialog.type(), message: dialog.message() });
    await this.answer({ accept: dialog.type() === 'beforeunload' });
  }

  /** Waits until an event makes the condition true, and says whether one did. */
  async until(condition: () => boolean, timeout: number): Promise<boolean> {
    if (condition()) return true;
    let waiter = (): void => {};
    let timer: NodeJS.Timeout | undefined;
    await new Promise<void>((resolve) => {
      timer = setTimeout(resolve, timeout);
      this.waiters.add((waiter = () => condition() && resolve()));
    });
    clearTimeout(timer);
    this.waiters.delete(waiter);
    return condition();
  }

  /** The work's result, or undefined as soon as a dialog blocks the page, and with it the work. */
  async unlessDialog<T>(work: Promise<T>): Promise<T | undefined> {
    let waiter = (): void => {};
    const blocked = new Promise<undefined>((resolve) => {
      this.waiters.add((waiter = () => this.open && resolve(undefined)));
    });
    waiter();
    return Promise.race([work, blocked]).finally(() => this.waiters.delete(waiter));
  }

  private add(name: string, page: Page): void {
    const opener = this.cause?.tab ?? FIRST_TAB;
    this.tabs.set(name, page);
    this.listeners.tab(name, page);
    page.on('download', (download) => {
      this.downloads++;
      this.opening.clear();
      this.listeners.download(download);
      this.report({ event: 'download' });
    });
    page.on('close', () => {
      if (this.open?.dialog.page() === page) this.open = undefined;
      const next = [opener, ...this.tabs.keys()].find((tab) => !this.tabs.get(tab)?.isClosed());
      if (this.current === name && next) this.current = next;
      if (this.cause?.tab === name && mayCloseTab(this.cause)) this.report({ event: 'close' });
      this.wake();
    });
  }

  private onDialog(dialog: Dialog): void {
    void this.ignoreDialog();
    this.open = { dialog, effect: { event: 'dialog', accept: false } };
    this.listeners.dialog(dialog);
    const { effect } = this.open;
    if (!this.holdsDialogs) void this.ignoreDialog();
    this.report(effect);
  }

  private report(effect: Effect): void {
    if (this.cause) (this.cause.causes ??= []).push(effect);
    this.wake();
  }

  private wake(): void {
    for (const waiter of this.waiters) waiter();
  }
}

function opensTab(request: Request): boolean {
  if (!request.isNavigationRequest()) return false;
  try {
    request.frame();
    return false;
  } catch {
    return true; // Playwright throws for a frame that does not exist yet.
  }
}

/** A browser with a window shows it; a headless one downloads it. */
function isInlinePdf(response: Response): boolean {
  const { 'content-type': type = '', 'content-disposition': disposition = '' } = response.headers();
  return response.request().isNavigationRequest() && /pdf/i.test(type) && !/attachment/i.test(disposition);
}
