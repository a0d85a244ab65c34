import type { Warning } from '../support/errors.js';

export interface Step {
  /** As written, with its trailing space: "Given ". Empty in a plain list. */
  keyword: string;
  text: string;
  /** From the keyword, with And and But resolved. A hint only: testers put actions under Then. */
  type: 'context' | 'action' | 'outcome' | 'unknown';
  file: string;
  line: number;
  table?: string[][];
  docString?: string;
  /** What a phrase or an included file stands for, fully expanded. They run inside this one step. */
  parts?: Step[];
  /** The step is a phrase whose signed-in state is shared between scenarios. */
  signsIn?: true;
  /** Nobody wrote it: it opens the start page of a plain list. */
  implied?: true;
}

export interface Scenario {
  file: string;
  line: number;
  /** Its name, made unique within the file where names collide. */
  title: string;
  tags: string[];
  /** A Gherkin language code. */
  language: string;
  /** Background steps come first. */
  steps: Step[];
}

export interface Feature {
  file: string;
  name: string;
  scenarios: Scenario[];
  warnings: Warning[];
}
