import type { Feature, Scenario, Step } from '@cucumber/messages';
import type { Warning } from '../support/errors.js';
import { checkLimit } from '../support/limits.js';
import { sectionsOf } from './prose.js';

const PLACEHOLDER = /<([^<>\n]+)>/g;

/** Warns of scenarios that will not run as their author expects, and refuses outlines too large to write out. */
export function checkScenarios(feature: Feature, file: string, outlineKeywords: readonly string[]): Warning[] {
  const warnings: Warning[] = [];
  const total = { scenarios: 0, steps: 0, characters: 0 };
  /** At most what a scenario gets from the feature and its rule. */
  const inherited = { steps: 0, characters: 0, ruleTags: 0 };
  for (const section of sectionsOf(feature)) {
    const place = { file, line: section.location.line };
    if (!('steps' in section)) {
      inherited.ruleTags = section.tags.length;
      continue;
    }
    if (!('examples' in section)) {
      inherited.steps = Math.max(inherited.steps, section.steps.length);
      inherited.characters = Math.max(inherited.characters, section.steps.map(wordsOfStep).join('\n').length);
      continue;
    }
    const tags = feature.tags.length + inherited.ruleTags + section.tags.length;
    checkLimit('tagsPerScenario', tags, place);
    for (const examples of section.examples) {
      const at = { file, line: examples.location.line };
      checkLimit('tagsPerScenario', tags + examples.tags.length, at);
      checkLimit('exampleColumns', examples.tableHeader?.cells.length ?? 0, at);
    }
    const runs =
      section.examples.length === 0 ? 1 : section.examples.reduce((sum, { tableBody }) => sum + tableBody.length, 0);
    checkLimit('scenariosPerRun', (total.scenarios += runs), place);
    checkLimit('stepsPerRun', (total.steps += runs * (inherited.steps + section.steps.length)), place);
    checkLimit(
      'expandedCharacters',
      (total.characters += runs * inherited.characters + expandedLength(section)),
      place,
    );
    if (section.steps.length === 0) warnings.push({ message: 'This scenario has no steps.', place });
    if (section.examples.length > 0 || outlineKeywords.includes(section.keyword))
      warnings.push(...checkOutline(section, file));
  }
  return warnings;
}

function checkOutline(outline: Scenario, file: string): Warning[] {
  const at = (node: { location: { line: number } }, message: string): Warning => ({
    message,
    place: { file, line: node.location.line },
  });
  const filled = outline.examples.filter(({ tableBody }) => tableBody.length > 0);
  const warnings = outline.examples
    .filter((examples) => examples.tableBody.length === 0)
    .map((examples) =>
      at(examples, `These examples have no rows${filled.length ? '' : ', so their scenario never runs'}.`),
    );
  if (outline.examples.length === 0)
    warnings.push(at(outline, 'This outline has no examples: it runs once, as written.'));
  if (warnings.length > 0 && outline.examples.length > 0 && filled.length === 0) return warnings;
  const columns = filled.map(({ tableHeader }) => new Set(tableHeader!.cells.map((cell) => cell.value)));
  for (const step of outline.steps) {
    for (const name of new Set(placeholdersIn(step.text))) {
      if (columns.length > 0 && columns.every((names) => names.has(name))) continue;
      warnings.push(at(step, `<${name}> has no column in the examples, so it stays as written.`));
    }
  }
  return warnings;
}

function placeholdersIn(text: string): string[] {
  return [...text.matchAll(PLACEHOLDER)].map((match) => match[1]!);
}

function wordsOfStep(step: Step): string {
  const cells = step.dataTable?.rows.flatMap((row) => row.cells.map((cell) => cell.value)) ?? [];
  return [step.text, step.docString?.content ?? '', ...cells].join('\n');
}

/** Gherkin fills in one column after another, so a cell that names a later column is filled in too. */
function expandedLength(outline: Scenario): number {
  const text = [outline.name, ...outline.steps.map(wordsOfStep)].join('\n');
  const uses = new Map<string, number>();
  for (const name of placeholdersIn(text)) uses.set(name, (uses.get(name) ?? 0) + 1);
  let length = 0;
  for (const { tableHeader, tableBody } of outline.examples) {
    for (const { cells } of tableBody) {
      const sizes = new Map<string, number>();
      for (const [column, { value }] of [...cells.entries()].reverse()) {
        const nested = placeholdersIn(value).reduce((sum, name) => sum + (sizes.get(name) ?? 0), 0);
        sizes.set(tableHeader!.cells[column]!.value, value.length + nested);
      }
      length += [...sizes].reduce(
        (sum, [name, size]) => sum + (uses.has(name) ? size * uses.get(name)! : 0),
        text.length,
      );
    }
  }
  return length;
}
