/** Well above real use. Past one of these, gen-e2e refuses at once. */
export const LIMITS = {
  fileBytes: 10 * 1024 * 1024,
  featureLines: 200_000,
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
