import path from 'node:path';
import { compileProject } from '../compile/compile.js';
import type { Context } from '../compile/project.js';
import { requireFormat } from '../features/read.js';
import { healProject } from '../heal/heal.js';
import { healReportOf } from '../heal/result.js';
import { toCsv } from '../page/rows.js';
import { Recording } from '../record/recording.js';
import { Studio } from '../record/studio.js';
import { reportOf, reportStep } from '../report/json.js';
import { failedStepOf } from '../report/outcome.js';
import { InputError } from '../support/errors.js';
import { absolutePath, projectPath } from '../support/files.js';

/** What a tool answers: plain JSON, masked. */
export interface Answer {
  body: object;
  isError?: boolean;
  /** Text that would only suffer from being quoted. */
  text?: string;
}

const REPLAYED = "The scenario was replayed on a fresh page. The server's data is not undone.";
const NO_RULE = 'Reword the step, or call step again with `code`: the Playwright lines that carry it out.';

/** The tools' work, on one recording at a time. Call one method at a time. */
export class Desk {
  private recording: Recording | undefined;
  private studio: Studio | undefined;

  constructor(private readonly context: Context) {}

  async open(given: string, scenario?: string): Promise<Answer> {
    const file = this.inProject(given);
    requireFormat(file);
    await this.close();
    this.studio = await Studio.open({ ...this.context, settings: { ...this.context.settings, workers: 1 } });
    try {
      this.recording = await Recording.open(file, this.studio, scenario);
    } catch (error) {
      await this.close();
      throw error;
    }
    const { outcome, title } = this.recording;
    const steps = outcome.scenarios.find((each) => each.scenario.title === title)?.steps ?? [];
    return this.withPage({ file, scenario: title, steps: steps.map(({ step }) => step.keyword + step.text) });
  }

  async rows(words: string, limit: number): Promise<Answer> {
    const { rows, total } = await (await this.opened.page()).rows(words, limit);
    return { ...this.withPage({ shown: rows.length, total }), text: toCsv(rows) };
  }

  async step(text: string, code?: string): Promise<Answer> {
    const recording = this.opened;
    const { result, leftTrace } = await recording.step(text, code);
    if (leftTrace) await recording.page();
    const { line: _, by, hint, ...step } = reportStep(result);
    const isOpen = code === undefined && (step.reason === 'not-understood' || step.reason === 'not-found');
    const hints = [hint?.includes('--model') ? undefined : hint, isOpen && NO_RULE, leftTrace && REPLAYED];
    const saved = result.status === 'passed';
    const body = {
      ...step,
      by: by === 'model' ? 'agent' : by,
      saved,
      hint: hints.filter(Boolean).join(' ') || undefined,
    };
    return { ...this.withPage(body), isError: !saved };
  }

  async undo(): Promise<Answer> {
    const { step, hadActed } = await this.opened.undo();
    await this.opened.page();
    return this.withPage({ undone: step, note: hadActed ? REPLAYED : undefined });
  }

  async save(): Promise<Answer> {
    await this.opened.save();
    const { store, outcome } = this.opened;
    if (!store.files) throw new InputError('There is no step to save.');
    const { specPath: spec, planned, hasConflict } = store.files;
    const scenarios = outcome.scenarios.map(({ scenario, status, warnings }) => ({
      title: scenario.title,
      status,
      warnings,
    }));
    const written = hasConflict ? { error: `${spec} has a conflicting edit.` } : { spec, cache: planned.cachePath };
    return { body: { feature: store.file, ...written, scenarios }, isError: outcome.exitCode !== 0 };
  }

  async compile(paths: string[], force: boolean): Promise<Answer> {
    const report = reportOf(await compileProject(await this.makeWay(paths), this.with({ force })));
    return { body: report, isError: report.exitCode !== 0 };
  }

  async heal(paths: string[], dryRun: boolean): Promise<Answer> {
    const report = healReportOf(await healProject(await this.makeWay(paths), this.with({ dryRun })));
    return { body: report, isError: report.exitCode !== 0 };
  }

  async close(): Promise<void> {
    const { studio } = this;
    this.recording = this.studio = undefined;
    await studio?.close();
  }

  private get opened(): Recording {
    if (this.recording) return this.recording;
    throw new InputError('No feature is open.', { hint: 'Call open first.' });
  }

  private with(settings: Partial<Context['settings']>): Context {
    return { ...this.context, settings: { ...this.context.settings, ...settings } };
  }

  /** A second Playwright needs the config's `webServer` to itself. The recording's next step replays its way back. */
  private async makeWay(paths: string[]): Promise<string[]> {
    const inside = paths.map((each) => this.inProject(each));
    await this.recording?.pause();
    return inside;
  }

  private withPage(body: object): Answer {
    const { sight, broken } = this.opened;
    const failed = broken && failedStepOf(broken);
    const page = sight && (sight.dialog ? { dialog: sight.dialog } : { url: sight.url, title: sight.title });
    return { body: { ...body, page, failsOnReplay: failed && reportStep(failed) }, isError: failed !== undefined };
  }

  private inProject(given: string): string {
    const { root } = this.context.settings;
    const file = projectPath(root, absolutePath(root, given));
    if (file.split('/')[0] !== '..' && !path.isAbsolute(file)) return file || '.';
    throw new InputError(`${given} is outside the project.`, { hint: `Give a path inside ${root}.` });
  }
}
