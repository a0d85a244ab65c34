import { dialects, type Dialect } from '@cucumber/gherkin';
import { escapeRegExp } from '../support/text.js';
import type { Step } from './scenario.js';

export interface Keywords {
  language: string;
  /** Longest first, with their trailing space. Without `*`. */
  steps: { keyword: string; type: Step['type'] | 'conjunction' }[];
  /** Longest first. */
  headings: string[];
  dialect: Dialect;
}

/** The language that a file's opening comments name. */
export function languageOf(lines: readonly string[]): { language: string; line: number } {
  for (const [index, line] of lines.entries()) {
    const language = /^#\s*language\s*:\s*([\w-]+)$/.exec(line.trim())?.[1];
    if (language) return { language, line: index + 1 };
    if (!/^(#|$)/.test(line.trim())) break;
  }
  return { language: 'en', line: 1 };
}

export function keywordsOf(language: string): Keywords | undefined {
  if (!Object.hasOwn(dialects, language)) return undefined;
  const dialect = dialects[language]!;
  const { given, when, then, and, but, feature, rule, background, scenario, scenarioOutline, examples } = dialect;
  const byType = { context: given, action: when, outcome: then, conjunction: [...and, ...but] };
  const steps = (Object.keys(byType) as (keyof typeof byType)[])
    .flatMap((type) => byType[type].map((keyword) => ({ keyword, type })))
    .filter(({ keyword }) => keyword !== '* ')
    .sort((a, b) => b.keyword.length - a.keyword.length);
  const headings = [feature, rule, background, scenario, scenarioOutline, examples].flat();
  return { language, steps, headings: headings.sort((a, b) => b.length - a.length), dialect };
}

/** Puts a plain space where a tab or a non-breaking space follows a keyword, or stands inside one. */
export function spacingMender(keywords: Keywords): (line: string) => string {
  const all = [...keywords.steps.map(({ keyword }) => keyword), '* ', ...keywords.headings.map((word) => `${word}:`)];
  const pattern = new RegExp(
    `^(?:[-*+]\\s|#{1,6}\\s)?(?:${all.map((word) => escapeRegExp(word).replaceAll(' ', '\\s')).join('|')})`,
  );
  return (line) => {
    const text = line.trimStart();
    return line.slice(0, line.length - text.length) + text.replace(pattern, (keyword) => keyword.replace(/\s/g, ' '));
  };
}
