import type { Chain } from './locator.js';
import type { TextMatch, Value } from './value.js';

export type Comparison = '=' | '!=' | '<' | '<=' | '>' | '>=';

/** What can be claimed of an element. */
export type Claim =
  /**
   * At least one match is visible. Negated: none is. `byEye` also counts what is transparent or clipped as hidden.
   * `never` does not wait for a match to leave.
   */
  | { is: 'visible'; byEye?: true; never?: true }
  | { is: 'checked' | 'enabled' | 'editable' | 'focused' | 'empty' }
  /** `text` is what a person sees: hidden descendants do not count. `option` is a native select's chosen label. */
  | { is: 'text' | 'value' | 'option'; match: TextMatch }
  | { is: 'attribute'; name: string; match: TextMatch }
  | { is: 'count'; comparison: Comparison; count: Value }
  /** The one number in the element's text or value, against the one number in `value`, plus `offset`. */
  | { is: 'number'; comparison: Comparison; value: Value; offset?: number }
  /** The texts of all matches: at least two, as numbers, dates or words. */
  | { is: 'sorted'; order: 'ascending' | 'descending' }
  /** Earlier in reading order than `other`. */
  | { is: 'before'; other: Chain };

export type Source =
  | { read: 'text' | 'value' | 'count'; target: Chain }
  | { read: 'url' }
  | { read: 'response'; path: string }
  | { read: 'query'; column?: string };

export type Gesture =
  | { kind: 'click'; target: Chain; count?: 2; button?: 'right'; modifiers?: string[]; position?: Point }
  | { kind: 'hover' | 'focus' | 'scrollTo'; target: Chain }
  | { kind: 'fill'; target: Chain; value: Value }
  /** Real key presses, for fields that ignore a set value. What the field held is replaced, unless `append`. */
  | { kind: 'type'; target: Chain; value: Value; append?: true }
  | { kind: 'press'; target?: Chain; key: string; times?: number }
  /** A native select, by the options' exact labels. */
  | { kind: 'select'; target: Chain; options: Value[] }
  | { kind: 'setChecked'; target: Chain; checked: boolean }
  /** Paths are relative to the project's root. With `chooser`, the target is clicked and opens the file chooser. */
  | { kind: 'upload'; target: Chain; files: string[]; chooser?: true }
  | { kind: 'drag'; target: Chain; to: Chain }
  /** Moves an ARIA slider with the arrow keys. */
  | { kind: 'slide'; target: Chain; value: number }
  | { kind: 'scrollPage'; to: 'top' | 'bottom' | 'up' | 'down' }
  /** Scrolls `target`, a box that renders only some of its items, until `until` is visible. */
  | { kind: 'scrollUntil'; target: Chain; until: Chain }
  /** Clicks `target`, such as a calendar's "next month", until `until` is visible. */
  | { kind: 'clickUntil'; target: Chain; until: Chain };

export interface Point {
  x: number;
  y: number;
}

export type Navigation =
  | { kind: 'goto'; url: Value }
  | { kind: 'history'; move: 'back' | 'forward' | 'reload' }
  /** Later actions name this action's `tab`. */
  | { kind: 'switchTab' | 'closeTab' }
  | { kind: 'viewport'; width: number; height: number };

export type Check =
  | { kind: 'check'; target: Chain; claim: Claim; negated?: true }
  /** `path` is the URL's path, with its query and fragment only if the value has them, and any trailing slash. */
  | { kind: 'checkPage'; subject: 'url' | 'path' | 'title'; match: TextMatch; negated?: true }
  /** The message of the last native dialog. Without `match`, only that there was one. */
  | { kind: 'checkDialog'; match?: TextMatch }
  | { kind: 'checkDownload'; name?: TextMatch; content?: TextMatch[] }
  | { kind: 'checkResponse'; part: ResponsePart; expected: Expectation; negated?: true }
  | { kind: 'checkQuery'; expected: QueryExpectation };

export type ResponsePart = { of: 'status' | 'body' } | { of: 'header'; name: string } | { of: 'field'; path: string };

export type Expectation =
  | { is: 'text'; match: TextMatch }
  | { is: 'present' | 'empty' }
  | { is: 'length'; count: number }
  /** Holds at least these JSON fields. */
  | { is: 'json'; json: Value };

export type QueryExpectation =
  | { is: 'count'; comparison: Comparison; count: number }
  | { is: 'value'; column?: string; match: TextMatch }
  | { is: 'rows'; columns: string[]; rows: Value[][] };

export type Picture =
  | ({ kind: 'clickPoint' } & Point)
  | { kind: 'image'; path: string; then: 'click' | 'wait'; seconds?: number }
  | { kind: 'checkScreenshot'; path: string };

export type Backend =
  | { kind: 'request'; method: string; url: Value; headers?: Record<string, Value>; body?: Value }
  | { kind: 'stub'; method?: string; url: string; status: number; body?: Value }
  /** `connection` names an environment variable. Values are only ever bound. */
  | { kind: 'query'; driver: 'postgres' | 'sqlite'; connection: string; sql: string; parameters: Value[] }
  /** The team's own function. `module` is relative to the project's root. */
  | {
      kind: 'call';
      module: string;
      name: string;
      args: (Value | number | { table: Value[][] })[];
      fixtures?: string[];
    };

export type Flow =
  /** Waits, for a bounded time, until the page's requests, timers and changes have ended. `healthy` fails on an error page. */
  | { kind: 'settle'; healthy?: true }
  /** Only for a step that itself says how long to wait. */
  | { kind: 'pause'; ms: number }
  | { kind: 'remember'; variable: string; source: Source }
  /** Arms the earlier action that raises the dialog, and itself proves that the dialog came. */
  | { kind: 'answerDialog'; accept: boolean; text?: Value }
  /** Restores the state stored under `name` if `proof` then passes; else runs `actions` and stores it. */
  | { kind: 'signIn'; name: string; actions: Action[]; proof: Action[] };

/** An event that an action sets off, which the spec must expect before the action runs. `close` is of its own tab. */
export type Effect =
  | { event: 'popup'; tab: string }
  | { event: 'download' }
  | { event: 'close' }
  | { event: 'dialog'; accept: boolean; text?: Value };

export type Action = (Gesture | Navigation | Check | Picture | Backend | Flow) & {
  /** The page's variable in the spec. Default: `page`. */
  tab?: string;
  /** Runs only if this is visible once the page has settled. */
  ifShown?: Chain;
  causes?: Effect[];
};

export function isCheck(action: Action): boolean {
  return action.kind.startsWith('check');
}

/** A popup's own control may close it before Playwright has finished with the gesture. */
export function mayCloseTab({ kind, tab }: Action): boolean {
  return tab !== undefined && ['click', 'clickPoint', 'press', 'type', 'setChecked'].includes(kind);
}

export function targetOf(action: Action): Chain | undefined {
  if (action.kind === 'remember') return 'target' in action.source ? action.source.target : undefined;
  return 'target' in action ? action.target : undefined;
}
