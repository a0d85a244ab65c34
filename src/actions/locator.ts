import type { TextMatch } from './value.js';

export type Segment =
  | { by: 'role'; role: string; name?: TextMatch; level?: number }
  | { by: 'label' | 'placeholder' | 'text' | 'alt' | 'title'; match: TextMatch }
  | { by: 'testId'; id: string }
  | { by: 'css'; selector: string }
  /** Steps into the iframe found so far. */
  | { by: 'frame' }
  /** `has` and `hasNot` start at the element being filtered. */
  | { by: 'filter'; hasText?: TextMatch; has?: Chain; hasNot?: Chain; visible?: true }
  /** `other` starts at the page. */
  | { by: 'and' | 'or'; other: Chain }
  /** Counted from 0; -1 is the last. */
  | { by: 'nth'; index: number };

/** A Playwright locator as data, read left to right from the page. */
export type Chain = Segment[];
