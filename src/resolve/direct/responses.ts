import type { Action, Expectation, ResponsePart } from '../../actions/action.js';
import type { TextMatch } from '../../actions/value.js';
import type { Captures } from '../grammar/slots.js';
import type { Stage, StepContext } from '../stage.js';
import {
  actionsSoFar,
  pairsOf,
  parserFor,
  refuse,
  refuseAttachments,
  variableNamed,
  withJsonApart,
  wordingOf,
} from './wording.js';

const RULES = {
  response: '[the] [api|http|json] (response|responses)',
  status: '@response (status [code]|code) | [the] [http] status code [of the response] | [the] status of the response',
  field: '[json] (field|property|key|path|attribute|value)',
  /** `<column>` is a field's path and `<name>` a header's name. Neither is the body. */
  part: `@response [body|json|text]
    | (@response [body|json]|[the] json) @field <column> | @response [body] <column> [@field] +1
    | [the] (@field <column>|<column> @field) (of|in|from) @response [body]
    | @response header <name> | [the] (<name> [response] header|header <name>) [(of|in|from) @response]`,
  member: '[a|an|the] (@field <column>|<column> @field|header <name>|<name> header)',
  have: '@response [body] @does (have~|contain~|include~)',
  items: 'items | item | elements | element | entries | entry | results | result | records | record',
};

const PATTERNS = {
  status: [
    '@status (@is|@does equal~) <value>',
    '@response @does have~ [a|the] status [code] [of] <value>',
    '@viewer (get~|receive~) (a <value> (response|status [code])|[a] [response with] status [code] [of] <value>)',
  ],
  successful: ['(@response|@status|the request) (@is (successful|ok)|@does succeed~)'],
  present: ['@part (@does exist~|@is present|@is (missing|absent) {opposite})', '@have [no {not}] @member'],
  empty: ['@part @is empty'],
  length: [
    '@part @does (have~|contain~) ([exactly] <number> @items|[a] length [of] <number>)',
    '@part @is (a list|an array) of <number> @items',
  ],
  json: [
    '@part @does (contain~|include~|match~) [the|this] [following] json [<quoted>]',
    '@part @does (contain~|include~|match~) [@following]',
  ],
  text: [
    '@part @relates [the text] <value> +0.5',
    '@have @member (with [the] value|of|equal to|set to|=) <value> {how=is}',
  ],
};

const REMEMBER = { remember: ['@beforeCommand (@remember|save~) @part as <quoted>'] };
const CLAIMS = Object.fromEntries(
  Object.entries(PATTERNS).map(([kind, patterns]) => [kind, patterns.map((pattern) => `@beforeClaim (${pattern})`)]),
) as typeof PATTERNS;

/** Checks of the last response. Before any request, "the response" is something on the page. */
export function readResponseCheck(context: StepContext, stage: Stage): Action[] | undefined {
  if (!actionsSoFar(context, stage).some(({ kind }) => kind === 'request')) return undefined;
  const step = withJsonApart(context.step);
  const wording = wordingOf(parserFor(step, RULES), { ...CLAIMS, ...REMEMBER });
  if (!wording) return undefined;
  const { is, value: words, quoted, number = 0, how, not, opposite, column, name } = wording;
  refuseAttachments(step, { table: is === 'json', docString: is === 'json' && !quoted });
  const part: ResponsePart = name
    ? { of: 'header', name: name.text }
    : column
      ? { of: 'field', path: column.text }
      : { of: 'body' };
  const check = (expected: Expectation, of = part): Action => ({
    kind: 'checkResponse',
    part: of,
    expected,
    ...(not !== opposite && { negated: true }),
  });
  const text = (written: string, mode: TextMatch['mode']): Expectation => ({
    is: 'text',
    match: { value: context.value(written), mode },
  });

  switch (is) {
    case 'status':
      return [check(text(statusOf(words?.text ?? ''), 'exact'), { of: 'status' })];
    case 'successful':
      return [check(text('2xx', 'exact'), { of: 'status' })];
    case 'present':
    case 'empty':
      return [check({ is })];
    case 'length':
      return [check({ is, count: number })];
    case 'text':
      return [check(text(words?.text ?? '', modeOf(how)))];
    case 'remember':
      if (name) refuse('Only the body of a response can be remembered.');
      return [
        {
          kind: 'remember',
          variable: variableNamed(quoted?.text ?? ''),
          source: { read: 'response', path: column?.text ?? '' },
        },
      ];
    case 'json': {
      if (step.table && (not || name)) refuse('A table lists fields that the body has.');
      const prefix = column ? `${column.text}.` : '';
      if (step.table)
        return pairsOf(step.table).map(([path, cell]) =>
          check(text(cell, 'exact'), { of: 'field', path: prefix + path }),
        );
      const expected =
        quoted?.text ??
        step.docString ??
        refuse('What the response should contain is missing.', 'Add a doc string or a table.');
      return [check(/^\s*[[{]/.test(expected) ? { is, json: context.value(expected) } : text(expected, 'words'))];
    }
  }
}

export function modeOf(how: Captures['how']): TextMatch['mode'] {
  return how === 'contains' ? 'words' : how === 'start' || how === 'end' ? how : 'exact';
}

/** `200`, `4xx`, or `201 Created`. */
function statusOf(text: string): string {
  return (
    /^([1-5](?:\d\d|xx))(?: [A-Z][A-Za-z ]*)?$/.exec(text)?.[1] ??
    refuse(`"${text}" is not a status.`, 'Write a code such as 200, or a class such as 4xx.')
  );
}
