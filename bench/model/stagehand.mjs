// Prompt tokens for one action, beside Stagehand's first request for the same step on the same page.
// Stagehand needs Node 22.18. It is installed outside the project, sends no telemetry unless given an endpoint, and
// here has no model: the hook that would call one records the request instead.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { countTokens } from 'gpt-tokenizer/encoding/o200k_base';
import { findChromium } from '../corpus/workspace.mjs';
import { CACHE, launch, stepOf, tokensOf, withApp, withSession } from './harness.mjs';

const home = path.join(CACHE, 'stagehand');
const entry = path.join(home, 'node_modules/@browserbasehq/stagehand/dist/index.mjs');
if (!fs.existsSync(entry)) {
  execFileSync('npm', [
    'install',
    '--prefix',
    home,
    '--no-audit',
    '--no-fund',
    '--ignore-scripts',
    '@browserbasehq/stagehand@4.4.0',
  ]);
}
const { localBrowser, Stagehand } = await import(pathToFileURL(entry));

const recorded = [];
const generate = async (request) => {
  recorded.push(request);
  throw new Error('recorded');
};
const theirs = await localBrowser.launch({ executablePath: findChromium(), headless: true, chromiumSandbox: false });
const stagehand = await Stagehand.create({ browser: theirs, model: { generate }, selfHeal: false });
const [theirPage] = await theirs.context.pages();
const ours = await launch();

/** `prepare` brings either tool's page to the same state. */
async function compare(name, app, prepare, steps) {
  await prepare(theirPage);
  for (const step of steps) {
    recorded.length = 0;
    await stagehand.act(step).catch(() => {});
    const [{ systemPrompt = '', messages, responseFormat }] = recorded;
    const texts = messages.flatMap(({ content }) => content).map((block) => block.text ?? '');
    const prompt = countTokens([systemPrompt, ...texts].join('\n'));
    const total = prompt + countTokens(JSON.stringify(responseFormat.schema));

    let tokens = 0;
    const askModel = async (request) => ((tokens += tokensOf(request)), { text: 'CANNOT', truncated: false });
    await withSession(
      ours,
      { ...app, askModel, settings: { resolver: 'model', timeout: 20_000 } },
      async (session, page) => {
        await prepare(page);
        await session.run(stepOf(step));
      },
    );
    if (tokens === 0) throw new Error(`gen-e2e asked no model for: ${step}`);
    console.log(`| ${name} | ${step} | ${tokens} | ${total} | ${prompt} | ${(tokens / total).toFixed(3)} |`);
  }
}

const visit = (url, selector) => async (page) => {
  await page.goto(url);
  await page.waitForSelector(selector);
};

console.log('| Page | Step | gen-e2e | Stagehand | Stagehand without its schema | Ratio |\n|-|-|-|-|-|-|');
try {
  await withApp('django', async (app) => {
    const login = visit(`${app.url}/admin/login/?next=/admin/shop/product/`, '#id_username');
    await compare("Django's login", app, login, ['I click "Log in"', 'I get into the admin as the shopkeeper']);
    const list = async (page) => {
      await login(page);
      await page.locator('#id_username').fill('admin');
      await page.locator('#id_password').fill(app.env.ADMIN_PASSWORD);
      await page.locator('input[type=submit]').click();
      await page.waitForSelector('#result_list');
    };
    await compare("Django's product list", app, list, ['I click "Alpine Basket"', 'I discontinue the cheapest basket']);
  });
  await withApp('swagger', (app) =>
    compare('Swagger UI', app, visit(app.url, '.opblock'), ['I click "List books"', 'I withdraw book number 8']),
  );
  await withApp('todomvc', (app) =>
    compare('TodoMVC', app, visit(app.url, 'input'), ['I type "Tea" into "What needs to be done?"']),
  );
  await withApp('dokuwiki', (app) =>
    compare('DokuWiki', app, visit(app.url, 'h1'), ['I click "Contacts"', 'I phone a colleague']),
  );

  const rows = Array.from(
    { length: 1000 },
    (_, n) => `<tr><td>Order ${n + 1}<td>Customer ${n % 97}<td>${n}.50<td><button>Edit</button>`,
  );
  const server = http.createServer((_, response) =>
    response.writeHead(200, { 'content-type': 'text/html' }).end(`<table>${rows.join('')}</table>`),
  );
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const url = `http://127.0.0.1:${server.unref().address().port}`;
  await compare('1,000 rows', { url }, visit(url, 'table'), [
    'I click "Edit" in the "Order 711" row',
    'I change order 711',
  ]);
} finally {
  await Promise.all([ours.close(), stagehand.close().then(() => theirs.close())]);
}
