import {
  AstBuilder,
  compile,
  GherkinClassicTokenMatcher,
  GherkinInMarkdownTokenMatcher,
  Parser,
} from '@cucumber/gherkin';
import type {
  Background,
  GherkinDocument,
  Pickle,
  Rule,
  Scenario as GherkinScenario,
  Step as GherkinStep,
  TableRow,
} from '@cucumber/messages';
import { InputError, messageOf } from '../support/errors.js';
import { checkLimit } from '../support/limits.js';
import { isConflictMarker, truncate } from '../support/text.js';
import { keywordsOf, languageOf, spacingMender, type Keywords } from './dialect.js';
import { checkScenarios } from './outlines.js';
import { proseOf, sectionsOf } from './prose.js';
import type { Feature, Scenario, Step } from './scenario.js';
import { checkProse, slipIn } from './slips.js';

/** Reads Gherkin, or Markdown Gherkin, as the official parser does, and reports what that parser would drop. */
export function readGherkin(text: string, file: string): Feature {
  const markdown = /\.md$/i.test(file);
  const written = text.split('\n');
  const keywords = keywordsOf(markdown ? 'en' : languageOf(written).language) ?? keywordsOf('en')!;
  const lines = mendSpacing(written, keywords);
  checkCells(lines, file);
  checkTags(lines, file);
  let ids = 0;
  const newId = (): string => String(ids++);
  const document = parse(lines, file, keywords, markdown, newId);
  const { feature } = document;
  if (!feature) return { file, name: '', scenarios: [], warnings: [] };

  const sections = sectionsOf(feature);
  for (const row of sections.flatMap(rowsIn)) checkRowEnd(lines, row, file);
  const hasScenarios = sections.some((section) => 'examples' in section);
  const warnings = [
    ...proseOf(feature, lines, markdown).flatMap((prose) => checkProse(prose, keywords, file, hasScenarios)),
    ...checkScenarios(feature, file, keywords.dialect.scenarioOutline),
  ];
  const steps = new Map(
    sections.flatMap((section) => ('steps' in section ? section.steps : [])).map((step) => [step.id, step]),
  );
  const scenarios = compile(document, file, newId).map((pickle) => scenarioOf(pickle, steps, file));
  return { file, name: feature.name, scenarios, warnings };
}

function mendSpacing(lines: string[], keywords: Keywords): string[] {
  const mend = spacingMender(keywords);
  let fence: string | undefined;
  return lines.map((line) => {
    const mark = /^("""|`{3,})/.exec(line.trimStart())?.[1];
    if (mark && (fence === undefined || mark === fence)) fence = fence ? undefined : mark;
    return fence ? line : mend(line);
  });
}

/** The parser's trimming is quadratic in a gap within a cell. Padding at either end costs nothing. */
function checkCells(lines: string[], file: string): void {
  for (const [index, line] of lines.entries()) {
    if (!line.trimStart().startsWith('|')) continue;
    for (const [gap] of line.matchAll(/(?<=[^\s|]|\\\|)\s+(?=[^\s|])/g))
      checkLimit('spacesInCell', gap.length, { file, line: index + 1 });
  }
}

/** The parser's search for a tag's heading is quadratic in the lines that it passes. */
function checkTags(lines: string[], file: string): void {
  let tagAt: number | undefined;
  for (const [index, line] of lines.entries()) {
    const first = line.trimStart()[0] ?? '#';
    if (first === '@') tagAt ??= index;
    else if (first !== '#') tagAt = undefined;
    if (tagAt !== undefined) checkLimit('linesBelowTag', index - tagAt, { file, line: tagAt + 1 });
  }
}

function rowsIn(section: Background | GherkinScenario | Rule): TableRow[] {
  const examples = 'examples' in section ? section.examples : [];
  return [
    ...('steps' in section ? section.steps : []).flatMap(({ dataTable }) => dataTable?.rows ?? []),
    ...examples.flatMap(({ tableHeader, tableBody }) => (tableHeader ? [tableHeader, ...tableBody] : [])),
  ];
}

/** The parser drops whatever follows a row's last bar. */
function checkRowEnd(lines: string[], { location: { line } }: TableRow, file: string): void {
  const row = lines[line - 1]!.replace(/\\./g, '__');
  const rest = row.slice(row.lastIndexOf('|') + 1).trim();
  if (!/[\p{L}\p{N}]/u.test(rest) || /^(#|\/\/)/.test(rest)) return;
  throw new InputError("This row's last cell is not closed, so it is not read.", {
    place: { file, line },
    hint: 'End the row with |. A remark after it begins with #.',
  });
}

function parse(
  lines: string[],
  file: string,
  keywords: Keywords,
  markdown: boolean,
  newId: () => string,
): GherkinDocument {
  const matcher = markdown ? new GherkinInMarkdownTokenMatcher() : new GherkinClassicTokenMatcher();
  const parser = new Parser(new AstBuilder(newId), matcher);
  parser.stopAtFirstError = true;
  try {
    return parser.parse(lines.join('\n'));
  } catch (cause) {
    const line = Math.min((cause as { location?: { line?: number } }).location?.line ?? 1, lines.length);
    const [message, hint] = explain(messageOf(cause).replace(/^\(\S*\): /, ''), lines[line - 1]!, keywords);
    throw new InputError(message, { place: { file, line }, hint, cause });
  }
}

/** The parser lists the tokens that it expected. Say it in the writer's terms. */
function explain(message: string, line: string, keywords: Keywords): [message: string, hint?: string] {
  if (message.startsWith('unexpected end of file')) {
    const isOpen = message.includes('#DocStringSeparator, #Other');
    return [isOpen ? 'A doc string is never closed.' : 'The file ends where a heading should follow.'];
  }
  if (!message.startsWith('expected:')) return [`${message[0]!.toUpperCase()}${message.slice(1)}.`];
  const unexpected = `"${truncate(line.trim(), 60)}" is not valid Gherkin here.`;
  const slip = slipIn(line, keywords);
  if (isConflictMarker(line)) return [unexpected, 'Resolve the merge conflict.'];
  if (message.split(', got')[0]!.includes('#FeatureLine')) {
    return [
      unexpected,
      `Begin the file with "${keywords.dialect.feature[0]}: its name", or save a plain list as .txt.`,
    ];
  }
  if (slip && !line.trim().startsWith(slip.meant)) return [unexpected, `Begin it with "${slip.meant}".`];
  if (slip) return [unexpected, 'It is out of order: a background comes first, and steps come before their examples.'];
  return [unexpected, 'A step begins with a keyword and takes one line. A remark begins with #.'];
}

function scenarioOf(pickle: Pickle, written: Map<string, GherkinStep>, file: string): Scenario {
  const steps = pickle.steps.map(({ text, type, argument, astNodeIds }): Step => {
    const { keyword, location } = written.get(astNodeIds[0]!)!;
    return {
      keyword,
      text,
      type: (type?.toLowerCase() ?? 'unknown') as Step['type'],
      file,
      line: location.line,
      ...(argument?.dataTable && { table: argument.dataTable.rows.map((row) => row.cells.map((cell) => cell.value)) }),
      ...(argument?.docString && { docString: argument.docString.content }),
    };
  });
  const tags = [...new Set(pickle.tags.map((tag) => tag.name))];
  return { file, line: pickle.location!.line, title: pickle.name, tags, language: pickle.language, steps };
}
