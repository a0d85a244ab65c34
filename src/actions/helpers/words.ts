import { textPattern } from './pattern.js';

/** Contains the text as whole words and numbers: "2 items" is not in "12 items". */
export function words(text: string, { ignoreCase = false } = {}): RegExp {
  return textPattern(text, 'words', ignoreCase ? 'i' : '');
}

export function exactly(text: string, { ignoreCase = false } = {}): RegExp {
  return textPattern(text, 'exact', ignoreCase ? 'i' : '');
}

export function startingWith(text: string, { ignoreCase = false } = {}): RegExp {
  return textPattern(text, 'start', ignoreCase ? 'i' : '');
}

export function endingWith(text: string, { ignoreCase = false } = {}): RegExp {
  return textPattern(text, 'end', ignoreCase ? 'i' : '');
}

/** The text, and at most a counter after it: "Cart (3)", but not "Cart settings". */
export function withCounter(text: string, { ignoreCase = false } = {}): RegExp {
  return textPattern(text, 'counted', ignoreCase ? 'i' : '');
}
