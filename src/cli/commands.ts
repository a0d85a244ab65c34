import type { Options } from 'yargs';
import type { Command } from './command.js';
import {
  BROWSER_OPTIONS,
  flag,
  grouped,
  MODEL_OPTIONS,
  PASS_OPTIONS,
  RUN_OPTIONS,
  SPEC_OPTIONS,
  text,
} from './options.js';

interface Entry {
  usage: string;
  summary: string;
  options: Record<string, Options>;
  /** It speaks a protocol there, so all text for people goes to stderr. */
  ownsStdout?: true;
  load(): Promise<{ run: Command }>;
}

const COMPILING = { ...SPEC_OPTIONS, ...PASS_OPTIONS, ...BROWSER_OPTIONS, ...MODEL_OPTIONS };

const { force: _force, ...HEALING } = { ...PASS_OPTIONS, ...BROWSER_OPTIONS, ...MODEL_OPTIONS };

const { headed: _headed, ...RECORDING }: Entry['options'] = {
  ...SPEC_OPTIONS,
  ...grouped('Passes:', { reset: text("A command that restores the app's state before each replay") }),
  ...BROWSER_OPTIONS,
};

/** Nothing heavy is imported here, so that `--help` is quick. */
export const COMMANDS: Entry[] = [
  {
    usage: 'compile <paths..>',
    summary: 'Compile features into specs',
    options: {
      ...COMPILING,
      ...grouped('Passes:', {
        check: flag('Only name what is stale, with no browser'),
        watch: flag('Compile again after each edit, with the browser kept warm'),
      }),
    },
    load: () => import('./compile.js'),
  },
  {
    usage: 'heal [paths..]',
    summary: 'Repair the locators that a changed app has broken',
    options: {
      ...HEALING,
      ...grouped('Specs:', { out: SPEC_OPTIONS.out!, summary: text('Write Markdown for a pull request to this file') }),
    },
    load: () => import('./heal.js'),
  },
  {
    usage: 'run [paths..]',
    summary: 'Compile what is stale, replay the rest, and report',
    options: { ...COMPILING, ...RUN_OPTIONS },
    load: () => import('./run.js'),
  },
  {
    usage: 'record <path>',
    summary: 'Write a feature by talking to the browser',
    options: {
      ...RECORDING,
      ...MODEL_OPTIONS,
      ...grouped('Browser:', { headless: flag('Hide the browser') }),
    },
    load: () => import('./record.js'),
  },
  {
    usage: 'mcp',
    summary: 'Let a coding agent write tests, over the Model Context Protocol',
    options: { ...RECORDING, ...BROWSER_OPTIONS },
    ownsStdout: true,
    load: () => import('./mcp.js'),
  },
  {
    usage: 'rows <path>',
    summary: 'Print the CSV of a URL or a saved HTML file',
    options: BROWSER_OPTIONS,
    load: () => import('./rows.js'),
  },
  {
    usage: 'init',
    summary: 'Create a config, a first feature and a GitHub workflow',
    options: { 'base-url': text("The app's address"), docker: flag('Also write a Dockerfile') },
    load: () => import('./init.js'),
  },
  {
    usage: 'doctor',
    summary: 'Try the config, the browser, the app and the model',
    options: { ...BROWSER_OPTIONS, ...MODEL_OPTIONS },
    load: () => import('./doctor.js'),
  },
];
