import readline from 'node:readline';
import { Writable } from 'node:stream';

export interface PromptOptions {
  complete(line: string): [string[], string];
  /** Ctrl-C while an instruction runs. */
  interrupt(): void;
}

/** Lines from a terminal or a pipe. Those that arrive while a step runs wait their turn. */
export class Prompt {
  readonly isTerminal = Boolean(process.stdin.isTTY && process.stdout.isTTY);
  private readonly lines: readline.Interface;
  private readonly queue: string[] = [];
  /** Readline's own list, which it fills with whatever is typed, and what it may keep of that. Newest first. */
  private readonly history = { live: [] as string[], allowed: [] as string[] };
  private waiting: ((line: string | undefined) => void) | undefined;
  private isClosed = false;
  /** What is typed ahead or in secret is not shown. */
  private mode: 'busy' | 'shown' | 'secret' = 'busy';
  /** How many rows the last instruction takes on the screen. */
  private rows = 0;

  constructor({ complete, interrupt }: PromptOptions) {
    const output = new Writable({
      write: (chunk: Buffer, _, done) => {
        if (this.mode === 'shown' && this.isTerminal) process.stdout.write(chunk);
        done();
      },
    });
    Object.defineProperty(output, 'columns', { get: () => process.stdout.columns });
    this.lines = readline.createInterface({
      input: process.stdin,
      output,
      terminal: this.isTerminal,
      crlfDelay: Infinity,
      history: this.history.live,
      historySize: Number.MAX_SAFE_INTEGER,
      completer: (line: string) => (this.mode === 'shown' ? complete(line) : [[], line]),
    });
    this.lines.on('history', () => this.setHistory(this.history.allowed));
    this.lines.on('line', (line) => (this.waiting ? this.answer(line) : this.queue.push(line)));
    this.lines.on('SIGINT', () => (this.waiting ? this.close() : interrupt()));
    this.lines.on('close', () => {
      this.isClosed = true;
      if (this.waiting && this.isTerminal) process.stdout.write('\r\x1b[K');
      this.answer(undefined);
    });
  }

  /** What the arrow keys offer, newest first. */
  setHistory(lines: string[]): void {
    this.history.allowed = lines;
    this.history.live.splice(0, Infinity, ...lines);
  }

  /** An instruction or a command. One that ends with a colon takes the table or doc string below it. Undefined at the end. */
  async read(): Promise<string | undefined> {
    this.rows = 0;
    const first = await this.line('> ', 'shown');
    if (first === undefined || !/^[^/#].*:$/.test(first.trim())) return first;
    const lines = [first];
    for (let fence: string | undefined; ;) {
      const line = await this.line('… ', 'shown');
      const text = line?.trim() ?? '';
      const opens = lines.length === 1 ? /^("""|```)/.exec(text)?.[1] : undefined;
      if (line === undefined || !(fence ?? opens ?? text.startsWith('|'))) {
        if (line?.trim()) this.queue.unshift(line);
        return lines.join('\n');
      }
      lines.push(line);
      if (text === fence) return lines.join('\n');
      fence ??= opens;
    }
  }

  /** Takes what `read` has just echoed off the screen, since it may spell out a password. */
  erase(): void {
    if (this.rows > 0) process.stdout.write(`\x1b[${this.rows}A\r\x1b[J`);
    this.rows = 0;
  }

  /** Lines that were pasted before an `unexpected` question are steps, not its answer. */
  async readSecret(name: string, question: 'expected' | 'unexpected'): Promise<string | undefined> {
    if (this.isTerminal) process.stdout.write(`\r\x1b[K  Value of ${name} (hidden): `);
    const ahead = question === 'unexpected' ? this.queue.splice(0) : [];
    const value = await this.line('', 'secret');
    if (!this.isClosed) this.queue.unshift(...ahead);
    if (this.isTerminal) process.stdout.write('\n');
    return value;
  }

  /** Also drops the lines that wait. */
  close(): void {
    this.queue.length = 0;
    this.lines.close();
  }

  private async line(prompt: string, mode: 'shown' | 'secret'): Promise<string | undefined> {
    if (this.queue.length > 0 || this.isClosed) return this.queue.shift();
    this.mode = mode;
    this.lines.setPrompt(prompt);
    this.lines.prompt(true);
    const line = await new Promise<string | undefined>((resolve) => (this.waiting = resolve));
    if (line !== undefined && mode === 'shown' && this.isTerminal) {
      this.rows += Math.floor((prompt + line).length / (process.stdout.columns || Infinity)) + 1;
    }
    return line;
  }

  private answer(line: string | undefined): void {
    const { waiting } = this;
    this.waiting = undefined;
    this.mode = 'busy';
    waiting?.(line);
  }
}
