import { InputError } from '../support/errors.js';
import { linesWithinLimits } from '../support/limits.js';
import { keywordsOf, languageOf } from './dialect.js';
import { readGherkin } from './gherkin.js';
import { readList } from './list.js';
import type { Feature } from './scenario.js';

export type Format = 'gherkin' | 'markdown' | 'list' | 'yaml';

const FORMATS: [RegExp, Format][] = [
  [/\.feature$/i, 'gherkin'],
  [/\.md$/i, 'markdown'],
  [/\.txt$/i, 'list'],
  [/\.ya?ml$/i, 'yaml'],
];

export function formatOf(file: string): Format | undefined {
  return FORMATS.find(([extension]) => extension.test(file))?.[1];
}

export function requireFormat(file: string): Format {
  const format = formatOf(file);
  if (format) return format;
  throw new InputError(`${file} is not a feature.`, {
    place: { file },
    hint: 'Features end in .feature, .feature.md, .txt, .yml or .yaml.',
  });
}

/** One file as it is written: its phrases and includes are not expanded, and its titles may repeat. */
export async function readFeature(text: string, file: string): Promise<Feature & { format: Format }> {
  const named = requireFormat(file);
  const lines = linesWithinLimits(text, file);
  // Notepad saves login.feature as login.feature.txt.
  const format = named === 'list' && hasFeatureLine(lines) ? 'gherkin' : named;
  if (format === 'yaml') return { ...(await import('./yaml.js')).readYaml(text, file), format };
  return { ...(format === 'list' ? readList(text, file) : readGherkin(text, file)), format };
}

function hasFeatureLine(lines: string[]): boolean {
  const first = lines.find((line) => !/^([#@]|$)/.test(line.trim()))?.trim() ?? '';
  return keywordsOf(languageOf(lines).language)?.dialect.feature.some((word) => first.startsWith(`${word}:`)) ?? false;
}
