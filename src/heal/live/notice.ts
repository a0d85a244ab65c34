import { setTimeout as sleep } from 'node:timers/promises';
import type { Locator, Page } from '@playwright/test';
import { settled } from '../../actions/helpers/settled.js';
import type { Need } from '../protocol.js';

const POLL_MS = 20;
/** What no request or timer announces, such as a message on a socket, gets this long after the page is quiet. */
const GRACE_MS = 100;

/** How many elements the locator matches, if that is not what its line needs. */
export async function mismatchOf(locator: Locator, need: Need): Promise<number | undefined> {
  const counts = [locator.count(), need === 'visible' ? locator.filter({ visible: true }).count() : 1] as const;
  const [all, visible] = await Promise.all(counts).catch(() => [0, 0] as const);
  if (need === 'some' ? all > 0 : all === 1 && visible === 1) return undefined;
  return all === 1 ? 0 : all;
}

/** Whether the locator comes to fit before the page has settled. A line that passes waits no longer than it would. */
export async function fitsInTime(page: Page, locator: Locator, need: Need): Promise<boolean> {
  if ((await mismatchOf(locator, need)) === undefined) return true;
  return fitsBefore(
    settled(page).then(() => sleep(GRACE_MS)),
    locator,
    need,
  );
}

export async function fitsBefore(end: Promise<unknown>, locator: Locator, need: Need): Promise<boolean> {
  const time = { isUp: false };
  const ended = end.catch(() => {}).then(() => (time.isUp = true));
  while (!time.isUp) {
    await Promise.race([ended, sleep(POLL_MS)]);
    if ((await mismatchOf(locator, need)) === undefined) return true;
  }
  return false;
}

/** Runs in the page. Notes when timers are due that are too long for `settled` to wait for. */
export function watchLongTimers(): void {
  const due = new Map<unknown, number>();
  const [start, clear] = [window.setTimeout.bind(window), window.clearTimeout.bind(window)];
  const setTimeout = (run: TimerHandler, delay = 0, ...args: unknown[]): number => {
    const id = start(run, delay, ...args);
    if (delay > 200) due.set(id, performance.now() + delay);
    return id;
  };
  Object.assign(window, { setTimeout, clearTimeout: (id?: number) => (due.delete(id), clear(id)) });
  Object.defineProperty(window, '__longTimers', { value: due, configurable: true });
}

/** In how many milliseconds the page means to do something more, if that is within `limit`. Zero if it does not. */
export async function nextActivity(page: Page, limit: number): Promise<number> {
  const inFrames = page
    .frames()
    .filter((frame) => frame.url() !== '')
    .map((frame) => frame.evaluate(dueTimes).catch(() => []));
  const times = await Promise.race([Promise.all(inFrames), sleep(1000, [], { ref: false })]);
  const soon = times.flat().filter((time) => time > 0 && time <= limit);
  return soon.length > 0 ? Math.min(...soon) : 0;
}

function dueTimes(): number[] {
  const timers = (Reflect.get(window, '__longTimers') as Map<unknown, number> | undefined)?.values() ?? [];
  const isBusy = [...document.querySelectorAll('[aria-busy=true]')].some((element) => element.checkVisibility());
  return [...[...timers].map((time) => time - performance.now()), ...(isBusy ? [250] : [])];
}
