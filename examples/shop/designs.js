// The redesign behaves the same and says the same. Its controls are relabelled, retagged and moved.
import { drawing, html, money } from './html.js';

const stockOf = ({ stock }) => (stock > 0 ? 'In stock' : 'Sold out');

function addButton(product, label) {
  return html`<form method="post" action="/cart/add">
    <button name="product" value="${product.id}" ${product.stock === 0 && 'disabled'}>${label}</button>
  </form>`;
}

const classic = {
  name: 'classic',
  labels: {
    logIn: 'Log in',
    logOut: 'Log out',
    email: 'Email',
    search: 'Search',
    cart: 'Cart',
    remove: 'Remove',
    name: 'Full name',
    placeOrder: 'Place order',
  },
  checkout: html`<a class="button primary" href="/checkout">Checkout</a>`,
  products: (products) =>
    html`<table aria-label="Products">
      <thead>
        <tr>
          <th>Product</th>
          <th>Category</th>
          <th class="amount">Price</th>
          <th>Stock</th>
          <th class="amount">Buy</th>
        </tr>
      </thead>
      <tbody>
        ${products.map(
          (product) =>
            html`<tr>
              <td>${drawing(product.drawing)}<strong>${product.name}</strong></td>
              <td>${product.category}</td>
              <td class="amount">${money(product.price)}</td>
              <td><span class="badge ${product.stock === 0 && 'off'}">${stockOf(product)}</span></td>
              <td class="amount">${addButton(product, 'Add to cart')}</td>
            </tr>`,
        )}
      </tbody>
    </table>`,
};

const redesign = {
  name: 'redesign',
  labels: {
    logIn: 'Sign in',
    logOut: 'Sign out',
    email: 'Email address',
    search: 'Find',
    cart: 'Basket',
    remove: 'Remove item',
    name: 'Your name',
    placeOrder: 'Place your order',
  },
  checkout: html`<form action="/checkout"><button class="primary">Go to checkout</button></form>`,
  products: (products) =>
    html`<ul class="cards" aria-label="Products">
      ${products.map(
        (product) =>
          html`<li>
            ${drawing(product.drawing)}
            <h2>${product.name}</h2>
            <p>
              <span>${product.category}</span>
              <span class="badge ${product.stock === 0 && 'off'}">${stockOf(product)}</span>
            </p>
            <footer><strong>${money(product.price)}</strong> ${addButton(product, 'Add to basket')}</footer>
          </li>`,
      )}
    </ul>`,
};

export const DESIGNS = { classic, redesign };
