import fs from 'node:fs';
import path from 'node:path';
import { absolutePath, fileError, projectPath } from '../support/files.js';
import { isModule } from './installation.js';
import { GLOBAL } from './protocol.js';
import { sweep } from './state.js';

/** In a temporary spec's source, an expression for the job's worker module. Use it inside a test. */
export const WORKER = `(await globalThis.${GLOBAL}.worker())`;

export interface JobSpec {
  /** The project path of a spec. It need not exist if there is a `source`. */
  path: string;
  /** Run in its place, from the same folder, so that its imports resolve alike. Default: the file itself. */
  source?: string;
  /** The titles of the tests to run. Default: all. */
  only?: string[];
}

/**
 * Each spec is run through a stub beside it, named so that the user's config collects it. The stub applies the
 * overrides and loads the real spec, or a body whose name no config collects.
 */
export class TemporarySpecs {
  readonly files: string[] = [];
  private readonly folders: string[] = [];
  private readonly originals = new Map<string, string>();

  constructor(
    private readonly root: string,
    private readonly owner: string,
    /** The project path of the team's fixtures, if the steps of their `test` are to be photographed. */
    private readonly fixtures?: string,
  ) {}

  write(specs: readonly JobSpec[]): void {
    const paths = specs.map((spec) => absolutePath(this.root, spec.path));
    for (const folder of new Set(paths.map((file) => path.dirname(file)))) sweep(folder);
    specs.forEach((spec, index) => {
      const real = paths[index]!;
      const number = String(index).padStart(5, '0');
      const beside = (name: string): string => path.join(path.dirname(real), `${this.owner}-${name}`);
      const body = spec.source === undefined ? real : beside(`body${number}${path.extname(real)}`);
      if (spec.source !== undefined) this.create(body, spec.source, spec.path);
      const stub = beside(`stub${number}.${path.basename(real)}`);
      this.create(stub, this.stubFor(body, index), spec.path);
    });
  }

  /** The project path of the spec that a temporary file stands for. Undefined for any other file. */
  original(file: string): string | undefined {
    return this.originals.get(file);
  }

  remove(): void {
    for (const file of this.files) fs.rmSync(file, { force: true });
    for (const folder of this.folders.toReversed()) {
      if (fs.existsSync(folder) && fs.readdirSync(folder).length === 0) fs.rmdirSync(folder);
    }
  }

  private stubFor(body: string, index: number): string {
    const load = (id: string): string =>
      isModule(body) ? `await import(${JSON.stringify(id)})` : `require(${JSON.stringify(id)})`;
    const local = (file: string): string => {
      const parts = path.relative(path.dirname(body), absolutePath(this.root, file)).split(path.sep);
      return load(`./${(isModule(body) ? parts.map(encodeURIComponent) : parts).join('/')}`);
    };
    return [
      '// Left by gen-e2e while it runs. It does nothing in any other run, and is safe to delete.',
      `if (globalThis.${GLOBAL}?.enter('${this.owner}', ${index}, ${load('@playwright/test')})) {`,
      ...(this.fixtures ? [`  globalThis.${GLOBAL}.photographSteps((${local(this.fixtures)}).test);`] : []),
      `  ${local(body)};`,
      '}',
      '',
    ].join('\n');
  }

  private create(file: string, content: string, original: string): void {
    try {
      this.makeFolder(path.dirname(file));
      fs.writeFileSync(file, content);
    } catch (error) {
      if (fs.existsSync(file)) fs.rmSync(file);
      throw fileError('write', projectPath(this.root, path.dirname(file)), error);
    }
    this.files.push(file);
    this.originals.set(file, original).set(fs.realpathSync(file), original);
  }

  private makeFolder(folder: string): void {
    if (fs.existsSync(folder)) return;
    this.makeFolder(path.dirname(folder));
    fs.mkdirSync(folder);
    this.folders.push(folder);
  }
}
