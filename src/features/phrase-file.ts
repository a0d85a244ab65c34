import { textsOf } from '../secrets/needed.js';
import { InputError } from '../support/errors.js';
import { checkLimit, linesWithinLimits } from '../support/limits.js';
import { languageOf } from './dialect.js';
import { keywordsFor, readSteps, stepOf } from './list.js';
import type { Step } from './scenario.js';

export interface Phrase {
  /** Such as `I log in as {user}`. */
  heading: string;
  file: string;
  line: number;
  signsIn: boolean;
  steps: Step[];
}

export const PARAMETER = /(?<!\$)\{([\p{L}\p{N}_ -]+)\}/gu;
const SIGN_IN_TAG = /^@(shared-?)?(signs?|logs?)-?in$/i;

/** A heading stands at the start of its line. Its steps are indented, or have bullets. */
export function readPhrases(text: string, file: string): Phrase[] {
  const lines = linesWithinLimits(text, file);
  const { language, line: languageLine } = languageOf(lines);
  const keywords = keywordsFor(language, file, languageLine);
  const starts = unindented(lines);
  const [stray] = readSteps(lines.slice(0, starts[0]), file, keywords);
  if (stray)
    throw new InputError('This step has no phrase above it.', { place: stray, hint: 'Do not indent a heading.' });

  const phrases: Phrase[] = [];
  let signsIn = false;
  for (const [order, start] of starts.entries()) {
    const place = { file, line: start + 1 };
    const words = lines[start]!.trim();
    const steps = readSteps(lines.slice(start + 1, starts[order + 1]), file, keywords, start + 2);
    if (words.startsWith('@')) {
      if (!SIGN_IN_TAG.test(words) || steps.length > 0 || order === starts.length - 1) {
        throw new InputError('The only tag is @sign-in, on the line above a heading.', { place });
      }
      signsIn = true;
      continue;
    }
    const heading = stepOf(words.replace(/^phrase\s*:/i, '').replace(/:$/, ''), place, keywords).text;
    phrases.push(checked({ heading, ...place, signsIn, steps }));
    signsIn = false;
  }
  return phrases;
}

function unindented(lines: string[]): number[] {
  let inDocString = false;
  return lines.flatMap((line, index) => {
    const isFence = /^("""|```)/.test(line.trim());
    if (isFence) inDocString = !inDocString;
    return isFence || inDocString || /^(\s|$|#|\/\/|\||[-*+•–]\s|\d+[.)]\s)/.test(line) ? [] : [index];
  });
}

function checked(phrase: Phrase): Phrase {
  const place = { file: phrase.file, line: phrase.line };
  checkLimit('stepCharacters', phrase.heading.length, place);
  if (phrase.steps.length === 0) {
    throw new InputError('This phrase has no steps.', { place, hint: 'Indent its steps under it.' });
  }
  if (!/\p{L}/u.test(phrase.heading.replace(PARAMETER, '')))
    throw new InputError('This phrase has no words.', { place });
  const body = phrase.steps.flatMap(textsOf).join('\n');
  const used = new Set(body.match(PARAMETER));
  const parameters: string[] = phrase.heading.match(PARAMETER) ?? [];
  for (const [index, parameter] of parameters.entries()) {
    if (parameters.indexOf(parameter) < index)
      throw new InputError(`${parameter} stands twice in this heading.`, { place });
    if (!used.has(parameter)) throw new InputError(`No step of this phrase uses ${parameter}.`, { place });
  }
  return phrase;
}
