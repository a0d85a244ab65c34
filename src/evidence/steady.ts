import { describeValue } from '../actions/value.js';
import { holdsToken } from '../page/locators/stability.js';
import { valueOfText } from '../page/locators/values.js';
import type { PageNode } from '../page/node.js';
import { elementOf } from '../page/tree/element.js';
import { truncate } from '../support/text.js';

const LONGEST = 80;
const MONTH = '(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\\.?';
const VOLATILE = new RegExp(
  [
    '\\b[\\da-f]{8}(?:-[\\da-f]{4}){3}-[\\da-f]{12}\\b',
    '\\b(?=[a-f]*\\d)[\\da-f]{8,}\\b',
    '\\b\\d{1,4}[-/.]\\d{1,2}[-/.]\\d{2,4}T?',
    `\\b(?:\\d{1,2} ${MONTH}|${MONTH} \\d{1,2}),? \\d{4}`,
    '\\d{1,2}:\\d\\d(?::\\d\\d(?:\\.\\d+)?)?Z?(?: ?[ap]\\.?m\\b\\.?)?',
    '\\b(?:\\d+|an?) (?:second|minute|hour|day|week|month|year)s? ago|just now',
  ].join('|'),
  'gi',
);

/** The page's text as it may be stored: no secret, and `#` for what differs from run to run. */
export function steadyText(text: string, node: PageNode): string {
  const { options } = elementOf(node).tree;
  const value = valueOfText(text, options);
  const masked = value === undefined ? (options.mask?.(text) ?? '') : describeValue(value);
  return truncate(
    masked
      .slice(0, LONGEST * 4)
      .replace(VOLATILE, '#')
      .replaceAll('|', '/'),
    LONGEST,
  );
}

/** For text that only stands nearby, whose counts and prices say nothing about the target. */
export function withoutNumbers(text: string): string {
  return text.replace(/[\d#]+(?:[.,]\d+)*/g, '#');
}

/** Without the origin, which differs between environments, and without tokens. Empty if it leads nowhere. */
export function steadyUrl(url: string, base: string, node: PageNode): string {
  if (/^(#!?|javascript:.*)?$/i.test(url.trim())) return '';
  const parsed = URL.canParse(url, base) ? new URL(url, base) : undefined;
  const isHome = parsed !== undefined && URL.canParse(base) && parsed.origin === new URL(base).origin;
  const address = parsed && isHome ? parsed.pathname + parsed.search + parsed.hash : url;
  const masked = elementOf(node).tree.options.mask?.(address) ?? address;
  // Echoes first: a unique value looks like a token.
  const parts = steadyText(masked.slice(-LONGEST), node).split(/([/?&=#])/);
  return parts.map((part) => (!part.includes('${') && holdsToken(part) ? '*' : part)).join('');
}

/** For comparing names: case, spacing and the punctuation around a label do not count. */
export function fold(text: string): string {
  return text
    .toLowerCase()
    .replace(/^[\s*]+|(?<=\S)[\s:*.…!?]+$/g, '')
    .replace(/\s+/g, '');
}
