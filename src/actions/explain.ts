// Playwright's errors as StepErrors. The reason decides what happens next, so `not-found` and `ambiguous`, which
// allow another try, are given only when nothing was done.
import { stripVTControlCharacters } from 'node:util';
import { failedFor, messageOf, StepError } from '../support/errors.js';
import { truncate } from '../support/text.js';
import { targetOf, type Action } from './action.js';
import { describeExpectation } from './describe.js';
import { EnvironmentError } from './helpers/library.js';
import { printChain } from './print.js';

/** An `expect` failed. `seen` is what it was given, unless it read the page itself. */
export class FalseAssertion extends Error {
  constructor(
    override readonly cause: unknown,
    readonly seen: { actual: unknown } | undefined,
  ) {
    super(messageOf(cause));
  }
}

type Mask = (text: string) => string;

export function explain(error: unknown, action: Action, { acted, mask }: { acted: boolean; mask: Mask }): StepError {
  const explained = error instanceof StepError ? error : classify(error, action, mask);
  const mayHaveActed = acted || action.kind === 'call';
  return mayHaveActed && failedFor(explained, 'not-found', 'ambiguous', 'not-understood')
    ? new StepError('false', explained.message)
    : explained;
}

const DOWN = /^(net::ERR_(?!ABORTED)|NS_ERROR_|Could not connect|(connect|read|getaddrinfo) E[A-Z]+|socket hang up)/;
const CLOSED =
  /^(Target page, context or browser has been closed|(Page|Target) crashed|Navigation failed because page crashed|Browser has been closed)/;
const WRONG_KIND =
  /^(Element is not an? |Not a checkbox|Node is not an|Input of type .* cannot be filled|Non-multiple file input)/;
const INVALID =
  /^(Unknown key|Unexpected token|Unknown engine|Unsupported token|SyntaxError: .*selector|Error while parsing selector)/;

/** A failed `expect` gives its own error only when it has no value to show. */
function ownWordsOf(text: string): string {
  const [, first = '', line = ''] = /^(Received|[-+] Expected|Error: |Call log:)(.*)/m.exec(text) ?? [];
  return first === 'Error: ' ? line : '';
}

/** The browser or the app is gone, if the first line of Playwright's error says so. */
export function outageIn(line: string): StepError | undefined {
  const summary = line.replace(/^(\w+\.\w+: |Error: )+/, '');
  if (/^(Error: )?browserType\.connect/.test(line)) {
    // Its address may hold a token.
    const why = summary.replace(/\b(wss?|https?):\/\/\S+/g, 'its address');
    return new StepError('environment', `The remote browser cannot be reached: ${why}`);
  }
  if (CLOSED.test(summary)) return new StepError('environment', 'The browser or its tab has closed or crashed.');
  if (DOWN.test(summary))
    return new StepError('environment', `The app cannot be reached: ${summary}`, { hint: 'Is it running?' });
  if (/^Protocol error.*invalid URL|^(TypeError: )?Invalid URL/.test(summary)) {
    return new StepError('environment', 'The address is not a full URL.', {
      hint: 'For a path, give --base-url or set baseURL.',
    });
  }
  return undefined;
}

function classify(error: unknown, action: Action, mask: Mask): StepError {
  const text = mask(stripVTControlCharacters(messageOf(error)));
  // Only Playwright's own words count, never text from the page that it quotes.
  const errorLine = error instanceof FalseAssertion ? ownWordsOf(text) : text;
  const summary = errorLine.split('\n')[0]!.replace(/^(\w+\.\w+: |Error: )+/, '');
  const chain = targetOf(action);
  const target = chain ? printChain(chain, action.tab) : 'The element';

  if (error instanceof EnvironmentError || /^ENOENT/.test(summary)) return new StepError('environment', summary);
  const outage = outageIn(summary);
  if (outage) return outage;
  if (summary.startsWith('strict mode violation')) {
    const count = /resolved to (\d+) elements/.exec(text)?.[1] ?? 'several';
    const reason = action.kind === 'drag' && text.includes('locator resolved to') ? 'false' : 'ambiguous';
    return new StepError(reason, `${target} matches ${count} elements.`);
  }
  if (WRONG_KIND.test(summary)) return new StepError('not-found', `${target} is the wrong kind of element: ${summary}`);
  if (INVALID.test(summary)) return new StepError('not-understood', summary);
  if (error instanceof FalseAssertion) return explainAssertion(error, action, target, summary, mask);
  if (/^Timeout \d+ms exceeded/.test(summary) && action.kind !== 'call') return explainTimeout(text, action, target);
  if (action.kind === 'image' && summary.includes('more than once')) return new StepError('ambiguous', summary);
  const isMiss = action.kind === 'scrollUntil' || (action.kind === 'image' && action.then === 'click');
  return new StepError(isMiss ? 'not-found' : 'false', truncate(action.kind === 'call' ? text : summary, 600));
}

function explainAssertion(
  error: FalseAssertion,
  action: Action,
  target: string,
  summary: string,
  mask: Mask,
): StepError {
  const claim = action.kind === 'check' ? action.claim.is : undefined;
  const isMissing =
    summary.startsWith('element(s) not found') || (claim === 'number' && error.seen?.actual === '0 elements');
  if (isMissing && claim !== 'visible') return new StepError('not-found', `${target} matches nothing.`);

  const reported = (error.cause as { matcherResult?: { actual?: unknown } }).matcherResult?.actual;
  const received = /^Received[\w ]*: +(.*)/m.exec(stripVTControlCharacters(error.message))?.[1];
  const actual = error.seen ? error.seen.actual : (reported ?? received);
  const isNothing = isMissing || actual === undefined || action.kind === 'answerDialog';
  const shown =
    typeof actual === 'string' ? `"${mask(actual).replace(/\s+/g, ' ')}"` : mask(JSON.stringify(actual) ?? '');
  const found = isNothing ? 'none' : claim === 'sorted' ? 'another order' : truncate(shown, 300);
  return new StepError('false', `Expected ${describeExpectation(action)}, but found ${found}.`);
}

function explainTimeout(text: string, action: Action, target: string): StepError {
  if (action.kind === 'goto' || action.kind === 'history' || action.kind === 'request') {
    return new StepError('environment', 'The app did not answer in time.');
  }
  const logged = (entry: string): boolean => new RegExp(`^\\s*(-|\\d+ ×) ${entry}`, 'm').test(text);
  if (logged('(\\w+ action done|waiting for scheduled navigations)')) {
    return new StepError(
      'false',
      `The ${action.kind} on ${target} was done, but the page did not finish answering in time.`,
    );
  }
  if (!logged('locator resolved to')) return new StepError('not-found', `${target} matches nothing.`);
  if (logged('element is not (enabled|editable)'))
    return new StepError('false', `${target} stays disabled or read-only.`);
  if (logged('.* intercepts pointer events'))
    return new StepError('false', `${target} stays covered by another element.`);
  if (logged('performing '))
    return new StepError('false', `The ${action.kind} on ${target} began, but did not end in time.`);
  if (logged('did not find some options')) return new StepError('not-found', `${target} has no such option.`);
  if (logged('element is not visible')) return new StepError('not-found', `${target} stays hidden.`);
  return new StepError('false', `The ${action.kind} on ${target} did not end in time.`);
}
