import { createRequire } from 'node:module';
import path from 'node:path';

export const STATUSES = ['Open', 'Shipped', 'Cancelled'];

const FIRST_ID = 1001;
const SEED = [
  { customer: 'Grace Hill', item: 'Copper Kettle', total: 4800, status: 'Shipped' },
  { customer: 'Alan Brook', item: 'Boston Fern', total: 1850, status: 'Open' },
];

/** Orders live in memory, or in the table `orders` of a SQLite file or a `postgres://` database. */
export async function openOrders(location) {
  const table = location ? await sqlTable(location) : memoryTable();
  let nextId = Math.max(FIRST_ID - 1, ...(await table.list()).map(({ id }) => id)) + 1;
  const orders = {
    ...table,
    find: async (id) => (await table.list()).find((order) => String(order.id) === String(id)),
    async add(fields) {
      const order = { id: nextId++, status: 'Open', ...fields };
      await table.add(order);
      return order;
    },
    async reset() {
      for (const { id } of await table.list()) await table.remove(id);
      nextId = FIRST_ID;
      for (const order of SEED) await orders.add(order);
    },
  };
  if (nextId === FIRST_ID) await orders.reset();
  return orders;
}

function memoryTable() {
  const rows = new Map();
  return {
    list: async () => [...rows.values()],
    add: async (order) => rows.set(order.id, order),
    setStatus: async (id, status) => rows.set(id, { ...rows.get(id), status }),
    remove: async (id) => rows.delete(id),
    close: async () => {},
  };
}

async function sqlTable(location) {
  const { query, close } = /^postgres(ql)?:/.test(location) ? postgres(location) : sqlite(location);
  await query(
    'CREATE TABLE IF NOT EXISTS orders (id integer PRIMARY KEY, customer text, item text, total integer, status text)',
  );
  return {
    list: () => query('SELECT * FROM orders ORDER BY id'),
    add: ({ id, customer, item, total, status }) =>
      query('INSERT INTO orders VALUES (?, ?, ?, ?, ?)', id, customer, item, total, status),
    setStatus: (id, status) => query('UPDATE orders SET status = ? WHERE id = ?', status, id),
    remove: (id) => query('DELETE FROM orders WHERE id = ?', id),
    close,
  };
}

/** Drivers come from the folder that the shop is started in. */
function driver(name) {
  try {
    return createRequire(path.resolve('package.json'))(name);
  } catch (cause) {
    throw new Error(`This database needs a driver: npm install --no-save ${name}`, { cause });
  }
}

function postgres(connectionString) {
  const pool = new (driver('pg').Pool)({ connectionString });
  const numbered = (sql) => sql.split('?').reduce((text, piece, index) => `${text}$${index}${piece}`);
  return { query: async (sql, ...values) => (await pool.query(numbered(sql), values)).rows, close: () => pool.end() };
}

function sqlite(location) {
  const Database = process.getBuiltinModule('node:sqlite')?.DatabaseSync ?? driver('better-sqlite3');
  const database = new Database(location.replace(/^(sqlite|file):(\/\/)?/, ''));
  database.exec('PRAGMA busy_timeout = 5000');
  return {
    query: async (sql, ...values) => database.prepare(sql)[sql.startsWith('SELECT') ? 'all' : 'run'](...values),
    close: async () => database.close(),
  };
}
