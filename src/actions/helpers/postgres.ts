import { EnvironmentError, library } from './library.js';
import type { Row } from './rows.js';

interface PostgresClient {
  on(event: 'error', listener: () => void): void;
  connect(): Promise<void>;
  query(query: object): Promise<{ rows: Row[] }>;
  end(): Promise<void>;
}

/** Runs one statement. Values come back as PostgreSQL writes them, so a date keeps its time zone. */
export async function queryPostgres(url: string, sql: string, values: string[] = []): Promise<Row[]> {
  const { Client } = library<{ Client: new (options: object) => PostgresClient }>('pg');
  const client = new Client({ connectionString: url, connectionTimeoutMillis: 10_000, query_timeout: 30_000 });
  const booleanType = 16;
  const types = { getTypeParser: (type: number) => (text: string) => (type === booleanType ? text === 't' : text) };
  // A lost connection also rejects the call that is waiting.
  client.on('error', () => undefined);
  try {
    await client.connect();
    return (await client.query({ text: sql, values, types, queryMode: 'extended' })).rows;
  } catch (cause) {
    const { code = '', message } = cause as { code?: string; message: string };
    const aboutTheStatement = /^(?!08|28|3D|53|57|EPIPE)[0-9A-Z]{5}$/.test(code);
    if (aboutTheStatement) throw cause;
    throw new EnvironmentError(`PostgreSQL cannot be reached: ${message || code}`, { cause });
  } finally {
    await client.end();
  }
}
