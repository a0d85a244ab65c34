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
    let text = element.checkVisibility() ? element.innerText : '';
    // `innerText` runs together words that only a margin parts.
    const words = new Set(text.match(/[\p{L}\p{N}]+/gu));
    const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    for (let left = walker.nextNode(), right; left && (right = walker.nextNode()); left = right) {
      const [end, start] = [/[\p{L}\p{N}]{1,40}$/u.exec(left.nodeValue!), /^[\p{L}\p{N}]+/u.exec(right.nodeValue!)];
      if (!end || !start || !words.has(end[0] + start[0])) continue;
      const [a, b] = [new Range(), new Range()];
      a.selectNode(left);
      b.selectNode(right);
      const room = (b.getClientRects()[0]?.left ?? NaN) - ([...a.getClientRects()].at(-1)?.right ?? NaN);
      if (room >= 4) text = text.replace(end[0] + start[0], `${end[0]} ${start[0]}`);
    }
    return closedLists.reduce((rest, select) => rest.replace(select.innerText, ''), text);
  });
  return texts.join('\n|\n');
}
