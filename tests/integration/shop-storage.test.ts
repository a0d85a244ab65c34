import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { startShop } from '../../examples/shop/shop.js';
import { linkDrivers, startPostgres } from './tools.js';

const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'gen-e2e-shop-'));
const postgres = await startPostgres();
const cwd = process.cwd();
linkDrivers(folder);
// The shop takes its drivers from the folder that it runs in.
process.chdir(folder);

afterAll(async () => {
  process.chdir(cwd);
  await postgres.stop();
  fs.rmSync(folder, { recursive: true, force: true });
});

test.each([
  ['SQLite', 'shop.db'],
  ['PostgreSQL', postgres.url],
])("the shop's orders outlive a restart in %s", async (_, database) => {
  const send = (url: string, method: string, fields: Record<string, string>) =>
    fetch(url, { method, body: new URLSearchParams(fields) });
  const first = await startShop({ database });
  await send(`${first.url}/api/orders`, 'POST', { customer: "O'Neil?", item: 'Clay Pot' });
  await send(`${first.url}/api/orders/1003`, 'PATCH', { status: 'Shipped' });
  await first.close();

  const second = await startShop({ database });
  const order = await (await fetch(`${second.url}/api/orders/1003`)).json();
  await second.close();
  expect(order).toEqual({ id: 1003, customer: "O'Neil?", item: 'Clay Pot', total: 900, status: 'Shipped' });
});
