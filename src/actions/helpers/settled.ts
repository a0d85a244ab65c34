import type { BrowserContext, Page, Request } from '@playwright/test';

/** Each page's open requests, and until when each is worth waiting for. */
const openRequests = new WeakMap<Page, Map<Request, number>>();
/** Addresses that did not answer in time, such as a long poll's. */
const neverAnswering = new WeakMap<Page, Set<string>>();

/** Follows requests and short timers for `settled`. Call it before the first navigation. */
export async function watch(context: BrowserContext): Promise<void> {
  context.pages().forEach(watchRequests);
  context.on('page', watchRequests);
  await context.addInitScript(watchTimers);
}

/** Waits at most five seconds for the page's work to end. With `healthy`, an error page or a blank one then fails. */
export async function settled(page: Page, { healthy = false } = {}): Promise<void> {
  const requests = openRequests.get(page) ?? new Map<Request, number>();
  const isLoading = (): boolean => [...requests.values()].some((until) => until > Date.now());
  const tick = (): Promise<'working'> => new Promise((resolve) => setTimeout(resolve, 10, 'working'));
  const deadline = Date.now() + 5000;
  const timeUp = new Promise((resolve) => setTimeout(resolve, 5000).unref());
  // A page that only keeps changing, like a clock, is not waited out.
  for (let lastWork = Date.now(); Date.now() < Math.min(deadline, lastWork + 500) && !page.isClosed();) {
    const frames = page.frames().filter((frame) => frame.url() !== '');
    const asked = isLoading() ? [tick()] : frames.map((frame) => frame.evaluate(activity).catch(tick));
    const states = await Promise.all(asked.map((state) => Promise.race([state, timeUp])));
    if (states.includes('working') || isLoading()) lastWork = Date.now();
    else if (!states.includes('changing')) break;
  }
  for (const [request, until] of requests) {
    if (until === Infinity && Date.now() >= deadline) neverAnswering.get(page)?.add(addressOf(request));
    requests.delete(request);
  }
  if (healthy) await expectHealthy(page);
}

function addressOf(request: Request): string {
  return `${request.url().split('?')[0]} ${request.postDataBuffer()}`;
}

function watchRequests(page: Page): void {
  const requests = new Map<Request, number>();
  const ignored = new Set<string>();
  openRequests.set(page, requests);
  neverAnswering.set(page, ignored);
  page.on('request', (request) => {
    const matters = /^(script|stylesheet|xhr|fetch)$/.test(request.resourceType()) && !ignored.has(addressOf(request));
    if (matters || request.isNavigationRequest()) requests.set(request, Infinity);
  });
  page.on('response', (response) => {
    const request = response.request();
    // A new document abandons the old one's requests, and a body that nobody reads may never finish.
    if (request.isNavigationRequest() && !request.frame().parentFrame() && response.status() !== 204) requests.clear();
    if (requests.has(request) || request.isNavigationRequest()) requests.set(request, Date.now() + 1000);
  });
  page.on('requestfinished', (request) => requests.delete(request));
  page.on('requestfailed', (request) => requests.delete(request));
}

/** Runs in the page. Short timers are debounces and late renders, unless they keep coming back unprompted. */
function watchTimers(): void {
  const pending = new Set<unknown>();
  const firstRuns = new Map<string, number>();
  const loops = new Set<string>();
  const notices = new Set<string>();
  const tracked = (start: Window['setTimeout'], longest: number) => {
    return (run: TimerHandler, delay = 0, ...args: unknown[]): number => {
      const key = typeof run === 'function' && delay > 20 && delay <= longest && `${delay} ${run}`;
      if (!key || loops.has(key)) return start(run, delay, ...args);
      const id = start(() => {
        pending.delete(id);
        if (!firstRuns.has(key)) firstRuns.set(key, performance.now());
        if (performance.now() - firstRuns.get(key)! > 900) loops.add(key);
        // This timer may be the one that takes a toast away.
        for (const notice of document.querySelectorAll<HTMLElement>('[role=alert], [class*=toast i], [class*=snack i]'))
          if (notice.checkVisibility({ opacityProperty: true })) notices.add(notice.innerText);
        Reflect.apply(run as () => void, window, args);
      }, delay);
      pending.add(id);
      return id;
    };
  };
  const clear = window.clearTimeout.bind(window);
  const cancel = (id?: number): void => (pending.delete(id), clear(id));
  const [timeout, interval] = [tracked(window.setTimeout, 1500), tracked(window.setInterval, 500)];
  Object.assign(window, { setTimeout: timeout, setInterval: interval, clearTimeout: cancel, clearInterval: cancel });
  Object.defineProperty(window, '__shortTimers', { value: pending, configurable: true });
  Object.defineProperty(window, '__notices', { value: notices, configurable: true });
  for (const type of ['click', 'keydown', 'input']) addEventListener(type, () => notices.clear(), true);
  for (const type of ['click', 'keydown', 'input', 'pointerover'])
    addEventListener(type, () => firstRuns.clear(), true);
}

/** Runs in the page, for about one frame. */
async function activity(): Promise<'working' | 'changing' | 'quiet'> {
  const moves = (animation: Animation): boolean =>
    animation.playState === 'running' &&
    Number(animation.effect?.getComputedTiming().endTime) <= 1500 &&
    !/color|shadow|background|border|outline/.test((animation as CSSTransition).transitionProperty ?? '');
  const isWorking = (): boolean => document.readyState === 'loading' || Reflect.get(window, '__shortTimers')?.size > 0;
  const wasWorking = isWorking();
  let changed = false;
  const observer = new MutationObserver(() => (changed = true));
  observer.observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
  await new Promise((resolve) => setTimeout(resolve, 20));
  observer.disconnect();
  if (wasWorking || isWorking()) return 'working';
  return changed || document.readyState !== 'complete' || document.getAnimations().some(moves) ? 'changing' : 'quiet';
}

/** Anything is absent from a page that failed to load, so its absence there proves nothing. */
async function expectHealthy(page: Page): Promise<void> {
  const { status, text } = await page.evaluate(() => ({
    status: (performance.getEntriesByType('navigation')[0] as PerformanceNavigationTiming)?.responseStatus,
    text: document.body?.innerText.trim().slice(0, 1),
  }));
  if (status === 404 || status === 410 || status >= 500) throw new Error(`The page answered with HTTP ${status}`);
  if (page.url().startsWith('chrome-error:')) throw new Error('The page did not load');
  if (!text && (await page.locator('body :visible:not(div)').count()) === 0) throw new Error('The page is blank');
}
