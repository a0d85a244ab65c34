import { wordsOf } from '../support/text.js';
import { variableFor } from './names.js';
import type { Wording } from './secrets.js';

export interface Literal {
  value: string;
  /** A name for its variable. */
  name: string;
}

const QUOTED = /("[^"]*"|“[^“”]*”|(?<![\p{L}\p{N}])'[^']*'(?![\p{L}\p{N}])|‘[^‘’]*’)/u;
const ENTERS =
  /\b(typ(e|es|ed|ing)|enter(s|ed|ing)?|fill(s|ed)?|inputs?|sets?|provides?|uses?|using|changes?|with|escrib\w+|introdu\w+|ingres\w+|relleno|con|gebe|gibt|tippe|trage|mit)\b/i;
const CHECKS = /\b(should|sees?|shows?|shown|displayed|visible|clicks?|selects?|message|error|veo|sehe)\b/i;
const SIGNS_IN = /\b(log(s|ged)?|sign(s|ed)?)[ -]?(in|on)\b/i;
/** What may stand between a value and the name of its field, in either order. */
const LINK =
  /^(in|into|as|to|for|with|is|of|the|a|my|his|her|their|field|box|input|value|new|old|current|confirm|confirmation|repeat|en|el|la|campo|como|con|das|feld|als|mit)$/;

/** The texts in quotation marks, in order. */
export function quotedIn(text: string): string[] {
  return text.split(QUOTED).flatMap((piece, index) => (index % 2 ? [piece.slice(1, -1)] : []));
}

/** The literals that a step's own words call a password or the like. A password field may reveal others. */
export function likelySecrets(step: Wording): Literal[] {
  const found = [...inText(step.text), ...inTable(step.table ?? []), ...(step.parts ?? []).flatMap(likelySecrets)];
  return found.filter(({ value }) => value.trim() !== '' && !value.includes('${'));
}

function inText(text: string): Literal[] {
  const pieces = text.split(QUOTED);
  const outside = pieces.filter((_, index) => index % 2 === 0).join(' ');
  const signsIn = SIGNS_IN.test(outside);
  if (CHECKS.test(outside) || !(signsIn || ENTERS.test(outside))) return [];
  const found: Literal[] = [];
  for (let index = 1; index < pieces.length; index += 2) {
    const value = pieces[index]!.slice(1, -1);
    // The quoted name of a field, as in: I fill in "Password" with "x".
    if (isLabel(value) && pieces.length > 3) continue;
    const before = wordsOf(pieces.slice(Math.max(0, index - 2), index).join(' ')).reverse();
    const after = wordsOf(pieces.slice(index + 1, index + 3).join(' '));
    const ownsNext = index + 2 < pieces.length && !isLabel(pieces[index + 2]!) && !after.includes('and');
    const name = fieldNamed(before) ?? (ownsNext ? undefined : fieldNamed(after));
    if (name) found.push({ value, name });
  }
  // I log in as "ann" with "x".
  if (found.length === 0 && signsIn && pieces.length === 5 && /^\s*(and|with|\/|,)\s*$/.test(pieces[2]!)) {
    return [{ value: pieces[3]!.slice(1, -1), name: 'PASSWORD' }];
  }
  return found;
}

function fieldNamed(words: string[]): string | undefined {
  return variableFor(words.find((word) => !LINK.test(word)) ?? '');
}

function isLabel(text: string): boolean {
  return (
    !/\d/.test(text) && wordsOf(text).filter((word) => !LINK.test(word)).length === 1 && !!fieldNamed(wordsOf(text))
  );
}

/** Field and value side by side, or a column under its heading. */
function inTable(rows: string[][]): Literal[] {
  const nameOf = (cell = ''): string | undefined => (isLabel(cell) ? fieldNamed(wordsOf(cell)) : undefined);
  return rows.flatMap((row, rowIndex) =>
    row.flatMap((value, column) => {
      const beside = row.length === 2 && column === 1 ? nameOf(row[0]) : undefined;
      const above = rowIndex > 0 && (row.length !== 2 || column === 1) ? nameOf(rows[0]![column]) : undefined;
      const name = beside ?? above;
      return name ? [{ value, name }] : [];
    }),
  );
}
