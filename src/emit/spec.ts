import type { Settings } from '../config/settings.js';
import type { Target } from '../config/targets.js';
import { printJavaScript } from './spec/javascript.js';
import type { SpecSource } from './spec/plan.js';
import { printPython } from './spec/python.js';

export type { SpecSource } from './spec/plan.js';

const PRINTERS: Record<Target, (spec: SpecSource, settings: Settings) => string | Promise<string>> = {
  ts: printJavaScript,
  js: printJavaScript,
  python: printPython,
};

/** The whole spec of one feature, formatted. The same input gives the same bytes. */
export async function printSpec(spec: SpecSource, settings: Settings): Promise<string> {
  return PRINTERS[settings.target](spec, settings);
}
