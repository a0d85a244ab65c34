import fs from 'node:fs';
import type { Exchange } from '../models/transcript.js';
import { absolutePath, writeAtomic } from '../support/files.js';

/** Call it before a run. What it returns writes the exchanges that the run added to `transcript`, masked already. */
export function followTranscript(root: string, transcript: string | undefined): (log: string) => void {
  const read = (): Buffer => {
    const file = transcript && absolutePath(root, transcript);
    return file && fs.existsSync(file) ? fs.readFileSync(file) : Buffer.alloc(0);
  };
  const before = read().length;
  return (log) => {
    const lines = read().subarray(before).toString().split('\n').filter(Boolean);
    const exchanges = lines.map((line) => {
      const entry = JSON.parse(line) as Omit<Exchange, 'request'> & Exchange['request'];
      const { account, model, purpose, system, user, reply, usage, error } = entry;
      const messages = [
        { role: 'system', content: system },
        { role: 'user', content: user },
        ...(reply === undefined ? [] : [{ role: 'assistant', content: reply }]),
      ];
      return { scenario: account.replace('\n', ': '), model, purpose, messages, usage, error };
    });
    writeAtomic(absolutePath(root, log), `${JSON.stringify({ version: 1, exchanges }, null, 2)}\n`, log);
  };
}
