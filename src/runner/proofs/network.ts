import type { APIRequestContext, BrowserContext, Request } from '@playwright/test';
import { messageOf } from '../../support/errors.js';
import type { Exchange } from './protocol.js';

const LONGEST_BODY = 20_000;
/** A page that polls for an hour must not fill the memory. */
const MOST_EXCHANGES = 5_000;

type FetchOptions = NonNullable<Parameters<APIRequestContext['fetch']>[1]>;

/** Returns the log, which grows as the context's pages and its API client talk to servers. Nothing is masked yet. */
export function logNetwork(context: BrowserContext): Exchange[] {
  const log: Exchange[] = [];
  const begin = (request: Omit<Exchange, 'startedAt'>, body: string | undefined): Exchange => {
    // A body that is cut short could end in half a secret, which no mask would recognise.
    const requestBody = body && body.length > LONGEST_BODY ? `(${body.length} characters)` : body;
    const exchange = { startedAt: new Date().toISOString(), ...request, requestBody };
    if (log.length < MOST_EXCHANGES) log.push(exchange);
    return exchange;
  };
  watchPages(context, begin);
  watchClient(context.request, begin);
  return log;
}

type Begin = (request: Omit<Exchange, 'startedAt'>, body: string | undefined) => Exchange;

function end(exchange: Exchange | undefined, outcome: Partial<Exchange>): void {
  if (exchange) Object.assign(exchange, outcome, { ms: Date.now() - Date.parse(exchange.startedAt) });
}

function watchPages(context: BrowserContext, begin: Begin): void {
  const exchanges = new WeakMap<Request, Exchange>();
  context.on('request', (request) => {
    const [method, url, type] = [request.method(), request.url(), request.resourceType()];
    exchanges.set(
      request,
      begin({ method, url, type, requestHeaders: request.headers() }, request.postData() ?? undefined),
    );
  });
  context.on('requestfailed', (request) => end(exchanges.get(request), { error: request.failure()?.errorText }));
  context.on('response', (response) => {
    const exchange = exchanges.get(response.request());
    end(exchange, { status: response.status(), responseHeaders: response.headers() });
    // Only these list the cookies. They never come if the page closes first.
    Promise.all([response.request().allHeaders(), response.allHeaders()]).then(
      ([requestHeaders, responseHeaders]) => exchange && Object.assign(exchange, { requestHeaders, responseHeaders }),
      () => {},
    );
  });
}

/** The API client raises no events, but each of its verbs goes through `fetch`. */
function watchClient(client: APIRequestContext, begin: Begin): void {
  const fetch = client.fetch.bind(client);
  client.fetch = async (target, options: FetchOptions = {}) => {
    const url = typeof target === 'string' ? target : target.url();
    const request = { method: options.method ?? 'GET', url, type: 'api', requestHeaders: options.headers ?? {} };
    const exchange = begin(request, bodyOf(options));
    try {
      const response = await fetch(target, options);
      end(exchange, { url: response.url(), status: response.status(), responseHeaders: response.headers() });
      return response as never;
    } catch (error) {
      end(exchange, { error: messageOf(error).split('\n')[0] });
      throw error;
    }
  };
}

function bodyOf({ data, form }: FetchOptions): string | undefined {
  const body: unknown = data ?? form;
  if (Buffer.isBuffer(body)) return `(${body.length} bytes)`;
  return body === undefined || typeof body === 'string' ? body : JSON.stringify(body);
}
