import type { Dispatcher } from 'undici';
import { LIMITS } from '../support/limits.js';

/** Room for a reply of the longest kind, its thinking and JSON's escapes. */
const BODY_BYTES = LIMITS.replyCharacters * 20;

export class OversizeReply extends Error {}

export interface Proxy {
  url: string;
  /** Hosts to reach directly, as in NO_PROXY. */
  except: string;
}

/** A configured proxy always applies. The usual variables apply to anything but this machine. */
export function proxyFor(url: URL, configured: string | undefined, env: NodeJS.ProcessEnv): Proxy | undefined {
  if (configured) return { url: configured, except: '' };
  if (/^(localhost|127(\.\d+){3}|\[::1\])$/.test(url.hostname)) return undefined;
  const proxy = url.protocol === 'https:' ? (env.https_proxy ?? env.HTTPS_PROXY) : (env.http_proxy ?? env.HTTP_PROXY);
  return proxy ? { url: proxy, except: env.no_proxy ?? env.NO_PROXY ?? '' } : undefined;
}

/** A `fetch` that reads a bounded body and follows no redirect, which would carry the key to another host. */
export function fetchThrough(proxy: Proxy | undefined): typeof fetch {
  let dispatcher: Dispatcher | undefined;
  return async (url, init) => {
    const undici = await import('undici');
    // The caller's signal is the only time limit.
    const patience = { headersTimeout: 0, bodyTimeout: 0 };
    dispatcher ??= proxy
      ? new undici.EnvHttpProxyAgent({
          ...patience,
          httpProxy: proxy.url,
          httpsProxy: proxy.url,
          noProxy: proxy.except,
        })
      : new undici.Agent(patience);
    const response = await undici.fetch(String(url), {
      method: init?.method,
      headers: [...new Headers(init?.headers)],
      body: init?.body as string,
      signal: init?.signal,
      redirect: 'manual',
      dispatcher,
    });
    const chunks: Uint8Array[] = [];
    let bytes = 0;
    for await (const chunk of response.body ?? []) {
      bytes += chunk.length;
      if (bytes > BODY_BYTES) throw new OversizeReply();
      chunks.push(chunk);
    }
    return new Response(bytes ? Buffer.concat(chunks) : null, {
      status: response.status,
      headers: [...response.headers],
    });
  };
}
