import type { Action } from '../../actions/action.js';
import type { Chain } from '../../actions/locator.js';
import { parseLine } from '../../actions/parse.js';
import { chainsOf, mapValues } from '../../actions/texts.js';
import { describeValue, type Value } from '../../actions/value.js';
import type { PageNode } from '../../page/node.js';
import type { StepContext } from '../stage.js';
import { refuse } from './move.js';

/** All that a model's line may be. Requests, SQL, custom code and waits by the clock are not among them. */
const KINDS = new Set<Action['kind']>([
  ...([
    'click',
    'hover',
    'focus',
    'scrollTo',
    'fill',
    'type',
    'press',
    'select',
    'setChecked',
    'upload',
    'drag',
  ] as const),
  ...(['goto', 'history', 'check', 'checkPage'] as const),
]);
const ROW_MARK = 'row#';
const STRING_OR_ROW = /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|(?:\bpage\.)?\brow\((\d{1,6})\)/g;

export function isInVocabulary(action: Action): boolean {
  return KINDS.has(action.kind);
}

/** Parses one statement. `row(N)` becomes a placeholder, which `rowIn` reads back. */
export function readLine(code: string, context: StepContext): Action {
  const plain = code.replace(STRING_OR_ROW, (whole, row?: string) =>
    row ? `page.getByTestId("${ROW_MARK}${row}")` : whole,
  );
  const action = parseLine(plain);
  if (!isInVocabulary(action) || action.causes || action.tab) refuse('This kind of line is not allowed.');
  return mapValues(action, (value) => reread(value, context));
}

export function usesRows(action: Action): boolean {
  return chainsOf(action).some(([first]) => first?.by === 'testId' && first.id.startsWith(ROW_MARK));
}

/** The node that a chain starts at, if it starts with `row(N)`. */
export function rowIn([first]: Chain, rows: readonly PageNode[]): PageNode | undefined {
  if (first?.by !== 'testId' || !first.id.startsWith(ROW_MARK)) return undefined;
  const number = first.id.slice(ROW_MARK.length);
  return rows[Number(number) - 1] ?? refuse(`There is no row ${number}.`);
}

/** A model writes `${NAME}` as a step does. The guard decides which secrets it may use, and where. */
function reread(value: Value, { step, value: read }: StepContext): Value {
  const text = describeValue(value);
  return read(text === '${docString}' ? (step.docString ?? '') : text);
}
