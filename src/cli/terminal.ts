import readline from 'node:readline/promises';
import colors from 'picocolors';
import type { Action } from '../actions/action.js';
import { printAction } from '../actions/print.js';
import type { Observer } from '../report/observer.js';
import type { ScenarioResult, StepResult } from '../steps/result.js';
import { InputError, type Candidate, type Failure, type Place, type Warning } from '../support/errors.js';

export const paint = colors.createColors(Boolean(process.stdout.isTTY) && !process.env.NO_COLOR);

const MARKS = { passed: paint.green('✓'), healed: paint.yellow('✚'), failed: paint.red('✗'), skipped: paint.dim('-') };

/** A page's or a feature's control characters must not steer the terminal. */
export function inert(text: string): string {
  return text.replace(/(?![\n\t])\p{Cc}/gu, '\ufffd');
}

export function placeText({ file, line }: Place): string {
  return inert(line === undefined ? file : `${file}:${line}`);
}

const indented = (text: string, by: number): string => inert(text).replace(/^/gm, ' '.repeat(by));

function offerLines(candidates: Candidate[], numbered = false): string[] {
  return candidates.flatMap(({ description, wording }, index) => [
    indented(`${numbered ? `${index + 1}.` : '•'} ${description}`, 6),
    ...(wording ? [paint.dim(indented(`try: ${wording}`, 10))] : []),
  ]);
}

export function failureLines(
  { message, candidates = [], hint }: Failure,
  place: Place | undefined,
  numbered = false,
): string[] {
  return [
    paint.red(indented(place ? `${placeText(place)}: ${message}` : message, 4)),
    ...(candidates.length > 0 ? ['    The page offers:', ...offerLines(candidates, numbered)] : []),
    ...(hint ? [indented(hint, 4)] : []),
  ];
}

/** A step is shown as it ends, before the next one says how its dialog is answered. */
function withoutAnswers(action: Action): Action {
  return { ...action, causes: action.causes?.filter(({ event }) => event !== 'dialog') };
}

export function stepLines({ step, status, by, actions, failure, notes }: StepResult): string[] {
  const code = by === 'cache' ? [] : actions.flatMap((action) => printAction(withoutAnswers(action)));
  return [
    `  ${MARKS[status]} ${inert(step.keyword + step.text)}${by && by !== 'rules' ? paint.dim(` (${by})`) : ''}`,
    ...code.map((line) => paint.dim(indented(line, 6))),
    ...notes.map((note) => paint.cyan(indented(note, 6))),
    ...(failure ? failureLines(failure, step) : []),
  ];
}

/** Progress as it happens. Piped, it is the same text without colour or the line that says work is going on. */
export class Terminal implements Observer {
  choose: Observer['choose'];
  /** How many steps of the current scenario were shown as they ended. Undefined between scenarios. */
  private streamed: number | undefined;
  private isBusy = false;
  private asking: Promise<unknown> = Promise.resolve();

  constructor(private readonly stream: NodeJS.WriteStream = process.stdout) {
    // A closed pipe, as after `| head`, must not stop the work.
    stream.on('error', () => {});
    if (stream.isTTY && process.stdin.isTTY && !process.env.CI) {
      this.choose = (question, candidates) => {
        const answer = this.asking.then(() => this.ask(question, candidates));
        this.asking = answer;
        return answer;
      };
    }
  }

  print(...lines: string[]): void {
    if (this.isBusy) this.stream.write('\r\x1b[K');
    this.stream.write(lines.map((line) => `${line}\n`).join(''));
    this.isBusy = this.streamed !== undefined && Boolean(this.stream.isTTY);
    if (this.isBusy) this.stream.write(paint.dim('  …'));
  }

  /** Shows that work is going on, until the next line is printed. */
  busy(): void {
    this.isBusy = Boolean(this.stream.isTTY);
    if (this.isBusy) this.stream.write(paint.dim('  …'));
  }

  announce(message: string): void {
    this.streamed = undefined;
    this.print('', inert(message));
  }

  warn({ message, place }: Warning): void {
    this.print(paint.yellow(`Warning: ${place ? `${placeText(place)}: ` : ''}${inert(message)}`));
  }

  scenarioBegan(scenario: ScenarioResult['scenario']): void {
    this.streamed = 0;
    this.print('', `${paint.bold(inert(scenario.title))}  ${paint.dim(placeText(scenario))}`);
  }

  stepEnded(step: StepResult): void {
    if (step.status !== 'passed') return;
    this.streamed = (this.streamed ?? 0) + 1;
    this.print(...stepLines(step));
  }

  scenarioEnded({ scenario, steps, warnings }: ScenarioResult): void {
    if (this.streamed === undefined) this.scenarioBegan(scenario);
    // A step may fail after it was shown, when the scenario's end brings a late error.
    const shown = this.streamed ?? 0;
    const rest = steps.filter(({ status }, index) => index >= shown || status === 'failed');
    this.streamed = undefined;
    this.print(...rest.flatMap(stepLines));
    for (const { step, warnings: doubts } of steps) for (const message of doubts) this.warn({ message, place: step });
    for (const message of warnings) this.warn({ message, place: scenario });
  }

  fail(error: unknown): void {
    this.streamed = undefined;
    this.print();
    if (!(error instanceof InputError)) return console.error('gen-e2e has a bug:', error);
    console.error(paint.red(`Error: ${error.place ? `${placeText(error.place)}: ` : ''}${inert(error.message)}`));
    if (error.hint) console.error(inert(error.hint));
  }

  private async ask(question: string, candidates: Candidate[]): Promise<number | undefined> {
    this.print(`  ${paint.yellow('?')} ${inert(question)}`, ...offerLines(candidates, true));
    const prompt = readline.createInterface({ input: process.stdin, output: this.stream });
    const stopped = new AbortController();
    prompt.on('close', () => stopped.abort()).on('SIGINT', () => process.emit('SIGINT') && prompt.close());
    const answer = await prompt
      .question('    Its number, or Enter for none: ', { signal: stopped.signal })
      .catch(() => '');
    prompt.close();
    return candidates[Number(answer) - 1] ? Number(answer) - 1 : undefined;
  }
}
