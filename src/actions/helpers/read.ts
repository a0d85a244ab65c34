import type { Locator } from '@playwright/test';

/** What a person reads in the element, on one line. */
export async function textOf(locator: Locator, options: { timeout?: number } = {}): Promise<string> {
  const text = await locator.filter({ visible: true }).innerText(options);
  return text.replace(/\s+/g, ' ').trim();
}

export async function countOf(locator: Locator): Promise<string> {
  return String(await locator.count());
}
