import { createRequire } from 'node:module';
import yargs from 'yargs';
import type { Arguments } from './command.js';
import { COMMANDS } from './commands.js';
import { USAGE } from './overview.js';

const { version } = createRequire(import.meta.url)('../../package.json') as { version: string };

const parser = yargs(process.argv.slice(2))
  .scriptName('gen-e2e')
  .usage(USAGE)
  .parserConfiguration({ 'parse-positional-numbers': false })
  .option('json', { type: 'string', requiresArg: true, describe: 'Write a JSON report to this file' })
  .demandCommand(1, 'Name a command.')
  .recommendCommands()
  .strict()
  .version(version)
  .alias('h', 'help')
  .locale('en')
  .wrap(Math.min(110, process.stdout.columns || 110))
  .fail((message, error) => {
    if (!message) throw error;
    console.error(`${message}\nSee gen-e2e --help.`);
    process.exit(2);
  });

for (const { usage, summary, options, ownsStdout, load } of COMMANDS) {
  parser.command(usage, summary, options, async (args) => {
    const { invoke } = await import('./invoke.js');
    // The user's config and custom steps run in this process, and may log.
    if (ownsStdout) globalThis.console = new console.Console(process.stderr);
    const paths = [args.paths ?? args.path ?? []].flat().map(String);
    process.exitCode = await invoke(
      load,
      { ...args, paths } as Arguments,
      ownsStdout ? process.stderr : process.stdout,
    );
  });
}

await parser.parseAsync();
