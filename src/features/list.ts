import { InputError } from '../support/errors.js';
import { stemOf } from '../support/files.js';
import { isConflictMarker, normalize } from '../support/text.js';
import { keywordsOf, languageOf, type Keywords } from './dialect.js';
import type { Feature, Step } from './scenario.js';

const BULLET = /^(?:[-*+•–]\s+|(?:step\s+)?\d+[.):]\s+)/i;
const FENCE = /^("""|```)/;

export function keywordsFor(language: string, file: string, line: number): Keywords {
  const keywords = keywordsOf(language);
  if (keywords) return keywords;
  throw new InputError(`Language not supported: ${language}.`, { place: { file, line } });
}

/** An instruction, which may begin with a Gherkin keyword. */
export function stepOf(words: string, place: Pick<Step, 'file' | 'line'>, keywords: Keywords, previous?: Step): Step {
  const spaced = words.trim().replace(/\s/, ' ');
  const found = keywords.steps.find(({ keyword }) => spaced.startsWith(keyword));
  if (!found) return { keyword: '', text: words.trim(), type: 'unknown', ...place };
  const type = found.type === 'conjunction' ? (previous?.type ?? 'unknown') : found.type;
  return { keyword: found.keyword, text: spaced.slice(found.keyword.length).trim(), type, ...place };
}

/** One instruction a line, each with the table or doc string below it. `firstLine` is the number of `lines[0]`. */
export function readSteps(lines: readonly string[], file: string, keywords: Keywords, firstLine = 1): Step[] {
  const steps: Step[] = [];
  for (let index = 0; index < lines.length; index++) {
    const text = lines[index]!.trim();
    const place = { file, line: firstLine + index };
    const step = steps.at(-1);
    const fence = FENCE.exec(text)?.[1];
    if (text === '' || /^(#|\/\/)/.test(text)) continue;
    if (isConflictMarker(text)) throw new InputError('This file has a merge conflict.', { place });
    if (!fence && !text.startsWith('|')) {
      steps.push(stepOf(text.replace(BULLET, ''), place, keywords, step));
    } else if (!step || (fence && step.docString !== undefined)) {
      throw new InputError(`This ${fence ? 'doc string' : 'table'} has no step above it.`, { place });
    } else if (fence) {
      const start = index++;
      while (index < lines.length && lines[index]!.trim() !== fence) index++;
      if (index === lines.length) throw new InputError('This doc string is never closed.', { place });
      const indent = new RegExp(`^\\s{0,${lines[start]!.indexOf(fence)}}`);
      const body = lines.slice(start + 1, index).map((line) => line.replace(indent, ''));
      step.docString = body.join('\n').replaceAll(`\\${[...fence].join('\\')}`, fence);
    } else {
      const cells = cellsOf(text);
      if (!cells || cells.length !== (step.table?.[0] ?? cells).length) {
        throw new InputError('Each row of a table has the same number of cells, and ends with |.', { place });
      }
      (step.table ??= []).push(cells);
    }
  }
  return steps;
}

function cellsOf(row: string): string[] | undefined {
  const cells = [''];
  for (const [piece] of row.slice(1).matchAll(/\\[\\|n]|[^]/g)) {
    if (piece === '|') cells.push('');
    else cells[cells.length - 1] += piece;
  }
  if (cells.pop() !== '' || cells.length === 0) return undefined;
  return cells.map((cell) => cell.trim().replace(/\\([\\|n])/g, (_, sign: string) => (sign === 'n' ? '\n' : sign)));
}

/** A plain list is one scenario, named after its file. */
export function readList(text: string, file: string): Feature {
  const lines = text.split('\n');
  const { language, line } = languageOf(lines);
  const steps = readSteps(lines, file, keywordsFor(language, file, line));
  const name = stemOf(file);
  const scenarios = steps[0] ? [{ file, line: steps[0].line, title: name, tags: [], language, steps }] : [];
  return { file, name, scenarios, warnings: [] };
}

const GO =
  'go(es)?|navigates?|opens?|visits?|browses?|am|(user|he|she) is|voy|abro|visito|estoy|gehe|öffne|besuche|bin';
const ADDRESS = String.raw`(\S+ ){0,4}?["'“‘]?(https?://|/)`;
const NAMED_PAGE = String.raw`(?!.*\b(next|previous|last)\b)(\S+ ){0,5}?(home)?page\.?$`;
const GOES_SOMEWHERE = new RegExp(String.raw`^(\S+ ){0,2}?(${GO}) (${ADDRESS}|${NAMED_PAGE})`, 'i');

/** A list starts at the base URL, unless its first step says where to go. */
export function withStartPage(steps: Step[]): Step[] {
  const [first] = steps;
  if (!first || GOES_SOMEWHERE.test(normalize((first.parts?.[0] ?? first).text))) return steps;
  const { file, line } = first;
  return [{ keyword: '', text: 'I go to the start page', type: 'context', file, line, implied: true }, ...steps];
}
