import { closest, distance } from 'fastest-levenshtein';
import type { Step } from '../../features/scenario.js';
import { printFeature } from '../../features/write.js';
import { Chat } from '../../record/chat.js';
import type { Recording } from '../../record/recording.js';
import { reportStep } from '../../report/json.js';
import { stateFile } from '../../runner/state.js';
import { likelySecrets } from '../../secrets/literals.js';
import type { StepResult } from '../../steps/result.js';
import { InputError, StepError } from '../../support/errors.js';
import { readTextIfExists, writeAtomic } from '../../support/files.js';
import { failureLines, inert, paint, stepLines, type Terminal } from '../terminal.js';
import { PROMPT_COMMANDS } from './commands.js';
import type { Prompt } from './prompt.js';

const HISTORY_LINES = 500;

/** The exchange at the prompt: each line is a step, a command, or the number of something just offered. */
export class Conversation {
  readonly chat: Chat;
  /** The steps that a number stands for. */
  offers: (string | undefined)[] = [];
  /** How many steps were tried and not saved, in their own wording or an offered one. */
  refused = 0;
  /** The offers are other wordings of a refused step. */
  private offersMend = false;
  private readonly historyFile: string;
  private readonly olderHistory: string[];

  constructor(
    readonly recording: Recording,
    readonly prompt: Prompt,
    readonly terminal: Terminal,
  ) {
    const { context, secrets } = recording.studio;
    this.chat = new Chat(context.settings.root, secrets.mask);
    this.historyFile = stateFile(context.settings.root, 'history');
    this.olderHistory = (readTextIfExists(this.historyFile, '.gen-e2e/history') ?? '').split('\n');
  }

  /** Until the input ends. */
  async hold(signal: AbortSignal): Promise<void> {
    this.tellOfDialog();
    for (let input; this.remember(), (input = await this.prompt.read()) !== undefined;) {
      try {
        await this.answer(input.trim());
      } catch (error) {
        if (signal.aborted) return;
        this.refuse(input.trim(), error);
      }
    }
  }

  async perform(words: string): Promise<void> {
    const { recording, terminal } = this;
    this.prompt.erase();
    terminal.busy();
    const { result, leftTrace } = await recording.step(words, undefined, (ended) => this.show(ended));
    const { code, error } = reportStep(result);
    const input = await typedFormOf(result.step, words);
    this.chat.entries.push(
      error === undefined ? { input, status: 'passed', code } : { input, status: 'failed', error },
    );
    if (error !== undefined) this.refused++;
    for (const message of result.warnings) terminal.warn({ message });
    if (leftTrace) {
      terminal.print(
        paint.dim("    It had changed the page, so the scenario is replayed. The server's data is not undone."),
      );
      await recording.page();
    }
    this.tellOfDialog();
  }

  tellOfDialog(): void {
    const { dialog } = this.recording.sight ?? {};
    if (!dialog) return;
    const answers = dialog.type === 'alert' ? 'I accept the dialog' : 'I accept the dialog, or I dismiss the dialog';
    this.terminal.print(paint.cyan(`      A dialog is open: "${inert(dialog.message)}" Next: ${answers}`));
  }

  tellOfFiles(): void {
    const { file, files } = this.recording.store;
    const written = files && !files.hasConflict ? [files.specPath, files.planned.cachePath] : [];
    this.terminal.print(files ? `Saved ${inert([file, ...written].join(', '))}` : 'There is no step to save.');
    if (files?.hasConflict)
      this.terminal.print(paint.red(`${inert(files.specPath)} was not written: it has a conflicting edit.`));
  }

