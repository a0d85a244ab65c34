import fs from 'node:fs';
import { toCsv } from '../../page/rows.js';
import { accountOf } from '../../record/account.js';
import { isCode } from '../../record/instruction.js';
import { stateFile } from '../../runner/state.js';
import { saveSecrets } from '../../secrets/save.js';
import { InputError } from '../../support/errors.js';
import { absolutePath, projectPath, stemOf, writeAtomic } from '../../support/files.js';
import { plural } from '../../support/text.js';
import { inert, paint } from '../terminal.js';
import type { Conversation } from './conversation.js';

const MOST_ROWS = 100;

interface Entry {
  takes?: string;
  does: string;
  run(conversation: Conversation, argument: string): unknown;
}

/** The named file, or one of this feature's in `.gen-e2e/`. */
function fileFor({ recording }: Conversation, named: string, ending: string): string {
  const { root } = recording.studio.context.settings;
  const file = named.replace(/^(["'])(.*)\1$/, '$2');
  const given = file ? absolutePath(root, file) : stateFile(root, `${stemOf(recording.store.file)}.${ending}`);
  const { store } = recording;
  const isTaken = [store.file, store.files?.specPath, store.files?.planned.cachePath, '.env'].includes(
    projectPath(root, given),
  );
  if (isTaken && fs.existsSync(given)) throw new InputError(`${file} is one of the recording's own files.`);
  return projectPath(root, given);
}

export const PROMPT_COMMANDS: Record<string, Entry> = {
  '/undo': {
    does: 'Drop the last step, and bring the page back in line',
    async run({ recording, terminal }) {
      const { step, hadActed } = await recording.undo();
      terminal.print(`  ${paint.yellow('↶')} ${inert(step)}`);
      if (hadActed)
        terminal.print(paint.dim("      Replaying the rest on a fresh page. The server's data is not undone."));
      await recording.page();
    },
  },
  '/run': {
    does: 'Replay the scenario from its start',
    async run({ recording, terminal }) {
      await recording.run();
      terminal.print(recording.broken ? paint.red('The replay failed.') : 'The replay passed.');
    },
  },
  '/scenario': {
    takes: 'NAME',
    does: 'Begin another scenario, or name one that has no step yet',
    async run({ recording, terminal }, name) {
      await recording.begin(name);
      terminal.print(paint.bold(`Scenario: ${inert(recording.title)}`));
    },
  },
  '/rows': {
    takes: '[WORDS]',
    does: 'Show what the page offers',
    async run(conversation, words) {
      const { recording, terminal } = conversation;
      const { rows, total } = await (await recording.page()).rows(words, MOST_ROWS);
      if (recording.sight?.dialog) return conversation.tellOfDialog();
      terminal.print(total === 0 ? 'There is no such row.' : inert(toCsv(rows).trimEnd()));
      if (total > rows.length) terminal.print(`And ${total - rows.length} more. Narrow them with /rows WORDS.`);
    },
  },
  '/suggest': {
    does: 'Offer checks for what just changed',
    async run(conversation) {
      const { recording, terminal } = conversation;
      const checks = (conversation.offers = await (await recording.page()).suggest());
      terminal.print(...checks.map((text, index) => `  ${index + 1}. ${inert(text)}`));
      terminal.print(
        paint.dim(checks.length > 0 ? '  Type a number to add that check.' : '  No change to check was found.'),
      );
    },
  },
  '/manual': {
    takes: 'LINE',
    does: 'Perform a line of Playwright, or command=click x=10 y=20 and the like',
    run(conversation, line) {
      if (line.startsWith('command=') || isCode(line)) return conversation.perform(line);
      throw new InputError('/manual takes a line of Playwright or a command.', {
        hint: [
          "await page.getByRole('button', { name: 'Save' }).click();",
          'command=click x=10 y=20',
          "command=wait-for-text text='Saved'",
          'command=match-image path=icon.png',
          'command=wait-for-image path=icon.png seconds=10',
          'command=match-screenshot path=page.png',
          'command=embed file=login.yml',
        ].join('\n'),
      });
    },
  },
  '/secret': {
    takes: 'NAME',
    does: 'Enter the value of ${NAME} unseen, and keep it in .env',
    async run({ recording, prompt, terminal }, name) {
      if (!/^[A-Za-z_]\w*$/.test(name))
        throw new InputError('/secret takes only a name, such as ADMIN_PASSWORD. It asks for the value.');
      // Read in any case, so that a piped value is never taken for a step.
      const value = await prompt.readSecret(name, 'expected');
      const { secrets, context } = recording.studio;
      if (!value) throw new InputError(`No value was given for ${name}.`);
      if (!secrets.keep(name, value))
        throw new InputError(`${name} has another value already, in the environment or in .env.`);
      if (name in secrets.adopted()) saveSecrets(context.settings.root, { [name]: value });
      terminal.print(`  Write \${${name}} in a step to use it.`);
    },
  },
  '/save': {
    does: 'Write the feature, the spec and the cache',
    async run(conversation) {
      await conversation.recording.save();
      conversation.tellOfFiles();
    },
  },
  '/summarize': {
    takes: '[FILE]',
    does: 'Give an account of the test and its outcome, also to a file',
    run(conversation, named) {
      const { recording, chat, terminal } = conversation;
      const file = fileFor(conversation, named, 'summary.txt');
      const account = accountOf(recording.store.file, recording.outcome, chat.masked);
      terminal.print(inert(account));
      writeAtomic(absolutePath(recording.studio.context.settings.root, file), account, file);
      terminal.print(`Written to ${inert(file)}.`);
    },
  },
  '/savechat': {
    takes: '[FILE]',
    does: 'Store the history, masked',
    run(conversation, named) {
      const file = fileFor(conversation, named, 'chat.json');
      conversation.chat.save(file);
      conversation.terminal.print(`Stored the history in ${inert(file)}.`);
    },
  },
  '/loadchat': {
    takes: '[FILE]',
    does: 'Restore a stored history, without running it',
    run(conversation, named) {
      const entries = conversation.chat.load(fileFor(conversation, named, 'chat.json'));
      const marks = { passed: '✓', failed: '✗', command: '>' };
      conversation.terminal.print(
        ...entries.map(({ status, input }) => paint.dim(`  ${marks[status]} ${inert(input)}`)),
        `Restored ${plural(entries.length, 'line')} of history. None was run.`,
      );
    },
  },
  '/help': {
    does: 'Show this',
    run({ terminal }) {
      terminal.print(
        'Type a step, such as: I go to "/"   I click Save   I should see "Saved"',
        'End it with a colon to add a table or a doc string. Tab completes commands and labels.',
        '',
        ...Object.entries(PROMPT_COMMANDS).map(
          ([name, { takes = '', does }]) => `  ${`${name} ${takes}`.padEnd(19)}${does}`,
        ),
      );
    },
  },
  '/quit': {
    does: 'Save and leave, as Ctrl-C and Ctrl-D do',
    run: ({ prompt }) => prompt.close(),
  },
};
