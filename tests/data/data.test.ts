import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readCsvData } from '../../src/data/csv.js';
import { loadData } from '../../src/data/load.js';
import { readTextData } from '../../src/data/text.js';
import { readJsonData, readYamlData } from '../../src/data/tree.js';
import { openSecrets } from '../../src/secrets/open.js';
import { InputError } from '../../src/support/errors.js';
import { folderWith, refusalOf } from '../support/folder.js';

function load(files: Record<string, string>) {
  const root = folderWith(files);
  return loadData({ root, data: ['.'] }, openSecrets(root, {}));
}

test('text', async () => {
  const text =
    'Test data\n# note: no\nurl: http://a.test/?a=b\nFirst name = "Ann"\nnote:\nsum=a:b\n\nAdmin:\nuser: root\n\n[shop]\ncity\tBern';
  expect(await load({ 'a.txt': text })).toEqual({
    url: 'http://a.test/?a=b',
    First_name: 'Ann',
    note: '',
    sum: 'a:b',
    'Admin.user': 'root',
    'shop.city': 'Bern',
  });
});

test('a remark after a value is dropped in an .ini file only', async () => {
  const text = 'a = Bern  ; why\nb = "x # y" # why\nc = #fff\nd = x;y #1';
  expect(await load({ 'a.ini': text })).toEqual({ a: 'Bern', b: 'x # y', c: '#fff', d: 'x;y #1' });
  expect(await load({ 'a.txt': 'a: Flat # 4' })).toEqual({ a: 'Flat # 4' });
});

test('JSON and YAML keep values as they are typed', async () => {
  const expected = { 'a.price': '1.50', 'a.id': '12345678901234567890', 'list.1': 'x', 'list.2.b': '' };
  expect(
    await load({ 'a.json': '{\n\t"a": {"price":1.50, "id": 12345678901234567890},\n\t"list": ["x", {"b": null}]}' }),
  ).toEqual(expected);
  expect(await load({ 'a.yml': 'a:\n  price: 1.50\n  id: 12345678901234567890\nlist:\n  - x\n  - b:\n' })).toEqual(
    expected,
  );
  const merged = await load({ 'a.yml': 'a: &a {zip: 007, ok: no}\nb:\n  <<: *a\n  ok: yes' });
  expect(merged).toEqual({ 'a.zip': '007', 'a.ok': 'no', 'b.zip': '007', 'b.ok': 'yes' });
});

test.each([
  'name,city\nann,"Bern, BE"\n',
  'name;city\r\nann;Bern, BE\r\n',
  'name\tcity\nann\tBern, BE',
  'sep=|\nname|city\nann|Bern, BE',
  'Our users,\n,\nname,city\n\nann,"Bern, BE"\n,\n',
  'Users, all of them\n\nname;city\nann;Bern, BE\n',
  'name, city\nann, "Bern, BE"\n',
  '```csv\nname,city\nann,"Bern, BE"\n```\n',
  ',name,city,\n,ann,"Bern, BE",\n',
])('the CSV %j', async (text) => {
  expect(await load({ 'users.csv': text })).toEqual({
    'users.1.name': 'ann',
    'users.1.city': 'Bern, BE',
    'users.ann.name': 'ann',
    'users.ann.city': 'Bern, BE',
  });
});

test.each(['key,value\ncity,Bern', 'Value,Name\nBern,city', 'key,value,Notes\ncity,Bern,checked'])(
  'the pairs %j',
  async (text) => expect(await load({ 'shop.csv': text })).toEqual({ city: 'Bern' }),
);

test('values under secret-looking keys become secrets', async () => {
  const root = folderWith({
    'a.yml': 'admin:\n  password: top-secret-1\ntoken: ${CI_TOKEN}\npassword_hint: cat',
    'b.csv': 'key,value\napiKey,top-secret-2',
    'c.csv': 'name,password\nann,top-secret-3',
  });
  const secrets = openSecrets(root, {});
  expect(await loadData({ root, data: ['.'] }, secrets)).toMatchObject({
    'admin.password': '${ADMIN_PASSWORD}',
    token: '${CI_TOKEN}',
    password_hint: 'cat',
    apiKey: '${API_KEY}',
    'c.ann.password': '${C_ANN_PASSWORD}',
    'c.1.password': '${C_ANN_PASSWORD}',
  });
  expect(secrets.mask('top-secret-1')).toBe('${ADMIN_PASSWORD}');
});

test('a name that two files disagree on needs its file', async () => {
  expect(await load({ 'a.txt': 'x: 1\ny: 2', 'b.txt': 'x: 3\ny: 2' })).toEqual({ 'a.x': '1', 'b.x': '3', y: '2' });
});

const laughs = Array.from({ length: 30 }, (_, n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}]`).join('\n');

test.each([
  ['a.txt', 'x: 1\nx: 2', 'a.txt:2: "x" already has another value, at a.txt:1'],
  ['a.json', '{\n"password": "hunter2",\n}', 'a.json:3: This is not valid JSON. JSON takes'],
  ['a.json', '{\n"a": [\n1],\n"b": NaN,\n"c": 2\n}', 'a.json:4: This is not valid JSON'],
  ['a.json', '{\n"a":\n// why\n1\n}', 'a.json:3: This is not valid JSON'],
  ['a.json', '{\n"a": 1\n', 'a.json:2: This is not valid JSON'],
  ['a.yml', 'a:\n  b:\u00a01\n  c: 2', 'non-breaking space'],
  ['a.yml', 'a: 1\n b: 2', 'a.yml:1: This is not valid YAML'],
  ['a.yml', 'a: &a [*a]', 'past the limit'],
  ['a.yml', 'a: *none', 'a.yml:1:'],
  ['a.yml', `a0: &a0 x\n${laughs}`, 'past the limit'],
  ['a.csv', 'a,b\n<<<<<<< HEAD\n1,2\n=======\n3,4\n>>>>>>> main', 'a.csv:2: This file has a merge conflict'],
  ['a.json', `${'['.repeat(3000)}${']'.repeat(3000)}`, 'a.json:1: This is past the limit of 32 levels'],
  ['a.yml', `a:\n  ${'- '.repeat(3000)}b`, 'a.yml:2: This is past the limit of 32 levels'],
  ['a.csv', 'a,b\n'.repeat(200_001), 'past the limit of 200,000 lines'],
  ['a.yml', `[${'1,'.repeat(340_000)}1]`, 'past the limit of 1,000,000 words'],
  ['a.csv', 'a,b\n1,2\n3,4,5', 'a.csv:3: This row has a value with no heading'],
  ['a.csv', 'a,b\n1,2\n"3,4\n5,6', 'a.csv:3: A quotation mark'],
])('refuses %s, case %#', async (file, text, message) => {
  expect(await refusalOf(() => load({ [file]: text }))).toContain(message);
});

test.each([readTextData, readJsonData, readYamlData, readCsvData])('%o reads or refuses any text', (read) => {
  const unit = fc.constantFrom(...'ab1 \t\n\n,;:="[]{}-#|', '&a ', '*a', '<<', 'key,value\n');
  const property = fc.property(fc.string({ unit, maxLength: 30, size: 'max' }), (text) => {
    try {
      for (const { keys, value } of read(text, 'a'))
        expect([...keys, value].every((part) => typeof part === 'string')).toBe(true);
    } catch (error) {
      expect(error).toBeInstanceOf(InputError);
    }
  });
  fc.assert(property, { seed: 7, numRuns: 500 });
});
