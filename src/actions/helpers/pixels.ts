import fs from 'node:fs';
import type { Page } from '@playwright/test';
import { EnvironmentError, library } from './library.js';

export interface Pixels {
  width: number;
  height: number;
  /** Red, green, blue and alpha, row by row. */
  data: Buffer;
}

function decodePng(bytes: Buffer): Pixels {
  return library<{ PNG: { sync: { read(bytes: Buffer): Pixels } } }>('pngjs').PNG.sync.read(bytes);
}

export function readImage(file: string): Pixels {
  const bytes = fs.existsSync(file) ? fs.readFileSync(file) : undefined;
  if (bytes?.toString('latin1', 1, 4) !== 'PNG')
    throw new EnvironmentError(`${file} is missing, or is not a PNG file.`);
  return decodePng(bytes);
}

export async function screenOf(page: Page): Promise<Pixels> {
  return decodePng(await page.screenshot({ scale: 'css', animations: 'disabled' }));
}

/** Whether two pixels, by their index, differ by more than smoothing explains. A transparent one matches any. */
export function pixelsDiffer(image: Pixels, index: number, screen: Pixels, screenIndex: number): boolean {
  if (image.data[index * 4 + 3]! < 128) return false;
  for (let channel = 0; channel < 3; channel++) {
    if (Math.abs(image.data[index * 4 + channel]! - screen.data[screenIndex * 4 + channel]!) > 32) return true;
  }
  return false;
}
