import fc from 'fast-check';
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { likelySecrets } from '../../src/secrets/literals.js';
import { isSecretName } from '../../src/secrets/names.js';
import { secretsNeeded } from '../../src/secrets/needed.js';
import { openSecrets } from '../../src/secrets/open.js';
import { readDotenv, saveSecrets } from '../../src/secrets/save.js';
import { folderWith, refusalOf } from '../support/folder.js';

const stepsOf = (...texts: string[]) => texts.map((text) => ({ text }));

test('reads the environment, then .env', () => {
  const root = folderWith({
    '.env': '\ufeffA=file\r\nB="file b"\r\nC=file c\r\nAPI_TOKEN=tok-123456\r\nCITY=Zurich\r\n',
  });
  const secrets = openSecrets(root, { A: 'from env', C: '' });
  expect(secrets.mask('tok-123456 Zurich from env')).toBe('${API_TOKEN} Zurich from env');
  expect(['A', 'B', 'C', 'D', 'toString'].map(secrets.get)).toEqual([
    'from env',
    'file b',
    'file c',
    undefined,
    undefined,
  ]);
  expect(secrets.mask('from env')).toBe('${A}');
});

describe('names of literals', () => {
  const steps = stepsOf(
    'I log in as "ann" with password "first-one"',
    'I type "admin" into Username',
    'I type "second-one" into Password',
    'I click "Go"',
    'I fill in "Password" with "third-one"',
    'I type "fourth-one" into Magic word',
  );
  const values = ['first-one', 'second-one', 'third-one', 'fourth-one'];

  test('are the same in every worker, in whatever order it meets them', () => {
    const root = folderWith();
    const plan = JSON.parse(JSON.stringify(openSecrets(root, {}).plan(steps)));
    const alone = values.map((value) => openSecrets(root, {}, plan).adopt(value, 'Magic word'));
    const worker = openSecrets(root, {}, plan);
    expect(values.toReversed().map((value) => worker.adopt(value, 'Magic word'))).toEqual(alone.toReversed());
    expect(alone).toEqual(['PASSWORD', 'ADMIN_PASSWORD', 'PASSWORD_2', 'MAGIC_WORD_6']);
  });

  test('stay in a later run, after steps are added above', () => {
    const root = folderWith({ '.env': 'PASSWORD=first-one\n' });
    const secrets = openSecrets(root, {});
    secrets.plan([{ text: 'I enter the password "newcomer"' }, ...steps]);
    expect([secrets.adopt('newcomer', 'PASSWORD'), secrets.adopt('first-one', 'PASSWORD')]).toEqual([
      'PASSWORD_2',
      'PASSWORD',
    ]);
    expect(secrets.adopted()).toEqual({ PASSWORD_2: 'newcomer' });
  });

  test('never take a variable that a step reads, nor hint at the value', () => {
    const secrets = openSecrets(folderWith(), {});
    const plan = secrets.plan(stepsOf('I type "${PASSWORD}" into Password', 'I log in as "ann" with "ann-1990"'));
    expect(plan.names).toEqual([['ann-1990', 'PASSWORD_2']]);
  });
});

test.each([
  ['I type "x1" into Password', ['x1']],
  ['I type "x1" into the "Password" field', ['x1']],
  ['I fill in "Confirm password" with "x1"', ['x1']],
  ['I fill in "Password" with "secret"', ['secret']],
  ['I type "secret" into "Password"', ['secret']],
  ["user enters username 'ann' and password 'x1'", ['x1']],
  ['I enter "ann" as Username and "x1" as Password', ['x1']],
  ['I enter "x1" as Password and "Bern" as City', ['x1']],
  ['I am signed in as "ann" with password "x1"', ['x1']],
  ['I log in as "ann" with "x1"', ['x1']],
  ['I log in as "ann" with password "${PASSWORD}"', []],
  ['I click "Forgot password"', []],
  ['I should see "Wrong password"', []],
  ['I type "my cat" into Password hint', []],
  ['I type "ann" into Username', []],
])('in %j the secrets are %j', (text, values) => {
  expect(likelySecrets({ text }).map(({ value }) => value)).toEqual(values);
});

test('finds passwords in tables, and no other cell', () => {
  const valuesIn = (...rows: string[]) =>
    likelySecrets({ text: 'I fill in', table: rows.map((row) => row.split('|')) }).map(({ value }) => value);
  expect(valuesIn('User|ann', 'Password|x1', 'City|Bern')).toEqual(['x1']);
  expect(valuesIn('user|password', 'ann|x1', 'bob|x2')).toEqual(['x1', 'x2']);
  expect(valuesIn('Password|secret', 'City|Bern')).toEqual(['secret']);
});

test('tells secret-looking keys', () => {
  const secret = [
    'password',
    'adminPassword',
    'DB_PASS',
    'api-key',
    'APIKEY',
    'client secret',
    'password2',
    'Passwort',
  ];
  const plain = [
    'passenger',
    'pass rate',
    'shipping',
    'password_hint',
    'tokenUrl',
    'key',
    'author',
    'boarding pass no',
  ];
  expect([...secret, ...plain].filter(isSecretName)).toEqual(secret);
});

test('lists the variables that steps need', () => {
  const steps = [
    ...stepsOf('I type "${PASSWORD}" into PASSWORD', 'I type "${unique} ${city} \\${LITERAL}"'),
    ...stepsOf('I remember the total as "sum"', 'I see "${sum}"', 'I save the id as ${id}', 'I see "${id}"'),
    { text: 'I log in', parts: [{ text: 'I fill in', table: [['Token', '${TOKEN}']], docString: '${BODY}' }] },
  ];
  expect([...secretsNeeded(steps, { city: 'Bern' }).keys()]).toEqual(['PASSWORD', 'TOKEN', 'BODY']);
});

describe('saveSecrets', () => {
  const read = (root: string, file: string) => fs.readFileSync(path.join(root, file), 'utf8');

  test('appends once, and has git ignore the file', () => {
    const root = folderWith({ '.env': '# mine\nA=1', '.gitignore': 'node_modules' });
    expect(saveSecrets(root, { A: '1', B: 'two # words' })).toEqual(['B']);
    expect(saveSecrets(root, { B: 'two # words', C: 'c' })).toEqual(['C']);
    expect(read(root, '.env')).toBe("# mine\nA=1\nB='two # words'\nC=c\n");
    expect(read(root, '.gitignore')).toBe('node_modules\n.env\n');
  });

  test('what it writes reads back', () => {
    const unit = fc.constantFrom(...'an #$="\'\\\né');
    const values = fc.sample(fc.string({ unit, minLength: 1, maxLength: 8 }), { seed: 4, numRuns: 400 });
    const named = Object.fromEntries(
      values
        .filter((value) => !value.includes('\n') || !/['"]/.test(value))
        .map((value, index) => [`V${index}`, value]),
    );
    const root = folderWith();
    saveSecrets(root, named);
    expect(Object.fromEntries(readDotenv(root))).toEqual(named);
  });

  test('refuses a tracked .env, and a name that is taken', async () => {
    const root = folderWith({ '.env': 'A=1\n' });
    expect(await refusalOf(() => saveSecrets(root, { A: '2' }))).toContain('another value for A');
    execFileSync('git', ['init', '-q'], { cwd: root });
    execFileSync('git', ['add', '-f', '.env'], { cwd: root });
    expect(await refusalOf(() => saveSecrets(root, { B: '2' }))).toContain('tracked by git');
    expect(read(root, '.env')).toBe('A=1\n');
  });
});
