import type { Remote } from '../runner/channel.js';
import type { Secrets } from '../secrets/secrets.js';
import type { Compiled, StepResult } from '../steps/result.js';
import type { Order, Start, Take } from './protocol.js';

/** Runs one step on a held page, and keeps both sides' secrets the same. */
export async function playStep(
  take: Remote<Take>,
  order: Omit<Order, 'adopted'>,
  secrets: Secrets,
): Promise<StepResult> {
  const { result, adopted } = await take.run({ ...order, adopted: secrets.adopted() });
  for (const [name, value] of Object.entries(adopted)) secrets.keep(name, value);
  return result;
}

/** Runs a scenario on a fresh page, which stays open, and yields each step as it ends. */
export async function* playScenario(
  take: Remote<Take>,
  start: Start,
  served: readonly (Compiled | null | undefined)[],
  secrets: Secrets,
): AsyncGenerator<StepResult> {
  await take.begin(start);
  for (const [index, step] of start.scenario.steps.entries()) {
    yield playStep(take, { step, served: served[index] ?? undefined }, secrets);
  }
}
