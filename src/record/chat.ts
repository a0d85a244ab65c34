import { z } from 'zod';
import { InputError } from '../support/errors.js';
import { absolutePath, readText, writeAtomic } from '../support/files.js';

const CHAT_VERSION = 1;

const ENTRY = z.object({
  /** As it was typed, masked. */
  input: z.string(),
  status: z.enum(['passed', 'failed', 'command']),
  code: z.array(z.string()).optional(),
  error: z.string().optional(),
});
const CHAT = z.object({ version: z.literal(CHAT_VERSION), entries: z.array(ENTRY) });

export type ChatEntry = z.infer<typeof ENTRY>;

/** Everything that was typed in a recording, with what came of it. */
export class Chat {
  readonly entries: ChatEntry[] = [];

  constructor(
    private readonly root: string,
    private readonly mask: (text: string) => string,
  ) {}

  /** Masked now, because a value may have become a secret since it was typed. */
  get masked(): ChatEntry[] {
    const { mask } = this;
    return this.entries.map(({ input, status, code, error }) => ({
      input: mask(input),
      status,
      code: code?.map((line) => mask(line)),
      error: error && mask(error),
    }));
  }

  save(file: string): void {
    const text = JSON.stringify({ version: CHAT_VERSION, entries: this.masked }, null, 2);
    writeAtomic(absolutePath(this.root, file), `${text}\n`, file);
  }

  /** Puts a stored history before this one, and returns it. */
  load(file: string): ChatEntry[] {
    const stored = parsed(readText(absolutePath(this.root, file), file));
    const { data } = CHAT.safeParse(stored);
    if (!data) {
      const isNewer = z.object({ version: z.number().gt(CHAT_VERSION) }).safeParse(stored).success;
      throw new InputError(
        isNewer ? `${file} was written by a newer gen-e2e.` : `${file} is not a history that /savechat wrote.`,
      );
    }
    this.entries.unshift(...data.entries);
    return this.masked.slice(0, data.entries.length);
  }
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
