import { isCheck } from '../../actions/action.js';
import type { Assertion, Thing, Words } from '../grammar/intent.js';
import { anyHolds, spelled, textsIn, type Brief, type Done } from './brief.js';
import { claimOf, isDenial, type Stated } from './checks.js';
import { isAsStrong } from './strength.js';
import { bears, isInItsRow } from './things.js';

/** Whether one of the checks says all that the assertion does. */
export function bearsOut(assertion: Stated, all: readonly Done[], brief: Brief): boolean {
  const checks = all.filter(({ action }) => isCheck(action));
  if (assertion.claim === 'table') {
    const keepsOrder = !assertion.ordered || checks.some(({ action }) => claimOf(action)?.is === 'before');
    return keepsOrder && showsTable(checks, assertion.negated, brief);
  }
  if (assertion.claim === 'every') return leavesNoneOut(checks, assertion, brief);
  return checks.some(
    (check) =>
      keepsValues(check, assertion, brief) && (brief.author !== 'model' || isAsStrong(check, assertion, brief)),
  );
}

/** Only the absence of a counter-example says something of all rows. */
function leavesNoneOut(checks: readonly Done[], { text, negated }: Stated & { claim: 'every' }, brief: Brief): boolean {
  return checks.some(
    ({ action }) =>
      action.kind === 'check' &&
      isDenial(action) &&
      action.target.some((segment) => segment.by === 'filter' && Boolean(segment.hasNot) !== negated) &&
      anyHolds(textsIn(brief, action), spelled(brief, text.text)),
  );
}

/** The words that the assertion expects. */
function expectedBy(assertion: Assertion): Words | undefined {
  if (assertion.claim === 'see') return assertion.thing.label;
  if (assertion.claim === 'chosen') return assertion.option;
  if (assertion.claim === 'download') return assertion.content;
  return 'text' in assertion ? assertion.text : undefined;
}

function keepsValues(check: Done, assertion: Stated, brief: Brief): boolean {
  if (['state', 'count', 'compare'].includes(assertion.claim))
    return isInItsRow(check, (assertion as { thing: Thing }).thing, brief);
  if (isDenial(check.action) !== assertion.negated) return false;
  if ('thing' in assertion && !isInItsRow(check, assertion.thing, brief)) return false;
  const words = expectedBy(assertion);
  if (!words?.quoted) return true;
  const wanted = spelled(brief, words.text).replace(assertion.claim === 'page' ? /^https?:\/\/[^/?#]+/ : /^$/, '');
  const isDate =
    claimOf(check.action)?.is === 'value' &&
    /\d{4}/.test(wanted) &&
    /date|time|month/.test(check.node?.attributes.type ?? '');
  const isControl = assertion.claim === 'see' && assertion.thing.noun !== undefined;
  return (
    anyHolds(textsIn(brief, check.action), wanted) ||
    isDate ||
    (isControl && (brief.author !== 'model' || bears(check, words, brief)))
  );
}

/** Every cell is expected by some check. The first row may be a header, and the first of two columns labels. */
function showsTable(checks: readonly Done[], negated: boolean, brief: Brief): boolean {
  const rows = brief.step.table ?? [];
  const texts = checks
    .filter(({ action }) => isDenial(action) === negated)
    .flatMap(({ action }) => textsIn(brief, action));
  const cells = rows.slice(rows.length > 1 ? 1 : 0).flatMap((row) => (row.length === 2 ? row.slice(1) : row));
  const first = rows[0]?.length === 1 && brief.author === 'model' ? rows[0] : [];
  const isShown = (cell: string): boolean =>
    anyHolds(texts, spelled(brief, cell)) || (brief.author !== 'model' && /\d{4}/.test(cell));
  return checks.length > 0 && [...first, ...cells].every(isShown);
}
