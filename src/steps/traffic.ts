import type { BrowserContext, Page, Request } from '@playwright/test';

/** What the browser has asked of servers since the last action began. */
export class Traffic {
  /** A request that Playwright did not wait for, other than the files of the page that the action led to. */
  hasLooseEnds = false;
  /** The action returned only once a new document had replaced the old one. */
  hasArrived = false;
  /** The scripts that were asked for while a page loaded. */
  readonly scripts = new Set<string>();
  private isActing = false;
  private isNavigating = false;
  private isLoading = false;
  private hasSocket = false;
  private readonly open = new Set<Request>();
  private readonly errorPages = new WeakSet<Page>();

  /** A server may still send something. */
  get isPending(): boolean {
    return this.open.size > 0 || this.hasSocket;
  }

  isErrorPage(page: Page): boolean {
    return this.errorPages.has(page);
  }

  watch(context: BrowserContext): void {
    for (const page of context.pages()) this.watchPage(page);
    context.on('page', (page) => {
      this.hasLooseEnds = true;
      this.watchPage(page);
    });
  }

  begin(): void {
    this.hasLooseEnds = this.hasArrived = this.isNavigating = false;
    this.scripts.clear();
    this.isActing = true;
  }

  end(): void {
    this.isActing = false;
    this.hasLooseEnds ||= this.isNavigating && !this.hasArrived;
  }

  private watchPage(page: Page): void {
    const isOwn = (request: Request): boolean => request.isNavigationRequest() && request.frame() === page.mainFrame();
    page.on('request', (request) => {
      this.open.add(request);
      const type = request.resourceType();
      if (isOwn(request) && this.isActing) this.isNavigating = true;
      else if (isOwn(request) || type === 'xhr' || type === 'fetch') this.hasLooseEnds = true;
      else if ((type === 'script' || type === 'document') && !this.isLoading) this.hasLooseEnds = true;
      else if (type === 'script' && !request.redirectedFrom()) this.scripts.add(request.url());
    });
    page.on('response', (response) => {
      if (!isOwn(response.request())) return;
      // The old document's requests may never be heard of again.
      this.open.clear();
      this.isLoading = true;
      if (response.status() >= 400) this.errorPages.add(page);
      else this.errorPages.delete(page);
    });
    page.on('framenavigated', (frame) => {
      this.hasArrived ||= frame === page.mainFrame() && this.isActing && this.isNavigating;
    });
    page.on('load', () => (this.isLoading = false));
    page.on('requestfinished', (request) => this.open.delete(request));
    page.on('requestfailed', (request) => this.open.delete(request));
    page.on('websocket', () => (this.hasSocket = true));
  }
}
