// Each route takes the visit and returns { title, content } or { redirect }.
import { STATUSES } from './orders.js';
import { cartPage, checkoutPage, loginPage, ordersPage, productsPage, receiptPage } from './pages.js';
import { findProduct, searchProducts, totalOf } from './products.js';
import { account } from './settings.js';

const REQUIRED = { name: 'your name', street: 'a street', city: 'a city' };

const linesOf = ({ cart }) => [...cart].map(([product, quantity]) => ({ product, quantity }));
const forStaff = (route) => (visit) => (visit.session.user ? route(visit) : { redirect: '/login' });
const withCart = (route) => (visit) => (visit.session.cart.size > 0 ? route(visit) : { redirect: '/cart' });

export const SITE = {
  'GET /': ({ design, query }) => ({
    title: 'Products',
    content: productsPage(design, searchProducts(query.q), query.q),
  }),

  'GET /login': ({ design }) => ({ title: 'Welcome back', content: loginPage(design, {}) }),
  'POST /login'({ design, session, body }) {
    if (body.email !== account.email || body.password !== account.password) {
      return { title: 'Welcome back', content: loginPage(design, body, 'Wrong email or password.') };
    }
    session.user = account.name;
    return { redirect: '/' };
  },
  'POST /logout'({ session }) {
    session.user = undefined;
    return { redirect: '/', notice: 'See you soon.' };
  },

  'GET /cart': ({ design, session }) => ({ title: 'Your cart', content: cartPage(design, linesOf(session)) }),
  'POST /cart/add'({ session: { cart }, body }) {
    const product = findProduct(body.product);
    const quantity = (cart.get(product) ?? 0) + 1;
    if (!product || quantity > product.stock) return { redirect: '/', notice: 'That is sold out.' };
    cart.set(product, quantity);
    return { redirect: '/', notice: `Added ${product.name}.` };
  },
  'POST /cart/remove'({ session, body }) {
    session.cart.delete(findProduct(body.product));
    return { redirect: '/cart' };
  },

  'GET /checkout': withCart(({ design }) => ({ title: 'Delivery', content: checkoutPage(design, {}) })),
  'POST /checkout': withCart(async ({ design, session, body, orders }) => {
    const missing = Object.keys(REQUIRED).find((name) => !body[name]?.trim());
    if (missing)
      return { title: 'Delivery', content: checkoutPage(design, body, `Please enter ${REQUIRED[missing]}.`) };
    const lines = linesOf(session);
    const item = lines.map(({ product }) => product.name).join(', ');
    const order = await orders.add({ customer: body.name, item, total: totalOf(lines) });
    session.cart.clear();
    return { title: 'Thank you', content: receiptPage(order, body) };
  }),

  'GET /orders': forStaff(async ({ orders }) => ({ title: 'Orders', content: ordersPage(await orders.list()) })),
  'POST /orders/:id': forStaff(async ({ orders, id, body }) => {
    const order = await orders.find(id);
    if (order && STATUSES.includes(body.status)) await orders.setStatus(order.id, body.status);
    return { redirect: '/orders' };
  }),
};