  private async answer(input: string): Promise<void> {
    if (input === '' || /^(#|\/\/)/.test(input)) return;
    const { offers, offersMend } = this;
    [this.offers, this.offersMend] = [[], false];
    if (/^\d+$/.test(input)) {
      const offer = offers[Number(input) - 1];
      if (offer === undefined) {
        [this.offers, this.offersMend] = [offers, offersMend];
        throw new InputError(`No step was offered as ${input}.`);
      }
      if (offersMend) this.refused--;
      return this.perform(offer);
    }
    const [, name, argument = ''] = /^(\/\S*)\s*(.*)$/s.exec(input.replace(/^Scenario:/, '/scenario ')) ?? [];
    if (name === undefined) return this.perform(input);
    const command = PROMPT_COMMANDS[name.toLowerCase()];
    if (!command) {
      const nearest = closest(name, Object.keys(PROMPT_COMMANDS));
      throw new InputError(`There is no command ${name}.`, {
        hint: `${distance(name, nearest) <= 2 ? `Did you mean ${nearest}? ` : ''}/help lists them.`,
      });
    }
    if (argument && !command.takes) throw new InputError(`${name} takes nothing after it.`);
    await command.run(this, argument);
    if (name !== '/manual') this.chat.entries.push({ input, status: 'command' });
  }

  private show(result: StepResult): void {
    const { failure } = result;
    if (!failure) return this.terminal.print(...stepLines(result));
    this.offers = failure.candidates?.map(({ wording }) => wording) ?? [];
    const hasOffers = (this.offersMend = this.offers.some(Boolean));
    const isBlank = this.recording.sight?.url === 'about:blank' && failure.reason !== 'environment';
    this.terminal.print(
      ...stepLines({ ...result, actions: [], failure: undefined }),
      ...failureLines(failure, undefined, hasOffers),
      ...(isBlank ? ['    No page is open yet. Begin with: I go to "/"'] : []),
      paint.dim(`    Not saved.${hasOffers ? ' Type a number to try that wording.' : ''}`),
    );
  }

  /** An input that never became a step has had no secret found in it, so only its words can tell. */
  private refuse(input: string, error: unknown): void {
    if (!(error instanceof InputError || error instanceof StepError)) throw error;
    const { secrets } = this.recording.studio;
    const literals = likelySecrets({ text: input }).map(({ value }) => value);
    const hide = (text: string): string =>
      secrets.mask(literals.reduce((rest, value) => rest.replaceAll(value, '…'), text));
    const [line = ''] = input.split('\n');
    const shown = /^\/secret\b/i.test(line) ? '/secret' : hide(line);
    const message =
      error instanceof StepError ? 'The browser has stopped. It starts again with the next step.' : hide(error.message);
    const { hint, place } = error instanceof InputError ? error : { hint: undefined, place: undefined };
    this.prompt.erase();
    this.terminal.print(
      `  ${paint.red('✗')} ${inert(shown)}`,
      ...failureLines({ reason: 'environment', message, hint }, place),
    );
    const isStep = !line.startsWith('/') || line.startsWith('/manual');
    if (isStep) this.refused++;
    this.chat.entries.push({ input: shown, status: isStep ? 'failed' : 'command', error: message });
  }

  private remember(): void {
    if (!this.prompt.isTerminal) return;
    const lines = [...this.olderHistory, ...this.chat.masked.map(({ input }) => input.split('\n')[0]!)];
    const newestFirst = [...new Set(lines.toReversed())].filter(Boolean).slice(0, HISTORY_LINES);
    this.prompt.setHistory(newestFirst);
    writeAtomic(
      this.historyFile,
      newestFirst
        .toReversed()
        .map((line) => `${line}\n`)
        .join(''),
      '.gen-e2e/history',
    );
  }
}

/** A masked step as one would type it again: without a keyword that was chosen for it. */
async function typedFormOf(step: Step, words: string): Promise<string> {
  const { implied: _, ...own } = step;
  const steps = [{ ...own, keyword: words.startsWith(step.keyword) ? step.keyword : '' }];
  const scenario = { file: '', line: 0, title: '', tags: [], language: 'en', steps };
  return (await printFeature({ file: 'step.txt', name: '', scenarios: [scenario] })).trimEnd();
}
