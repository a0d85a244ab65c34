import type { Locator } from '@playwright/test';

/** Clicks a control such as "next month" until `goal` is visible. */
export async function clickUntil(control: Locator, goal: Locator, options: { timeout?: number } = {}): Promise<void> {
  const wanted = goal.filter({ visible: true }).first();
  await control.or(wanted).first().waitFor(options);
  for (let clicks = 0; !(await wanted.isVisible()); clicks++) {
    if (clicks === 600) throw new Error(`The goal did not appear in ${clicks} clicks.`);
    const shown = await control.evaluate(() => document.body.innerText, undefined, options);
    await control.click(options).catch((cause: unknown) => {
      throw clicks === 0 ? cause : new Error(`The goal did not appear in ${clicks} clicks.`, { cause });
    });
    // Clicking again before the page has answered could skip the goal.
    const deadline = Date.now() + (options.timeout ?? 5000);
    while (!(await wanted.isVisible()) && !(await control.evaluateAll(differsFrom, shown).catch(() => true))) {
      if (Date.now() > deadline) throw new Error('The click changed nothing, and the goal did not appear.');
    }
  }
}

async function differsFrom(_controls: Element[], shown: string): Promise<boolean> {
  await new Promise(requestAnimationFrame);
  return document.body.innerText !== shown;
}
