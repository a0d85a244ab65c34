import { method, options, type Code } from '../code.js';
import type { Chain, Segment } from '../locator.js';
import type { TextMatch } from '../value.js';
import { isPlain, literalOf, lowerMatch, lowerPattern } from './values.js';

export const FINDERS = {
  label: 'getByLabel',
  placeholder: 'getByPlaceholder',
  text: 'getByText',
  alt: 'getByAltText',
  title: 'getByTitle',
} as const;

/** `page` is where inner chains start; the chain itself starts at `root`. */
export function lowerChain(chain: Chain, page: Code, root = page): Code {
  let code = root;
  let frame = page;
  for (const segment of chain) {
    code = lowerSegment(segment, code, page, frame);
    if (segment.by === 'frame') frame = code;
  }
  return code;
}

function lowerSegment(segment: Segment, on: Code, page: Code, frame: Code): Code {
  switch (segment.by) {
    case 'role': {
      const { role, name, level } = segment;
      const exact = (name && isPlain(name)) || undefined;
      return method(on, 'getByRole', role, ...options({ name: name && lowerName(name), exact, level }));
    }
    case 'testId':
      return method(on, 'getByTestId', segment.id);
    case 'css':
      return method(on, 'locator', segment.selector);
    case 'frame':
      return method(on, 'contentFrame');
    case 'filter': {
      const { hasText, has, hasNot, visible } = segment;
      // Playwright wants an inner locator to come from the frame of the outer one.
      const inner = (chain?: Chain): Code | undefined => chain && lowerChain(chain, frame);
      const fields = { hasText: hasText && lowerPattern(hasText), has: inner(has), hasNot: inner(hasNot), visible };
      return method(on, 'filter', ...options(fields));
    }
    case 'and':
    case 'or':
      return method(on, segment.by, lowerChain(segment.other, page));
    case 'nth':
      if (segment.index === 0) return method(on, 'first');
      return segment.index === -1 ? method(on, 'last') : method(on, 'nth', segment.index);
    default: {
      const exact = isPlain(segment.match) || undefined;
      return method(on, FINDERS[segment.by], lowerMatch(segment.match), ...options({ exact }));
    }
  }
}

/** Playwright tidies the spaces of an accessible name, so its pattern can be simpler. */
function lowerName(name: TextMatch): Code {
  const literal = literalOf(name.value) ?? '';
  const isSimple = name.mode === 'exact' && name.ignoreCase && /^\w+( \w+)*$/.test(literal);
  return isSimple ? new RegExp(`^${literal}$`, 'i') : lowerMatch(name);
}

/** The chain's visible matches. */
export function shown(chain: Chain): Chain {
  const last = chain.at(-1);
  return last?.by === 'filter' && last.visible ? chain : [...chain, { by: 'filter', visible: true }];
}

/** One visible match, if there is any. */
export function firstShown(chain: Chain): Chain {
  const last = chain.at(-1);
  if (last?.by === 'nth') return chain;
  // getByRole leaves hidden elements out by itself.
  return [...(last?.by === 'role' && last.name ? chain : shown(chain)), { by: 'nth', index: 0 }];
}
