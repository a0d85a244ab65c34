import type { Price } from '../config/settings.js';
import { plural } from '../support/text.js';
import type { Usage } from './model.js';
import type { Tokens } from './providers/provider.js';

/** What one call used. Prices are per million tokens. */
export function usageOf({ input, cached, output }: Tokens, price: Price | undefined): Usage {
  const usage = { calls: 1, inputTokens: input, outputTokens: output };
  if (!price) return usage;
  const cost = (input - cached) * price.input + cached * (price.cachedInput ?? price.input) + output * price.output;
  return { ...usage, cost: cost / 1e6 };
}

export function sumUsage(usages: Iterable<Usage>): Usage {
  const total: Usage = { calls: 0, inputTokens: 0, outputTokens: 0 };
  for (const { calls, inputTokens, outputTokens, cost } of usages) {
    total.calls += calls;
    total.inputTokens += inputTokens;
    total.outputTokens += outputTokens;
    if (cost !== undefined) total.cost = (total.cost ?? 0) + cost;
  }
  return total;
}

export function describeUsage({ calls, inputTokens, outputTokens, cost }: Usage): string {
  const tokens = `${inputTokens.toLocaleString('en')} tokens in, ${outputTokens.toLocaleString('en')} out`;
  return `${plural(calls, 'model call')}, ${tokens}${cost === undefined ? '' : `, $${cost.toFixed(4)}`}`;
}
