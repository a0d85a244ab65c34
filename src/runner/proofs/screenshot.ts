import { setTimeout as sleep } from 'node:timers/promises';
import type { Frame, Locator, Page } from '@playwright/test';

/** A page that is blocked or busy gets no picture. That must not hold up its test, or fail it. */
const LONGEST_MS = 5_000;
const FIELDS = 'input:not([type=password]), textarea';

/** A PNG of the viewport, with each field and text that shows one of `secrets` painted over. */
export async function screenshotOf(page: Page, secrets: readonly string[]): Promise<Buffer | undefined> {
  const take = async (): Promise<Buffer> => {
    const frames = secrets.length > 0 ? page.frames() : [];
    const mask = (await Promise.all(frames.map((frame) => showing(frame, secrets)))).flat();
    // Hiding the caret would restyle the page under test.
    return page.screenshot({ mask, maskColor: '#555', caret: 'initial', scale: 'css', timeout: LONGEST_MS });
  };
  const attempt = take()
    // A navigation may have come between the look and the picture.
    .catch(take)
    .catch(() => undefined);
  return Promise.race([attempt, sleep(LONGEST_MS, undefined, { ref: false })]);
}

async function showing(frame: Frame, secrets: readonly string[]): Promise<Locator[]> {
  // A lazy frame that has not loaded would never answer.
  if (frame.url() === '') return [];
  const fields = frame.locator(FIELDS);
  const values = await fields.evaluateAll((all) => all.map((field) => (field as HTMLInputElement).value));
  return [
    ...values.flatMap((value, index) => (secrets.some((secret) => value.includes(secret)) ? fields.nth(index) : [])),
    ...secrets.map((secret) => frame.getByText(secret)),
  ];
}
