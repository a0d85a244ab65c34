import { account, port } from './settings.js';
import { startShop } from './shop.js';

const design = process.argv.includes('--redesign') ? 'redesign' : process.env.SHOP_DESIGN || 'classic';

try {
  const shop = await startShop({ port, design, database: process.env.SHOP_DATABASE });
  console.log(`Kettle & Fern is open at ${shop.url}. Log in as ${account.email}.`);
} catch (error) {
  console.error(error.code === 'EADDRINUSE' ? `Port ${port} is taken. Set SHOP_PORT to another.` : error.message);
  process.exit(2);
}
