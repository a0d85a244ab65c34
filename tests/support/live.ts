import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { expect, type BrowserContextOptions } from '@playwright/test';
import { afterAll, afterEach } from 'vitest';
import { execute, Runtime } from '../../src/actions/execute.js';
import { watch } from '../../src/actions/helpers/settled.js';
import { printAction } from '../../src/actions/print.js';
import { defaultSettings } from '../../src/config/load.js';
import type { Settings } from '../../src/config/settings.js';
import type { Step } from '../../src/features/scenario.js';
import type { Author } from '../../src/resolve/guard/guard.js';
import type { Resolver } from '../../src/resolve/stage.js';
import { openSecrets } from '../../src/secrets/open.js';
import type { Compiled } from '../../src/steps/result.js';
import { Session, type Host, type SessionOptions } from '../../src/steps/session.js';
import { sharedBrowser } from './browser.js';
import { serve, type Route } from './site.js';

/** A string may start with a Gherkin keyword. With `resolver`, the step is scripted and guarded as `author`'s. */
export type LiveStep = string | (Partial<Step> & { resolver?: Resolver; author?: Author });

export interface LiveOptions extends Pick<SessionOptions, 'data' | 'fixtures' | 'afterStep'>, Host {
  settings?: Partial<Settings>;
  env?: Record<string, string>;
  language?: string;
  title?: string;
  /** Written into the project's root. */
  files?: Record<string, string | Buffer>;
  /** By step, such as the `results` of an earlier run. */
  cached?: (Compiled | undefined)[];
  /** Where the scenario starts, by a step that `results` leaves out. Default: `/`. False: a blank page. */
  start?: string | false;
  context?: BrowserContextOptions;
}

const TYPES: Record<string, Step['type']> = { Given: 'context', When: 'action', Then: 'outcome' };

function stepsOf(given: LiveStep[]) {
  let type: Step['type'] = 'unknown';
  return given.map((each, index) => {
    const {
      resolver,
      author,
      text = '',
      ...rest
    } = typeof each === 'string' ? ({ text: each } as Exclude<LiveStep, string>) : each;
    const keyword = /^(Given|When|Then|And|But) /.exec(text)?.[0] ?? '';
    type = TYPES[keyword.trim()] ?? (keyword ? type : 'unknown');
    const step: Step = {
      keyword,
      text: text.slice(keyword.length),
      type,
      file: 'live.feature',
      line: index + 1,
      ...rest,
    };
    return { step, resolver, author };
  });
}

const cleanUps: (() => unknown)[] = [];
const cleanUp = () => Promise.all(cleanUps.splice(0).map((each) => each()));
afterEach(async ({ task }) => void (task.concurrent || (await cleanUp())));
afterAll(cleanUp);

/** Runs steps in a session on a page of one's own. The page and the site stay open until the test ends. */
export async function runSteps(pages: string | Record<string, Route>, given: LiveStep[], options: LiveOptions = {}) {
  const site = await serve(typeof pages === 'string' ? { '/': pages } : pages);
  const root = fs.mkdtempSync(path.join(os.tmpdir(), 'gen-e2e-live-'));
  cleanUps.push(site.close, () => fs.rmSync(root, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(options.files ?? {})) {
    fs.mkdirSync(path.dirname(path.join(root, name)), { recursive: true });
    fs.writeFileSync(path.join(root, name), content);
  }
  const newPage = async () => {
    const context = await (await sharedBrowser()).newContext({ baseURL: site.url, ...options.context });
    cleanUps.push(() => context.close().catch(() => {}));
    return context.newPage();
  };

  const {
    start = '/',
    language = 'en',
    title = 'Live',
    data,
    fixtures,
    afterStep,
    askModel,
    choose,
    progress,
  } = options;
  const settings = { ...defaultSettings(root), timeout: 5000, ...options.settings };
  const secrets = openSecrets(root, options.env ?? {});
  const steps = stepsOf(given);
  const scenario = { file: 'live.feature', line: 1, title, tags: [], language, steps: steps.map(({ step }) => step) };
  const page = await newPage();
  const host = { askModel, choose, progress };
  const session = await Session.open({
    scenario,
    page,
    expect,
    request: page.request,
    fixtures,
    settings,
    baseUrl: site.url,
    secrets,
    data,
    host,
    afterStep,
  });

  if (start !== false) {
    const step: Step = {
      keyword: 'Given ',
      text: `I go to "${start}"`,
      type: 'context',
      file: 'live.feature',
      line: 0,
    };
    await session.runWith(step, (_, stage) => stage.perform({ kind: 'goto', url: start }), 'rules');
  }
  for (const [index, { step, resolver, author }] of steps.entries()) {
    const cached = options.cached?.[index];
    await (resolver && !cached ? session.runWith(step, resolver, author) : session.run(step, cached));
  }
  const finished = await session.finish();
  const results = finished.steps.slice(start === false ? 0 : 1);

  /** Executes what was recorded, at full speed and in a fresh context. Rejects where a spec would fail. */
  const replay = async () => {
    const fresh = await newPage();
    await watch(fresh.context());
    const runtime = new Runtime({ page: fresh, expect, root, env: secrets.get, fixtures });
    for (const action of finished.steps.flatMap(({ actions }) => actions)) await execute(action, runtime, settings);
    return fresh;
  };

  return {
    /** One for each given step. */
    results,
    scenario: finished,
    status: finished.status,
    failure: finished.steps.find(({ failure }) => failure)?.failure,
    /** The given steps' statements, one a line. */
    code: results.flatMap(({ actions }) => actions.flatMap((action) => printAction(action))).join('\n'),
    page,
    site,
    root,
    secrets,
    settings,
    replay,
  };
}
