import type { Page } from '@playwright/test';
import type { Action } from '../../actions/action.js';
import type { Chain } from '../../actions/locator.js';
import type { Value } from '../../actions/value.js';
import type { Settings } from '../../config/settings.js';
import type { LiveSnapshot } from '../../page/live-snapshot.js';
import type { PageNode } from '../../page/node.js';
import type { Refusal, Repair, Subject } from '../protocol.js';

/** A broken locator, and the page on which it broke. */
export interface Scene {
  subject: Subject;
  page: Page;
  snapshot: LiveSnapshot;
  settings: Settings;
  data: Readonly<Record<string, string>>;
  variables: readonly string[];
  mask(text: string): string;
  reveal(value: Value): string;
  /** Whether a check fails on the page as it is now. */
  isFalse(check: Action): Promise<boolean>;
}

/** An element that may be the target. Its chain is built later, unless it comes with one. */
export interface Proposal {
  node: PageNode;
  chain?: Chain;
}

export type Outcome =
  | {
      repair: Repair;
      /** The step's own words name it, as they would for `compile`. */
      isLiteral: boolean;
    }
  | {
      refusal: Omit<Refusal, 'candidates'>;
      /** What no veto rules out. A model or a person may choose among these, and no others. */
      candidates: Proposal[];
    };
