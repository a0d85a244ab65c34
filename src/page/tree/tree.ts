import type { Value, Part } from '../../actions/value.js';
import type { PageElement } from './element.js';

export interface CaptureOptions {
  /** The user's `use.testIdAttribute`. */
  testIdAttribute?: string;
  /** Replaces secrets by `${NAME}`. Locators, rows and descriptions then hold none; nodes keep the page's text. */
  mask?: (text: string) => string;
  reveal?: (value: Value) => string;
  /** The remembered and unique values so far. Where the page echoes one, a locator refers to it. */
  echoes?: () => Exclude<Part, string>[];
}

export interface Frame {
  /** The `iframe` that shows it. */
  owner: PageElement | undefined;
  ids: Map<string, PageElement>;
}

/** All the elements of one page. */
export interface Tree {
  /** In document order, with the hidden ones: they still give names, and some locators match them. */
  elements: PageElement[];
  options: CaptureOptions;
}
