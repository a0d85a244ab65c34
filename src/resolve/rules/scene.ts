import type { TextMatch } from '../../actions/value.js';
import type { LiveSnapshot } from '../../page/live-snapshot.js';
import { failedFor, StepError } from '../../support/errors.js';
import type { Assertion, Command, Words } from '../grammar/intent.js';
import type { Stage, StepContext } from '../stage.js';

/** One try at one intent: the page as it is now, and how far labels may be stretched. */
export interface Scene {
  page: LiveSnapshot;
  context: StepContext;
  stage: Stage;
  /** Every reading is tried with exact labels before any is tried with approximate ones. */
  approximate: boolean;
}

/** A claim that is false on this snapshot, though another reading or a later snapshot may bear it out. */
export class NotSo extends StepError {
  constructor(message: string, details?: ConstructorParameters<typeof StepError>[2]) {
    super('false', message, details);
  }
}

function isMiss(error: unknown): error is StepError {
  return error instanceof NotSo || failedFor(error, 'not-found', 'not-understood');
}

/** A claim whose subject was found and that is false stays false, though a less likely reading fits several things. */
function plainest(error: unknown, earlier: readonly StepError[]): unknown {
  return (failedFor(error, 'ambiguous') && earlier.find((miss) => miss instanceof NotSo)) || error;
}

/** What the words stand for on the page, with variables and secrets read. */
export function spelled({ context }: Scene, words: Words): string {
  return context.reveal(context.value(words.text));
}

export function matchOf({ context }: Scene, words: Words, mode: TextMatch['mode'], ignoreCase = false): TextMatch {
  return { value: context.value(words.text), mode, ...(ignoreCase && { ignoreCase }) };
}

/** The first way that grounds. If none does, the first one's complaint. */
export async function firstThatGrounds<T>(stage: Stage, ways: (() => Promise<T>)[]): Promise<T> {
  const misses: StepError[] = [];
  const done = stage.performed.length;
  for (const way of ways) {
    try {
      return await way();
    } catch (error) {
      if (!isMiss(error) || stage.performed.length > done) throw plainest(error, misses);
      misses.push(error);
    }
  }
  throw misses.find((miss) => miss.failure.reason !== 'not-understood') ?? misses[0];
}

/** Tries `attempt` on each new state of the page, strictly and then approximately, until it grounds or time is up. */
export async function untilGrounded<T>(
  { context, stage }: Pick<Scene, 'context' | 'stage'>,
  attempt: (scene: Scene) => Promise<T>,
): Promise<T> {
  const done = stage.performed.length;
  let page = await stage.look();
  for (;;) {
    try {
      return await attempt({ page, context, stage, approximate: false }).catch((error: unknown) => {
        if (!isMiss(error) || stage.performed.length > done) throw error;
        return attempt({ page, context, stage, approximate: true }).catch((looser: unknown) => {
          throw plainest(looser, [error]);
        });
      });
    } catch (error) {
      const mayChange = isMiss(error) && error.failure.reason !== 'not-understood' && stage.performed.length === done;
      const next = mayChange ? await stage.lookAgain() : undefined;
      if (!next) throw error;
      page = next;
    }
  }
}

export type CommandOf<Name extends Command['do']> = Command & { do: Name };
export type ClaimOf<Name extends Assertion['claim']> = Assertion & { claim: Name; negated: boolean };

/** The result, or undefined where the page lacks the thing. */
export async function unlessMissing<T>(attempt: () => Promise<T> | T): Promise<T | undefined> {
  try {
    return await attempt();
  } catch (error) {
    if (failedFor(error, 'not-found')) return undefined;
    throw error;
  }
}
