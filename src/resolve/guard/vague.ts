import type { Words } from '../grammar/intent.js';
import { anyHolds, spelled, textsIn, type Brief, type Done } from './brief.js';

const COMMON =
  /^(the|and|should|see|not|that|are|was|has|have|with|for|page|user|any|there|shown|visible|displayed|longer)$/;

/**
 * For words that are not the page's own, such as "the dashboard": their numbers must survive, and the check must
 * share a word with them or tell this page from the one before. Anything at all is absent, so a denial needs the word.
 */
export function isVaguelyRight(
  check: Done,
  words: Words,
  negated: boolean,
  brief: Brief,
  all: readonly Done[] = [check],
): boolean {
  const text = spelled(brief, words.text);
  const texts = all.flatMap(({ action }) => textsIn(brief, action));
  if (!(text.match(/\d+(?:[.,]\d+)*/g) ?? []).every((number) => anyHolds(texts, number))) return false;
  return sharesWord(check, text, brief) || (!negated && !check.heldBefore && check.action.kind !== 'checkScreenshot');
}

export function sharesWord({ action, node }: Done, text: string, brief: Brief): boolean {
  const stems = (text.toLowerCase().match(/\p{L}{3,}/gu) ?? [])
    .filter((word) => !COMMON.test(word))
    .map((word) => word.slice(0, 4));
  const roles =
    action.kind === 'check' ? action.target.flatMap((segment) => (segment.by === 'role' ? segment.role : [])) : [];
  const said = [
    ...textsIn(brief, action),
    node?.name ?? '',
    ...roles.map((role) => (role === 'alert' ? 'alert error message warning' : role)),
  ];
  return stems.some((stem) => said.join(' ').toLowerCase().includes(stem));
}
