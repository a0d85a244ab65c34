import { InputError } from '../support/errors.js';
import { keywordsFor } from './list.js';
import { requireFormat } from './read.js';
import type { Feature, Scenario, Step } from './scenario.js';

type Written = Pick<Feature, 'file' | 'name' | 'scenarios'>;

/** A feature as text, in the format of its file's name. Backgrounds and outlines come out written in full. */
export async function printFeature(feature: Written): Promise<string> {
  const format = requireFormat(feature.file);
  const language = feature.scenarios[0]?.language ?? 'en';
  if (format === 'yaml') return printYaml(feature, language);
  const header = language === 'en' || format === 'markdown' ? [] : [`# language: ${language}`];
  const body = format === 'list' ? printList(feature) : printGherkin(feature, language, format === 'markdown');
  return `${[...header, ...body].join('\n')}\n`;
}

function printGherkin({ file, name, scenarios }: Written, language: string, markdown: boolean): string[] {
  const { dialect, steps: keywords } = keywordsFor(markdown ? 'en' : language, file, 1);
  const keywordOf = (step: Step): string => {
    if (keywords.some(({ keyword }) => keyword === step.keyword)) return step.keyword;
    const type = markdown && step.type === 'unknown' ? 'action' : step.type;
    return keywords.findLast((keyword) => keyword.type === type)?.keyword ?? '* ';
  };
  const [top, heading, bullet, indent] = markdown ? ['# ', '## ', '* ', '  '] : ['', '  ', '    ', '      '];
  const printScenario = ({ title, tags, steps }: Scenario): string[] => [
    '',
    ...(tags.length === 0 ? [] : [markdown ? tags.map((tag) => `\`${tag}\``).join(' ') : `  ${tags.join(' ')}`]),
    `${heading}${dialect.scenario.at(-1)}: ${title}`,
    ...steps.flatMap((step) => [bullet + keywordOf(step) + step.text, ...printArguments(step, indent, markdown)]),
  ];
  return [`${top}${dialect.feature[0]}: ${name}`, ...scenarios.flatMap(printScenario)];
}

function printList({ file, scenarios }: Written): string[] {
  if (scenarios.length > 1) {
    throw new InputError('A plain list holds one scenario.', {
      place: { file },
      hint: 'Use a .feature or a .yml file.',
    });
  }
  // A bullet keeps a line that begins like a comment, a table or another bullet from being read as one.
  const printStep = ({ keyword, text }: Step): string => (keyword + text).replace(/^(?=[^\p{L}]|step\s+\d)/iu, '- ');
  return written(scenarios[0]?.steps ?? []).flatMap((step) => [printStep(step), ...printArguments(step, '  ', false)]);
}

async function printYaml({ name, scenarios }: Written, language: string): Promise<string> {
  const [{ stringify }, { YAML_VERSION }] = await Promise.all([import('yaml'), import('./yaml.js')]);
  const printStep = ({ keyword, text, table, docString }: Step): unknown =>
    table || docString !== undefined ? { step: keyword + text, table, docString } : keyword + text;
  const entries = scenarios.map(({ title, tags, steps }) => ({
    name: title,
    tags: tags.length > 0 ? tags : undefined,
    steps: written(steps).map(printStep),
  }));
  const top = { version: YAML_VERSION, name, language: language === 'en' ? undefined : language };
  const isSingle = entries.length === 1 && entries[0]!.name === name;
  return stringify(
    { ...top, ...(isSingle ? entries[0] : { scenarios: entries }) },
    { lineWidth: 0, aliasDuplicateObjects: false },
  );
}

function written(steps: Step[]): Step[] {
  return steps.filter((step) => !step.implied);
}

function printArguments({ table = [], docString }: Step, indent: string, markdown: boolean): string[] {
  const rows = table.map((row) => row.map((cell) => cell.replace(/[\\|]/g, '\\$&').replaceAll('\n', '\\n')));
  const widths = rows[0]?.map((_, column) => rows.reduce((width, row) => Math.max(width, row[column]!.length), 0));
  const lines = rows.map((row) => `| ${row.map((cell, column) => cell.padEnd(widths![column]!)).join(' | ')} |`);
  if (docString !== undefined) {
    const fence = markdown ? (docString.includes('```') ? '````' : '```') : '"""';
    lines.push(fence, ...(markdown ? docString : docString.replaceAll('"""', '\\"\\"\\"')).split('\n'), fence);
  }
  return lines.map((line) => (line === '' ? '' : indent + line));
}
