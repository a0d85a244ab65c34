// Usage: node check.mjs PORT STATE_DIR
import fs from 'node:fs';

const ledger = fs.readFileSync(`${process.argv[3]}/club.beancount`, 'utf8');
console.log(
  JSON.stringify({
    'A note is added': ledger.includes('note Assets:Cash "Counted the tin"'),
    'A transaction is added': ledger.includes('2024-08-01 * "Bakery" "Buns for the crew"'),
  }),
);
