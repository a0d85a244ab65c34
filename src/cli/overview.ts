import { COMMANDS } from './commands.js';

export const USAGE =
  'Compiles Gherkin and plain English into standalone Playwright specs.\n\nUsage: gen-e2e <command> [options]';

export function overview(): string {
  const width = Math.max(...COMMANDS.map(({ usage }) => usage.length));
  const commands = COMMANDS.map(({ usage, summary }) => `  ${usage.padEnd(width)}  ${summary}`);
  const more = "gen-e2e <command> --help lists a command's options, and gen-e2e --version prints the version.";
  return [USAGE, '', 'Commands:', ...commands, '', more].join('\n');
}
