import { InputError } from '../support/errors.js';
import type { Usage } from './model.js';

/** Reads "50000", "50k tokens", "20 calls" or "$0.50", and returns the test of whether a usage is over it. */
export function readBudget(text: string, priced: boolean): (usage: Usage) => boolean {
  const match = /^(\$)?(\d+(?:\.\d+)?)([km])? ?(tokens?|calls?|usd)?$/.exec(text.trim().toLowerCase());
  const [, dollar, digits, scale, unit] = match ?? [];
  const money = dollar !== undefined || unit === 'usd';
  const limit = Number(digits) * (scale === 'm' ? 1e6 : scale === 'k' ? 1e3 : 1);
  if (!match || (dollar && unit) || (!money && !Number.isInteger(Number(limit.toFixed(6))))) {
    throw new InputError(`"${text}" is not a budget`, {
      hint: 'Write tokens (50k), calls (20calls) or money (0.50usd).',
    });
  }
  if (money && !priced) {
    throw new InputError('A budget in money needs the price of each model', {
      hint: 'Set model.price in the config file: { input, output }, per million tokens.',
    });
  }
  if (money) return ({ cost = 0 }) => cost > limit;
  if (unit?.startsWith('call')) return ({ calls }) => calls > limit;
  return ({ inputTokens, outputTokens }) => inputTokens + outputTokens > limit;
}
