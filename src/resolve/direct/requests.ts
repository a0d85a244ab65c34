import type { Action } from '../../actions/action.js';
import type { Value } from '../../actions/value.js';
import type { Step } from '../../features/scenario.js';
import { listOf } from '../grammar/parser.js';
import type { Captures } from '../grammar/slots.js';
import type { StepContext } from '../stage.js';
import { pairsOf, parserFor, refuse, refuseAttachments, withJsonApart, wordingOf } from './wording.js';

const METHODS = ['GET', 'POST', 'PUT', 'PATCH', 'DELETE', 'HEAD', 'OPTIONS'];

const RULES = {
  method: METHODS.map((method) => `${method} {as=${method}}`).join(' | '),
  endpoint: '[the] [api] [endpoint|url|route|path] <url> [endpoint]',
  request: `@beforeCommand (send~|sent|make~|do~|perform~|issue~|submit~|execute~) [a|an] [http|api] @method [request|call] (to|on|for|at) @endpoint
    | @beforeCommand call~ @method @endpoint
    | [a|an] @method request is (sent|made) to @endpoint`,
  body: '[the|a|this] [following] [json|request] (body|payload|json|data|fields)',
  option: `[the|a] header <name> (set to|as|of|=|:|with [the] value) <datum> {as=header}
    | [the|a] [<name>] header <quoted> {as=header}
    | [the|a] bearer token <datum> {as=token}
    | [the|these] [following] headers {as=headers}
    | [the|these] [following] form (fields|data) {as=form}
    | (@body [<quoted>]|@following) {as=body}`,
  andWith: '(,|[,] and) [with]',
  answer:
    '[[the|a] (status|status code) [of]] <number> [[,] (and|with) @body [<quoted>]] | @body [<quoted>] | [@following]',
};

const STUBS = {
  stub: [
    '@beforeCommand (stub~|mock~|fake~|intercept~) [the] [@method] [(request|requests|call|calls) (to|for)] @endpoint (with|to (return|answer|respond) [with]|and (return~|respond~ with)) @answer',
    '[the] [@method] [(request|requests|call|calls) (to|for)] @endpoint (is|are) (stubbed|mocked) (with|to (return|answer|respond) [with]) @answer',
  ],
};

/** Sending a request, and answering the page's requests in the server's place. */
export function readRequest(context: StepContext): Action[] | undefined {
  const step = withJsonApart(context.step);
  const parser = parserFor(step, RULES);
  const stub = wordingOf(parser, STUBS);
  if (stub) return [stubOf(stub, step, context)];
  for (const head of parser.match('@request [with {named}]', 0)) {
    const lists = head.value.named ? listOf(parser, head.end, (at) => parser.rule('option', at), 'andWith') : [];
    const options =
      head.end === parser.tokens.length ? [] : lists.find(({ end }) => end === parser.tokens.length)?.value;
    if (options) return [requestOf(head.value, options, step, context)];
  }
  if (!parser.rule('request', 0).length) return undefined;
  return refuse(
    'What follows the address of this request is not understood.',
    'Write: with the header "Name" set to "value" and the body:',
  );
}

function requestOf(
  { as: method = 'GET', url }: Captures,
  options: Captures[],
  step: Step,
  { value }: StepContext,
): Action {
  const has = (kind: string): boolean => options.some(({ as }) => as === kind);
  if (has('headers') && !step.table) refuse('The headers are missing.', 'Add a table of names and values.');
  const headers = [...options.flatMap(headerOf), ...(has('headers') ? pairsOf(step.table ?? []) : [])];
  const fields = step.table && !has('headers') ? pairsOf(step.table) : undefined;
  if (has('form')) headers.push(['Content-Type', 'application/x-www-form-urlencoded']);
  const inline = options.find(({ as, quoted }) => as === 'body' && quoted)?.quoted?.text;
  const bodies = [inline, step.docString, fields && (has('form') ? formOf(fields) : jsonOf(fields))].filter(
    (body) => body !== undefined,
  );
  const [body] = bodies;
  if (bodies.length > 1) refuse('This request has two bodies.');
  if (body === undefined && (has('body') || has('form')))
    refuse('The body is missing.', 'Add a doc string or a table.');
  const faulty = headers.find(([name]) => !/^[\w!#%&'*+.^`|~-]+$/.test(name));
  if (faulty) refuse(`"${faulty[0]}" cannot be the name of a header.`);
  return {
    kind: 'request',
    method,
    url: value(url?.text ?? ''),
    ...(headers.length > 0 && {
      headers: Object.fromEntries(headers.map(([name, text]): [string, Value] => [name, value(text)])),
    }),
    ...(body !== undefined && { body: value(body) }),
  };
}

function headerOf({ as, name, datum, quoted }: Captures): [string, string][] {
  if (as === 'token') return [['Authorization', `Bearer ${datum?.text}`]];
  if (as !== 'header') return [];
  if (name) return [[name.text, (datum ?? quoted)?.text ?? '']];
  const [, key, text] = /^([^:]+):\s*(.*)$/s.exec(quoted?.text ?? '') ?? [];
  return key ? [[key, text ?? '']] : refuse(`The header "${quoted?.text}" has no value.`);
}

/** A cell that is JSON, such as `5`, `true` or `"5"`, is sent as that. Any other is text. */
function jsonOf(fields: [string, string][]): string {
  const members = fields.map(
    ([name, cell]) => `${JSON.stringify(name)}: ${isJson(cell) ? cell : JSON.stringify(cell)}`,
  );
  return `{ ${members.join(', ')} }`;
}

function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

function formOf(fields: [string, string][]): string {
  // It would be filled in after the encoding, where an "&" in it starts another field.
  if (fields.flat().some((cell) => /\$\{(?!unique\})/.test(cell)))
    refuse('Form fields cannot hold ${…}, except ${unique}.', 'Send JSON, or use a custom step.');
  return new URLSearchParams(fields).toString().replaceAll('%24%7Bunique%7D', '${unique}');
}

function stubOf(
  { as: method, url, number: status = 200, quoted }: Captures,
  step: Step,
  { value }: StepContext,
): Action {
  refuseAttachments(step, { docString: !quoted });
  const address = value(url?.text ?? '');
  if (typeof address !== 'string')
    return refuse('The address of a stub cannot change from run to run.', 'Write * for the part that varies.');
  if (!Number.isInteger(status) || status < 200 || status > 599) refuse(`${status} is not a status to answer with.`);
  const body = quoted?.text ?? step.docString;
  // Playwright matches a pattern against the whole URL.
  const pattern = address.includes('*') && address.startsWith('/') ? `**${address}` : address;
  return {
    kind: 'stub',
    ...(method && { method }),
    url: pattern,
    status,
    ...(body !== undefined && { body: value(body) }),
  };
}
