import type { Locator } from '@playwright/test';
import { parseNumber } from './numbers.js';

/** The orders that the elements' texts are in, as dates, numbers or words. Undefined for fewer than two. */
export async function orderOf(locator: Locator): Promise<string[] | undefined> {
  const texts = (await locator.allInnerTexts()).map((text) => text.trim());
  if (texts.length < 2 || texts.every((text) => text === '')) return undefined;
  const readings = sortKeys(texts).map((keys) => keys.slice(1).map((key, index) => key - (keys[index] ?? NaN)));
  const orders = [];
  if (readings.every((steps) => steps.every((step) => step >= 0))) orders.push('ascending');
  if (readings.every((steps) => steps.every((step) => step <= 0))) orders.push('descending');
  return orders;
}

/** One list of keys for each way to read the texts: "03/04/2030" has two. */
function sortKeys(texts: string[]): number[][] {
  const dates = dateKeys(texts);
  if (dates.length > 0) return dates;
  const numbers = texts.map((text) => parseNumber(text) ?? NaN);
  const units = new Set(texts.map((text) => text.replace(/\P{L}/gu, '').replace(/s$/, '')));
  return [units.size === 1 && !numbers.some(Number.isNaN) ? numbers : wordKeys(texts)];
}

function dateKeys(texts: string[]): number[][] {
  const numeric = /^\d{4}[-/]\d\d?[-/]\d|^\d\d?[-/.]\d\d?[-/.]\d{4}/;
  const named = /\b(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\b.*\b\d{4}\b/i;
  if (!texts.every((text) => numeric.test(text) || named.test(text))) return [];
  const tidy = texts.map((text) =>
    text.replace(/^(\d\d?)\.(\d\d?)\.(\d{4})/, '$3/$2/$1').replace(/\b([ap])\.m\./, '$1m'),
  );
  return ['$2/$1/$3', '$1/$2/$3']
    .map((order) => tidy.map((text) => Date.parse(text.replace(/^(\d\d?)[-/](\d\d?)[-/](\d{4})/, order))))
    .filter((keys) => !keys.some(Number.isNaN));
}

function wordKeys(texts: string[]): number[] {
  const { compare } = new Intl.Collator('en', { numeric: true, sensitivity: 'base' });
  let rank = 0;
  return texts.map((text, index) => (rank += compare(text, texts[index - 1] ?? text)));
}
