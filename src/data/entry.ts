import type { Place } from '../support/errors.js';

/** One value of test data. Its name is its keys, joined by dots. */
export interface Entry {
  keys: string[];
  value: string;
  place: Required<Place>;
}

export type Reader = (text: string, file: string) => Iterable<Entry>;
