import type { Chain } from '../../actions/locator.js';
import { surroundingsOf } from '../describe.js';
import type { PageElement } from '../tree/element.js';
import { once } from '../tree/once.js';
import { describeOne } from './descriptions.js';
import { byTag, testIdOf } from './query.js';
import { SURCHARGE, type Description } from './ranking.js';

/**
 * Locators for a whole listing, in linear time and with no browser: each element's best description, scoped by its
 * surroundings when another of the elements is like it.
 */
export function createSketcher(elements: readonly PageElement[]): (element: PageElement) => Chain {
  const counts = new Map<string, number>();
  for (const element of elements) {
    const key = likenessOf(element);
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }

  function frameChain({ frame }: PageElement): Chain {
    return frame.owner ? [...frameChain(frame.owner), ...own(frame.owner), { by: 'frame' }] : [];
  }

  return (element) => {
    const isShared = counts.get(likenessOf(element))! > 1;
    const scope = isShared ? surroundingsOf(element)[0]?.element : undefined;
    return [...frameChain(element), ...(scope?.frame === element.frame ? own(scope) : []), ...own(element)];
  };
}

const own = once((element: PageElement): Chain => {
  const costOf = ({ cost, vague }: Description): number => cost + (vague ? SURCHARGE.vague : 0);
  const descriptions = describeOne(element, []).filter(({ under }) => !under);
  return (descriptions.toSorted((a, b) => costOf(a) - costOf(b))[0] ?? byTag(element.tag)).chain;
});

function likenessOf(element: PageElement): string {
  return `${element.role} ${testIdOf(element)} ${element.name || element.text}`;
}
