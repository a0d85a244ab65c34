import path from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Download, Expect, Page } from '@playwright/test';
import { StepError } from '../support/errors.js';
import type { State } from './code.js';
import { dialogsOf } from './helpers/dialogs.js';
import { unique } from './helpers/unique.js';
import type { Part, Value } from './value.js';

export interface RuntimeOptions {
  page: Page;
  /** The runner's own, because a second copy of `@playwright/test` cannot be loaded. */
  expect: Expect;
  /** The project's root. Default: the working directory. */
  root?: string;
  /** Reads a secret. Default: the environment. */
  env?: (name: string) => string | undefined;
  /** Hides secrets in text from the page, before an error shortens it. */
  mask?: (text: string) => string;
  /** What custom steps may ask for, besides `page`. */
  fixtures?: Record<string, unknown>;
  /** Loads a module of custom steps by its absolute path. Default: `import()`. */
  loadModule?: (file: string) => Promise<Record<string, unknown>>;
}

/** What the variables of one test hold while its actions are executed. */
export class Runtime {
  readonly tabs = new Map<string, Page>();
  readonly variables = new Map<string, string>();
  readonly state = new Map<State, unknown>([['runId', unique()]]);
  readonly expect: Expect;
  readonly root: string;
  readonly mask: (text: string) => string;
  readonly #options: RuntimeOptions;

  constructor(options: RuntimeOptions) {
    this.#options = options;
    this.expect = options.expect;
    this.root = options.root ?? process.cwd();
    this.mask = options.mask ?? ((text) => text);
    this.tabs.set('page', options.page);
  }

  pageOf(tab = 'page'): Page {
    const page = this.tabs.get(tab);
    if (!page) throw new StepError('false', 'The tab that this step needs was never opened.');
    return page;
  }

  env(name: string): string {
    const value = this.#options.env ? this.#options.env(name) : process.env[name];
    if (value) return value;
    throw new StepError('environment', `${name} is not set.`, { hint: `Set ${name} in the environment or in .env.` });
  }

  recall(name: string): string {
    const value = this.variables.get(name);
    if (value === undefined) throw new StepError('not-understood', `No earlier step remembered "${name}".`);
    return value;
  }

  fixture(name: string): unknown {
    const { fixtures = {} } = this.#options;
    if (name in fixtures) return fixtures[name];
    throw new StepError('environment', `A custom step needs the fixture "${name}", which this test does not have.`);
  }

  loadModule(file: string): Promise<Record<string, unknown>> {
    const absolute = path.resolve(this.root, file);
    return this.#options.loadModule?.(absolute) ?? import(pathToFileURL(absolute).href);
  }

  readonly reveal = (value: Value): string =>
    typeof value === 'string' ? value : value.map((part) => this.#revealPart(part)).join('');

  #revealPart(part: Part): string {
    if (typeof part === 'string') return part;
    if ('unique' in part) return this.state.get('runId') as string;
    return 'secret' in part ? this.env(part.secret) : this.recall(part.variable);
  }

  /** For a dialog that came before any action was known to cause it. */
  sawDialog(message: string): void {
    this.state.set('dialogs', dialogsOf([message], 1));
  }

  /** For a download that began before any action was known to cause it. */
  sawDownload(download: Download): void {
    this.state.set('download', download);
  }
}
