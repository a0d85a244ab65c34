import type { Action, Comparison, QueryExpectation } from '../../actions/action.js';
import { countOf } from '../grammar/meaning.js';
import type { Captures } from '../grammar/slots.js';
import type { Stage, StepContext } from '../stage.js';
import { bind } from './bind.js';
import { modeOf } from './responses.js';
import { actionsSoFar, parserFor, refuse, refuseAttachments, variableNamed, wordingOf } from './wording.js';

const RULES = {
  sql: '[the|this] [following] (sql [query|statement|command]|database query|query)',
  given: 'with [the] (parameter|parameters|value|values) <values>',
  result:
    '[the] (query|sql [query]|database query) [result|results] | [the] (result|results) of the query | [the] (result|results) {loose}',
  returns: '@does (return~|have~|contain~|find~|give~)',
  rows: 'rows | row | records | record | results | result',
  cell: '[the] (column <column>|<column> [column]) (of|in|from) @result | @result (column <column>|<column> column)',
  /** After `@result`, or after the statement itself. */
  outcome: `@returns (@amount|no {count=0}|any {comparison=>} {count=0}) @rows {as=count} | @is empty {count=0} {as=count}
    | @does return~ [the value] <datum> {as=value} | @is <datum> {as=value}
    | (@returns|@is) [exactly] [@following] {as=rows}`,
};

const STATEMENTS = {
  run: [
    '@beforeCommand (run~|ran|execute~) @sql [:] [<quoted>] [@given] [(on|in|against) the database]',
    '@beforeCommand query~ the database [with] [:] [<quoted>] [@given]',
  ],
  runAndCheck: ['@beforeClaim @sql <quoted> [@given] @outcome'],
};

const CHECKS = {
  outcome: ['@beforeClaim @result @outcome'],
  cell: ['@beforeClaim @cell @relates <value> {as=value}'],
  remember: ['@beforeCommand (@remember|save~) (@cell|@result) as <quoted>'],
};

const SQL =
  /^\s*(?:--|\/\*|\(|(?:select|insert|update|delete|with|create|drop|alter|truncate|replace|values|call|merge|pragma|show|explain|refresh|table|do)\s)/i;
const OPPOSITES: Record<Comparison, Comparison> = { '=': '!=', '!=': '=', '<': '>=', '>=': '<', '>': '<=', '<=': '>' };

export function readQuery(context: StepContext): Action[] | undefined {
  const { step, settings, value, reveal } = context;
  const wording = wordingOf(parserFor(step, RULES), STATEMENTS);
  const source = wording?.quoted?.text ?? step.docString;
  if (!wording || source === undefined) return undefined;
  // `I run the query "red shoes"` is a search.
  if (!SQL.test(source) && !/\b(?:sql|database)\b/i.test(step.text.replace(source, ''))) return undefined;
  refuseAttachments(step, { docString: !wording.quoted, table: wording.as === 'rows' });
  const { connection } = settings.database;
  const driver = settings.database.driver ?? driverFor(reveal([{ secret: connection }]), connection);
  const { sql, parameters } = bind(source, wording.values?.map(({ text }) => text) ?? [], driver);
  const query: Action = { kind: 'query', driver, connection, sql, parameters: parameters.map((text) => value(text)) };
  return wording.is === 'run' ? [query] : [query, { kind: 'checkQuery', expected: expectationOf(wording, context) }];
}

function driverFor(location: string, variable: string): 'postgres' | 'sqlite' {
  if (/^postgres(?:ql)?:/i.test(location)) return 'postgres';
  if (!/^(?!sqlite|file)[\w+]{2,}:\/\//i.test(location)) return 'sqlite';
  return refuse(
    `${variable} names neither a PostgreSQL nor a SQLite database.`,
    'For another database, write a custom step.',
  );
}

/** Checks of the last query's rows. */
export function readQueryCheck(context: StepContext, stage: Stage): Action[] | undefined {
  const done = actionsSoFar(context, stage);
  const last = done.findLastIndex(({ kind }) => kind === 'query');
  const wording = last >= 0 && wordingOf(parserFor(context.step, RULES), CHECKS);
  // Once the page has been used again, a bare "the results" are the page's.
  const movedOn = done.slice(last + 1).some(({ kind }) => !['checkQuery', 'remember', 'settle'].includes(kind));
  if (!wording || (wording.loose && movedOn)) return undefined;
  refuseAttachments(context.step, { table: wording.as === 'rows' });
  if (wording.is !== 'remember') return [{ kind: 'checkQuery', expected: expectationOf(wording, context) }];
  const { quoted, column } = wording;
  return [
    {
      kind: 'remember',
      variable: variableNamed(quoted?.text ?? ''),
      source: { read: 'query', ...(column && { column: column.text }) },
    },
  ];
}

function expectationOf(captures: Captures, { step, value }: StepContext): QueryExpectation {
  const { as, not, comparison = '=', column, how, datum, value: words = datum } = captures;
  if (as === 'count')
    return { is: 'count', comparison: not ? OPPOSITES[comparison] : comparison, count: countOf(captures) ?? 0 };
  if (not)
    refuse('Of a query, only the number of rows can be denied.', 'Put the value into its WHERE and expect no rows.');
  if (as === 'value')
    return {
      is: 'value',
      ...(column && { column: column.text }),
      match: { value: value(words?.text ?? ''), mode: modeOf(how) },
    };
  const [columns, ...rows] = step.table ?? [];
  return columns
    ? { is: 'rows', columns, rows: rows.map((row) => row.map((cell) => value(cell))) }
    : refuse('The expected rows are missing.', 'Add a table whose first row names the columns.');
}
