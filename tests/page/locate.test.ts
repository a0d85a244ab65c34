import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { toLocator } from '../../src/actions/execute.js';
import type { Value } from '../../src/actions/value.js';
import { open } from './open.js';

describe('one element', () => {
  test.each([
    ['<button t=x data-testid=save>Save</button>', `getByTestId('save')`],
    [
      '<button t=x data-testid=b-8f3a2c1>Save</button><button>Save as draft</button>',
      `getByRole('button', { name: 'Save' })`,
    ],
    ['<label>Password <input t=x type=password></label>', `getByLabel('Password')`],
    ['<input t=x type=date placeholder=Day>', `getByPlaceholder('Day')`],
    ['<div t=x onclick="">Open</div>', `getByText('Open')`],
    ['<div t=x onclick="">Open</div><div hidden>Open</div>', `getByText('Open').filter({ visible: true })`],
    ['<a t=x href=#>Cart (3)</a>', `getByRole('link', { name: withCounter('Cart') })`],
    ['<a t=x href=#>Page 3</a>', `getByRole('link', { name: 'Page 3' })`],
    [
      '<style>i::before{content:"\\f0c7"}</style><button t=x><i></i> Save</button>',
      `getByRole('button').filter({ hasText: exactly('Save') })`,
    ],
    [
      '<button>OK</button><div role=dialog aria-label=Sure><button t=x>OK</button></div>',
      `getByRole('dialog', { name: 'Sure' }).getByRole('button', { name: 'OK' })`,
    ],
    [
      '<fieldset><legend>Billing</legend><input title=City></fieldset><fieldset><legend>Shipping</legend><input t=x title=City></fieldset>',
      `getByRole('group', { name: 'Shipping' }).getByRole('textbox', { name: 'City' })`,
    ],
    [
      '<div><div><h3>Billing</h3><input title=City></div><div><h3>Shipping</h3><input t=x title=City></div></div>',
      /^locator\('div'\).filter\(.*:scope > h3.*Shipping.*name: 'City'/,
    ],
    [
      '<div role=button><div><b>May</b><i onclick="">10</i></div><div><b>June</b><i t=x onclick="">10</i></div></div>',
      /June.*getByText\('10'\)$/,
    ],
    ['<p>City <input name=qzkx></p><p>Zip <input t=x name=wvtk></p>', /Zip.*getByRole\('textbox'\)$/],
    [
      '<form><input aria-label=Code><button>Go</button></form><form><input aria-label=Email><button t=x>Go</button></form>',
      `locator('form').filter({ has: getByRole('textbox', { name: 'Email' }) }).getByRole('button', { name: 'Go' })`,
    ],
    [
      '<div><div><input placeholder=Code><button>Go</button></div><div><input placeholder=Email><button t=x>Go</button></div></div>',
      `locator('div:has(> input[placeholder="Email"])').getByRole('button', { name: 'Go' })`,
    ],
    ['<input><input t=x name=zip id=mui-7>', `locator('input[name="zip"]')`],
    ['<span>City</span><input><span>Zip</span><input t=x>', `getByText('Zip').locator(':scope + input')`],
    ['<p>City <input></p><p>Zip <input t=x></p>', /Zip.*getByRole\('textbox'\)$/],
    ['<table t=x id=orders><tr><td>1</table>', `locator('#orders')`],
    [
      '<table><tr><td>Mug<td><input t=x name="rows[0][qty]"><input name="rows[0][note]"><tr><td>Pan<td><input name="rows[1][qty]"></table>',
      `getByRole('row').filter({ has: getByRole('cell', { name: 'Mug' }) }).locator('input[name$="[qty]"]')`,
    ],
    [
      '<table><tr><td>Bob<td>Admin<td><button t=x>Edit</button><tr><td>Bob<td>User<td><button>Edit</button><tr><td>Al<td>Admin<td><button>Edit</button></table>',
      /'Bob'.*'Admin'.*'Edit'/,
    ],
  ])('%s', async (html, expected) => {
    const code = await (await open(html)).code('x');
    if (typeof expected === 'string') expect(code).toBe(expected);
    else expect(code).toMatch(expected);
  });

  test('twins are ambiguous', async () => {
    const { code } = await open('<ul><li>Tea <button>Add</button><li>Tea <button t=x>Add</button></ul>');
    await expect(code('x')).rejects.toMatchObject({ failure: { reason: 'ambiguous' } });
  });

  test('a redrawn element is still located, and a removed one is not found', async () => {
    const { page, code } = await open('<button t=x>Save</button>');
    await page.evaluate(() => (document.body.innerHTML += ' '));
    expect(await code('x')).toBe(`getByRole('button', { name: 'Save' })`);
    await page.evaluate(() => (document.body.innerHTML = ''));
    await expect(code('x')).rejects.toMatchObject({ failure: { reason: 'not-found' } });
  });

  test("the project's test id attribute is used", async () => {
    const { selectors } = await import('@playwright/test');
    selectors.setTestIdAttribute('data-qa');
    const { code } = await open('<button t=x data-testid=old data-qa=save>Save</button>', {
      testIdAttribute: 'data-qa',
    });
    expect(await code('x').finally(() => selectors.setTestIdAttribute('data-testid'))).toBe(`getByTestId('save')`);
  });

  test('text under test does not find its element', async () => {
    const { code } = await open(
      '<h1 t=title>Cart</h1><dl><dt>Tax<dd>1.00<dt>Total<dd t=total>40.00</dl><p>Items: <b t=count class=cart-count>2</b>',
    );
    expect(await code('title', { notByText: true })).toBe(`getByRole('heading', { level: 1 })`);
    expect(await code('total', { notByText: true })).toBe(`getByText('Total').locator(':scope + dd')`);
    expect(await code('count', { notByText: true })).toBe(`locator('.cart-count')`);
    const dialog = await open(
      '<h2>Cart</h2><div role=dialog aria-labelledby=h><h2 t=title id=h>Paid</h2><p>Thanks</p></div>',
    );
    expect(await dialog.code('title', { notByText: true })).toBe(
      `getByRole('dialog').getByRole('heading', { level: 2 })`,
    );
  });
});

test('locators outlive ids and classes that change on every load', async () => {
  const html = (
    name: string,
  ) => `<div class="field-${name}"><div>City</div><div><input t=city id="city-${name}" class="${name}"></div></div>
    <div class="field-${name}"><div>Zip</div><div><input id="zip-${name}"></div></div>
    <div id="${name}"><div class="card-${name}"><b>Mug</b><span t=add class="add-${name}" onclick="">Add</span></div><div><b>Pan</b><span onclick="">Add</span></div></div>`;
  const random = fc.oneof(
    fc.stringMatching(/^[a-z]{5,8}$/),
    fc.stringMatching(/^[a-z][a-zA-Z\d]{5}$/),
    fc.constantFrom('walrus', 'amber-otter'),
  );
  const property = fc.asyncProperty(random, async (name) => {
    const { code } = await open(html(name));
    expect((await code('city')) + (await code('add'))).not.toContain(name);
  });
  await fc.assert(property, { seed: 1, numRuns: 12 });
});

test('secrets, remembered and unique values stay references', async () => {
  const values: Record<string, string> = { USER: 'ada@example.test', order: 'A-1042', unique: 'k3x9q' };
  const reveal = (value: Value) =>
    [value]
      .flat()
      .map((part) =>
        typeof part === 'string'
          ? part
          : values['secret' in part ? part.secret : 'variable' in part ? part.variable : 'unique'],
      )
      .join('');
  const { snapshot, node, code } = await open(
    `<button t=user>Hi ada@example.test</button><a t=order href=#>Order A-1042</a><a t=unique href=#>Mug-k3x9q</a><a t=encoded class=profile href="/u/ada%40example.test">ada%40example.test</a>`,
    {
      reveal,
      mask: (text) => text.replace(/ada(@|%40)example\.test/g, '${USER}'),
      echoes: () => [{ variable: 'order' }, { unique: true }],
    },
  );
  const valueOf = async (mark: string) => (await snapshot.locate(node(mark))).chain[0];
  expect(await valueOf('user')).toMatchObject({ name: { value: ['Hi ', { secret: 'USER' }] } });
  expect(await valueOf('order')).toMatchObject({ name: { value: ['Order ', { variable: 'order' }] } });
  expect(await valueOf('unique')).toMatchObject({ name: { value: ['Mug-', { unique: true }] } });
  expect(await code('encoded')).toBe(`locator('.profile')`);
});

describe('a row named by its key is that row tomorrow too', () => {
  test.each<[string, (name: string, mark: string) => string, string]>([
    [
      'table',
      (name, t) => `<tr t=${t}><td><a t=${t}-key href=#>${name}</a><td><button>Delete</button>`,
      '<table>*</table>',
    ],
    ['list', (name, t) => `<li t=${t}><input type=checkbox><label t=${t}-key>${name}</label>`, '<ul>*</ul>'],
    ['bare text', (name, t) => `<li t=${t}>${name} <button>Delete</button>`, '<ul>*</ul>'],
    [
      'nested list',
      (name, t) => `<li t=${t}><span t=${t}-key>${name}</span>`,
      '<ul><li><span>Errands</span><ul>*</ul></ul>',
    ],
    ['nested bare text', (name, t) => `<li t=${t}>${name} <button>Delete</button>`, '<ul><li>Errands<ul>*</ul></ul>'],
    ['articles', (name, t) => `<article t=${t}><h3 t=${t}-key>${name}</h3></article>`, '*'],
    [
      'divs',
      (name, t) => `<div t=${t}><div><span t=${t}-key>${name}</span></div><button>Delete</button></div>`,
      '<div><div>*</div></div>',
    ],
    [
      'fields',
      (name, t) => `<tr t=${t}><td><input t=${t}-key value="${name}"><td><button>Delete</button>`,
      '<table>*</table>',
    ],
  ])('%s', async (_, row, frame) => {
    const { snapshot, node, page } = await open(frame.replace('*', row('Buy milk', 'x')));
    const { chain } = await snapshot.locate(node('x'), {
      key: { node: node('x-key') ?? node('x'), value: 'Buy milk' },
    });
    const marks = () => toLocator(page, chain).evaluateAll((rows) => rows.map((each) => each.getAttribute('t')));
    await page.setContent(
      frame.replace('*', row('Buy milk powder', 'a') + row('Buy milk', 'x') + row('Do not Buy milk', 'b')),
    );
    expect(await marks()).toEqual(['x']);
    await page.setContent(frame.replace('*', row('Buy milk powder', 'a')));
    expect(await marks()).toEqual([]);
  });

  test('among thousands', async () => {
    const rows = Array.from(
      { length: 5000 },
      (_, n) => `<tr t=r${n}><td t=k${n}>Item ${n}<td><button t=b${n}>Edit</button>`,
    );
    const { snapshot, node, code } = await open(`<table>${rows.join('')}</table>`);
    const within = await snapshot.locate(node('r4711'), { key: { node: node('k4711'), value: 'Item 4711' } });
    expect(await code('b4711', { within })).toBe(
      `getByRole('row').filter({ has: getByRole('cell', { name: 'Item 4711' }) }).getByRole('button', { name: 'Edit' })`,
    );
  });
});

describe('a kind of thing', () => {
  test.each([
    [
      '<table aria-label=Users><tr><th>Name<tr t=x><td>Al<tr t=x><td>Bob</table>',
      `getByRole('table', { name: 'Users' }).getByRole('row').filter({ has: getByRole('cell') })`,
    ],
    ['<ul><li>Home</ul><ul id=results><li t=x>Only</ul>', `locator('#results').getByRole('listitem')`],
    [
      '<a href=/>Home</a><ol aria-label=Results><li><a t=x href=/mug>Mug</a></ol>',
      `getByRole('list', { name: 'Results' }).getByRole('link')`,
    ],
    ['<button t=x>Add</button><button t=x>Add</button><button>Pay</button>', `getByRole('button', { name: 'Add' })`],
    ['<div t=x class="card odd">A</div><div t=x class="card css-1x2y">B</div><div>C</div>', `locator('.card')`],
    [
      '<div id=results><div t=x><div>A</div></div><div t=x>B</div></div>',
      `locator('#results').locator(':scope > div')`,
    ],
    ['<ul id=tasks><li t=x>A<li hidden class=x>B<li t=x>C</ul>', `locator('#tasks').getByRole('listitem')`],
    ['<ul><li t=x class=completed>A<li>B<li t=x class=completed>C</ul>', `locator('.completed')`],
  ])('%s', async (html, expected) => {
    expect(await (await open(html)).codeOfAll('x')).toBe(expected);
  });

  test('some of a kind are no kind', async () => {
    const { codeOfAll } = await open('<ul><li t=x>A<li>B<li t=x>C</ul>');
    await expect(codeOfAll('x')).rejects.toMatchObject({ failure: { reason: 'ambiguous' } });
  });
});
