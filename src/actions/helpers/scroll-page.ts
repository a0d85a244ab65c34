import type { Page } from '@playwright/test';

/** Scrolls the document or, where that is fixed, its largest scrolling box. */
export async function scrollPage(page: Page, to: 'top' | 'bottom' | 'up' | 'down'): Promise<void> {
  await page.evaluate(scrollLargest, to);
}

async function scrollLargest(where: 'top' | 'bottom' | 'up' | 'down'): Promise<void> {
  const root = document.scrollingElement ?? document.documentElement;
  const boxes = [...document.querySelectorAll('*')]
    .filter((each) => each.scrollHeight > each.clientHeight && /auto|scroll/.test(getComputedStyle(each).overflowY))
    .sort((a, b) => b.clientWidth * b.clientHeight - a.clientWidth * a.clientHeight);
  const box = root.scrollHeight > root.clientHeight ? root : (boxes[0] ?? root);
  const step = box.clientHeight * 0.9;
  const tops = { top: 0, bottom: box.scrollHeight, up: box.scrollTop - step, down: box.scrollTop + step };
  box.scrollTo({ top: tops[where], behavior: 'instant' });
  await new Promise(requestAnimationFrame);
}
