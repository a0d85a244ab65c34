/** The shop is a toy that listens on loopback only, so its one account may have a default password. */
export const account = {
  name: 'Ada',
  email: 'ada@example.com',
  password: process.env.SHOP_PASSWORD || 'Fern-Kettle-42',
};
export const port = Number(process.env.SHOP_PORT || 4173);
