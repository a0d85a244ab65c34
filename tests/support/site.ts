import http from 'node:http';
import type { AddressInfo } from 'node:net';

export type Route = string | ((request: http.IncomingMessage, response: http.ServerResponse, body: string) => unknown);

/** A real server on loopback. A string is a page; `routes` may be changed while it runs. */
export async function serve(routes: Record<string, Route>) {
  const requests: { method: string; url: string; body: string }[] = [];
  const server = http.createServer(async (request, response) => {
    let body = '';
    try {
      for await (const chunk of request) body += chunk;
    } catch {
      return; // The browser went away mid-request.
    }
    requests.push({ method: request.method!, url: request.url!, body });
    const route = routes[request.url!.split('?')[0]!];
    if (typeof route === 'function') return void route(request, response, body);
    response.writeHead(route === undefined ? 404 : 200, { 'content-type': 'text/html; charset=utf-8' });
    response.end(`<!doctype html>${route ?? 'Not found'}`);
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    routes,
    requests,
    close: () => {
      server.closeAllConnections();
      return new Promise((resolve) => server.close(resolve));
    },
  };
}

export async function freePort() {
  const placeholder = await serve({});
  await placeholder.close();
  return new URL(placeholder.url).port;
}
