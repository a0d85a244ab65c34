import type { Settings } from '../config/settings.js';
import { printJavaScript } from './spec/javascript.js';
import type { SpecSource } from './spec/plan.js';
import { printPython } from './spec/python.js';

export type { SpecSource } from './spec/plan.js';

/** The whole spec of one feature, formatted. The same input gives the same bytes. */
export async function printSpec(spec: SpecSource, settings: Settings): Promise<string> {
  return settings.target === 'python' ? printPython(spec, settings) : printJavaScript(spec, settings);
}
