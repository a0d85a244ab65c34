import { isDeepStrictEqual } from 'node:util';
import { LIMITS } from '../../support/limits.js';
import type { Intent, Reading } from './intent.js';
import type { Language } from './language.js';
import { languagesFor } from './languages/index.js';
import { Parser, type StepText } from './parser.js';
import { READERS } from './readers.js';
import { scoped } from './sentences.js';
import type { Captures } from './slots.js';
import { type Token, tokenize } from './tokens.js';
import { isAddress } from './words.js';

const MOST_READINGS = 8;
/** How much more than the likeliest reading another may cost. */
const PLAUSIBLE = 6;
const MOST_REMEMBERED = 2000;

/** A background is read in every scenario, and a step again for each later one that may refer to it. */
const recent = new Map<string, Reading[]>();

/**
 * Every way to understand the step, likeliest first. Empty for a step that is not literal.
 * A claim that something is absent has one reading only: every misreading of it would be true.
 */
export function readStep(step: StepText, language: string): Reading[] {
  const key = JSON.stringify([language, step.text, step.type, Boolean(step.table), step.docString]);
  const readings = recent.get(key) ?? read(step, language);
  if (recent.size >= MOST_REMEMBERED) recent.clear();
  recent.set(key, readings);
  return structuredClone(readings);
}

function read(step: StepText, language: string): Reading[] {
  const tokens = step.text.length > LIMITS.stepCharacters ? [] : tokenize(step.text);
  if (tokens.length === 0) return [];
  for (const each of languagesFor(language)) {
    const [first, ...others] = readIn(each, step, tokens);
    if (!first) continue;
    if (first.intents.every(needsNoElement)) return [first];
    return [first, ...others.filter((other) => absences(other) === absences(first))].slice(0, MOST_READINGS);
  }
  return [];
}

function readIn(language: Language, step: StepText, tokens: Token[]): Reading[] {
  if (step.text.trimEnd().endsWith('?') && language.words.questions.has(tokens[0]!.key)) return [];
  const parser = new Parser(step, tokens, language, READERS);
  const parses = parser.rule('step', 0).flatMap(({ value, end, cost }) => {
    const reading = end === tokens.length && !parser.gaveUp && readingOf(value);
    return reading && usesAttachments(reading, step) ? [{ reading, cost }] : [];
  });
  const readings = parses
    .filter(({ cost }) => cost <= (parses[0]?.cost ?? 0) + PLAUSIBLE)
    .map(({ reading }) => reading);
  return readings.filter(
    (reading, index) => readings.findIndex((other) => isDeepStrictEqual(other, reading)) === index,
  );
}

function readingOf({ clauses = [], scope, condition, pronoun }: Captures): Reading | undefined {
  const intents = clauses.flatMap((intent) => (scope ? (scoped(intent, scope) ?? []) : intent));
  const ifShown = condition ?? (pronoun && { pronoun: true as const });
  // Of several actions, "if it is shown" might be about any.
  if (ifShown?.pronoun && intents.length > 1) return undefined;
  return intents.length === clauses.length ? { intents, ...(ifShown && { ifShown }) } : undefined;
}

/** A table or doc string that no intent takes up would be silently ignored. */
function usesAttachments({ intents }: Reading, { table, docString }: StepText): boolean {
  const kinds = intents.map((intent) => ('do' in intent ? intent.do : intent.claim));
  if (intents.some((intent) => 'claim' in intent && intent.claim === 'download')) return true;
  if (table && !kinds.includes('fillTable') && !kinds.includes('table')) return false;
  return docString === undefined || JSON.stringify(intents).includes(`"text":${JSON.stringify(docString)}`);
}

/** Then the page cannot tell it from a rival, and its failure must not be retried as one. */
function needsNoElement(intent: Intent): boolean {
  if ('claim' in intent) return intent.claim === 'page' || intent.claim === 'download';
  if (intent.do === 'navigate') return isAddress(intent.destination.text);
  if (intent.do === 'press') return !intent.thing;
  if (intent.do === 'switchTab') return intent.to === 'new';
  return ['history', 'wait', 'scrollPage', 'viewport', 'closeTab', 'switchFrame'].includes(intent.do);
}

function isAbsence(intent: Intent): boolean {
  if (!('claim' in intent)) return false;
  if (intent.claim === 'count')
    return intent.negated || intent.count === 0 || !['=', '>', '>='].includes(intent.comparison);
  return intent.negated && ['see', 'onPage', 'dialog'].includes(intent.claim);
}

function absences({ intents }: Reading): string {
  return JSON.stringify(intents.filter(isAbsence));
}
