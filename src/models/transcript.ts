import fs from 'node:fs';
import path from 'node:path';
import { InputError, messageOf } from '../support/errors.js';
import type { ModelRequest, Usage } from './model.js';

export interface Exchange {
  model: string;
  account: string;
  request: ModelRequest;
  reply?: string;
  usage?: Usage;
  error?: string;
}

/** Returns a function that appends one masked exchange, as a line of JSON, so that a killed run keeps what it had. */
export function openTranscript(file: string, mask: (text: string) => string): (exchange: Exchange) => void {
  const append = (text: string): void => {
    try {
      fs.mkdirSync(path.dirname(file), { recursive: true });
      fs.appendFileSync(file, text);
    } catch (error) {
      throw new InputError(`Cannot write the transcript: ${messageOf(error)}`, { cause: error });
    }
  };
  append('');
  return ({ model, account, request: { purpose, system, user, image }, ...outcome }) => {
    const entry = { version: 1, model, account, purpose, system, user, image: image && true, ...outcome };
    append(`${JSON.stringify(entry, (_, value) => (typeof value === 'string' ? mask(value) : value))}\n`);
  };
}
