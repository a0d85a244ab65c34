import { normalize } from '../../support/text.js';
import { helper, options, state, type Code } from '../code.js';
import type { Part, TextMatch, Value } from '../value.js';

/** The value's text, if it is known before the test runs. */
export function literalOf(value: Value): string | undefined {
  if (typeof value === 'string') return value;
  return value.every((part) => typeof part === 'string') ? value.join('') : undefined;
}

export function lowerValue(value: Value): Code {
  return literalOf(value) ?? join((value as Part[]).map(lowerPart));
}

function join(parts: Code[]): Code {
  return parts.length === 1 ? parts[0]! : { is: 'join', parts };
}

function lowerPart(part: Part): Code {
  if (typeof part === 'string') return part;
  if ('unique' in part) return state('runId');
  return 'secret' in part ? helper('env', part.secret) : { is: 'remembered', name: part.variable };
}

export function looksLikeJson(value: Value): boolean {
  const start = typeof value === 'string' ? value : value[0];
  return typeof start === 'string' && /^\s*[[{]/.test(start);
}

/** Like `lowerValue`, but what is filled in between the quotes of JSON cannot end its string. */
export function lowerBody(value: Value): Code {
  if (literalOf(value) !== undefined || !looksLikeJson(value)) return lowerValue(value);
  let quotes = 0;
  const parts = (value as Part[]).map((part) => {
    if (typeof part === 'string') quotes += part.replace(/\\.|[^"]/gs, '').length;
    const needsEscaping = typeof part !== 'string' && !('unique' in part) && quotes % 2 === 1;
    return needsEscaping ? helper('inJson', lowerPart(part)) : lowerPart(part);
  });
  return join(parts);
}

export const PATTERN_HELPERS = {
  words: 'words',
  exact: 'exactly',
  start: 'startingWith',
  end: 'endingWith',
  counted: 'withCounter',
} as const;

export function lowerPattern({ value, mode, ignoreCase }: TextMatch): Code {
  return helper(PATTERN_HELPERS[mode], lowerValue(value), ...options({ ignoreCase: ignoreCase || undefined }));
}

export function lowerUrlPattern({ value, mode, ignoreCase }: TextMatch, subject: 'url' | 'path'): Code {
  const text = lowerValue(value);
  if (mode === 'exact' && !ignoreCase) return subject === 'url' ? text : helper('pathIs', text);
  return helper(`${subject}Pattern`, text, mode, ...(ignoreCase ? ['i'] : []));
}

/** Whether comparing with a plain string does all that the match asks. */
export function isPlain({ value, mode, ignoreCase }: TextMatch): boolean {
  const literal = literalOf(value) ?? '';
  return mode === 'exact' && !ignoreCase && literal === normalize(literal) && !/['"]/.test(literal);
}

export function lowerMatch(match: TextMatch): Code {
  return isPlain(match) ? lowerValue(match.value) : lowerPattern(match);
}
