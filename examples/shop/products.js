/** Prices are in cents. */
export const PRODUCTS = [
  { id: 1, name: 'Copper Kettle', category: 'Kitchen', price: 4800, stock: 12, drawing: 'kettle' },
  { id: 2, name: 'Stoneware Mug', category: 'Kitchen', price: 1200, stock: 40, drawing: 'mug' },
  { id: 3, name: 'Stoneware Mug Set', category: 'Kitchen', price: 4000, stock: 9, drawing: 'mug' },
  { id: 4, name: 'Boston Fern', category: 'Plants', price: 1850, stock: 15, drawing: 'fern' },
  { id: 5, name: 'Clay Pot', category: 'Plants', price: 900, stock: 31, drawing: 'pot' },
  { id: 6, name: 'Reading Lamp', category: 'Living', price: 6500, stock: 0, drawing: 'lamp' },
];

export function findProduct(id) {
  return PRODUCTS.find((product) => String(product.id) === String(id));
}

export function searchProducts(query) {
  const words = (query ?? '').trim().toLowerCase();
  return PRODUCTS.filter(({ name, category }) => `${name} ${category}`.toLowerCase().includes(words));
}

export function totalOf(lines) {
  return lines.reduce((sum, { product, quantity }) => sum + product.price * quantity, 0);
}
