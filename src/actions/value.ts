export type Part =
  | string
  /** Read from the environment or `.env` when the test runs. */
  | { secret: string }
  /** Set by an earlier `remember` in the same test. */
  | { variable: string }
  /** Letters and digits that differ on each run and stay the same within one test. */
  | { unique: true };

/** Text that an action types or expects: a literal, or parts to join when the test runs. */
export type Value = string | Part[];

/** How text on the page must relate to a value. Whitespace and curly quotes never matter. */
export interface TextMatch {
  value: Value;
  /**
   * `words` is "contains, at word and number boundaries": "2 items" is not in "12 items".
   * `counted` is exact but for a counter after the text.
   */
  mode: 'exact' | 'words' | 'start' | 'end' | 'counted';
  ignoreCase?: boolean;
}

/** The value as a step would write it, with `${NAME}` for what is not literal. */
export function describeValue(value: Value): string {
  if (typeof value === 'string') return value;
  return value.map(describePart).join('');
}

function describePart(part: Part): string {
  if (typeof part === 'string') return part;
  if ('unique' in part) return '${unique}';
  return `\${${'secret' in part ? part.secret : part.variable}}`;
}
