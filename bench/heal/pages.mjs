// The real pages that the benchmark changes. Each is saved once, with its styles and without its scripts.
import { spawn } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { settled, watch } from '../../dist/actions/helpers/settled.js';
import { account } from '../../examples/shop/settings.js';
import { startShop } from '../../examples/shop/shop.js';
import { freePort } from '../corpus/workspace.mjs';

const APPS = fileURLToPath(new URL('../corpus/apps', import.meta.url));
const SAVED = path.join(process.env.CORPUS_CACHE ?? path.join(os.homedir(), '.cache/gen-e2e-corpus'), 'heal-pages');

async function django(page, save, password) {
  await save('login', '/admin/');
  await page.fill('[name=username]', 'admin');
  await page.fill('[name=password]', password);
  await Promise.all([page.waitForURL((url) => url.pathname === '/admin/'), page.keyboard.press('Enter')]);
  await save('index');
  await save('list', '/admin/shop/product/?q=Stapler');
  await save('form', '/admin/shop/product/3/change/');
  await save('delete', '/admin/shop/product/3/delete/');
}

async function swagger(page, save) {
  await page.goto('/');
  for (const operation of ['List books', 'Find a book by ID']) await page.getByText(operation).first().click();
  await page.getByRole('button', { name: 'Try it out' }).nth(1).waitFor();
  await page.getByRole('button', { name: 'Try it out' }).first().click();
  await save('operations');
}

async function todomvc(page, save) {
  await page.goto('/');
  for (const todo of ['Buy milk powder', 'Buy milk', 'Walk the dog', 'Renew passport']) {
    await page.getByPlaceholder('What needs to be done?').fill(todo);
    await page.keyboard.press('Enter');
  }
  await page.locator('.toggle').last().check();
  await save('list');
}

async function dokuwiki(page, save, password) {
  await save('login', '/doku.php?id=handbook:office&do=login');
  await page.fill('[name=u]', 'admin');
  await page.fill('[name=p]', password);
  await Promise.all([page.waitForURL((url) => !url.search.includes('login')), page.keyboard.press('Enter')]);
  await save('article');
  await save('editor', '/doku.php?id=handbook:office&do=edit');
  await save('users', '/doku.php?do=admin&page=usermanager');
}

async function shop(page, save) {
  await save('login', '/login');
  await page.getByLabel('Email').fill(account.email);
  await page.getByLabel('Password').fill(account.password);
  await Promise.all([page.waitForURL((url) => url.pathname !== '/login'), page.keyboard.press('Enter')]);
  await save('products', '/');
  for (const index of [0, 2, 3]) {
    await page.getByRole('button', { name: 'Add to cart' }).nth(index).click();
    await settled(page);
  }
  for (const name of ['cart', 'checkout', 'orders']) await save(name, `/${name}`);
}

const TOURS = [
  ['django', '2.2.14', django],
  ['django', '6.0.3', django],
  ['swagger', '3.17.0', swagger],
  ['swagger', '5.36.0', swagger],
  ['todomvc', 'backbone', todomvc],
  ['dokuwiki', '2022-07-31a', dokuwiki],
  ['shop', 'classic', shop],
];

/** Each page as `{ name, path, html }`. An app is started only if its pages are not saved yet. */
export async function realPages(browser) {
  const pages = [];
  for (const [app, version, tour] of TOURS) {
    const file = path.join(SAVED, `${app}-${version}.json`);
    if (!fs.existsSync(file)) {
      const saved = await takeTour(browser, app, version, tour);
      fs.mkdirSync(SAVED, { recursive: true });
      fs.writeFileSync(file, JSON.stringify(saved));
    }
    pages.push(...JSON.parse(fs.readFileSync(file, 'utf8')));
  }
  return pages;
}

async function takeTour(browser, app, version, tour) {
  const server = app === 'shop' ? await startShop({ design: version }) : await startApp(app, version);
  const page = await browser.newPage({ baseURL: server.url });
  page.setDefaultTimeout(300_000);
  await watch(page.context());
  const saved = [];
  const save = async (name, address) => {
    if (address) await page.goto(address);
    await settled(page);
    const html = (await page.evaluate(frozen)).replaceAll(server.url, '');
    saved.push({ name: `${app} ${version} ${name}`, path: page.url().replace(server.url, ''), html });
  };
  try {
    await tour(page, save, server.password);
    return saved;
  } finally {
    await page.close();
    await server.close();
  }
}

async function startApp(app, version) {
  const { ready, env } = JSON.parse(fs.readFileSync(path.join(APPS, app, 'app.json'), 'utf8'));
  const [port, state] = [await freePort(), fs.mkdtempSync(path.join(os.tmpdir(), 'gen-e2e-state-'))];
  const server = spawn(path.join(APPS, app, 'serve'), [version, port, state], { detached: true, stdio: 'ignore' });
  const url = `http://127.0.0.1:${port}`;
  while (
    !(await fetch(url + ready).then(
      (response) => response.ok,
      () => false,
    ))
  ) {
    if (server.exitCode !== null) throw new Error(`${app} ${version} did not start`);
    await sleep(200);
  }
  const close = () => {
    process.kill(-server.pid, 'SIGKILL');
    fs.rmSync(state, { recursive: true, force: true, maxRetries: 3 });
  };
  return { url, password: env.ADMIN_PASSWORD, close };
}

/** Runs in the page. */
function frozen() {
  const cssOf = (sheet) => {
    const rules = [...sheet.cssRules]
      .map((rule) => (rule.styleSheet ? cssOf(rule.styleSheet) : rule.cssText))
      .join('\n');
    return sheet.media.length > 0 ? `@media ${sheet.media.mediaText} {${rules}}` : rules;
  };
  const style = document.createElement('style');
  style.textContent = [...document.styleSheets]
    .map(cssOf)
    .join('\n')
    .replace(/url\((?!"data:)[^)]*\)/g, 'none');
  for (const input of document.querySelectorAll('input')) input.toggleAttribute('checked', input.checked);
  const copy = document.documentElement.cloneNode(true);
  for (const element of copy.querySelectorAll('script, link, style, base')) element.remove();
  for (const image of copy.querySelectorAll('img')) image.setAttribute('loading', 'lazy');
  copy.querySelector('head').append(style);
  return `<!doctype html>${copy.outerHTML}`;
}
