import { outageIn } from '../actions/explain.js';
import { adviceFor } from '../runner/job.js';
import type { TestError } from '../runner/protocol.js';
import type { Failure } from '../support/errors.js';
import { truncate } from '../support/text.js';

const LONGEST_MESSAGE = 2_000;
const HEAL = 'If the page has changed, `gen-e2e run --heal` looks for it again.';

// These are matched against Playwright's own words only, never against text from the page.
const OUT_OF_ORDER = /^(browser(Type)?\.\w+: |ENOENT|worker process exited)/;
/** From the helpers that are copied into specs. */
const LACKING =
  /^(\w+ is not set\. |PostgreSQL cannot be reached|The SQLite database that|This step needs the package|\S+ is missing, or is not a PNG)/;

/** Why a replayed test failed. Call logs are left out: they spell what was typed, and a short secret has no mask. */
export function causeOf(errors: readonly TestError[]): Failure {
  // After a test's time is up, a further error says what it was waiting for.
  const timedOut = /^Test timeout of/.test(errors[0]?.message ?? '');
  const text = ((timedOut && errors[1]) || errors[0])?.message ?? 'The test failed without an error.';
  const [head = '', log = ''] = text.split(/\n+Call log:\n/);
  const message = truncate(
    head
      .replace(/^Error: /, '')
      .replace(/\n+/g, '\n')
      .trim(),
    LONGEST_MESSAGE,
  );
  const [first = '', ...rest] = message.split('\n');
  const field = (name: string): string | undefined => new RegExp(`^${name}: +(.*)`, 'm').exec(rest.join('\n'))?.[1];
  const isAssertion = first.startsWith('expect(');
  const summary = (isAssertion ? (field('Error') ?? '') : first).replace(/^(\w+\.\w+: |Error: )+/, '');

  const outage = timedOut ? undefined : outageIn(isAssertion ? summary : first);
  if (outage) return outage.failure;
  if (OUT_OF_ORDER.test(first) || LACKING.test(first))
    return { reason: 'environment', message: first, hint: adviceFor(text) };
  if (summary.startsWith('strict mode violation')) return { reason: 'ambiguous', message, hint: HEAL };

  const awaited = /^\s*- waiting for ((?:getBy|locator|frameLocator).*)/m.exec(log)?.[1];
  if (!isAssertion && awaited) {
    if (!/locator resolved to/.test(log))
      return { reason: 'not-found', message: `${awaited} matches nothing.`, hint: HEAL };
    const obstacle = /(element is not \w+|intercepts pointer events|did not find some options)/.exec(log)?.[1];
    return { reason: 'false', message: `${awaited}: ${obstacle ?? summary}` };
  }
  const [subject, expected] = [field('Locator'), field('Expected[\\w ]*')];
  if (!isAssertion || !expected) return { reason: 'false', message };
  const found = summary.startsWith('element(s) not found') ? 'no such element' : field('Received[\\w ]*');
  const lead = `Expected ${subject ? `${subject} to be ` : ''}${expected}${found ? `, but found ${found}` : ''}.`;
  return { reason: 'false', message: `${truncate(lead, 400)}\n${message}` };
}
