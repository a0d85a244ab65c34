import type { PageNode } from '../../../page/node.js';
import { StepError } from '../../../support/errors.js';

export interface Month {
  year: number;
  /** From 1. */
  month: number;
}

export interface Day extends Month {
  day: number;
}

let names: Map<string, number> | undefined;

export const MONTH_LOCALES = ['en', 'es', 'de'];

export function monthName(month: number, locale: string, style: 'long' | 'short'): string {
  return new Date(2001, month - 1, 15).toLocaleString(locale, { month: style }).replace('.', '');
}

function monthOf(word: string): number | undefined {
  names ??= new Map(
    MONTH_LOCALES.flatMap((locale) =>
      Array.from({ length: 12 }, (_, index) => index + 1).flatMap((month) =>
        (['long', 'short'] as const).map((style) => [monthName(month, locale, style).toLowerCase(), month] as const),
      ),
    ),
  );
  return names.get(word.toLowerCase());
}

function partsOf(text: string): { month?: number; year?: number; days: number[] } {
  const tokens = text.length > 80 ? [] : (text.match(/\p{L}+|\d+/gu) ?? []);
  const numbers = tokens.filter((token) => /^\d+$/.test(token)).map(Number);
  return {
    month: tokens.map(monthOf).find(Boolean),
    year: numbers.find((n) => n > 999),
    days: numbers.filter((n) => n <= 31),
  };
}

/** "10 October 2030", "Thursday, Oct 10th, 2030" or "2030-10-10". */
export function parseDate(text: string): Day | undefined {
  const iso = /^(\d{4})-(\d\d)-(\d\d)(?:T|$)/.exec(text);
  if (iso) return { year: Number(iso[1]), month: Number(iso[2]), day: Number(iso[3]) };
  const { month, year, days } = partsOf(text);
  return month && year && days[0] && days.length === 1 ? { year, month, day: days[0] } : undefined;
}

/** A calendar's title: "October 2030". */
export function parseMonth(text: string): Month | undefined {
  const { month, year, days } = partsOf(text);
  return month && year && days.length === 0 && text.length < 24 ? { year, month } : undefined;
}

function numericDate(text: string): Day | undefined {
  const [, a, separator, b, year] = /^(\d{1,2})([./-])(\d{1,2})\2(\d{4})$/.exec(text) ?? [];
  if (!year) return undefined;
  const [first, second] = [Number(a), Number(b)];
  if (separator === '.' || first > 12 || first === second) return { year: Number(year), month: second, day: first };
  if (second > 12) return { year: Number(year), month: first, day: second };
  throw new StepError('ambiguous', `"${text}" may have the day or the month first`, {
    hint: 'Write the month as a word, or the date as YYYY-MM-DD.',
  });
}

const two = (number: number): string => String(number).padStart(2, '0');

export function isoOf({ year, month, day }: Day): string {
  return `${year}-${two(month)}-${two(day)}`;
}

/** Native date and time inputs take only ISO text, whatever they show. Undefined for any other field. */
export function nativeDateValue({ tag, attributes: { type } }: PageNode, text: string): string | undefined {
  if (tag !== 'input') return undefined;
  if (type === 'date') {
    const date = parseDate(text) ?? numericDate(text);
    return date && isoOf(date);
  }
  const month = type === 'month' ? parseMonth(text) : undefined;
  if (month) return `${month.year}-${two(month.month)}`;
  const [, hour, minute = '00', half] =
    (type === 'time' && /^(\d{1,2})(?::(\d\d))?\s*(?:([ap])\.?m\.?)?$/i.exec(text)) || [];
  if (!hour) return undefined;
  return `${two(half ? (Number(hour) % 12) + (half.toLowerCase() === 'p' ? 12 : 0) : Number(hour))}:${minute}`;
}
