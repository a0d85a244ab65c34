import type { PageNode } from './node.js';

/** The attribute in which the walk writes an element's facts, as JSON. */
export const FACTS_ATTRIBUTE = 'gen-e2e';

/** The `Symbol.for` key under which a window keeps its `Registry`. */
export const REGISTRY_KEY = 'gen-e2e.elements';

/** What markup alone does not say about an element. A browser measures it; for a saved file it is guessed. */
export interface Facts {
  tag: string;
  /** Stays with the element for as long as its document lives. */
  serial?: number;
  /** The serial of the host, for an element in a shadow root. */
  host?: number;
  slotted?: boolean;
  /** Its shadow root holds text that is in no element. */
  rootText?: boolean;
  inline?: boolean;
  /** Inline, but with room of its own before and after it. */
  room?: [boolean, boolean];
  /** `unrendered` is `display: none` or `visibility: hidden`; `empty` is rendered with no area. */
  unseen?: 'unrendered' | 'empty' | 'faint';
  /** The box shows, but not the text in it. */
  faintText?: boolean;
  /** Its text is the name of an icon, which its font draws. */
  ligature?: boolean;
  /** It sets a pointer cursor, or only has a click handler. */
  clickable?: 'pointer' | 'handler';
  transform?: string;
  before?: string;
  after?: string;
  value?: string;
  options?: PageNode['options'];
  checked?: boolean;
  focused?: boolean;
  scrolls?: boolean;
  editable?: boolean;
  /** x, y, width and height. */
  box?: [number, number, number, number];
}

/** Recognises elements again without marking the DOM. */
export interface Registry {
  /** Differs for each document. */
  token: string;
  serials: WeakMap<Element, number>;
  count: number;
  /** Fields that have held a password, which a "show" button may have turned into text. */
  passwords: WeakSet<Element>;
}

/** One frame, walked. */
export interface Walked {
  token: string;
  title: string;
  html: string;
  elements: number;
  /** While a modal is open, the serials of what is in front. */
  front: number[];
}
