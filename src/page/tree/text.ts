import type { PageElement } from './element.js';

interface Reading {
  /** As `text-transform` shows it. */
  transformed?: boolean;
  /** Also what is hidden or faint. */
  unseen?: boolean;
  skip?: (element: PageElement) => boolean;
}

export const BUTTON_TYPE = /^(button|submit|reset)$/;

/** Stands for room that only a style makes. It parts two words, but not a sign from its number. */
const ROOM = '\u2063';
const ROOM_IN_A_WORD = /(?<=[\p{L}\p{N}])\u2063+(?=[\p{L}\p{N}])/gu;

/** The text that a person sees in an element, not yet normalised. */
export function seenText(element: PageElement, reading: Reading = {}): string {
  const text = textWithRoom(element, reading);
  return text.includes(ROOM) ? text.replace(ROOM_IN_A_WORD, ' ').replaceAll(ROOM, '') : text;
}

function textWithRoom(element: PageElement, reading: Reading): string {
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
      const [before, after] = part.facts.room ?? [];
      text += (before ? ROOM : gap) + textWithRoom(part, reading) + (after ? ROOM : gap);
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
