export type Row = Record<string, unknown>;

/** A value of the only row. Without `column`, its only value. */
export function cellOf(rows: Row[], column?: string): string {
  const [row] = rows;
  if (!row || rows.length > 1) throw new Error(`Expected the query to return one row, but it returned ${rows.length}.`);
  const names = Object.keys(row);
  const name = column ?? (names.length === 1 ? names[0] : undefined);
  const key = names.find((each) => each === name) ?? names.find((each) => each.toLowerCase() === name?.toLowerCase());
  if (key === undefined) throw new Error(`Name one of the query's columns: ${names.join(', ')}.`);
  return String(row[key] ?? 'NULL');
}

export function tableOf(rows: Row[], columns: string[]): string[][] {
  return rows.map((row) => columns.map((column) => cellOf([row], column)));
}
