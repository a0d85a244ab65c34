import type { Settings } from '../config/settings.js';
import { printJavaScript } from './spec/javascript.js';
import type { SpecSource } from './spec/plan.js';

export type { SpecSource } from './spec/plan.js';

/** The whole spec of one feature, formatted. The same input gives the same bytes. */
export async function printSpec(spec: SpecSource, settings: Settings): Promise<string> {
  return printJavaScript(spec, settings);
}
