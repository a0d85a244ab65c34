import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { Action } from '../../src/actions/action.js';
import { defaultSettings } from '../../src/config/load.js';
import type { Step } from '../../src/features/scenario.js';
import { bind } from '../../src/resolve/direct/bind.js';
import { resolveDirect } from '../../src/resolve/direct/resolver.js';
import type { Stage, StepContext } from '../../src/resolve/stage.js';
import { valueOf } from '../../src/steps/values.js';

const REQUEST: Action = { kind: 'request', method: 'GET', url: '/' };
const QUERY: Action = { kind: 'query', driver: 'sqlite', connection: 'DB', sql: 'SELECT 1', parameters: [] };
const CLICK: Action = { kind: 'clickPoint', x: 1, y: 1 };

/** What a step would perform after `earlier`, or false if it is not a direct step. */
async function actionsOf(given: string | Partial<Step>, earlier: Action[] = [], database = 'shop.db') {
  const step = { type: 'unknown', file: 'a.feature', ...(typeof given === 'string' ? { text: given } : given) };
  const performed: Action[] = [];
  const context = {
    step,
    earlier: [{ step, actions: earlier }],
    settings: defaultSettings(process.cwd()),
    value: (words: string) => valueOf(words, { variables: ['id'], data: { name: "O'Hara" } }),
    reveal: () => database,
  };
  const stage = { performed, perform: async (action: Action) => void performed.push(action) };
  return (await resolveDirect(context as unknown as StepContext, stage as unknown as Stage)) && performed;
}

const exactly = (value: string) => ({ is: 'text', match: { value, mode: 'exact' } });

describe('wordings', () => {
  it.each<[string, object]>([
    ['the user makes a get request to /a?b=1', { method: 'GET', url: '/a?b=1' }],
    ['I call DELETE "/a/${id}"', { method: 'DELETE', url: ['/a/', { variable: 'id' }] }],
    ['a POST request is sent to "/a" with body {"a": [1, "x y"]}', { method: 'POST', body: '{"a": [1, "x y"]}' }],
    ['I send a GET request to "/a" with header "A: b" and header "C" set to "d"', { headers: { A: 'b', C: 'd' } }],
    ['I mock POST "/a" to return 201 with body "ok"', { kind: 'stub', method: 'POST', status: 201, body: 'ok' }],
    ['the status code is 201 Created', { part: { of: 'status' }, expected: exactly('201') }],
    ['I should get a 404 response', { part: { of: 'status' }, expected: exactly('404') }],
    ['the field "a.b" of the response equals true', { part: { of: 'field', path: 'a.b' }, expected: exactly('true') }],
    ['the response should have the field "a" with the value "b"', { part: { path: 'a' }, expected: exactly('b') }],
    ['the "ETag" header should exist', { part: { of: 'header', name: 'ETag' }, expected: { is: 'present' } }],
    ['the response field "a" is missing', { expected: { is: 'present' }, negated: true }],
    ['the response body should not contain "x"', { part: { of: 'body' }, negated: true }],
    ['the response is a list of 3 items', { expected: { is: 'length', count: 3 } }],
    ['the result should not have more than 2 rows', { expected: { is: 'count', comparison: '<=', count: 2 } }],
    ['the query should not return any rows', { expected: { is: 'count', comparison: '<=', count: 0 } }],
    ['the query result should not be empty', { expected: { is: 'count', comparison: '!=', count: 0 } }],
    ['I click at (10, 20)', { kind: 'clickPoint', x: 10, y: 20 }],
    ['command=click y=2 x=1', { kind: 'clickPoint', x: 1, y: 2 }],
  ])('%s', async (text, action) => {
    expect(await actionsOf(text, [REQUEST, QUERY])).toMatchObject([action]);
  });

  it.each<[string, Action[]]>([
    ['the response should contain "x"', []],
    ['the results should have 2 rows', [QUERY, CLICK]],
    ['I run the query "red shoes"', []],
    ['I click the image "not-a-file-here.png"', []],
    ['I click "Send a GET request"', []],
    ['I click "Save" at 10, 20', []],
    ['the page should contain "response"', [REQUEST]],
    ['the Status should be "Open"', [REQUEST, QUERY]],
    ['page title is "Home"', []],
  ])('leaves to the page: %s', async (text, earlier) => {
    expect(await actionsOf(text, earlier)).toBe(false);
  });

  it.each<[string | Partial<Step>, string]>([
    ['I send a GET request to "/a" twice', 'What follows the address'],
    ['I send a POST request to "/a" with the body:', 'The body is missing'],
    [{ text: 'I send a POST request to "/a" with the body "x"', docString: 'y' }, 'two bodies'],
    [{ text: 'I send a GET request to "/a" with the headers:', table: [['A', 'b', 'c']] }, 'two columns'],
    [
      { text: 'I send a POST request to "/a" with the form fields:', table: [['a', '${id}']] },
      'Form fields cannot hold',
    ],
    ['I send a GET request to "/a" with the header "Bad Name" set to "x"', 'cannot be the name of a header'],
    ['I stub "/a/${id}" with status 500', 'cannot change from run to run'],
    ['the response status should be 20', 'is not a status'],
    [{ text: 'the response status should be 200', table: [['a', 'b']] }, 'no use for a table'],
    ['the query should not return "x"', 'only the number of rows can be denied'],
    ['command=fly', 'There is no command "fly"'],
    ['command=click x=1', 'needs y'],
    ['command=click x=1 y=2 button=right', 'does not take button=right'],
    ['command=click x=1 y=2 x=3', 'does not take x=3'],
    ['command=click x=-1 y=2', 'x must be a number'],
    ["command=wait-for-text text='a", 'does not take'],
    ['command=match-image path=a.jpg', 'not a PNG'],
    ['command=match-image path=absent.png', 'There is no image'],
    ['await page.evaluate(() => 1)', ''],
  ])('refuses %j', async (step, message) => {
    await expect(actionsOf(step, [REQUEST, QUERY])).rejects.toMatchObject({
      name: 'StepError',
      message: expect.stringContaining(message),
    });
  });
});

