import type { Settings } from '../config/settings.js';
import { languageOf } from '../features/dialect.js';
import { Expander } from '../features/expand.js';
import { featureOf } from '../features/load.js';
import { readFeature, type Format } from '../features/read.js';
import type { Feature, Scenario, Step } from '../features/scenario.js';
import { printFeature } from '../features/write.js';
import { InputError } from '../support/errors.js';
import { stemOf } from '../support/files.js';
import { normalize } from '../support/text.js';
import { withKeyword } from './instruction.js';

const EXTENSIONS: Record<Format, string> = { gherkin: 'feature', markdown: 'md', list: 'txt', yaml: 'yml' };
const FENCE = /^("""|`{3,})/;

const depthOf = (line: string): number => line.length - line.trimStart().length;

/**
 * A feature file's text and what it reads as. Steps are added and removed as lines, so that remarks, backgrounds and
 * outlines stay as they were written. Each edit is read back as `compile` would read it.
 */
export class Draft {
  private constructor(
    /** Undefined while there is no such file. */
    readonly text: string | undefined,
    readonly feature: Feature,
    readonly format: Format,
    private readonly settings: Settings,
  ) {}

  static async of(text: string | undefined, file: string, settings: Settings): Promise<Draft> {
    const { format } = await readFeature(text ?? '', file);
    return new Draft(text, await featureOf(text ?? '', file, new Expander(settings)), format, settings);
  }

  get last(): Scenario | undefined {
    return this.feature.scenarios.at(-1);
  }

  get language(): string {
    return this.last?.language ?? languageOf(this.lines).language;
  }

  get hasKeywords(): boolean {
    return this.format === 'gherkin' || this.format === 'markdown';
  }

  /** The feature's name, or one made of its file's. */
  get name(): string {
    const words = stemOf(this.feature.file).replace(/[-_]+/g, ' ');
    return this.feature.name || words.replace(/^./, (first) => first.toUpperCase());
  }

  /** A step more would be run for each of its examples. */
  get endsInOutline(): boolean {
    const { last } = this;
    return this.hasKeywords && last !== undefined && /^\s*\|/.test(this.lines[last.line - 1] ?? '');
  }

  /** The last scenario's, without its background. */
  get ownSteps(): Step[] {
    return this.last ? this.ownStepsOf(this.last) : [];
  }

  /** The title of the scenario that a recording begins. Undefined if it continues the last one. */
  titleToBegin(wanted: string | undefined): string | undefined {
    const { last, name, feature } = this;
    if (last && !this.endsInOutline && (wanted ?? last.title) === last.title) return undefined;
    if (wanted !== undefined) return this.unusedTitle(wanted);
    return last ? `${name} ${feature.scenarios.length + 1}` : name;
  }

  unusedTitle(wanted: string): string {
    const title = normalize(wanted);
    if (title === '') throw new InputError('A scenario needs a name.');
    if (!this.feature.scenarios.some((each) => each.title === title)) return title;
    throw new InputError(`There is a scenario "${title}" already.`, { hint: 'Only the last one can be continued.' });
  }

  /** With the step at the end of the last scenario or, given a title, as the first of a new one. */
  async withStep(step: Step, title?: string): Promise<Draft> {
    const { scenarios, file } = this.feature;
    const begun: Scenario = { file, line: 0, title: title ?? '', tags: [], language: this.language, steps: [] };
    const [earlier, current] = title === undefined ? [scenarios.slice(0, -1), this.last!] : [scenarios, begun];
    const wanted = [...earlier, { ...current, steps: [...current.steps, { ...step, line: Infinity }] }];
    if (this.format === 'list' && wanted.length > 1) {
      throw new InputError('A plain list holds one scenario.', { hint: 'Use a .feature or a .yml file.' });
    }
    const { lines } = this;
    const [anchor] = this.ownSteps.slice(-1);
    if (title === undefined && anchor) {
      const indent = lines[anchor.line - 1]!.slice(0, depthOf(lines[anchor.line - 1]!));
      const { body } = await this.print(step, current.title);
      const added = body.map((line) => line && indent + line.slice(depthOf(body[0]!)));
      return this.edited(lines.toSpliced(this.endOf(anchor), 0, ...added), wanted);
    }
    const { head, heading, body } = await this.print(step, current.title);
    const hasHead = this.hasKeywords ? lines.some((line) => /^\s*[^#\s]/.test(line)) || !!this.feature.name : true;
    const added = [...(hasHead ? [] : head), ...(title === undefined ? [] : heading), ...body];
    return this.edited([...lines, ...added], wanted);
  }

  /** The last scenario, or a new one of this title, with the background that Gherkin gives only once it has a step. */
  async current(title?: string): Promise<Scenario> {
    const step: Step = { keyword: '', text: 'I go to "/"', type: 'unknown', file: this.feature.file, line: 0 };
    const { last } = await this.withStep(this.hasKeywords ? withKeyword(step, undefined, this.language) : step, title);
    return { ...last!, steps: last!.steps.slice(0, -1) };
  }

  async withoutLastStep(): Promise<Draft> {
    const [step, last] = [this.ownSteps.at(-1)!, this.last!];
    const wanted = [...this.feature.scenarios.slice(0, -1), { ...last, steps: last.steps.slice(0, -1) }];
    return this.edited(this.lines.toSpliced(step.line - 1, this.endOf(step) - step.line + 1), wanted);
  }

  private get lines(): string[] {
    return this.text?.trim() ? this.text.trimEnd().split('\n') : [];
  }

  /** The number of the step's last line, with its table or doc string. */
  private endOf({ line, table, docString }: Step): number {
    const { lines } = this;
    let end = line;
    let fence: string | undefined;
    for (let index = line; index < lines.length; index++) {
      const text = lines[index]!.trim();
      const isBlank = text === '' || text.startsWith('#');
      if (this.format === 'yaml') {
        if (text !== '' && depthOf(lines[index]!) <= depthOf(lines[line - 1]!)) break;
        if (text !== '') end = index + 1;
      } else if (fence !== undefined) {
        if (text === fence) return index + 1;
      } else if (docString !== undefined && FENCE.test(text)) fence = FENCE.exec(text)![1];
      else if (table && text.startsWith('|')) end = index + 1;
      else if (!isBlank) break;
    }
    return end;
  }

  /** A file with only this step, cut into what opens the file, what opens the scenario, and the step. */
  private async print(step: Step, title: string): Promise<Record<'head' | 'heading' | 'body', string[]>> {
    const file = `step.${EXTENSIONS[this.format]}`;
    const scenario = { file, line: 0, title, tags: [], language: this.language, steps: [step] };
    // Under another name than its scenario's, YAML is printed as a list of scenarios.
    const name = this.format === 'yaml' ? `${title} and more` : this.name;
    const text = await printFeature({ file, name, scenarios: [scenario] });
    const [read] = (await readFeature(text, file)).scenarios;
    if (!read?.steps[0]) throw this.cannotEdit();
    const lines = text.trimEnd().split('\n');
    const [heading, body] = [read.line - (this.hasKeywords ? 2 : 1), read.steps[0].line - 1];
    return { head: lines.slice(0, heading), heading: lines.slice(heading, body), body: lines.slice(body) };
  }

  private async edited(lines: string[], wanted: Scenario[]): Promise<Draft> {
    const { file } = this.feature;
    const readAs = async (text: string): Promise<boolean> =>
      (await readFeature(text, file).then(({ scenarios }) => this.gistOf(scenarios), String)) === this.gistOf(wanted);
    let text = `${lines.join('\n')}\n`;
    // YAML has layouts to which no line can be added. It is then printed afresh, if that loses no remark.
    if (this.format === 'yaml' && !(await readAs(text)) && !this.hasRemarks) {
      const name = this.feature.scenarios.length > 0 ? this.name : wanted[0]!.title;
      text = await printFeature({ file, name, scenarios: wanted });
    }
    if (!(await readAs(text))) throw this.cannotEdit();
    return Draft.of(text, file, this.settings);
  }

  private get hasRemarks(): boolean {
    return /(^|\s)#(\s|$)|^\s*#/m.test((this.text ?? '').replace(/"[^"\n]*"/g, ''));
  }

  /** Each scenario's own steps, as written. */
  private gistOf(scenarios: Scenario[]): string {
    const gists = scenarios.map((scenario) =>
      this.ownStepsOf(scenario).map(({ keyword, text, table, docString }) => [
        (keyword + text).replace(/\s+/g, ' '),
        table,
        docString,
      ]),
    );
    // A plain list without steps has no scenario.
    return JSON.stringify(this.format === 'list' ? gists.flat() : gists);
  }

  private ownStepsOf({ steps, line }: Scenario): Step[] {
    return steps.filter((step) => !step.implied && (!this.hasKeywords || step.line > line));
  }

  private cannotEdit(): InputError {
    return new InputError(`That cannot be written to ${this.feature.file} so that it reads back the same.`, {
      hint: 'Make the change in an editor. The recording follows the file.',
    });
  }
}
