import fs from 'node:fs';
import path from 'node:path';
import type { RunScenario } from '../run.js';

/** Beyond this a page is slow to open and too large to attach. */
const EMBEDDED_BYTES = 50 * 2 ** 20;

/** Gives each picture and video an address: its own bytes while the budget lasts, failures first, then its file. */
export class Media {
  private readonly embedded = new Set<string>();
  /** How many did not fit. */
  linked = 0;

  /** `page` is the absolute path of the report. */
  constructor(
    private readonly root: string,
    private readonly page: string,
    scenarios: readonly RunScenario[],
    private budget = EMBEDDED_BYTES,
  ) {
    const failed = scenarios.filter(({ status }) => status === 'failed');
    const filesOf = ({ steps, videos = [] }: RunScenario): string[] => [
      ...steps.flatMap(({ screenshot }) => screenshot ?? []).reverse(),
      ...videos,
    ];
    const lastPictures = failed.flatMap((scenario) => filesOf(scenario).slice(0, 1));
    for (const file of new Set([...lastPictures, ...[...failed, ...scenarios].flatMap(filesOf)])) this.admit(file);
  }

  sourceOf(file: string): string {
    if (!this.embedded.has(file)) return this.linkTo(file);
    const type = file.endsWith('.png') ? 'image/png' : 'video/webm';
    return `data:${type};base64,${this.read(file).toString('base64')}`;
  }

  linkTo(file: string): string {
    const relative = path.relative(path.dirname(this.page), path.resolve(this.root, file));
    return relative.split(path.sep).map(encodeURIComponent).join('/');
  }

  read(file: string): Buffer {
    return fs.readFileSync(path.resolve(this.root, file));
  }

  private admit(file: string): void {
    const { size } = fs.statSync(path.resolve(this.root, file));
    if (size > this.budget) return void this.linked++;
    this.budget -= size;
    this.embedded.add(file);
  }
}
