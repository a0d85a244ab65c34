import type { Action } from '../../actions/action.js';
import type { LiveSnapshot } from '../../page/live-snapshot.js';
import type { PageNode } from '../../page/node.js';
import { StepError } from '../../support/errors.js';

/** A model's action, with the element that it was found to mean. */
export interface Move {
  action: Action;
  node: PageNode | undefined;
  page: LiveSnapshot;
  /** For a step that the model wrote in words: those words. */
  wording?: string;
}

export const isTyping = ({ action }: Move): boolean => action.kind === 'fill' || action.kind === 'type';

export function refuse(message: string): never {
  throw new StepError('not-understood', message);
}

/** Why a move may not be what the step means. The model can overrule a doubt once it has heard it; the user is told. */
export type Doubt = string | undefined;
