class Markup extends String {}

/** A template whose values are escaped, unless they are templates themselves. */
export function html(strings, ...values) {
  return new Markup(String.raw({ raw: strings }, ...values.map(render)));
}

function render(value) {
  if (value instanceof Markup) return value;
  if (Array.isArray(value)) return value.map(render).join('');
  if (value === undefined || value === false) return '';
  return String(value).replace(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`);
}

export function money(cents) {
  return `$${(cents / 100).toFixed(2)}`;
}

export function drawing(name) {
  return html`<svg class="drawing" aria-hidden="true"><use href="/drawings.svg#${name}" /></svg>`;
}
