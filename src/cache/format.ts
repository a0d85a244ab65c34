import type { Target } from '../config/targets.js';
import type { Scenario, Step } from '../features/scenario.js';
import type { Compiled, ScenarioResult, StepResult } from '../steps/result.js';

export const CACHE_VERSION = 1;

/** A step without its place, so that moving it changes nothing here. */
export interface CachedWording extends Omit<Step, 'file' | 'line' | 'parts'> {
  parts?: CachedWording[];
}

/** The secrets that stand masked in some words, where the feature itself spells them out. */
export interface Hidden {
  /** Variables whose very value the feature holds. */
  hides?: string[];
  /** Variables of which it holds another spelling, such as other capitals. */
  echoes?: string[];
}

export interface CachedStep extends CachedWording, Hidden, Compiled {
  status: 'passed' | 'failed' | 'skipped';
  failure?: StepResult['failure'];
  warnings?: string[];
  notes?: string[];
  /** The test data and settings that it depends on, such as `{ "page login": "/signin" }`. */
  uses?: Record<string, string>;
  /** Of a step that did not pass this time: what it compiled to before. */
  spare?: Compiled;
}

export interface CachedScenario extends Omit<Scenario, 'file' | 'line' | 'steps'>, Hidden {
  status: Exclude<ScenarioResult['status'], 'healed'>;
  /** It passed live, and the run ended before its proof replay. */
  unproven?: true;
  /** The project, browser and device that it was compiled in, where they were chosen. */
  compiledIn?: Record<string, string>;
  warnings?: string[];
  steps: CachedStep[];
}

/** One file under `cache/`. It holds no secret, no time and no line number. */
export interface CachedFeature {
  file: string;
  name: string;
  /** The spec's path, and what it was printed with. */
  spec: string;
  target: Target;
  fixtures?: string;
  baseUrl?: string;
  timeout?: number;
  /** `hashOf` the spec as it was generated, before any hand edit. */
  specHash?: string;
  scenarios: CachedScenario[];
}
