import fs from 'node:fs';
import path from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { drivers } from '../../.ci/integration-cache.mjs';
import { blocksOf, failuresOf, stepsOf } from '../steps-reference/examples.js';
import { runSteps, type LiveStep } from '../support/live.js';
import { serve } from '../support/site.js';
import { startPostgres } from './tools.js';

const lent = (name: string) => [
  `node_modules/${name}/index.js`,
  `module.exports = require(${JSON.stringify(path.join(drivers, 'node_modules', name))});`,
];
const files = { ...Object.fromEntries(['pg', 'better-sqlite3'].map(lent)), 'shop.db': '' };
const run = (url: string, steps: LiveStep[], env = {}) =>
  runSteps('', steps, { start: false, files, env: { DATABASE_URL: url, ...env } });

let postgres: Awaited<ReturnType<typeof startPostgres>> | undefined;
beforeAll(async () => void (postgres = await startPostgres()));
afterAll(() => postgres?.stop());

describe.each([
  ['PostgreSQL', () => postgres!.url],
  ['SQLite', () => 'shop.db'],
])('%s', (_, url) => {
  it('runs the documented example, live and replayed', async () => {
    const { code } = blocksOf('api-sql.md', 'gherkin').find(({ title }) => title.endsWith('SQL'))!;
    const { results, replay } = await run(url(), [...stepsOf(code), 'I run the SQL "DROP TABLE notes"']);
    expect(failuresOf(results)).toEqual([]);
    await replay();
  });

  it('stores quotes and semicolons as the text they are', async () => {
    const { results, code } = await run(
      url(),
      [
        'I run the SQL "CREATE TABLE names (name text)"',
        `I run the SQL "INSERT INTO names VALUES ('\${NAME}')"`,
        'the query "SELECT name FROM names" should return "${NAME}"',
        `the query "SELECT * FROM names WHERE name LIKE '%\${PART}%'" should return 1 row`,
      ],
      { NAME: "O'Hara'); -- and more", PART: "O'Hara" },
    );
    expect(failuresOf(results)).toEqual([]);
    expect(code).not.toContain('Hara');
  });

  it.each<LiveStep>([
    'the query "SELECT 12" should return 2',
    'the query "SELECT 1" should return no rows',
    'the query "SELECT 1 UNION SELECT 2" should return "1"',
    'the query "SELECT * FROM absent" should return no rows',
    { text: 'the query "SELECT 1 AS a UNION SELECT 2" should return:', table: [['a'], ['1']] },
  ])('fails: %j', async (step) => {
    const { status, failure } = await run(url(), [step]);
    expect(status).toBe('failed');
    expect(failure?.reason).not.toBe('not-understood');
  });
});

it('blames the environment for a database that is not there', async () => {
  const gone = await serve({});
  await gone.close();
  const step = ['I run the SQL "SELECT 1"'];
  const dead = await run(`postgres://tester:database-password@127.0.0.1:${new URL(gone.url).port}/shop`, step);
  expect(dead.failure).toMatchObject({ reason: 'environment', message: expect.stringContaining('cannot be reached') });
  expect(JSON.stringify(dead.scenario)).not.toContain('database-password');

  const missing = await run('absent.db', step);
  expect(missing.failure?.reason).toBe('environment');
  expect(fs.existsSync(path.join(missing.root, 'absent.db'))).toBe(false);
  expect((await run('', step)).failure).toMatchObject({
    reason: 'environment',
    message: expect.stringContaining('DATABASE_URL'),
  });
});
