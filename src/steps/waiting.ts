// Where a spec must wait for the page. Every answer follows from what the page did and showed, never from a timing.
import { isCheck, targetOf, type Action } from '../actions/action.js';
import { hasTrait } from '../actions/kinds.js';
import { matches, type Reveal } from '../actions/match.js';
import { requiredTexts } from '../actions/texts.js';
import type { TextMatch } from '../actions/value.js';
import type { Aftermath, Earlier } from './activity.js';

export function dependsOnPage(action: Action): boolean {
  return !hasTrait(action, 'indifferent') && !(action.kind === 'remember' && /response|query/.test(action.source.read));
}

/** A check that a page which has not rendered yet would pass. */
export function isAbsence(action: Action): boolean {
  if (action.kind === 'checkPage') return action.negated === true;
  if (action.kind !== 'check') return false;
  const { claim, negated } = action;
  const isAtMost = claim.is === 'count' && (['<', '<=', '!='].includes(claim.comparison) || claim.count === '0');
  return negated === true || isAtMost;
}

/** Whether the text was anywhere on the page before the last action. */
export function wasThere(match: TextMatch, earlier: Earlier, reveal: Reveal): boolean {
  return matches({ ...match, mode: 'words', ignoreCase: true }, `${earlier.text}\n${earlier.names}`, reveal);
}

/** False only if the check is known to have been false before the last action, so that passing proves progress. */
export function mayHaveHeld(check: Action, earlier: Earlier, reveal: Reveal): boolean {
  if (check.kind === 'checkPage') {
    return matches({ ...check.match, mode: 'words' }, check.subject === 'title' ? earlier.title : earlier.url, reveal);
  }
  if (check.kind !== 'check' || !['visible', 'text'].includes(check.claim.is)) return true;
  const expected = check.claim.is === 'text' && reveal(check.claim.match.value).trim() ? [check.claim.match] : [];
  return [...requiredTexts(check.target), ...expected].every((match) => wasThere(match, earlier, reveal));
}

/** Whether, at full speed, the action could run ahead of work that the last action set off. */
export function couldRunAhead(
  action: Action,
  earlier: Earlier,
  { worked, loaded, isNewDocument }: Aftermath,
  reveal: Reveal,
): boolean {
  if (!worked && !(loaded && needsLoad(action))) return false;
  if (isCheck(action)) return mayHaveHeld(action, earlier, reveal);
  const target = targetOf(action);
  // Playwright waits for an element to appear, but not for a new document's scripts to bring it to life.
  if (!target || action.kind === 'remember' || isNewDocument) return true;
  // A position names whatever stands there at the moment.
  if (target.some((segment) => segment.by === 'nth')) return true;
  return requiredTexts(target).every((match) => wasThere(match, earlier, reveal));
}

/** A page that is still loading may be left, and its address and text are already its own. */
function needsLoad(action: Action): boolean {
  if (action.kind === 'check') return action.claim.is !== 'visible' && action.claim.is !== 'text';
  return !['goto', 'checkPage', 'request', 'query'].includes(action.kind);
}
