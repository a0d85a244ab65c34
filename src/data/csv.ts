import Papa from 'papaparse';
import { isSecretName } from '../secrets/names.js';
import { InputError } from '../support/errors.js';
import { stemOf } from '../support/files.js';
import type { Entry } from './entry.js';

interface Row {
  cells: string[];
  line: number;
  isBroken: boolean;
}

const SEPARATORS = [',', ';', '\t', '|'];

/**
 * In `users.csv`, the e-mail of the second row is `users.2.email`, and also `users.ann.email` if that row begins with
 * "ann" and no other does. A table headed `key,value` gives plain names.
 */
export function* readCsvData(text: string, file: string): Iterable<Entry> {
  const [header, ...rows] = tableIn(text);
  if (!header) return;
  const names = header.cells;
  const refuse = (row: Row, message: string, hint?: string): never => {
    throw new InputError(message, { place: { file, line: row.line }, hint });
  };
  for (const row of [header, ...rows]) {
    if (row.isBroken) refuse(row, 'A quotation mark in this row is not closed.');
    if (
      row.cells.some((cell, column) => cell !== '' && !names[column]) &&
      (row.cells.length > names.length || names[0])
    ) {
      refuse(
        row,
        'This row has a value with no heading above it.',
        'Put quotation marks around a value that holds the separator.',
      );
    }
  }
  const named = [...names.keys()].filter((column) => names[column] !== '');
  const pair = pairIn(names);
  const [first = 0] = pair ?? named;
  const labels = rows.map((row) => row.cells[first] ?? '');
  const hasLabels =
    new Set(labels).size === rows.length &&
    !isSecretName(names[first]!) &&
    labels.every((label) => /\p{L}/u.test(label));
  for (const [index, { cells, line }] of rows.entries()) {
    const place = { file, line };
    if (pair) {
      yield { keys: [labels[index]!], value: cells[pair[1]] ?? '', place };
      continue;
    }
    for (const row of [...(hasLabels ? [labels[index]!] : []), String(index + 1)]) {
      for (const column of named)
        yield { keys: [stemOf(file), row, names[column]!], value: cells[column] ?? '', place };
    }
  }
}

/** The columns of keys and of values, in a table that has only those and remarks. */
function pairIn(names: string[]): [key: number, value: number] | undefined {
  const columnOf = (heading: RegExp): number => names.findIndex((name) => heading.test(name));
  const [key, value] = [columnOf(/^(key|name|field|variable)$/i), columnOf(/^value$/i)];
  const others = names.filter((name, column) => column !== key && column !== value && name !== '');
  const areRemarks = others.every((name) => /^(remark|note|comment|description)s?$/i.test(name));
  return key >= 0 && value >= 0 && areRemarks ? [key, value] : undefined;
}

/** The header and its rows, split by the separator that gives most rows the same number of cells. */
function tableIn(text: string): Row[] {
  const declared = /^"?sep=(.)"?\n/i.exec(text);
  const body = declared ? `\n${text.slice(declared[0].length)}` : text;
  const tables = (declared ? [declared[1]!] : SEPARATORS).map((separator) => withoutTitle(rowsOf(body, separator)));
  const fit = ([header, ...rows]: Row[]): number => {
    const width = header?.cells.length ?? 0;
    const even = rows.filter((row) => row.cells.length === width && !row.isBroken).length;
    return width < 2 ? -Infinity : even - (rows.length - even) - 1 / width;
  };
  return tables.reduce((best, table) => (fit(table) > fit(best) ? table : best));
}

function rowsOf(typed: string, delimiter: string): Row[] {
  // People type a space after the separator, which would make a quotation mark part of the value.
  const text = typed.replace(/([,;|]) +"(?!")/g, '$1"');
  const rows: Row[] = [];
  let [line, offset] = [1, 0];
  Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    step: ({ data, errors, meta }) => {
      const cells = data.map((cell) => cell.trim());
      if (cells.some((cell) => cell !== '')) rows.push({ cells, line, isBroken: errors.length > 0 });
      line += text.slice(offset, meta.cursor).split('\n').length - 1;
      offset = meta.cursor;
    },
  });
  return rows;
}

/** A title fills fewer cells than the header below it, which has a name for every column in use. */
function withoutTitle(rows: Row[]): Row[] {
  const filled = (row: Row): number => row.cells.filter((cell) => cell !== '').length;
  const widest = Math.max(0, ...rows.slice(0, 10).map(filled));
  return rows.slice(
    Math.max(
      0,
      rows.findIndex((row) => filled(row) * 2 > widest),
    ),
  );
}
