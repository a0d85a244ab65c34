import type { Options } from 'yargs';
import { TARGETS } from '../config/targets.js';
import { PROVIDERS } from '../models/providers/index.js';

// No option has a default here: one that was not given must stay undefined, or it would hide the config file's.
export const text = (describe: string): Options => ({ type: 'string', requiresArg: true, describe });
export const number = (describe: string): Options => ({ type: 'number', requiresArg: true, describe });
export const flag = (describe: string): Options => ({ type: 'boolean', describe });

export function grouped(group: string, options: Record<string, Options>): Record<string, Options> {
  return Object.fromEntries(Object.entries(options).map(([name, option]) => [name, { ...option, group }]));
}

export const BROWSER_OPTIONS = grouped('Browser:', {
  'base-url': text("The app's address. Default: baseURL in the Playwright config"),
  project: text("The Playwright project. Default: the first that is no other's set-up"),
  'playwright-config': text('The Playwright config file'),
  headed: flag('Show the browser'),
  browser: text('chromium, firefox or webkit'),
  device: text("One of Playwright's devices, such as 'Pixel 7'"),
  'cdp-url': text('Use a remote browser over CDP'),
  'connect-url': text('Use a remote `playwright run-server`'),
  timeout: number("Longest wait for one step's element or check, in ms"),
});

export const MODEL_OPTIONS = grouped('Model:', {
  model: text(`provider/name. Providers: ${Object.keys(PROVIDERS).join(', ')}`),
  'model-url': text('A compatible server'),
  'model-key-env': text('The variable that holds its key'),
  'planner-model': text('Another model for high-level steps'),
  resolver: text('auto, rules or model'),
  budget: text('Stop asking after 50k tokens, 20calls or $0.50'),
  transcript: text('Write every exchange, masked, to this file'),
  vision: flag('Let the model ask for a screenshot'),
});

export const SPEC_OPTIONS = grouped('Specs:', {
  out: text('The folder for specs. Default: generated'),
  target: text(`The language of specs: ${TARGETS.join(', ')}`),
  data: text('A file or folder of test data'),
});

export const PASS_OPTIONS = grouped('Passes:', {
  verify: flag('Replay what changed, as proof. Skip with --no-verify'),
  reset: text("A command that restores the app's state before each pass"),
  tags: text("Only these scenarios: '@smoke and not @slow'"),
  workers: number('Scenarios at a time'),
  shard: text("This machine's share of the files: i/n"),
  force: flag('Ignore the cache, and overwrite conflicting edits'),
  'dry-run': flag('Write nothing'),
});

export const RUN_OPTIONS = {
  ...grouped('Passes:', {
    heal: flag('Repair broken locators on the way'),
    verify: flag('Also replay what was just compiled, as proof'),
  }),
  ...grouped('Reports:', {
    'report-dir': text('The folder for reports and proofs. Default: gen-e2e-report'),
    junit: text('Write the JUnit XML to this file instead'),
    html: text('Write the HTML report to this file instead'),
    proofs: flag('Record screenshots, video and the network log'),
    screenshots: flag('A screenshot of every step. Default: of a failed one'),
    video: flag('A video of each scenario'),
    network: flag("A log of each scenario's requests"),
    trace: flag('A Playwright trace, in which secrets are not masked'),
  }),
  ...grouped('A TestZeus Hercules project:', {
    'project-base': text('The folder with input/ and test_data/. Default: opt'),
    'input-file': text('One feature file'),
    'output-path': text('The folder for its reports'),
    'test-data-path': text('The folder of its test data'),
    'llm-model': text("The model's name"),
    'llm-model-api-key': text('Its key. Prefer LLM_MODEL_API_KEY, which other users cannot see'),
  }),
};
