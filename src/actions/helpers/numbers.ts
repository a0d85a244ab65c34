import type { Locator } from '@playwright/test';

/** The one number in `text`, as in "$1,234.50", "1.234,50 €" or "−3 items". */
export function parseNumber(text: string): number | undefined {
  const pattern = /((?<![\p{L}\d])[-−]\p{Sc}?)?(\d+(?:[.,]\d+|['’ \u00a0\u202f]\d{3}(?!\d))*|(?<![\p{L}.])\.\d+)/gu;
  const [found, another] = text.matchAll(pattern);
  if (!found || another) return undefined;
  const digits = (found[2] ?? '').replace(/[^\d.,]/g, '');
  const commaIsDecimal = /,\d+$/.test(digits) && !/^[1-9]\d{0,2}(,\d{2,3})*,\d{3}$/.test(digits);
  const dotsGroup = commaIsDecimal || /^\d{1,3}(\.\d{3}){2,}$/.test(digits);
  const number = Number(dotsGroup ? digits.replace(/\./g, '').replace(',', '.') : digits.replace(/,/g, ''));
  if (Number.isNaN(number)) return undefined;
  return found[1] ? -number : number;
}

export function numberIn(text: string, plus = 0): number {
  const number = parseNumber(text);
  if (number === undefined) throw new Error(`Expected one number in "${text}".`);
  return Number((number + plus).toFixed(9));
}

/** The number that the element shows. Failing that its text, which no comparison accepts, negated or not. */
export async function numberOf(locator: Locator): Promise<number | string> {
  const texts = await locator.filter({ visible: true }).evaluateAll(textsOrValues);
  if (texts.length !== 1) return `${texts.length} elements`;
  return parseNumber(texts.join()) ?? texts.join();
}

function textsOrValues(elements: HTMLInputElement[]): string[] {
  return elements.map((element) => (element.matches('input, textarea, select') ? element.value : element.innerText));
}
