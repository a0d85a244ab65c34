import type { Page } from '@playwright/test';
import { printChain } from '../../src/actions/print.js';
import { capture, type CaptureOptions } from '../../src/page/capture.js';
import type { LocateOptions } from '../../src/page/live-snapshot.js';
import type { PageNode } from '../../src/page/node.js';
import { sharedBrowser } from '../support/browser.js';

let shared: Promise<Page> | undefined;

export function sharedPage() {
  return (shared ??= sharedBrowser().then((browser) => browser.newPage()));
}

export async function open(html: string, options?: CaptureOptions) {
  const page = await sharedPage();
  await page.setContent(`<!doctype html>${html}`);
  return inspect(page, options);
}

/** Tests mark elements with a `t` attribute, which no locator or label reads. */
export async function inspect(page: Page, options?: CaptureOptions) {
  const snapshot = await capture(page, options);
  const all = (mark: string) => snapshot.nodes.filter((node) => node.attributes.t === mark);
  const node = (mark: string): PageNode => all(mark)[0]!;
  const brief = (code: string) => code.replaceAll('page.', '').replace(/, exact: true|, \{ exact: true \}/g, '');
  return {
    page,
    snapshot,
    all,
    node,
    labels: (mark: string) => node(mark).labels.map(({ source, text }) => `${source}: ${text}`),
    code: async (mark: string, how?: LocateOptions) =>
      brief(printChain((await snapshot.locate(node(mark), how)).chain)),
    codeOfAll: async (mark: string, how?: LocateOptions) => brief(printChain(await snapshot.locateAll(all(mark), how))),
  };
}
