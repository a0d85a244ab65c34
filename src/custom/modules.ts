import type { Jiti } from 'jiti';
import { InputError, messageOf } from '../support/errors.js';
import { absolutePath, readText } from '../support/files.js';
import { escapeRegExp } from '../support/text.js';
import { defineStep, type StepFunction } from './define.js';

export type Exports = Record<string, unknown>;

/** Loads the team's modules, in TypeScript or JavaScript, whether or not their project has gen-e2e installed. */
export class ModuleLoader {
  /** The functions that were given to `defineStep`, each with the file that was being loaded. */
  readonly defined = new Map<StepFunction, string>();
  private jiti: Jiti | undefined;
  private loading = '';

  constructor(private readonly root: string) {}

  async load(file: string): Promise<Exports> {
    this.jiti ??= await this.open();
    this.loading = file;
    try {
      return await this.jiti.import<Exports>(absolutePath(this.root, file));
    } catch (cause) {
      const line = new RegExp(`${escapeRegExp(file)}:(\\d+)`).exec((cause as Error | undefined)?.stack ?? '')?.[1];
      const place = { file, ...(line && { line: Number(line) }) };
      throw new InputError(`Cannot load ${file}: ${messageOf(cause).split('\n')[0]?.trim()}`, { place, cause });
    }
  }

  /** Whether it imports more than types from gen-e2e, so that no spec may import it. */
  needsGenE2e(file: string): boolean {
    const imports = readText(absolutePath(this.root, file), file).matchAll(
      /\bimport\s+([\w\s{},*$]+?)\s*from\s*['"]gen-e2e['"]|\brequire\(\s*['"]gen-e2e['"]/g,
    );
    return [...imports].some(([, names]) => !names || !/^type\b|^\{(?:\s*type\s[^,}]+,?)*\s*\}$/.test(names));
  }

  private async open(): Promise<Jiti> {
    const { createJiti } = await import('jiti');
    const record: typeof defineStep = (definition, run) => {
      if (typeof run !== 'function') throw new TypeError('defineStep takes a definition and then a function');
      if (this.defined.has(run)) throw new TypeError(`defineStep was given ${run.name} twice`);
      this.defined.set(run, this.loading);
      return defineStep(definition, run);
    };
    return createJiti(absolutePath(this.root, 'package.json'), {
      virtualModules: { 'gen-e2e': { defineStep: record } },
      tsconfigPaths: true,
      interopDefault: false,
      fsCache: false,
    });
  }
}
