import dotenv from 'dotenv';
import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import path from 'node:path';
import { InputError } from '../support/errors.js';
import { readTextIfExists, writeAtomic } from '../support/files.js';

export function readDotenv(root: string): Map<string, string> {
  const file = path.join(root, '.env');
  // Python projects often keep a virtual environment under this name.
  if (statSync(file, { throwIfNoEntry: false })?.isDirectory()) return new Map();
  return new Map(Object.entries(dotenv.parse(readTextIfExists(file, '.env') ?? '')));
}

/** Appends the variables that `.env` lacks, after making sure that git ignores it. Returns their names. */
export function saveSecrets(root: string, values: Readonly<Record<string, string>>): string[] {
  const held = readDotenv(root);
  const missing = Object.entries(values).filter(([name, value]) => held.get(name) !== value);
  if (missing.length === 0) return [];
  const taken = missing.find(([name]) => held.get(name));
  if (taken) {
    throw new InputError(`.env now holds another value for ${taken[0]}.`, {
      place: { file: '.env' },
      hint: 'Run the command again.',
    });
  }
  ignoreInGit(root);
  const file = path.join(root, '.env');
  const lines = missing.map(([name, value]) => lineFor(name, value));
  writeAtomic(file, appended(readTextIfExists(file, '.env'), lines), '.env', 0o600);
  return missing.map(([name]) => name);
}

/** dotenv has no escapes, so take the first kind of quotation mark from which it reads the value back. */
function lineFor(name: string, value: string): string {
  const bare = /^[\w@%+:,./-]*$/.test(value) ? [value] : [];
  // After a backslash dotenv looks on for another closing mark, so a comment holds two that end the search.
  const quoted = ["'", '`', '"']
    .filter((mark) => !value.includes(mark))
    .map((mark) => mark + value + mark + (value.endsWith('\\') ? ` # ${mark}${mark}` : ''));
  const forms = [...bare, ...quoted, `"${value.replaceAll('\r', '\\r')}"`, value, `'${value}'`];
  const line = forms.map((form) => `${name}=${form}`).find((text) => dotenv.parse(text)[name] === value);
  if (line !== undefined) return line;
  throw new InputError(`The value of ${name} cannot be written in a .env file.`, {
    hint: `Set ${name} in the environment, and write \${${name}} in the step.`,
  });
}

function ignoreInGit(root: string): void {
  const git = (...args: string[]): boolean => spawnSync('git', args, { cwd: root, stdio: 'ignore' }).status === 0;
  if (git('ls-files', '--error-unmatch', '.env')) {
    throw new InputError('.env is tracked by git, so a password cannot be saved in it.', {
      place: { file: '.env' },
      hint: 'Run `git rm --cached .env`, or write ${NAME} in the step and set that variable.',
    });
  }
  const file = path.join(root, '.gitignore');
  const rules = readTextIfExists(file, '.gitignore');
  // The project's own file must say so: a rule in someone's global settings does not travel with it.
  const last = rules?.split('\n').findLast((rule) => /^!?(\/|\*\*\/|\*)?\.env\*?\s*$/.test(rule));
  if (last === undefined || last.startsWith('!')) writeAtomic(file, appended(rules, ['.env']), '.gitignore');
}

function appended(text: string | undefined = '', lines: string[]): string {
  return `${text}${text === '' || text.endsWith('\n') ? '' : '\n'}${lines.join('\n')}\n`;
}
