import type { Use } from '../page/node.js';

/** What tells one control from the others of its kind. Empty where the page does not say. */
export interface Traits {
  /** With an input's type where that says more: `textbox:email`. */
  role: string;
  /** What a person would call it. */
  name: string;
  /** The nearest named row or region. */
  place: string;
  /** Its test id or id, unless generated. */
  id: string;
  /** What it does: `/cart` for a link, `name=email` for a field or submit button. */
  does: string;
}

/** Enough of a page to tell it from another, such as the sign-in form that an expired session leads to. */
export interface PagePrint {
  path: string;
  title?: string;
  heading?: string;
  /** A few control names from all over the page, joined by `SEPARATOR`. */
  landmarks?: string;
  password?: true;
}

/** What a target looked like when its step compiled. Plain JSON, stored in the cache; what is empty is left out. */
export interface Fingerprint extends Partial<Traits> {
  /** Absent for what is not a control. */
  use?: Use;
  /** Its other labels. */
  labels?: string[];
  column?: string;
  /** The text that names its record. */
  row?: string;
  /** Other records have the same control, so only `row` tells which one is meant. */
  repeated?: true;
  /** Its name is the key of a record in a list, so it is data and not a label. */
  listed?: true;
  /** The nearest texts on each side, nearest first, joined by `SEPARATOR`. */
  before?: string;
  after?: string;
  /** The controls that stood around it or looked like it, one a line, in page order. */
  rivals?: string[];
  /** Look-alikes that were hidden or behind a dialog. They show if the app fails to move on to the target. */
  unseen?: string[];
  /** How many of `rivals` came before it. */
  index?: number;
  page?: PagePrint;
}

/** No stored text holds a bar. */
export const SEPARATOR = ' | ';

export function listIn(line: string | undefined): string[] {
  return line ? line.split(SEPARATOR) : [];
}

export function printRival({ role, name, place, id, does }: Traits): string {
  return [role, name, place, id, does].join(SEPARATOR).replace(/( \| )+$/, '');
}

/** Without its id, which may be all that changes about it. */
export function printUnseen(traits: Traits): string {
  return printRival({ ...traits, id: '' });
}

export function readRival(line: string): Traits {
  const [role = '', name = '', place = '', id = '', does = ''] = listIn(line);
  return { role, name, place, id, does };
}

export function traitsIn({ role = '', name = '', place = '', id = '', does = '' }: Fingerprint): Traits {
  return { role, name, place, id, does };
}
