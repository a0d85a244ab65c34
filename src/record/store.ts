import fs from 'node:fs';
import { specPathOf } from '../cache/paths.js';
import { hashOf } from '../cache/store.js';
import { withLock } from '../compile/compile.js';
import { FeatureFiles, type Placement } from '../compile/feature-files.js';
import { openProject, type Context, type PlannedScenario } from '../compile/project.js';
import { runnableTarget } from '../config/targets.js';
import type { Reported } from '../report/outcome.js';
import { saveSecrets } from '../secrets/save.js';
import { namesIn } from '../secrets/needed.js';
import type { Secrets } from '../secrets/secrets.js';
import type { ScenarioResult } from '../steps/result.js';
import type { Warning } from '../support/errors.js';
import { absolutePath, readTextIfExists, stemOf, writeAtomic } from '../support/files.js';

/** A recording's files: the feature, and through `FeatureFiles` its spec and cache. The lock is held only to write. */
export class Store {
  /** As last read or written. Undefined while there is no feature. */
  files: FeatureFiles | undefined;
  private readonly context: Context;

  constructor(
    readonly file: string,
    context: Context,
    private readonly placement: Placement,
    private readonly secrets: Secrets,
  ) {
    // The files are opened after every step, and would repeat their warnings.
    const told = new Set<string>();
    const warn = (warning: Warning): void => {
      if (!told.has(warning.message)) context.observer.warn?.(warning);
      told.add(warning.message);
    };
    this.context = { ...context, observer: { warn, announce: (message) => context.observer.announce?.(message) } };
  }

  /** Where Playwright's runner can run this feature. */
  get runnablePath(): string {
    const target = runnableTarget(this.context.settings.target);
    return this.files?.runnablePath ?? specPathOf(stemOf(this.file), this.placement.folder, target);
  }

  /** The feature's scenarios, each compared with its cache. */
  get planned(): PlannedScenario[] {
    return this.files?.planned.scenarios ?? [];
  }

  get reported(): Reported[] {
    return this.files?.reported ?? [];
  }

  readFeature(): string | undefined {
    return readTextIfExists(this.absolute(this.file), this.file);
  }

  /** With the secrets that it names, and the line ends that it had. Without a text, all its files are removed. */
  writeFeature(text: string | undefined): void {
    if (text === undefined) return this.remove();
    const file = this.absolute(this.file);
    saveSecrets(this.context.settings.root, this.secretsNamedIn(text));
    const hasReturns = fs.existsSync(file) && fs.readFileSync(file).includes('\r\n');
    writeAtomic(file, hasReturns ? text.replaceAll('\n', '\r\n') : text, this.file);
  }

  /** Reads the feature and its cache afresh. */
  async load(result?: ScenarioResult): Promise<void> {
    this.files = undefined;
    if (!this.readFeature()?.trim()) return;
    const project = await openProject([this.file], this.context);
    const used = { ...project.secrets.adopted(), ...this.secretsNamedIn(JSON.stringify(result ?? '')) };
    for (const [name, value] of Object.entries(used))
      for (const each of [project.secrets, this.secrets]) each.keep(name, value);
    this.files = new FeatureFiles(project, project.features[0]!, this.placement);
  }

  /** Writes the spec and the cache, with this result for the scenario at `index`. */
  save(index: number, result: ScenarioResult | undefined): Promise<void> {
    return withLock(this.context, async () => {
      await this.load(result);
      const planned = this.planned[index];
      // A replay that fails, on data that the recording has used up, does not take away a spec that was good.
      const isKept = result?.status === 'failed' && planned?.stale === undefined;
      if (result && planned && !isKept) this.files?.record(planned, result);
      await this.files?.save();
    });
  }

  /** Only those that are used: the password of a step that failed or was undone is not worth keeping. */
  private secretsNamedIn(text: string): Record<string, string> {
    const names = new Set([
      ...namesIn(text),
      ...[...text.matchAll(/(?:env\('|"secret":")(\w+)/g)].map(([, name]) => name),
    ]);
    return Object.fromEntries(Object.entries(this.secrets.adopted()).filter(([name]) => names.has(name)));
  }

  private remove(): void {
    const { files } = this;
    const spec = files && readTextIfExists(this.absolute(files.specPath), files.specPath);
    const cache = files && readTextIfExists(this.absolute(files.planned.cachePath), files.planned.cachePath);
    // A spec that somebody has edited since is theirs.
    const isOurs = spec !== undefined && cache?.includes(hashOf(spec));
    const ours = files && isOurs ? [files.specPath, files.planned.cachePath] : [];
    for (const file of [this.file, ...ours]) fs.rmSync(this.absolute(file), { force: true });
    this.files = undefined;
  }

  private absolute(file: string): string {
    return absolutePath(this.context.settings.root, file);
  }
}
