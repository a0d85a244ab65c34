import { wordsOf } from '../support/text.js';
import { isSecretName, variableFor } from './names.js';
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
  const labels = wordsOf(outside).some(variableFor) ? new Set<number>() : labelsAmong(pieces);
  const wordsAt = (...indexes: number[]): string[] =>
    indexes.flatMap((index) => (index % 2 === 0 || labels.has(index) ? wordsOf(pieces[index] ?? '') : []));
  const found: Literal[] = [];
  for (let index = 1; index < pieces.length; index += 2) {
    if (labels.has(index)) continue;
    const after = wordsAt(index + 1, index + 2, ...(labels.has(index + 2) ? [index + 3] : []));
    const ownsNext = index + 2 < pieces.length && !labels.has(index + 2) && !after.includes('and');
    const before = wordsAt(index - 2, index - 1).reverse();
    const name =
      fieldNamed(before) ??
      (ownsNext ||
      !isSecretName(
        after
          .filter((word) => !LINK.test(word))
          .slice(0, 2)
          .join(' '),
      )
        ? undefined
        : fieldNamed(after));
    if (name) found.push({ value: pieces[index]!.slice(1, -1), name });
  }
  // I log in as "ann" with "x".
  if (found.length === 0 && signsIn && pieces.length === 5 && /^\s*(and|with|\/|,)\s*$/.test(pieces[2]!)) {
    return [{ value: pieces[3]!.slice(1, -1), name: 'PASSWORD' }];
  }
  return found;
}

/** The quoted names of secret fields, as in `I fill in "Password" with "secret"`. Of two in a row, one is the value. */
function labelsAmong(pieces: string[]): Set<number> {
  const looksSo = (index: number): boolean => index % 2 === 1 && isLabel(pieces[index] ?? '');
  const isFilledWith = (index: number): boolean => /\b(with|con|mit)\b/i.test(pieces[index] ?? '');
  const isValue = (index: number): boolean =>
    (looksSo(index - 2) && isFilledWith(index - 1)) || (looksSo(index + 2) && !isFilledWith(index + 1));
  return new Set([...pieces.keys()].filter((index) => looksSo(index) && !isValue(index)));
}

function fieldNamed(words: string[]): string | undefined {
  return variableFor(words.find((word) => !LINK.test(word)) ?? '');
}

function isLabel(text: string): boolean {
  return (
    !/[\d$]/.test(text) && wordsOf(text).filter((word) => !LINK.test(word)).length === 1 && !!fieldNamed(wordsOf(text))
  );
}

/** Field and value side by side, or a column under its heading. */
function inTable(rows: string[][]): Literal[] {
  const nameOf = (cell = ''): string | undefined => (isLabel(cell) ? fieldNamed(wordsOf(cell)) : undefined);
  return rows.flatMap((row, rowIndex) =>
    row.flatMap((value, column) => {
      const beside = row.length === 2 && column === 1 ? nameOf(row[0]) : undefined;
      const above =
        rowIndex > 0 && (row.length !== 2 || (column === 1 && !nameOf(rows[0]![0])))
          ? nameOf(rows[0]![column])
          : undefined;
      const name = beside ?? above;
      return name ? [{ value, name }] : [];
    }),
  );
}
