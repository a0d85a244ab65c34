import type { Chain, Segment } from '../locator.js';
import { FINDERS } from '../lower/chain.js';
import { argumentOf, compact, flagOf, keyOf, numberOf, optionsOf, stringOf } from './arguments.js';
import { matchOf } from './matches.js';
import { refuse, type CallTerm, type Term } from './syntax.js';

export interface Located {
  /** The page's variable. */
  tab: string;
  /** Empty for the page itself. */
  chain: Chain;
}

export function locate(term: Term | undefined): Located {
  if (term?.is === 'name' && /^(page|tab|popup)\d*$|(Page|Tab)\d*$/.test(term.name))
    return { tab: term.name, chain: [] };
  if (term?.is !== 'call' || !term.on)
    refuse("Expected a locator that starts at the page, such as page.getByRole('button').");
  const { tab, chain } = locate(term.on);
  const segments = segmentsOf(term, chain);
  if (chain.length === 0 && /^(filter|and|or|nth|frame)$/.test(segments[0]!.by))
    refuse(`A page has no ${term.name}().`);
  return { tab, chain: [...chain, ...segments] };
}

export function elementOf(term: Term | undefined): Chain {
  const { chain } = locate(term);
  return chain.length > 0 && chain.at(-1)?.by !== 'frame' ? chain : refuse('Expected a locator, not a page or frame.');
}

export function tabOf(term: Term | undefined): string {
  const { tab, chain } = locate(term);
  return chain.length === 0 ? tab : refuse('Expected a page, not a locator.');
}

/** The chain without what lowering adds to find a visible match. */
export function withoutShown(chain: Chain): Chain {
  const last = chain.at(-1);
  return last?.by === 'filter' && last.visible && Object.keys(last).length === 2 ? chain.slice(0, -1) : chain;
}

function segmentsOf(call: CallTerm, before: Chain): Segment[] {
  const [first] = call.args;
  switch (call.name) {
    case 'getByRole': {
      const { name, exact, level } = optionsOf(call, 1, 'name', 'exact', 'level');
      const role = /^[a-z]+$/.exec(stringOf(first))?.[0] ?? refuse('A role is one word in lower case.');
      return [
        compact({
          by: 'role',
          role,
          name: name && matchOf(name, flagOf(exact) ? 'exact' : 'loose'),
          level: level && numberOf(level),
        }),
      ];
    }
    case 'getByTestId':
      return [{ by: 'testId', id: stringOf(argumentOf(call)) }];
    case 'locator':
      return call.args.length > 1 ? [selectorOf(first), filterOf(call, 1, before)] : [selectorOf(first)];
    case 'frameLocator':
      return [selectorOf(argumentOf(call)), { by: 'frame' }];
    case 'contentFrame':
      return [{ by: 'frame' }];
    case 'filter':
      return [filterOf(call, 0, before)];
    case 'and':
    case 'or':
      return [{ by: call.name, other: elementOf(argumentOf(call)) }];
    case 'first':
    case 'last':
      return [{ by: 'nth', index: call.name === 'first' ? 0 : -1 }];
    case 'nth': {
      const index = numberOf(argumentOf(call));
      return Number.isInteger(index) ? [{ by: 'nth', index }] : refuse('A position is a whole number.');
    }
    default: {
      const by = keyOf(FINDERS, call.name) ?? refuse(`${call.name}() is not an allowed way to find an element.`);
      return [{ by, match: matchOf(first, flagOf(optionsOf(call, 1, 'exact').exact) ? 'exact' : 'loose') }];
    }
  }
}

function selectorOf(term: Term | undefined): Segment {
  const selector = stringOf(term);
  const outsideQuotes = selector.replace(/"(\\.|[^"\\])*"|'(\\.|[^'\\])*'/gs, '');
  if (/^\s*(\(*\/|\.\.|[\w:*-]+\s*=|$)|>>/.test(outsideQuotes))
    refuse('Only CSS is allowed in locator(): no XPath or other engine.');
  return { by: 'css', selector };
}

function filterOf(call: CallTerm, count: number, before: Chain): Segment {
  const { hasText, has, hasNot, visible } = optionsOf(call, count, 'hasText', 'has', 'hasNot', 'visible');
  if (flagOf(visible) === false) refuse('Hidden elements cannot be targets.');
  const frames = before.filter((segment) => segment.by === 'frame').length;
  const inner = (term: Term): Chain => {
    // Inside a frame, an inner locator repeats the way into it.
    const chain = elementOf(term);
    const ends = chain.flatMap((segment, index) => (segment.by === 'frame' ? [index + 1] : []));
    return chain.slice(ends[frames - 1] ?? 0);
  };
  const text = hasText && matchOf(hasText, 'loose');
  return compact({
    by: 'filter',
    hasText: text,
    has: has && inner(has),
    hasNot: hasNot && inner(hasNot),
    visible: visible && true,
  });
}
