import fs from 'node:fs';
import path from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import type { Action, QueryExpectation } from '../../src/actions/action.js';
import { execute, Runtime } from '../../src/actions/execute.js';
import { exact } from '../actions/build.js';
import { CASES } from '../actions/cases/all.js';
import { fails, HOSTILE, passes } from '../actions/cases/case.js';
import { serveCases, Workshop } from '../actions/workshop.js';
import { executablePath } from '../support/browser.js';
import { linkDrivers, python, startPostgres } from './tools.js';

const [site, postgres] = await Promise.all([serveCases(), startPostgres()]);
const workshops: Workshop[] = [];
afterAll(async () => {
  await Promise.all([site.close(), postgres.stop()]);
  workshops.forEach((workshop) => workshop.remove());
});

const CONNECTIONS: Record<string, string> = { postgres: postgres.url, sqlite: 'sqlite:shop.db' };

function openWorkshop() {
  const workshop = new Workshop();
  workshops.push(workshop);
  linkDrivers(workshop.root);
  workshop.write('shop.db', '');
  for (const entry of Object.entries(CONNECTIONS))
    fs.appendFileSync(path.join(workshop.root, '.env'), `${entry.join('=')}\n`);
  return workshop;
}

function sqlCases(table: string) {
  return (['postgres', 'sqlite'] as const).flatMap((driver) => {
    const query = (sql: string, ...parameters: string[]): Action => ({
      kind: 'query',
      driver,
      connection: driver,
      sql: driver === 'sqlite' ? sql.replaceAll('$1', '?') : sql,
      parameters,
    });
    const gives = (expected: QueryExpectation): Action => ({ kind: 'checkQuery', expected });
    const note = `'); drop table ${table}; -- ${HOSTILE}`;
    return [
      passes(
        `queries ${driver}`,
        '',
        query(`create table ${table} (qty integer, note text, day date)`),
        query(`insert into ${table} values (40, $1, '2030-10-10')`, note),
        query(`select * from ${table} where qty = $1`, '40'),
        gives({ is: 'count', comparison: '=', count: 1 }),
        gives({ is: 'count', comparison: '>', count: 0 }),
        gives({ is: 'rows', columns: ['Qty', 'note', 'day'], rows: [['40', note, '2030-10-10']] }),
        { kind: 'remember', variable: 'qty', source: { read: 'query', column: 'qty' } },
        query(`select sum(qty) from ${table}`),
        gives({ is: 'value', match: exact([{ variable: 'qty' }]) }),
      ),
      fails('false', `another value in ${driver}`, '', query('select 140'), gives({ is: 'value', match: exact('40') })),
      fails('false', `bad SQL in ${driver}`, '', query('select * from nowhere')),
    ];
  });
}

describe.concurrent('every action', () => {
  test('passes and fails as it must in JavaScript', async () => {
    expect(await openWorkshop().surprises([...CASES, ...sqlCases('js')], 'js', site.url)).toEqual([]);
  });

  test('passes and fails as it must in Python, which passes ruff', async () => {
    const workshop = openWorkshop();
    const cases = [...CASES, ...sqlCases('python')];
    await workshop.emit('generated/test_cases.py', cases, { target: 'python' });
    await workshop.emit(
      'generated/test_few.py',
      CASES.slice(0, 1).map((each) => ({ ...each, name: HOSTILE })),
      { target: 'python' },
    );
    expect(await workshop.run(python, ['-m', 'ruff', 'check', '--output-format=concise', 'generated'])).toMatchObject({
      ok: true,
      output: expect.stringContaining('passed'),
    });

    workshop.write(
      'conftest.py',
      `import pytest
from playwright.sync_api import expect

@pytest.fixture(scope="session")
def browser_type_launch_args():
    return ${JSON.stringify({ executable_path: executablePath })}

@pytest.fixture(autouse=True)
def patience(request, context):
    timeout = 300 if request.node.name.startswith("test_fails") else 20000
    request.module.POLL_TIMEOUT = timeout
    expect.set_options(timeout=timeout)
    context.set_default_timeout(timeout)
    context.set_default_navigation_timeout(60000)
`,
    );
    const { stdout } = await workshop.run(
      python,
      ['-m', 'pytest', '-v', '--tb=line', '-W', 'ignore', '--base-url', site.url, '../generated/test_cases.py'],
      'files',
    );
    const outcomes = [...stdout.matchAll(/::test_\S+ (\w+)/g)]
      .slice(0, cases.length)
      .map(([, outcome], index) => `${cases[index]!.name} ${outcome}`);
    expect(outcomes, stdout).toEqual(cases.map(({ name, fails }) => `${name} ${fails ? 'FAILED' : 'PASSED'}`));
    expect(stdout).not.toMatch(/(Name|Attribute|Key|Syntax|Type)Error/);
  });

  test('on a database is executed, and a dead one is the environment', async () => {
    const [{ expect: playwrightExpect }, dead] = await Promise.all([import('@playwright/test'), serveCases()]);
    await dead.close();
    const root = openWorkshop().root;
    const outcomeOf = async (actions: Action[], connections: Record<string, string>) => {
      const runtime = new Runtime({
        page: undefined!,
        expect: playwrightExpect,
        root,
        env: (name) => connections[name],
      });
      for (const action of actions) await execute(action, runtime, { timeout: 5000 });
    };
    for (const { actions, fails } of sqlCases('live')) {
      expect(await outcomeOf(actions, CONNECTIONS).catch((error) => error.failure.reason)).toBe(fails);
      const gone = { postgres: dead.url.replace('http://', 'postgres://tester@'), sqlite: 'gone.db' };
      await expect(outcomeOf(actions, gone)).rejects.toMatchObject({ failure: { reason: 'environment' } });
    }
  });
});
