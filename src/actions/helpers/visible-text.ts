import type { Locator, Page } from '@playwright/test';

/** Text as it is laid out. `getByText` runs blocks together, and so misses "Error" in `<h4>Oops</h4>Error`. */
export async function visibleText(locator: Locator): Promise<string> {
  return (await locator.count()) === 0 ? '' : locator.evaluateAll(laidOutText);
}

/** What the page shows, and the messages that left again while `settled` waited. */
export async function textSinceAction(page: Page): Promise<string> {
  const left = await page.evaluate(() => [...(Reflect.get(window, '__notices') ?? [])].join(' | '));
  return `${await visibleText(page.locator('body'))} | ${left}`;
}

function laidOutText(elements: HTMLElement[]): string {
  const texts = elements.map((element) => {
    const closedLists = [...element.querySelectorAll('select')].filter((select) => select.checkVisibility());
    const text = element.checkVisibility() ? element.innerText : '';
    return closedLists.reduce((rest, select) => rest.replace(select.innerText, ''), text);
  });
  return texts.join('\n|\n');
}
