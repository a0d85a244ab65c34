import type { Page } from '@playwright/test';
import { pixelsDiffer, readImage, screenOf, type Pixels } from './pixels.js';

export interface Spot {
  x: number;
  y: number;
}

/** Clicks the middle of the one place where the viewport shows the image. */
export async function clickImage(page: Page, file: string, options: { timeout?: number } = {}): Promise<void> {
  const [spot, another] = await waitForImage(page, file, options);
  if (!spot || another) throw new Error(`The image is on the page more than once: ${file}`);
  await page.mouse.click(spot.x, spot.y);
}

export async function waitForImage(page: Page, file: string, { timeout = 5000 } = {}): Promise<Spot[]> {
  const image = readImage(file);
  const deadline = Date.now() + timeout;
  do {
    const spots = findImage(image, await screenOf(page));
    if (spots.length > 0) return spots;
  } while (Date.now() < deadline);
  throw new Error(`The image is not on the page: ${file}`);
}

/** The middles of the first two places that show the image. */
function findImage(image: Pixels, screen: Pixels): Spot[] {
  const { width, height } = image;
  const all = Array.from({ length: width * height }, (_, index) => index);
  if (all.every((index) => image.data[index * 4 + 3]! < 128)) throw new Error('The image is wholly transparent.');
  // Edges tell most, so they are compared first, and they set the tolerance: a blank area never passes for a label.
  const isEdge = (index: number): boolean => index > 0 && pixelsDiffer(image, index, image, index - 1);
  const edges = all.filter(isEdge);
  const order = [...edges.flatMap((index) => [index, index - 1]), ...all];
  const tolerance = Math.floor(edges.length / 100);
  const spots: Spot[] = [];
  for (let top = 0; top + height <= screen.height; top++) {
    for (let left = 0; left + width <= screen.width; left++) {
      let misses = 0;
      for (const index of order) {
        const onScreen = (top + Math.floor(index / width)) * screen.width + left + (index % width);
        if (pixelsDiffer(image, index, screen, onScreen) && ++misses > tolerance) break;
      }
      if (misses > tolerance) continue;
      const [x, y] = [left + width / 2, top + height / 2];
      const isNew = spots.every((spot) => Math.abs(spot.x - x) > width / 2 || Math.abs(spot.y - y) > height / 2);
      if (isNew && spots.push({ x, y }) === 2) return spots;
    }
  }
  return spots;
}
