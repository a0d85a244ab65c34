import type { Locator } from '@playwright/test';

/** Moves a slider to `value` with the arrow keys. */
export async function slide(slider: Locator, value: number, options: { timeout?: number } = {}): Promise<void> {
  const read = async (): Promise<number> => Number(await slider.evaluate(sliderValue, undefined, options));
  let now = await read();
  const direction = Math.sign(value - now);
  const keys = direction > 0 ? ['ArrowRight', 'ArrowUp'] : ['ArrowLeft', 'ArrowDown'];
  for (const key of keys) {
    while (Math.sign(value - now) === direction && now !== value) {
      const before = now;
      await slider.press(key, options);
      for (let frame = 0; frame < 20 && now === before; frame++) now = await read();
      if (Math.sign(now - before) !== direction) break;
    }
  }
  if (now !== value) throw new Error(`The slider stops at ${now}, not at ${value}.`);
}

async function sliderValue(element: Element): Promise<string> {
  await new Promise(requestAnimationFrame);
  return element.getAttribute('aria-valuenow') ?? (element as HTMLInputElement).value;
}
