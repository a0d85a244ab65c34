import type { Locator } from '@playwright/test';

/** Scrolls a box that renders only some of its items, from its top, until `item` is there. */
export async function scrollUntil(box: Locator, item: Locator, options: { timeout?: number } = {}): Promise<void> {
  const wanted = item.filter({ visible: true }).first();
  let idle = 0;
  for (let turn = 0; !(await wanted.isVisible()); turn++) {
    if (idle > 10 || turn > 5000) throw new Error('Scrolled to the end, and the item never appeared.');
    const moved = await box.evaluate(scrollOnce, turn === 0, options);
    idle = moved ? 0 : idle + 1;
    // At the end, more items may still be loading.
    if (!moved && turn > 0) await wanted.waitFor({ timeout: 200 }).catch(() => undefined);
  }
  await wanted.scrollIntoViewIfNeeded(options);
}

async function scrollOnce(element: Element, toTop: boolean): Promise<boolean> {
  const box = element === document.body && document.scrollingElement ? document.scrollingElement : element;
  const before = box.scrollTop;
  box.scrollTo({ top: toTop ? 0 : before + box.clientHeight * 0.9, behavior: 'instant' });
  for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  return box.scrollTop !== before;
}
