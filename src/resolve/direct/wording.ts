import type { Action } from '../../actions/action.js';
import type { Step } from '../../features/scenario.js';
import { StepError } from '../../support/errors.js';
import { ENGLISH } from '../grammar/languages/english/index.js';
import { Parser } from '../grammar/parser.js';
import { READERS } from '../grammar/readers.js';
import type { Captures } from '../grammar/slots.js';
import { tokenize } from '../grammar/tokens.js';
import type { Stage, StepContext } from '../stage.js';

/** Reads a step by the grammar's English vocabulary, with `rules` added to it. */
export function parserFor(step: Step, rules: Record<string, string>): Parser {
  return new Parser(step, tokenize(step.text), { ...ENGLISH, rules: { ...ENGLISH.rules, ...rules } }, READERS);
}

/** The likeliest of the patterns that spans the whole step, under the name of its kind. */
export function wordingOf<Kind extends string>(
  parser: Parser,
  patterns: Record<Kind, string[]>,
): (Captures & { is: Kind }) | undefined {
  const parses = (Object.keys(patterns) as Kind[]).flatMap((is) =>
    patterns[is].flatMap((pattern) => parser.match(pattern, 0)).map((parse) => ({ ...parse, is })),
  );
  const [best] = parses
    .filter(({ end }) => end === parser.tokens.length && !parser.gaveUp)
    .sort((a, b) => a.cost - b.cost);
  return best && { ...best.value, is: best.is };
}

/** JSON that ends the step unquoted is treated as its doc string. */
export function withJsonApart(step: Step): Step {
  const [, text, json] = /^((?:[^"'{[]|"[^"]*"|'[^']*')*?(?:\s|:))([{[].*[}\]])$/s.exec(step.text.trim()) ?? [];
  return text && step.docString === undefined ? { ...step, text: text.trim(), docString: json } : step;
}

export function actionsSoFar({ earlier }: StepContext, stage: Stage): Action[] {
  const actions = [...earlier.flatMap((each) => each.actions), ...stage.performed];
  return actions.flatMap((action) => (action.kind === 'signIn' ? action.actions : action));
}

export function refuse(message: string, hint?: string): never {
  throw new StepError('not-understood', message, hint ? { hint } : {});
}

/** What a step carries below its line must be used, or the step would be only partly done. */
export function refuseAttachments(
  { table, docString }: Step,
  used: { table?: boolean; docString?: boolean } = {},
): void {
  if (table && !used.table) refuse('This step has no use for a table.');
  if (docString !== undefined && !used.docString) refuse('This step has no use for a doc string.');
}

export function pairsOf(table: string[][]): [string, string][] {
  if (table.some((row) => row.length !== 2)) refuse('This table needs two columns: a name and a value.');
  const isHeading = /^(name|key|field|header|path)\|value$/i.test(table[0]?.join('|') ?? '') && table.length > 1;
  return table.slice(isHeading ? 1 : 0) as [string, string][];
}

export function variableNamed(name: string): string {
  return /^[^${}\n]+$/.test(name) && name !== 'unique'
    ? name.trim()
    : refuse(`"${name}" cannot be the name of a value.`);
}
