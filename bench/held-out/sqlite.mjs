import { execFileSync } from 'node:child_process';

const QUERY =
  'import sqlite3, sys; print(",".join(str(row[0]) for row in sqlite3.connect(sys.argv[1]).execute(sys.argv[2])))';

/** A function from a query to its first column, joined by commas. */
export const database = (file) => (sql) =>
  execFileSync('python3', ['-c', QUERY, file, sql], { encoding: 'utf8' }).trim();
