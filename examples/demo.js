// Compiles the example features against the shop, then replays the specs in the stock Playwright runner.
import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { account } from './shop/settings.js';
import { startShop } from './shop/shop.js';

const root = fileURLToPath(new URL('..', import.meta.url));
const playwright = createRequire(import.meta.url).resolve('@playwright/test/cli');
const env = { ...process.env, SHOP_PASSWORD: account.password, SHOP_PORT: process.env.SHOP_PORT || (await freePort()) };

async function freePort() {
  const shop = await startShop();
  await shop.close();
  return new URL(shop.url).port;
}

function run(shownAs, script, args) {
  console.log(`\n$ ${shownAs} ${args.join(' ')}\n`);
  const { status } = spawnSync(process.execPath, [script, ...args], { cwd: root, env, stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);
}

// Without --force the committed cache would answer, and no browser would open.
run('gen-e2e', 'dist/cli/main.js', ['compile', 'examples/features', '--force', '--no-verify']);
run('npx playwright', playwright, ['test']);
console.log('\nThe features are in examples/features, and their specs in generated/.');
