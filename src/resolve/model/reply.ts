import type { ModelReply } from '../../models/model.js';
import { normalize, truncate } from '../../support/text.js';
import { refuse } from './move.js';

export type Reply =
  /** No lines and no `more` is "done". */
  | { is: 'lines'; lines: string[]; more: boolean; sure: boolean }
  | { is: 'cannot' | 'false'; why: string }
  | { is: 'show'; what: string };

const MOST_LINES = 20;
const FLAGS = /(?:^|[\s;])(?:\/\/\s*)?(MORE|DONE|SURE)\W*$/;

/** Splits a reply into statements and keywords. Whether a statement is allowed is for the parser to say. */
export function readReply({ text, truncated }: ModelReply): Reply {
  if (truncated) refuse('The reply was cut off. Send only the lines.');
  const code = /```[a-z]*[ \t]*\r?\n(.*?)```/is.exec(text);
  // Around a fence there is often chatter, of which only the keywords count.
  const outside = code
    ? text
        .replace(code[0], '\n')
        .split('\n')
        .filter((line) => /^\W*(MORE|DONE|SURE)\W*$/.test(line))
    : [];
  const body = [code?.[1] ?? text, ...outside]
    .join('\n')
    .trim()
    .replace(/^`+|`+$/g, '');
  if (!body) refuse('The reply was empty.');

  const [, word, rest = ''] = /^(CANNOT|FALSE|SHOW)\b:?(.*)$/s.exec(body) ?? [];
  if (word === 'SHOW') return { is: 'show', what: normalize(rest) };
  if (word) return { is: word === 'FALSE' ? 'false' : 'cannot', why: truncate(normalize(rest), 300) };

  const flags = new Set<string>();
  const lines = statementsOf(body).flatMap((statement) => {
    let line = statement;
    for (let flag; (flag = FLAGS.exec(line.slice(-40))); line = line.slice(0, -flag[0].length))
      flags.add(flag[1] ?? '');
    return line.trim() === '' || line.startsWith('//') ? [] : line.trim();
  });
  if (lines.length > MOST_LINES) refuse(`A reply may have at most ${MOST_LINES} lines.`);
  if (lines.length === 0 && !flags.has('DONE') && !flags.has('SURE')) refuse('The reply holds no line of Playwright.');
  return { is: 'lines', lines, more: flags.has('MORE'), sure: flags.has('SURE') };
}

/** A formatter's line breaks do not end a statement. */
function statementsOf(body: string): string[] {
  const statements: string[][] = [];
  for (const line of body.split('\n').map((each) => each.trim())) {
    const open = statements.at(-1);
    if (open && (/^[.)}\]]/.test(line) || /[({[,]$/.test(open.at(-1) ?? ''))) open.push(line);
    else statements.push([line]);
  }
  return statements.map((lines) => lines.join(' '));
}

/** Row numbers, from a reply that holds nothing else. Empty if it is unusable. */
export function readPicked({ text }: ModelReply): number[] {
  const list = /^\W*(?:json\W*)?(?:rows\W*)?(\d[\d,\s]*)\W*$/i.exec(text.slice(0, 300))?.[1];
  return list?.match(/\d+/g)?.map(Number) ?? [];
}
