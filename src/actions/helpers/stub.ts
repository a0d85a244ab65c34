import type { Page } from '@playwright/test';

/** Answers the page's requests for `url` in the server's place. A query matters only if `url` has one. */
export async function stub(
  page: Page,
  url: string,
  { method, status, body = '' }: { method?: string; status: number; body?: string },
): Promise<void> {
  const isWanted = (asked: URL): boolean => {
    const wanted = new URL(url, asked.origin === 'null' ? 'http://localhost' : asked.origin);
    return (
      wanted.origin + wanted.pathname === asked.origin + asked.pathname && [asked.search, ''].includes(wanted.search)
    );
  };
  const contentType = /^\s*[[{]/.test(body) ? 'application/json' : 'text/plain; charset=utf-8';
  await page.context().route(url.includes('*') ? url : isWanted, async (route) => {
    if (method && route.request().method() !== method.toUpperCase()) await route.fallback();
    else await route.fulfill({ status, contentType, body });
  });
}
