import type { Locator } from '@playwright/test';

/** Where a reader meets one element, compared with another. */
export async function positionOf(one: Locator, other: Locator): Promise<'before' | 'after' | 'missing' | 'same'> {
  const [first, second] = [one.filter({ visible: true }).first(), other.filter({ visible: true }).first()];
  if (!(await first.isVisible()) || !(await second.isVisible())) return 'missing';
  const [a, b] = [await first.boundingBox(), await second.boundingBox()];
  if (!a || !b) return 'missing';
  if (a.y + a.height / 2 < b.y) return 'before';
  if (b.y + b.height / 2 < a.y) return 'after';
  if (a.x === b.x) return 'same';
  const rightToLeft = await first.evaluate((element) => getComputedStyle(element).direction === 'rtl');
  return a.x < b.x !== rightToLeft ? 'before' : 'after';
}
