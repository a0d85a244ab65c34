import type { Step } from '../../features/scenario.js';
import type { Reading } from './intent.js';

/** Every way to understand the step, likeliest first. Empty for a step that is not literal. */
export function readStep(_step: Pick<Step, 'text' | 'type' | 'table' | 'docString'>, _language: string): Reading[] {
  throw new Error('UNBUILT');
}
