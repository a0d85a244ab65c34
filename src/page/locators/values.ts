import { describeValue, type Part, type Value } from '../../actions/value.js';
import { escapeRegExp } from '../../support/text.js';
import type { CaptureOptions } from '../tree/tree.js';

/** A shorter remembered value turns up by chance. */
const SHORTEST_ECHO = 3;

export function revealed(value: Value, options: CaptureOptions): string {
  return typeof value === 'string' ? value : (options.reveal ?? describeValue)(value);
}

/**
 * The page's text as a locator may hold it: secrets, and remembered and unique values, become references. Undefined
 * when it holds a secret in a form that cannot be rebuilt.
 */
export function valueOfText(text: string, options: CaptureOptions): Value | undefined {
  const masked = options.mask?.(text) ?? text;
  let parts: Part[] = [text];
  if (masked !== text) {
    parts = masked.split(/\$\{(\w+)\}/).map((piece, index) => (index % 2 ? { secret: piece } : piece));
    if (tryReveal(parts, options) !== text) return undefined;
  }
  for (const echo of options.echoes?.() ?? []) {
    const shown = tryReveal([echo], options) ?? '';
    if (shown.length < SHORTEST_ECHO || !text.includes(shown)) continue;
    const source = escapeRegExp(shown);
    const pattern = new RegExp('unique' in echo ? source : `(?<![\\p{L}\\p{N}])${source}(?![\\p{L}\\p{N}])`, 'u');
    parts = parts.flatMap((part) =>
      typeof part === 'string'
        ? part.split(pattern).flatMap((piece, index) => (index ? [echo, piece] : [piece]))
        : part,
    );
  }
  return parts.every((part) => typeof part === 'string') ? text : parts.filter((part) => part !== '');
}

/** Whether text may be written as it is, as a selector needs. */
export function isLiteral(text: string, options: CaptureOptions): boolean {
  return valueOfText(text, options) === text;
}

function tryReveal(parts: Part[], options: CaptureOptions): string | undefined {
  try {
    return options.reveal?.(parts);
  } catch {
    return undefined; // The page itself showed something like `${NAME}`.
  }
}
