import fs from 'node:fs';
import { PNG } from 'pngjs';
import type { Route } from '../support/site.js';

const folder = new URL('pages/', import.meta.url);
const pages = fs
  .readdirSync(folder)
  .map((name) => [`/${name.replace('.html', '')}`, fs.readFileSync(new URL(name, folder), 'utf8')]);

function json(answer: (...args: Parameters<Exclude<Route, string>>) => unknown): Route {
  return (request, response, body) => {
    response
      .writeHead(200, { 'content-type': 'application/json' })
      .end(JSON.stringify(answer(request, response, body)));
  };
}

/** The app that the documentation's examples are written for. */
export const SITE: Record<string, Route> = {
  ...Object.fromEntries(pages),
  '/api/orders': json(() => ({
    orders: [
      { customer: 'Ann', total: 40 },
      { customer: 'Bo', total: 12 },
    ],
    more: true,
  })),
  '/api/echo': json(({ method, headers }, _, body) => ({
    method,
    headers,
    body: headers['content-type']?.includes('json') ? JSON.parse(body) : body,
  })),
};

export const VIEWPORT = { width: 640, height: 480 };

/** A button of the canvas page at `at`, on white. */
function picture(colour: number[], { width, height } = { width: 20, height: 20 }, at = 0): Buffer {
  const png = new PNG({ width, height });
  const square = (from: number, size: number, rgb: number[]) => {
    for (let y = from; y < from + size; y++)
      for (let x = from; x < from + size; x++) png.data.set(rgb, (y * width + x) * 4);
  };
  png.data.fill(255);
  square(at, 20, colour);
  square(at + 5, 10, [0, 0, 0]);
  return PNG.sync.write(png);
}

export const PICTURES = {
  'play.png': picture([0, 170, 0]),
  'stop.png': picture([204, 0, 0]),
  'start.png': picture([0, 170, 0], VIEWPORT, 20),
};

/** A project's files that lend it the image library. */
export const PNGJS = {
  'node_modules/pngjs/index.js': `module.exports = require(${JSON.stringify(fs.realpathSync('node_modules/pngjs'))});`,
};
