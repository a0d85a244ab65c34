import { distance } from 'fastest-levenshtein';
import { stripVTControlCharacters } from 'node:util';
import { InputError, type Warning } from '../support/errors.js';
import { normalize, truncate } from '../support/text.js';
import type { Keywords } from './dialect.js';

/** Lines that the parser passed over as description, under one heading. */
export interface Prose {
  /** Whether that heading is a scenario or a background, and how many steps it got. */
  steps: number | undefined;
  lines: { line: number; text: string; followsStep: boolean }[];
}

interface Slip {
  /** `opens` is Given. */
  kind: 'heading' | 'opens' | 'step' | 'outcome' | 'conjunction';
  /** How the line should begin. */
  meant: string;
  /** Capitalised as a step is, and unlike a sentence that merely goes on. */
  capital: boolean;
}

const KINDS = {
  context: 'opens',
  action: 'step',
  unknown: 'step',
  outcome: 'outcome',
  conjunction: 'conjunction',
} as const;

/** How a step begins that lacks its keyword. */
const WITH_SUBJECT = /^\s*([-*+] )?(I|[Tt]he user|[Uu]ser) \w/;
const COMMAND =
  /^\s*([-*+] |\d+[.)] )?(click|tap|press|type|enter|fill|select|choose|upload|open|visit|(go|navigate) to|(log|sign) in) \S/i;

/** The step or heading that a line was probably meant to be. */
export function slipIn(line: string, keywords: Keywords): Slip | undefined {
  const text = normalize(stripVTControlCharacters(line.slice(0, 200)))
    .replace(/^(#+|[-*+•]|\d+[.)])\s*/, '')
    .replace(/\*\*|__/g, '');
  const lower = text.toLowerCase();
  const capital = text[0] !== lower[0] || text[0] === text[0]?.toUpperCase();
  const [title = ''] = lower.split(':');
  const isLike = (word: string): boolean => {
    const known = word.toLowerCase();
    const isMistyped = lower.includes(':') && distance(title.trim(), known) <= (known.length > 6 ? 2 : 0);
    return isMistyped || (lower.startsWith(known) && !/^\p{L}/u.test(lower.slice(known.length)));
  };
  const heading =
    keywords.headings.find((word) => word.toLowerCase() === title.trim()) ?? keywords.headings.find(isLike);
  if (heading) return { kind: 'heading', meant: `${heading}:`, capital };
  const spaced = lower.replace(/^([^\s:,]+) ?[:,] ?/, '$1 ');
  const step =
    keywords.steps.find(({ keyword }) => spaced.startsWith(keyword.toLowerCase())) ??
    keywords.steps.find(({ keyword }) => isMistypedKeyword(spaced.split(' ')[0]!, keyword.trim().toLowerCase()));
  return step && { kind: KINDS[step.type], meant: step.keyword, capital };
}

/** "Gvien" and "Whne", but not "The" or "Give". */
function isMistypedKeyword(word: string, keyword: string): boolean {
  const letters = (text: string): string => [...text].sort().join('');
  if (keyword.length < 4 || word[0] !== keyword[0]) return false;
  if (letters(word) === letters(keyword)) return true;
  return keyword.length > 4 && distance(word, keyword) === 1 && !/^give[sr]?$/.test(word);
}

/**
 * Gherkin takes any line that it does not recognise after a heading for description, so a slip there silently drops
 * steps or a whole scenario. What is surely a slip is refused; what may be a sentence gets a warning.
 */
export function checkProse(prose: Prose, keywords: Keywords, file: string, hasScenarios: boolean): Warning[] {
  const markdown = /\.md$/i.test(file);
  const slips = prose.lines.map(({ text }) => slipIn(text, keywords));
  const kinds = new Set(slips.map((slip) => slip?.kind));
  const isStory =
    (kinds.has('opens') || kinds.has('step')) && slips.some((slip) => slip?.kind === 'outcome' && slip.capital);
  const lastStep = slips.findLastIndex(
    (slip, index) =>
      (slip?.capital && slip.kind !== 'heading') || (!markdown && /^\s*\* /.test(prose.lines[index]!.text)),
  );
  const takesSteps = prose.steps !== undefined;
  const warnings: Warning[] = [];
  for (const [index, { line, text, followsStep }] of prose.lines.entries()) {
    const slip = slips[index];
    const shown = `"${truncate(text.trim(), 60)}"`;
    const place = { file, line };
    const refuse = (what: string, fix: string): never => {
      throw new InputError(`${shown} is not read as ${what}.`, {
        place,
        hint: `${fix} If it is only a remark, start it with #.`,
      });
    };
    if (slip?.kind === 'heading') {
      const next = slips[index + 1];
      const leadsSteps = (next && next.kind !== 'heading' && next.kind !== 'conjunction') || index < lastStep;
      const isMarkdownHeading = text.startsWith('#') && /scenario|background/i.test(slip.meant);
      if (leadsSteps || isMarkdownHeading) refuse('a heading', `Begin it with "${slip.meant}".`);
    } else if (slip && !takesSteps) {
      if (isStory || (!hasScenarios && (slip.capital || slip.kind === 'opens'))) {
        refuse('a step', `Put "${keywords.dialect.scenario.at(-1)}: its name" above it.`);
      }
      if (slip.kind === 'opens' || (slip.capital && slip.kind !== 'conjunction')) {
        warnings.push({ message: `${shown} is read as description: it is in no scenario.`, place });
      }
    } else if (slip) {
      // In Markdown, a paragraph may well begin with a keyword.
      const opensScenario = !markdown && (slip.kind === 'opens' || index === 0 || prose.steps === 0);
      const isSure = opensScenario || followsStep || /^\s*([-*+]|\d+[.)])\s/.test(text);
      if (isSure) refuse('a step', `Begin it with "${markdown ? '* ' : ''}${slip.meant}".`);
      warnings.push({ message: `${shown} is read as description, not as a step.`, place });
    } else if (takesSteps && /^\s*\|/.test(text)) {
      refuse('a table', 'A table follows a step or "Examples:", indented by two to five spaces in Markdown.');
    } else if (takesSteps && (WITH_SUBJECT.test(text) || COMMAND.test(text))) {
      warnings.push({ message: `${shown} has no keyword, so it is read as description, not as a step.`, place });
    }
  }
  return warnings;
}
