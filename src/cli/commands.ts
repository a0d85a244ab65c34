import type { Options } from 'yargs';
import type { Command } from './command.js';
import { BROWSER_OPTIONS, flag, grouped, MODEL_OPTIONS, PASS_OPTIONS, SPEC_OPTIONS, text } from './options.js';

interface Entry {
  usage: string;
  summary: string;
  options: Record<string, Options>;
  load(): Promise<{ run: Command }>;
}

const COMPILING = { ...SPEC_OPTIONS, ...PASS_OPTIONS, ...BROWSER_OPTIONS, ...MODEL_OPTIONS };

/** Nothing heavy is imported here, so that `--help` is quick. */
export const COMMANDS: Entry[] = [
  {
    usage: 'compile <paths..>',
    summary: 'Compile features into specs',
    options: { ...COMPILING, ...grouped('Passes:', { check: flag('Only name what is stale, with no browser') }) },
    load: () => import('./compile.js'),
  },
  {
    usage: 'rows <path>',
    summary: 'Print the CSV of a URL or a saved HTML file',
    options: BROWSER_OPTIONS,
    load: () => import('./rows.js'),
  },
  {
    usage: 'init',
    summary: 'Create a config and a first feature',
    options: { 'base-url': text("The app's address") },
    load: () => import('./init.js'),
  },
  {
    usage: 'doctor',
    summary: 'Try the config, the browser, the app and the model',
    options: { ...BROWSER_OPTIONS, ...MODEL_OPTIONS },
    load: () => import('./doctor.js'),
  },
];
