import { describeNode } from '../../page/describe.js';
import type { PageNode } from '../../page/node.js';
import { failedFor, StepError } from '../../support/errors.js';
import { plural, truncate } from '../../support/text.js';
import type { StepContext } from '../stage.js';
import type { Doubt } from './move.js';

const ATTEMPTS = 3;

/** Something may have happened on the page, so the step ends here. */
export class Fatal extends StepError {
  constructor({ failure: { reason, message, ...details } }: StepError) {
    super(reason, message, details);
  }
}

/** The refused replies since the step last got further. */
export class Attempts {
  readonly problems: string[] = [];
  /** The choices from a menu. Each is refused, or else it gets the step further. */
  readonly refused = new Set<string>();
  private hasDoubted = false;

  constructor(private readonly context: StepContext) {}

  progressed(): void {
    this.problems.length = 0;
    this.refused.clear();
  }

  /** Keeps a grounding error for the next prompt. Rethrows any other, and the last one. */
  record(error: unknown, line: string | undefined, closest: readonly PageNode[]): void {
    if (error instanceof Fatal || !failedFor(error, 'not-found', 'ambiguous', 'not-understood')) throw error;
    const { candidates = closest.map((node) => ({ description: describeNode(node) })), message } = error.failure;
    const offered =
      error.failure.reason === 'not-understood' ? '' : candidates.map(({ description }) => description).join(', ');
    this.problems.push(
      `${line ? `${truncate(line, 120)}: ` : ''}${truncate(message, 240)}${offered && ` The page has ${offered}.`}`,
    );
    if (this.problems.length < ATTEMPTS) return;
    // A step that names what the page lacks is that, whatever the model made of it.
    const { reason } = this.context.rulesFailure?.reason === 'not-found' ? this.context.rulesFailure : error.failure;
    const why = message.replace(/ If it is right.*| Add the line MORE.*/, '');
    throw new StepError(reason, `The model found no way in ${plural(ATTEMPTS, 'attempt')}. ${why}`, {
      candidates,
      hint: error.failure.hint,
    });
  }

  /** Throws a doubt back at the model, unless it has heard one and says that it is sure. Returns what it overruled. */
  raise(doubt: Doubt, isSure: boolean): Doubt {
    if (doubt === undefined || (isSure && this.hasDoubted)) return doubt;
    this.hasDoubted = true;
    throw new StepError('not-understood', `${doubt} If it is right all the same, send it again and add the line SURE.`);
  }
}
