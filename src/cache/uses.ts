import type { Action } from '../actions/action.js';
import type { Settings } from '../config/settings.js';
import { namesIn, textsOf, withParts } from '../secrets/needed.js';
import type { Secrets } from '../secrets/secrets.js';
import { absolutePath, readTextIfExists } from '../support/files.js';
import { wordsOf } from '../support/text.js';
import type { CachedWording } from './format.js';

/** What a scenario is compiled with, besides its steps. */
export interface Inputs {
  settings: Settings;
  secrets: Secrets;
  /** From `loadData`. */
  data: Readonly<Record<string, string>>;
}

/** Tells which pages, test data and settings a step depends on, and whether they have changed. */
export class Dependencies {
  private readonly values = new Map<string, string>();
  private readonly keysOfValue = new Map<string, string[]>();
  private readonly pages: { key: string; words: string }[];
  private readonly modules = new Map<string, string>();

  constructor(private readonly inputs: Inputs) {
    const { pages, database } = inputs.settings;
    for (const [name, value] of Object.entries(inputs.data)) this.add(`data ${name}`, value);
    for (const [name, url] of Object.entries(pages)) this.add(`page ${name}`, url);
    this.values.set('database', [database.connection, database.driver].join(' ').trim());
    this.pages = Object.keys(pages).map((name) => ({ key: `page ${name}`, words: ` ${wordsOf(name).join(' ')} ` }));
  }

  /** What the step names, and whatever else found its way into its actions. */
  usedBy(step: CachedWording, actions: readonly Action[]): Record<string, string> | undefined {
    const keys = new Set(this.namedBy(step));
    JSON.stringify(actions, (field, value: unknown) => {
      if (field === 'kind' && value === 'query') keys.add('database');
      const text = field === 'secret' ? `\${${String(value)}}` : value;
      const isTyped = /^(value|url|secret|text|body|\d+)$/.test(field) && typeof text === 'string';
      for (const key of (isTyped && this.keysOfValue.get(text)) || []) keys.add(key);
      return value;
    });
    return keys.size === 0 ? undefined : Object.fromEntries([...keys].sort().map((key) => [key, this.valueOf(key)!]));
  }

  stillHold(step: CachedWording, uses: Record<string, string> = {}, actions: readonly Action[]): boolean {
    const isSame = ([key, value]: [string, string]): boolean =>
      this.values.get(key) === value || this.valueOf(key) === value;
    return (
      Object.entries(uses).every(isSame) &&
      this.namedBy(step).every((key) => key in uses) &&
      actions.every((action) => action.kind !== 'call' || this.sourceOf(action.module).includes(action.name))
    );
  }

  private namedBy(step: CachedWording): string[] {
    if (this.values.size === 1) return [];
    const steps = withParts([step]);
    const data = steps
      .flatMap(textsOf)
      .flatMap(namesIn)
      .map((name) => `data ${name}`);
    const words = this.pages.length === 0 ? '' : ` ${steps.flatMap(({ text }) => wordsOf(text)).join(' ')} `;
    const pages = this.pages.filter((page) => words.includes(page.words)).map((page) => page.key);
    return [...data.filter((key) => this.values.has(key)), ...pages];
  }

  private add(key: string, value: string): void {
    this.values.set(key, value);
    // Of many entries with one value, any could be the source, and the first few stand for all.
    const keys = this.keysOfValue.get(value) ?? [];
    if (keys.length < 3) this.keysOfValue.set(value, [...keys, key]);
  }

  private valueOf(key: string): string | undefined {
    const value = this.values.get(key);
    return value && this.inputs.secrets.mask(value);
  }

  private sourceOf(module: string): string {
    if (!this.modules.has(module)) {
      this.modules.set(module, readTextIfExists(absolutePath(this.inputs.settings.root, module), module) ?? '');
    }
    return this.modules.get(module)!;
  }
}
