// Each route takes the visit and returns { status, json }. Amounts are in cents.
import { STATUSES } from './orders.js';
import { findProduct, PRODUCTS, searchProducts } from './products.js';

const refusal = (status, error) => ({ status, json: { error } });

const withOrder = (route) => async (visit) => {
  const order = await visit.orders.find(visit.id);
  return order ? route(order, visit) : refusal(404, 'No such order');
};

export const API = {
  'GET /api/products': ({ query }) => ({ json: searchProducts(query.q) }),
  'GET /api/products/:id': ({ id }) => (findProduct(id) ? { json: findProduct(id) } : refusal(404, 'No such product')),

  'GET /api/orders': async ({ orders }) => ({ json: await orders.list() }),
  async 'POST /api/orders'({ orders, body: { customer, item } }) {
    const product = PRODUCTS.find(({ name }) => name === item);
    if (typeof customer !== 'string' || !customer.trim()) return refusal(422, 'customer is required');
    if (!product) return refusal(422, 'item must be the name of a product');
    return { status: 201, json: await orders.add({ customer, item, total: product.price }) };
  },
  'GET /api/orders/:id': withOrder((order) => ({ json: order })),
  'PATCH /api/orders/:id': withOrder(async (order, { orders, body: { status } }) => {
    if (!STATUSES.includes(status)) return refusal(422, `status must be one of ${STATUSES.join(', ')}`);
    await orders.setStatus(order.id, status);
    return { json: { ...order, status } };
  }),
  'DELETE /api/orders/:id': withOrder(async (order, { orders }) => {
    await orders.remove(order.id);
    return { status: 204 };
  }),

  async 'POST /api/reset'({ orders, sessions }) {
    sessions.clear();
    await orders.reset();
    return { status: 204 };
  },
};
