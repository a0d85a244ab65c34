import { InputError, type Place } from './errors.js';

/** Well above real use. Past one of these, gen-e2e refuses at once. */
export const LIMITS = {
  fileBytes: 10 * 1024 * 1024,
  /** A parser builds an object for each of these three, so they are counted before it runs. */
  fileLines: 200_000,
  tableCells: 500_000,
  yamlTokens: 1_000_000,
  scenariosPerRun: 20_000,
  stepsPerScenario: 1_000,
  stepCharacters: 4_000,
  /** Gherkin's parser multiplies each of these four by something else in the file. */
  linesBelowTag: 10_000,
  tagsPerScenario: 200,
  exampleColumns: 200,
  spacesInCell: 1_000,
  /** With outlines, phrases and includes written out. */
  stepsPerRun: 500_000,
  expandedCharacters: 50_000_000,
  dataEntries: 100_000,
  dataDepth: 32,
  /** Of a cache or a spec, which are larger than their feature. */
  generatedBytes: 200 * 1024 * 1024,
  includeDepth: 16,
  pageElements: 300_000,
  pageDepth: 600,
  replyCharacters: 100_000,
} as const;

const COUNTED = {
  fileLines: 'lines in one file',
  tableCells: 'table cells in one file',
  yamlTokens: 'words, signs and spaces in one YAML or JSON file',
  linesBelowTag: 'lines between a tag and its heading',
  tagsPerScenario: 'tags on one scenario',
  exampleColumns: 'columns of examples',
  spacesInCell: 'spaces in a row inside a cell',
  scenariosPerRun: 'scenarios in one run',
  stepsPerRun: 'steps in one run',
  stepsPerScenario: 'steps in one scenario',
  stepCharacters: 'characters in one step',
  expandedCharacters: 'characters once examples and phrases are filled in',
  includeDepth: 'phrases and includes inside each other',
  dataEntries: 'values of test data',
  dataDepth: 'levels of nesting',
  pageElements: 'elements on a page',
} as const;

export function checkLimit(limit: keyof typeof COUNTED, count: number, { file, line }: Place): void {
  if (count <= LIMITS[limit]) return;
  throw new InputError(`This is past the limit of ${LIMITS[limit].toLocaleString('en')} ${COUNTED[limit]}.`, {
    place: { file, line },
  });
}

/** Splits a file that a person wrote, unless it has too many lines or cells. */
export function linesWithinLimits(text: string, file: string): string[] {
  const lines = text.split('\n', LIMITS.fileLines + 2);
  checkLimit('fileLines', lines.length - 1, { file });
  let cells = 0;
  for (const [index, line] of lines.entries()) {
    if (!line.trimStart().startsWith('|')) continue;
    cells += line.split('|', LIMITS.tableCells + 3).length - 2;
    checkLimit('tableCells', cells, { file, line: index + 1 });
  }
  return lines;
}
