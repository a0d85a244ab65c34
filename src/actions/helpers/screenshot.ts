import type { Page } from '@playwright/test';
import { pixelsDiffer, readImage, screenOf } from './pixels.js';

/** How many pixels of the viewport differ from the image. */
export async function pixelsChanged(page: Page, file: string): Promise<number> {
  const [image, screen] = [readImage(file), await screenOf(page)];
  if (image.width !== screen.width || image.height !== screen.height) {
    throw new Error(`The image is ${image.width}×${image.height}, but the page is ${screen.width}×${screen.height}.`);
  }
  let changed = 0;
  for (let index = 0; index < image.width * image.height; index++) {
    if (pixelsDiffer(image, index, screen, index)) changed++;
  }
  return changed;
}
