import { afterAll, expect, test } from 'vitest';
import { account } from '../../examples/shop/settings.js';
import { startShop } from '../../examples/shop/shop.js';

const shop = await startShop();
afterAll(shop.close);

async function api(method: string, path: string, body?: unknown) {
  const headers = { 'content-type': 'application/json' };
  const response = await fetch(shop.url + path, {
    method,
    headers,
    body: typeof body === 'string' ? body : JSON.stringify(body),
  });
  return [response.status, await response.json().catch(() => undefined)];
}

test('orders are created, changed, deleted and reset', async () => {
  const order = { id: 1003, customer: 'Robin', item: 'Clay Pot', total: 900, status: 'Open' };
  expect(await api('POST', '/api/orders', { customer: 'Robin', item: 'Clay Pot' })).toEqual([201, order]);
  await api('PATCH', '/api/orders/1003', { status: 'Shipped' });
  expect(await api('GET', '/api/orders/1003')).toEqual([200, { ...order, status: 'Shipped' }]);
  expect(await api('DELETE', '/api/orders/1001')).toEqual([204, undefined]);
  await api('POST', '/api/reset');
  expect((await api('GET', '/api/orders'))[1]).toMatchObject([{ id: 1001 }, { id: 1002 }]);
});

test('bad requests are refused', async () => {
  const answers = [
    api('POST', '/api/orders', '{'),
    api('POST', '/api/orders', { customer: 'Robin' }),
    api('PATCH', '/api/orders/1001', { status: 'Lost' }),
    api('GET', '/api/products/9'),
  ];
  expect((await Promise.all(answers)).map(([status]) => status)).toEqual([400, 422, 422, 404]);
});

test("the orders page needs a login, and shows a customer's name as text", async () => {
  await api('POST', '/api/orders', { customer: '<b>Robin', item: 'Clay Pot' });
  expect((await fetch(`${shop.url}/orders`)).url).toBe(`${shop.url}/login`);
  const login = await fetch(`${shop.url}/login`, {
    method: 'POST',
    body: new URLSearchParams(account),
    redirect: 'manual',
  });
  const orders = await fetch(`${shop.url}/orders`, { headers: { cookie: login.headers.get('set-cookie')! } });
  expect(await orders.text()).toContain('&#60;b&#62;Robin');
});
