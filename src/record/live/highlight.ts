import { setTimeout as sleep } from 'node:timers/promises';
import type { Locator } from '@playwright/test';

const SHOWN_MS = 400;

/** Outlines the target for a moment. An animation leaves the DOM alone, so no locator or check can notice it. */
export async function highlight(target: Locator): Promise<void> {
  const outline = (elements: Element[], duration: number): number => {
    const look = { outline: '3px solid #f0287a', outlineOffset: '2px' };
    return elements.slice(0, 20).map((element) => element.animate([look, look], duration)).length;
  };
  // The step itself reports a page that has gone.
  if (await target.evaluateAll(outline, SHOWN_MS).catch(() => 0)) await sleep(SHOWN_MS);
}
