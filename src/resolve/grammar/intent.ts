import type { Comparison } from '../../actions/action.js';

/** Words of the step, as written: `${NAME}` is still unread. */
export interface Words {
  text: string;
  quoted: boolean;
}

export type Noun =
  | 'button'
  | 'link'
  | 'icon'
  | 'image'
  | 'tab'
  | 'menu'
  | 'option'
  | 'field'
  | 'textarea'
  | 'dropdown'
  | 'checkbox'
  | 'radio'
  | 'switch'
  | 'slider'
  | 'heading'
  /** "title", which is the page's or a heading. */
  | 'title'
  /** "text", "label", "word". */
  | 'text'
  /** "message", "error", "toast", "notification". */
  | 'message'
  | 'row'
  /** "item", "entry", "card", "result". */
  | 'item'
  | 'cell'
  | 'column'
  /** "column header". */
  | 'header'
  | 'table'
  | 'list'
  | 'form'
  | 'dialog'
  | 'frame'
  /** "section", "panel", "area". */
  | 'section'
  | 'banner'
  | 'footer'
  | 'sidebar'
  | 'navigation'
  | 'page';

/** A noun phrase: `the second "Edit" button in the row where SKU is "A-1"`. */
export interface Thing {
  label?: Words;
  noun?: Noun;
  /** The noun as written. On the page it may be part of the label: "Search box", "Message". */
  nounText?: string;
  /** Counted from 0; -1 is the last. */
  position?: number;
  /** "top", "lowest", "newest": a word that may mean a position or a value. */
  extreme?: string;
  /** "it", "that": what the step before was about. */
  pronoun?: true;
  /** "my avatar" */
  mine?: true;
  /** For a row: the column that holds its label. */
  column?: Words;
  /** `in`: in, inside, within. `beside`: next to, of, for. `under`: under, below. */
  scope?: { relation: 'in' | 'beside' | 'under'; thing: Thing };
}

export type State =
  'checked' | 'enabled' | 'empty' | 'focused' | 'selected' | 'editable' | 'expanded' | 'pressed' | 'required';

export type Command =
  /** `destination` is a URL, a path or a page's name. `be` is "I am on", which goes there or checks.
   * `start` is "the page is open", which goes there only as a scenario's first step. */
  | { do: 'navigate'; destination: Words; verb: 'go' | 'be' | 'start' }
  | { do: 'history'; move: 'back' | 'forward' | 'reload' }
  | { do: 'click'; thing: Thing; count?: 2; button?: 'right'; modifier?: string }
  | { do: 'hover' | 'focus' | 'scrollTo' | 'download'; thing: Thing }
  /** Without `field`, the focused or only one. Clearing is an empty `value`. `set` may also pick an option or a state. */
  | { do: 'fill'; field?: Thing; value: Words; append?: true }
  /** Field and value pairs from the step's table. */
  | { do: 'fillTable'; scope?: Thing['scope'] }
  | { do: 'replace'; old: Words; value: Words }
  /** Options, radios or a date. `control` may have only a scope. */
  | { do: 'select'; options: Words[]; control?: Thing }
  | { do: 'toggle'; thing: Thing; on: boolean | 'flip' }
  /** Clicks it, unless it says that it is already so. */
  | { do: 'expand'; thing: Thing; open: boolean }
  /** `key` is in Playwright's spelling. */
  | { do: 'press'; key: string; times?: number; thing?: Thing }
  | { do: 'submit' | 'close'; thing?: Thing }
  | { do: 'upload'; files: Words[]; field?: Thing }
  | { do: 'drag'; thing: Thing; to: Thing }
  | { do: 'scrollPage'; to: 'top' | 'bottom' | 'up' | 'down' }
  /** Without `ms`: until the page has loaded. Waiting for a thing is a `see`. */
  | { do: 'wait'; ms?: number }
  | { do: 'answerDialog'; accept: boolean; text?: Words }
  | { do: 'switchTab'; to: 'new' | 'previous' | number | Words }
  | { do: 'closeTab' }
  /** Without `frame`: back to the page. */
  | { do: 'switchFrame'; frame?: Thing }
  | { do: 'viewport'; width: number; height: number }
  /** Without `thing`, the URL. Without `as`, named after the thing. */
  | { do: 'remember'; thing?: Thing; count?: true; as?: Words };

export type Assertion =
  /** A thing with only a label is text. A step's doc string arrives as the label. */
  | { claim: 'see'; thing: Thing }
  /** `is` and `value` are exact. With a field, `contains` is about its value. */
  | { claim: 'has'; thing: Thing; how: 'contains' | 'is' | 'value' | 'start' | 'end'; text: Words }
  | { claim: 'attribute'; thing: Thing; name: string; text: Words }
  | { claim: 'state'; thing: Thing; state: State }
  | { claim: 'chosen'; option: Words; control: Thing }
  /** `thing` is what is counted; an unknown plural ("orders") is its unquoted label. */
  | { claim: 'count'; thing: Thing; comparison: Comparison; count: number }
  /** Each of the records that `thing` names has the text, in `column` if there is one. Negated: none has. */
  | { claim: 'every'; thing: Thing; column?: Words; how: 'contains' | 'is'; text: Words }
  | { claim: 'page'; subject: 'url' | 'title'; how: 'contains' | 'is' | 'start' | 'end'; text: Words }
  | { claim: 'onPage'; destination: Words }
  | { claim: 'sorted'; thing?: Thing; by?: Words; order: 'ascending' | 'descending' }
  | { claim: 'before'; thing: Thing; other: Thing }
  /** The step's table holds expected texts or rows. */
  | { claim: 'table'; thing?: Thing; exactly?: true; ordered?: true }
  /** Against a number, a remembered name, or with neither the last remembered value. `by` is "increased by 2". */
  | { claim: 'compare'; thing: Thing; count?: true; comparison: Comparison; to?: Words; by?: number }
  /** A native dialog, else an alert in the page. */
  | { claim: 'dialog'; text?: Words }
  /** The step's table or doc string is more content. */
  | { claim: 'download'; name?: Words; content?: Words };

export type Intent = Command | (Assertion & { negated: boolean });

/** One way to understand a step. Unquoted words often allow several, and the page decides between them. */
export interface Reading {
  /** Several for "type x and press Enter". */
  intents: Intent[];
  /** "if it is shown" is a pronoun. */
  ifShown?: Thing;
}
