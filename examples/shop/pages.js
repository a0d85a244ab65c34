import { drawing, html, money } from './html.js';
import { totalOf } from './products.js';

export function layout({ design, session }, title, content) {
  const { labels } = design;
  return html`<!doctype html>
    <html lang="en" class="${design.name}">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${title} · Kettle & Fern</title>
        <link rel="icon" href="data:," />
        <link rel="stylesheet" href="/shop.css" />
        <link rel="stylesheet" href="/redesign.css" />
      </head>
      <body>
        <header>
          <a class="brand" href="/">${drawing('fern')}Kettle & Fern</a>
          <nav aria-label="Main">
            <a href="/">Products</a>
            <a href="/cart">${labels.cart}</a>
            ${
              session.user
                ? html`<a href="/orders">Orders</a><span>Hello, ${session.user}</span>
                    <form method="post" action="/logout"><button>${labels.logOut}</button></form>`
                : html`<a href="/login">${labels.logIn}</a>`
            }
          </nav>
        </header>
        <main>
          <h1>${title}</h1>
          ${session.notice && html`<p role="status">${session.notice}</p>`} ${content}
        </main>
      </body>
    </html>`;
}

function field(label, name, value, type = 'text') {
  return html`<label for="${name}">${label}</label
    ><input id="${name}" name="${name}" type="${type}" value="${value}" />`;
}

const problemOf = (text) => text && html`<p role="alert">${text}</p>`;

export function productsPage(design, products, query) {
  return html`<form role="search">
      <input type="search" name="q" value="${query}" aria-label="Search products" placeholder="Kettles, mugs, ferns…" />
      <button class="primary">${design.labels.search}</button>
      <span>${products.length} ${products.length === 1 ? 'product' : 'products'}</span>
    </form>
    ${products.length > 0 ? design.products(products) : html`<p class="panel">Nothing matches your search.</p>`}`;
}

export function loginPage({ labels }, { email }, problem) {
  return html`<form class="panel" method="post">
    ${problemOf(problem)} ${field(labels.email, 'email', email, 'email')}
    ${field('Password', 'password', '', 'password')}
    <button class="primary">${labels.logIn}</button>
  </form>`;
}

export function cartPage(design, lines) {
  if (lines.length === 0) return html`<p class="panel">Your cart is empty.</p>`;
  return html`<table aria-label="Items">
      <thead>
        <tr>
          <th>Product</th>
          <th class="amount">Quantity</th>
          <th class="amount">Subtotal</th>
          <th class="amount">Change</th>
        </tr>
      </thead>
      <tbody>
        ${lines.map(
          ({ product, quantity }) =>
            html`<tr>
              <td>${drawing(product.drawing)}<strong>${product.name}</strong></td>
              <td class="amount">${quantity}</td>
              <td class="amount">${money(product.price * quantity)}</td>
              <td class="amount">
                <form method="post" action="/cart/remove">
                  <button name="product" value="${product.id}">${design.labels.remove}</button>
                </form>
              </td>
            </tr>`,
        )}
      </tbody>
    </table>
    <div class="summary">
      <p>Total: ${money(totalOf(lines))}</p>
      ${design.checkout}
    </div>`;
}

export function checkoutPage({ labels }, form, problem) {
  const option = (name) => html`<option ${form.country === name && 'selected'}>${name}</option>`;
  return html`<form class="panel" method="post">
    ${problemOf(problem)} ${field(labels.name, 'name', form.name)} ${field('Street', 'street', form.street)}
    ${field('City', 'city', form.city)}
    <label for="country">Country</label>
    <select id="country" name="country">
      ${['Canada', 'Ireland', 'Switzerland'].map(option)}
    </select>
    <label class="choice"><input type="checkbox" name="gift" ${form.gift && 'checked'} /> Gift wrap</label>
    <button class="primary">${labels.placeOrder}</button>
  </form>`;
}

export function receiptPage(order, { city, country, gift }) {
  return html`<dl class="panel">
    <dt>Order number</dt>
    <dd>${order.id}</dd>
    <dt>Ships to</dt>
    <dd>${order.customer}, ${city}, ${country}</dd>
    <dt>Wrapping</dt>
    <dd>${gift ? 'Gift paper' : 'Plain box'}</dd>
    <dt>Total</dt>
    <dd>${money(order.total)}</dd>
  </dl>`;
}

export function ordersPage(orders) {
  const actions = (order) =>
    html`<form method="post" action="/orders/${order.id}">
      <button name="status" value="Shipped">Ship</button>
      <button name="status" value="Cancelled" onclick="return confirm('Cancel this order?')">Cancel</button>
    </form>`;
  return html`<table aria-label="Orders">
    <thead>
      <tr>
        <th>Order</th>
        <th>Customer</th>
        <th>Item</th>
        <th class="amount">Total</th>
        <th>Status</th>
        <th class="amount">Actions</th>
      </tr>
    </thead>
    <tbody>
      ${orders.map(
        (order) =>
          html`<tr>
            <td>${order.id}</td>
            <td><strong>${order.customer}</strong></td>
            <td>${order.item}</td>
            <td class="amount">${money(order.total)}</td>
            <td><span class="badge ${order.status === 'Cancelled' && 'off'}">${order.status}</span></td>
            <td class="amount">${order.status === 'Open' && actions(order)}</td>
          </tr>`,
      )}
    </tbody>
  </table>`;
}
