import { isMap, isScalar, isSeq, type Node } from 'yaml';
import { InputError } from '../support/errors.js';
import { stemOf } from '../support/files.js';
import { checkLimit } from '../support/limits.js';
import { parseYaml, type YamlFile } from '../support/yaml.js';
import { keywordsFor, stepOf } from './list.js';
import type { Feature, Scenario, Step } from './scenario.js';

export const YAML_VERSION = 1;
const STEP_KEYS = ['step', 'prompt', 'table', 'docString'];

export function readYaml(text: string, file: string): Feature {
  return new YamlList(text, file).feature();
}

class YamlList {
  private readonly yaml: YamlFile;
  private stepCount = 0;

  constructor(
    private readonly source: string,
    private readonly file: string,
  ) {
    this.yaml = parseYaml(source, file);
  }

  feature(): Feature {
    const { file, yaml } = this;
    const version: unknown = isMap(yaml.root) ? yaml.root.get('version', true) : undefined;
    if (version !== undefined && this.text(version) !== String(YAML_VERSION)) {
      this.refuse(version, `This gen-e2e reads only version ${YAML_VERSION} of step lists.`);
    }
    if (!yaml.root) return { file, name: stemOf(file), scenarios: [], warnings: [] };
    const top = isSeq(yaml.root)
      ? new Map([['steps', yaml.root]])
      : this.fields(yaml.root, ['version', 'name', 'language', 'tags', 'steps', 'scenarios']);
    if (top.has('steps') === top.has('scenarios')) this.refuse(yaml.root, 'Give either "steps" or "scenarios".');
    const name = top.has('name') ? this.text(top.get('name')) : stemOf(file);
    const language = top.has('language') ? this.text(top.get('language')) : 'en';
    const scenarioOf = (node: unknown, fields: Map<string, unknown>, title: string): Scenario => ({
      file,
      line: yaml.lineOf(node),
      title,
      tags: [...new Set([...this.tags(top.get('tags')), ...this.tags(fields.get('tags'))])],
      language,
      steps: this.steps(fields.get('steps') ?? this.refuse(node, 'This scenario has no "steps".'), language),
    });
    const scenarios = top.has('steps')
      ? [scenarioOf(top.get('steps'), top, name)]
      : this.list(top.get('scenarios')).map((node) => {
          const fields = this.fields(node, ['name', 'tags', 'steps']);
          return scenarioOf(node, fields, fields.has('name') ? this.text(fields.get('name')) : '');
        });
    return { file, name, scenarios, warnings: [] };
  }

  private steps(list: unknown, language: string): Step[] {
    const keywords = keywordsFor(language, this.file, 1);
    const steps: Step[] = [];
    for (const node of this.list(list)) {
      const place = { file: this.file, line: this.yaml.lineOf(node) };
      checkLimit('stepsPerRun', ++this.stepCount, place);
      const hasFields = isMap(node) && STEP_KEYS.some((key) => node.has(key));
      const fields = hasFields ? this.fields(node, STEP_KEYS) : new Map([['step', node]]);
      const words = this.words(fields.get('step') ?? fields.get('prompt') ?? this.refuse(node, 'This has no "step".'));
      if (words.trim() === '') this.refuse(node, 'This step is empty.');
      const step = stepOf(words, place, keywords, steps.at(-1));
      if (fields.has('table')) step.table = this.table(fields.get('table'));
      if (fields.has('docString')) step.docString = this.text(fields.get('docString'));
      steps.push(step);
    }
    return steps;
  }

  /** YAML takes `I see "Total: 5"` for a mapping, and cuts `I open "Order #5"` short. The writer meant the line. */
  private words(node: unknown): string {
    const [start = 0, end = 0] = (node as Node | null)?.range ?? [];
    const lineEnd = this.source.indexOf('\n', start);
    const line = this.source.slice(start, lineEnd < 0 ? undefined : lineEnd).trimEnd();
    const isOneLine = !this.source.slice(start, end).trimEnd().includes('\n');
    if (isMap(node) && !node.flow && isOneLine) return line;
    const text = this.text(node);
    if (/\n\s*- /.test(this.source.slice(start, end)))
      this.refuse(node, 'This step runs on into the next. Indent them alike.');
    if (!isScalar(node) || node.type !== 'PLAIN' || !isOneLine) return text.replace(/\n/g, ' ');
    const rest = line.slice(text.length).trimStart();
    const isInsideQuotes = text.split(/["“”]/).length % 2 === 0;
    return rest.startsWith('#') && (isInsideQuotes || /^#\S/.test(rest)) ? line : text;
  }

  private table(node: unknown): string[][] {
    const rows = this.list(node).map((row) => this.list(row).map((cell) => this.text(cell)));
    if (rows[0]?.length && rows.every((row) => row.length === rows[0]!.length)) return rows;
    return this.refuse(node, 'Each row of a table has the same number of cells.');
  }

  private tags(node: unknown): string[] {
    if (node === undefined) return [];
    const words = (isScalar(node) ? [node] : this.list(node)).flatMap((tag) => this.text(tag).match(/[^\s,]+/g) ?? []);
    return words.map((word) => word.replace(/^@?/, '@'));
  }

  private fields(node: unknown, known: string[]): Map<string, unknown> {
    if (!isMap(node)) return this.refuse(node, `Expected the keys ${known.join(', ')}.`);
    const fields = new Map<string, unknown>();
    for (const { key, value } of node.items) {
      const name = this.text(key);
      if (!known.includes(name)) this.refuse(key, `"${name}" is not one of ${known.join(', ')}.`);
      if (fields.has(name)) this.refuse(key, `"${name}" is given twice.`);
      fields.set(name, value);
    }
    return fields;
  }

  private list(node: unknown): unknown[] {
    const list = this.yaml.follow(node);
    return isSeq(list) ? list.items : this.refuse(node, 'Expected a list here.');
  }

  private text(node: unknown): string {
    const scalar = this.yaml.follow(node);
    return isScalar(scalar) ? String(scalar.value ?? '') : this.refuse(node, 'Expected text here.');
  }

  private refuse(node: unknown, message: string): never {
    throw new InputError(message, { place: { file: this.file, line: this.yaml.lineOf(node) } });
  }
}
