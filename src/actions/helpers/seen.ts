import type { Locator } from '@playwright/test';

/** Whether a person sees any match. Playwright also calls an element visible that is transparent or clipped away. */
export async function isSeen(locator: Locator): Promise<boolean> {
  return (await locator.count()) > 0 && locator.evaluateAll(anySeen);
}

function anySeen(elements: Element[]): boolean {
  return elements.some((element) => {
    if (!element.checkVisibility({ opacityProperty: true, visibilityProperty: true })) return false;
    let { left, top, right, bottom } = element.getBoundingClientRect();
    let floats = false;
    for (let outer: Element | null = element; outer && outer !== document.body; outer = outer.parentElement) {
      const { position, overflowX, overflowY } = getComputedStyle(outer);
      const box = outer.getBoundingClientRect();
      if (floats && position === 'static') continue;
      floats = position === 'absolute';
      // What can be scrolled to counts as seen.
      if (/auto|scroll/.test(overflowX)) ({ left, right } = box);
      if (/auto|scroll/.test(overflowY)) ({ top, bottom } = box);
      if (overflowX !== 'visible') [left, right] = [Math.max(left, box.left), Math.min(right, box.right)];
      if (overflowY !== 'visible') [top, bottom] = [Math.max(top, box.top), Math.min(bottom, box.bottom)];
      if (position === 'fixed' && (left >= innerWidth || top >= innerHeight)) return false;
      if (position === 'fixed') break;
    }
    return right - left > 1 && bottom - top > 1 && right + scrollX > 0 && bottom + scrollY > 0;
  });
}
