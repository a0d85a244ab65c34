import { printAction } from '../actions/print.js';
import { secretsIn } from '../actions/texts.js';
import { keywordsFor, readSteps } from '../features/list.js';
import type { Step } from '../features/scenario.js';
import { readStep } from '../resolve/grammar/read.js';
import { textsOf } from '../secrets/needed.js';
import type { StepResult } from '../steps/result.js';
import { InputError } from '../support/errors.js';

const CLAIMS = /\b(should|must|expect|verify|ensure|assert)\b|^command=(wait-for-|match-screenshot)/i;

/** One typed instruction, with the table or doc string below it. */
export function readInstruction(words: string, file: string, language: string): Step {
  try {
    const [step, another] = readSteps(words.split(/\r\n?|\n/), file, keywordsFor(language, file, 1));
    if (step && !another) return step;
    throw new InputError(step ? 'Give one instruction at a time.' : 'There is no instruction in that.');
  } catch (error) {
    // It is in no file yet.
    throw error instanceof InputError ? new InputError(error.message, { hint: error.hint }) : error;
  }
}

/** Gherkin needs a keyword. It is chosen before the step runs, because it is a hint to the resolvers. */
export function withKeyword(step: Step, previous: Step | undefined, language: string): Step {
  if (step.keyword) return step;
  const intents = readStep(step, language)[0]?.intents ?? [];
  const isClaim =
    intents.length > 0 ? intents.every((intent) => 'claim' in intent) : CLAIMS.test(step.text.replace(/"[^"]*"/g, ''));
  const opens = !previous && intents.some((intent) => 'do' in intent && intent.do === 'navigate');
  const type = isClaim ? 'outcome' : opens ? 'context' : 'action';
  const { given, when, then, and } = keywordsFor(language, step.file, 1).dialect;
  const words = previous?.type === type ? and : { context: given, action: when, outcome: then }[type];
  return { ...step, type, keyword: words.find((word) => word !== '* ') ?? '* ' };
}

/** The step as the file may hold it: with a variable for each secret that it spelled out. */
export function withoutSecrets(typed: Step, result: StepResult): Step {
  if (textsOf(result.step).join('\n') === textsOf(typed).join('\n')) return typed;
  const { text, table, docString } = withSecretsRead(result).step;
  return { ...typed, text, ...(table && { table }), ...(docString !== undefined && { docString }) };
}

/** In a line of code, the `'${NAME}'` that masking leaves would be that very text. It must be `env('NAME')`. */
export function withSecretsRead(result: StepResult): StepResult {
  const { step, actions } = result;
  const action = actions.findLast(({ kind }) => kind !== 'settle');
  const names = secretsIn(actions).filter((name) => step.text.includes(`\${${name}}`));
  if (!isCode(step.text) || !action || names.length === 0) return result;
  const line = names.reduce(
    (rest, name) => rest.replace(new RegExp(`(['"\`])\\$\\{${name}\\}\\1`, 'g'), `env('${name}')`),
    step.text,
  );
  const isPartOfText = names.some((name) => line.includes(`\${${name}}`));
  return {
    ...result,
    step: { ...step, text: isPartOfText ? printAction({ ...action, causes: undefined }).join(' ') : line },
  };
}

export function isCode(text: string): boolean {
  return /^`?(await\s+)?(page\d*\.\w+[.(]|expect[.(])/.test(text);
}
