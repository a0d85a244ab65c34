import type { PageElement } from './element.js';

interface Reading {
  /** As `text-transform` shows it. */
  transformed?: boolean;
  /** Also what is hidden or faint. */
  unseen?: boolean;
  skip?: (element: PageElement) => boolean;
}

export const BUTTON_TYPE = /^(button|submit|reset)$/;

/** The text that a person sees in an element, not yet normalised. */
export function seenText(element: PageElement, reading: Reading = {}): string {
  const { unseen, faintText, transform, value } = element.facts;
  if (element.visibility !== 'visible' && !reading.unseen) return '';
  if (BUTTON_TYPE.test(element.type)) return value ?? '';
  const showsOwn = reading.unseen || (!faintText && (unseen === undefined || unseen === 'empty'));
  let text = '';
  for (const part of element.content) {
    if (typeof part === 'string') {
      if (showsOwn || part.trim() === '') text += reading.transformed ? transformed(part, transform, text) : part;
    } else if (!reading.skip?.(part)) {
      const gap = breaksText(part) && (reading.unseen || part.facts.unseen !== 'unrendered') ? ' ' : '';
      text += gap + seenText(part, reading) + gap;
    }
  }
  return text;
}

export function sourceText(element: PageElement): string {
  let text = '';
  for (const part of element.content) {
    if (typeof part === 'string') text += part;
    else if (part.frame === element.frame) text += sourceText(part);
  }
  return text;
}

export function breaksText(element: PageElement): boolean {
  return !element.facts.inline || element.tag === 'br';
}

function transformed(text: string, transform: string | undefined, before: string): string {
  if (transform === 'uppercase') return text.toUpperCase();
  if (transform === 'lowercase') return text.toLowerCase();
  if (transform !== 'capitalize') return text;
  const midWord = /[\p{L}\p{N}]/u.test(before.slice(-1));
  return text.replace(/(?<![\p{L}\p{M}\p{N}'’])\p{Ll}/gu, (letter, at) =>
    at === 0 && midWord ? letter : letter.toUpperCase(),
  );
}
