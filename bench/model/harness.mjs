// Runs steps in this process, on the built gen-e2e, without the CLI's start-up for each.
import { spawn } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium, expect } from '@playwright/test';
import { countTokens } from 'gpt-tokenizer/encoding/o200k_base';
import { defaultSettings } from '../../dist/config/load.js';
import { openSecrets } from '../../dist/secrets/open.js';
import { Session } from '../../dist/steps/session.js';
import { findChromium, freePort } from '../corpus/workspace.mjs';

export const APPS = path.join(import.meta.dirname, '../corpus/apps');
export const CACHE = process.env.MODEL_CACHE ?? path.join(os.homedir(), '.cache/gen-e2e-model');

export const launch = () => chromium.launch({ executablePath: findChromium() });

export const tokensOf = ({ system, user }) => countTokens(system) + countTokens(user);

export const stepOf = (text) => ({ keyword: 'When ', text, type: 'action', file: 'bench.feature', line: 1 });

/** Runs `work` against the first version of a corpus app, freshly seeded. */
export async function withApp(name, work) {
  const dir = path.join(APPS, name);
  const { versions, ready, env = {} } = JSON.parse(fs.readFileSync(path.join(dir, 'app.json'), 'utf8'));
  const state = fs.mkdtempSync(path.join(os.tmpdir(), 'gen-e2e-state-'));
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const server = spawn(path.join(dir, 'serve'), [versions[0], String(port), state], {
    detached: true,
    stdio: 'ignore',
  });
  const stop = () => server.exitCode === null && process.kill(-server.pid, 'SIGKILL');
  process.once('exit', stop);
  try {
    while (
      !(await fetch(url + ready).then(
        ({ ok }) => ok,
        () => false,
      ))
    ) {
      if (server.exitCode !== null) throw new Error(`${name} did not start`);
      await sleep(200);
    }
    return await work({ dir, url, env });
  } finally {
    process.off('exit', stop);
    stop();
    fs.rmSync(state, { recursive: true, force: true, maxRetries: 3 });
  }
}

/** Runs `work` with a session on a new page. `steps` are all that the scenario will run. */
export async function withSession(browser, { url, dir = os.tmpdir(), env = {}, steps = [], settings, askModel }, work) {
  const context = await browser.newContext({ baseURL: url });
  try {
    const page = await context.newPage();
    const secrets = openSecrets(dir, env);
    const session = await Session.open({
      scenario: { file: 'bench.feature', line: 1, title: 'Bench', tags: [], language: 'en', steps },
      page,
      expect,
      request: page.request,
      settings: { ...defaultSettings(dir), ...settings },
      baseUrl: url,
      secrets,
      host: { askModel },
    });
    return await work(session, page, secrets);
  } finally {
    await context.close();
  }
}
