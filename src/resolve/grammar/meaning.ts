import type { Assertion, Intent, Words } from './intent.js';
import type { Parser } from './parser.js';
import type { Captures } from './slots.js';

/** What a matched pattern may mean, likeliest first. Each meaning is a list of intents; none refuses the match. */
export type Meaning = (captures: Captures, parser: Parser) => Intent[][];

export function claim(assertion: Assertion, { not, opposite }: Captures): Intent {
  return { ...assertion, negated: Boolean(not) !== Boolean(opposite) };
}

export function countOf({ number, count }: Captures): number | undefined {
  return count === undefined ? number : Number(count);
}

/** The value in the step's words, else its doc string. */
export function valueOf({ value, datum, quoted, url }: Captures, { step }: Parser): Words | undefined {
  return (
    value ??
    datum ??
    quoted ??
    url ??
    (step.docString === undefined ? undefined : { text: step.docString, quoted: true })
  );
}

export function unquoted(text: string): Words {
  return { text, quoted: false };
}

export function destinationOf({ url, label, quoted, home }: Captures): Words | undefined {
  return url ?? label ?? quoted ?? (home === undefined ? undefined : unquoted(home));
}
