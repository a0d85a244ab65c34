import { createHash, randomUUID } from 'node:crypto';
import fs from 'node:fs';
import type { BrowserContext, Page } from '@playwright/test';
import { inProject } from './project.js';

type SignedIn = Awaited<ReturnType<BrowserContext['storageState']>> & { version: 1; url: string };

/** Reuses the state stored under `name` if `proof` passes with it. Otherwise runs `steps`, and stores the new state. */
export async function signIn(
  page: Page,
  name: string,
  steps: () => Promise<void>,
  proof: () => Promise<void>,
): Promise<void> {
  const folder = inProject('.gen-e2e/sign-in');
  const file = `${folder}/${createHash('sha256').update(name).digest('hex').slice(0, 16)}.json`;
  if (fs.existsSync(file)) {
    const before = await currentState(page);
    let stored: SignedIn | undefined;
    try {
      stored = JSON.parse(fs.readFileSync(file, 'utf8')) as SignedIn;
      await restoreState(page, stored);
      // The path alone follows baseURL to another port or host.
      const { href, origin } = new URL(stored.url);
      await page.goto(href.slice(origin.length)).catch((error: Error) => {
        if (!/invalid URL/i.test(error.message)) throw error;
        return page.goto(href);
      });
      return await proof();
    } catch {
      await page.context().clearCookies();
      const emptied = (stored?.origins ?? []).map(({ origin }) => ({ origin, localStorage: [] }));
      await restoreState(page, { ...before, origins: [...emptied, ...before.origins] });
      await page.goto(before.url);
    }
  }
  await steps();
  await proof();
  fs.mkdirSync(folder, { recursive: true });
  fs.writeFileSync(`${folder}/.gitignore`, '*\n');
  // Renaming is atomic, so a parallel worker never reads half a file.
  const draft = `${file}.${randomUUID()}`;
  fs.writeFileSync(draft, JSON.stringify(await currentState(page)), { mode: 0o600 });
  fs.renameSync(draft, file);
}

async function currentState(page: Page): Promise<SignedIn> {
  return { version: 1, url: page.url(), ...(await page.context().storageState()) };
}

async function restoreState(page: Page, { cookies, origins }: SignedIn): Promise<void> {
  await page.context().addCookies(cookies);
  for (const { origin, localStorage: items } of origins) {
    const blank = `${origin}/restoring-storage`;
    await page.route(blank, (route) => route.fulfill({ contentType: 'text/html', body: '' }), { times: 1 });
    await page.goto(blank);
    await page.evaluate(replaceStorage, items);
  }
}

function replaceStorage(items: { name: string; value: string }[]): void {
  localStorage.clear();
  for (const { name, value } of items) localStorage.setItem(name, value);
}
