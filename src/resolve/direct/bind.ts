import { refuse } from './wording.js';

export interface Statement {
  sql: string;
  /** As a step would write them: `${NAME}` is still unread. */
  parameters: string[];
}

/** Comments, quoted texts and names, placeholders, parameters and the end of a statement. */
const PIECES =
  /--.*|\/\*[\s\S]*?(?:\*\/|$)|(?<!\w)[eE]'(?:[^'\\]|\\[\s\S]|'')*'|'(?:[^']|'')*'|"[^"]*"|`[^`]*`|\$([a-zA-Z_]*)\$[\s\S]*?\$\1\$|\\?\$\{[^${}\n]+\}|\$\d+|[?;]/g;
const PLACEHOLDER = /(?<!\\)\$\{[^${}\n]+\}/;

/** Turns each `${NAME}`, and each `?` or `$1` for a `given` value, into a bound parameter of the driver. */
export function bind(source: string, given: string[], driver: 'postgres' | 'sqlite'): Statement {
  const parameters: string[] = [];
  const unused = new Set(given.keys());
  const parameter = (text: string): string => {
    parameters.push(text);
    return driver === 'postgres' ? `$${parameters.length}` : '?';
  };
  const pieces = [...source.matchAll(PIECES)].map(([piece]) => piece);
  // In PostgreSQL "?" is also an operator on JSON.
  const marksAreParameters = !pieces.some((piece) => /^\$\d/.test(piece)) && (driver === 'sqlite' || given.length > 0);
  let marks = 0;

  const sql = source.replace(PIECES, (piece: string, _tag, at: number) => {
    if (/^(?:--|\/\*)/.test(piece)) return piece;
    if (piece === ';')
      return isBlank(source.slice(at + 1)) ? '' : refuse('A step runs one SQL statement.', 'Give each its own step.');
    if (piece === '?' ? marksAreParameters : /^\$\d/.test(piece)) {
      const index = piece === '?' ? marks++ : Number(piece.slice(1)) - 1;
      unused.delete(index);
      return parameter(
        given[index] ??
          refuse(
            `The statement has no value for its parameter ${index + 1}.`,
            'End the step with: with the parameters "a" and "b"',
          ),
      );
    }
    if (!PLACEHOLDER.test(piece)) return piece.replaceAll('\\${', '${');
    if (piece.startsWith('${')) return parameter(piece);
    // All of '%${name}%' is one value.
    if (piece.startsWith("'")) return parameter(piece.slice(1, -1).replaceAll("''", "'"));
    return refuse(`A value cannot be bound inside ${piece}.`, "Write ${…} on its own, or inside plain '…'.");
  });
  if (unused.size > 0) refuse(`The statement does not use its parameter ${Math.min(...unused) + 1}.`);
  return isBlank(sql) ? refuse('The SQL statement is empty.') : { sql: sql.trim(), parameters };
}

function isBlank(sql: string): boolean {
  return sql.replace(/--.*|\/\*[\s\S]*?\*\//g, '').trim() === '';
}
