import fs from 'node:fs';
import { EnvironmentError, library } from './library.js';
import { inProject } from './project.js';
import type { Row } from './rows.js';

type SqliteDriver = new (file: string) => {
  prepare(sql: string): { reader?: boolean; all(...values: string[]): Row[]; run(...values: string[]): void };
  exec(sql: string): void;
  close(): void;
};

/** Runs one statement on an existing database: a path, `file:path` or `sqlite:path`. */
export async function querySqlite(location: string, sql: string, values: string[] = []): Promise<Row[]> {
  const file = inProject(location.replace(/^(sqlite3?|file):(\/\/)?/, ''));
  const Database = sqliteDriver();
  if (!fs.existsSync(file)) throw new EnvironmentError('The SQLite database that the connection names does not exist.');
  const database = new Database(file);
  try {
    database.exec('PRAGMA busy_timeout = 5000');
    const statement = database.prepare(sql);
    if (statement.reader !== false) return statement.all(...values);
    statement.run(...values);
    return [];
  } finally {
    database.close();
  }
}

/** better-sqlite3, or else the driver that Node has from 22.13 on. */
function sqliteDriver(): SqliteDriver {
  try {
    return library<SqliteDriver>('better-sqlite3');
  } catch (missing) {
    const builtIn = process.getBuiltinModule?.('node:sqlite') as { DatabaseSync: SqliteDriver } | undefined;
    if (!builtIn) throw missing;
    return builtIn.DatabaseSync;
  }
}
