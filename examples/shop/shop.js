import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import { text } from 'node:stream/consumers';
import { API } from './api.js';
import { DESIGNS } from './designs.js';
import { openOrders } from './orders.js';
import { layout } from './pages.js';
import { SITE } from './site.js';

const FILES = { '/shop.css': 'text/css', '/redesign.css': 'text/css', '/drawings.svg': 'image/svg+xml' };

/** Port 0 picks a free one. `shop.design` may be changed while it runs. */
export async function startShop({ port = 0, design = 'classic', database } = {}) {
  if (!Object.hasOwn(DESIGNS, design)) throw new Error(`The design is "classic" or "redesign", not "${design}".`);
  const orders = await openOrders(database);
  const sessions = new Map();
  const server = http.createServer((request, response) => {
    answer(request, response, { orders, sessions, design: DESIGNS[shop.design] }).catch((error) => {
      sendJson(response, { status: error instanceof SyntaxError ? 400 : 500, json: { error: error.message } });
    });
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  const shop = {
    url: `http://127.0.0.1:${server.address().port}`,
    design,
    async close() {
      server.close().closeAllConnections();
      await orders.close();
    },
  };
  return shop;
}

async function answer(request, response, state) {
  const { pathname, searchParams } = new URL(request.url, 'http://shop');
  if (FILES[pathname]) {
    const file = fs.readFileSync(new URL(`public${pathname}`, import.meta.url));
    return response.writeHead(200, { 'content-type': FILES[pathname] }).end(file);
  }
  const id = /\/(\d+)$/.exec(pathname)?.[1];
  const route = `${request.method} ${pathname.replace(/\/\d+$/, '/:id')}`;
  const visit = { ...state, id, query: Object.fromEntries(searchParams), body: await bodyOf(request) };
  if (pathname.startsWith('/api/')) {
    return sendJson(response, (await API[route]?.(visit)) ?? { status: 404, json: { error: 'No such route' } });
  }

  const session = (visit.session = sessionOf(request, response, state.sessions));
  const page = (await SITE[route]?.(visit)) ?? { status: 404, title: 'Page not found' };
  if (page.redirect) response.writeHead(303, { location: page.redirect }).end();
  else {
    response.writeHead(page.status ?? 200, { 'content-type': 'text/html; charset=utf-8' });
    response.end(String(layout(visit, page.title, page.content)));
  }
  session.notice = page.notice;
}

async function bodyOf(request) {
  const body = await text(request);
  if (request.headers['content-type']?.includes('json')) return JSON.parse(body || '{}') ?? {};
  return Object.fromEntries(new URLSearchParams(body));
}

function sessionOf(request, response, sessions) {
  let key = /\bshop=([\w-]+)/.exec(request.headers.cookie ?? '')?.[1];
  if (!sessions.has(key)) {
    sessions.set((key = randomUUID()), { cart: new Map() });
    response.setHeader('set-cookie', `shop=${key}; Path=/; HttpOnly; SameSite=Lax`);
  }
  return sessions.get(key);
}

function sendJson(response, { status = 200, json }) {
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(json));
}
