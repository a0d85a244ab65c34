import { requireFormat } from '../features/read.js';
import { completionsOf } from '../record/complete.js';
import { Recording } from '../record/recording.js';
import { Studio } from '../record/studio.js';
import { absolutePath, projectPath } from '../support/files.js';
import { plural } from '../support/text.js';
import type { Command } from './command.js';
import { PROMPT_COMMANDS } from './record/commands.js';
import { Conversation } from './record/conversation.js';
import { Prompt } from './record/prompt.js';
import { failureList, usageLines, variableLines } from './summary.js';
import { inert, paint } from './terminal.js';

export const run: Command = async ({ paths: [given = ''], headless }, invocation) => {
  const { observer: terminal, signal } = invocation;
  const settings = { ...invocation.settings, headed: !headless, workers: 1, tags: undefined };
  const file = projectPath(settings.root, absolutePath(settings.root, given));
  requireFormat(file);
  let recording: Recording | undefined;
  const prompt = new Prompt({
    complete: (line) => completionsOf(line, Object.keys(PROMPT_COMMANDS), recording?.sight?.labels ?? []),
    interrupt: () => process.emit('SIGINT'),
  });
  signal.addEventListener('abort', () => prompt.close());
  const askSecret = prompt.isTerminal ? (name: string) => prompt.readSecret(name, 'unexpected') : undefined;
  let studio: Studio | undefined;
  try {
    studio = await Studio.open({ ...invocation, settings, askSecret, headless: headless === true });
    recording = await Recording.open(file, studio);
    terminal.print(`Recording ${paint.bold(inert(recording.title))} in ${inert(file)}. Type a step, or /help.`);
    const conversation = new Conversation(recording, prompt, terminal);
    await conversation.hold(signal);
    if (!signal.aborted) await recording.save();

    const { outcome } = recording;
    const { refused } = conversation;
    for (const { scenario, warnings } of outcome.scenarios)
      for (const message of warnings) terminal.warn({ message, place: scenario });
    // A person has seen each refusal and moved on. A script has not, and its file lacks a step.
    const lacksSteps = refused > 0 && !prompt.isTerminal;
    if (lacksSteps) terminal.warn({ message: `Not saved: ${plural(refused, 'instruction')} that failed.` });
    conversation.tellOfFiles();
    terminal.print(...failureList(outcome), ...usageLines(outcome), ...variableLines(outcome));
    return { ...outcome, exitCode: Math.max(outcome.exitCode, Number(lacksSteps)) };
  } finally {
    prompt.close();
    await studio?.close();
  }
};
