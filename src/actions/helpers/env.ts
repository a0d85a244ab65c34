import fs from 'node:fs';
import { decode } from './decode.js';
import { inProject } from './project.js';

/** A secret, from the environment or else from `.env`. */
export function env(name: string): string {
  const value = process.env[name] || readDotEnv().get(name);
  if (!value) throw new Error(`${name} is not set. Set it in the environment or in .env.`);
  return value;
}

function readDotEnv(): Map<string, string> {
  const file = inProject('.env');
  const text = fs.existsSync(file) ? decode(fs.readFileSync(file)).replace(/\r\n?/g, '\n') : '';
  const entry = /^\s*(?:export\s+)?([\w.-]+)\s*[=:][ \t]*(?:(['"`])((?:\\\2|(?!\2)[^])*)\2[ \t]*(?=#|$)|([^#\n]*))/gm;
  const values = new Map<string, string>();
  for (const [, name = '', quote, quoted = '', bare = ''] of text.matchAll(entry)) {
    const value = quote ? quoted : bare.trim().replace(/^(['"`])(.*)\1$/, '$2');
    values.set(name, quote === '"' ? value.replace(/\\n/g, '\n').replace(/\\r/g, '\r') : value);
  }
  return values;
}