describe('SQL', () => {
  it('binds test data too, and tells the driver from the connection', async () => {
    const step = `I run the SQL "SELECT * FROM t WHERE name = '\${name}' AND id = \${id}"`;
    expect(await actionsOf(step, [], 'postgresql://host/db')).toEqual([
      {
        kind: 'query',
        driver: 'postgres',
        connection: 'DATABASE_URL',
        sql: 'SELECT * FROM t WHERE name = $1 AND id = $2',
        parameters: ["O'Hara", [{ variable: 'id' }]],
      },
    ]);
    await expect(actionsOf(step, [], 'mysql://host/db')).rejects.toThrow('neither a PostgreSQL nor a SQLite');
  });

  it.each<[string, string[], 'postgres' | 'sqlite', string, string[]]>([
    ["a LIKE '%${x}''s%';", [], 'sqlite', 'a LIKE ?', ["%${x}'s%"]],
    ['a = $2 OR b = $1 OR c = $2', ['p', 'q'], 'sqlite', 'a = ? OR b = ? OR c = ?', ['q', 'p', 'q']],
    [
      "a = ? AND b = '?;' AND c = ${x} -- ${y}; ?",
      ['p'],
      'postgres',
      "a = $1 AND b = '?;' AND c = $2 -- ${y}; ?",
      ['p', '${x}'],
    ],
    ["doc ? 'key' AND a = '\\${x}'", [], 'postgres', "doc ? 'key' AND a = '${x}'", []],
    ['DO $$ BEGIN a; b; END $$', [], 'postgres', 'DO $$ BEGIN a; b; END $$', []],
  ])('binds %s', (source, given, driver, sql, parameters) => {
    expect(bind(source, given, driver)).toEqual({ sql, parameters });
  });

  it.each<[string, string[], string]>([
    ['SELECT 1; SELECT 2', [], 'one SQL statement'],
    ['SELECT * FROM "${table}"', [], 'cannot be bound'],
    ['SELECT ?', [], 'no value for its parameter 1'],
    ['SELECT ?', ['a', 'b'], 'does not use its parameter 2'],
    ['-- nothing', [], 'empty'],
  ])('refuses %s with %j', (source, given, message) => {
    expect(() => bind(source, given, 'sqlite')).toThrow(message);
  });

  it('never lets a value into the statement', () => {
    const property = fc.property(fc.string(), fc.string(), (first, second) => {
      expect(bind('SELECT ?, ?', [first, second], 'postgres')).toEqual({
        sql: 'SELECT $1, $2',
        parameters: [first, second],
      });
    });
    fc.assert(property, { seed: 1 });
  });
});
