import fs from 'node:fs';
import type { Settings } from '../config/settings.js';
import { absolutePath, writeAtomic } from '../support/files.js';

/** A file under templates/scaffold, with each `__NAME__` replaced by its value as a string literal. */
export function scaffold(template: string, values: Record<string, string> = {}): string {
  const text = fs.readFileSync(new URL(`../../templates/scaffold/${template}`, import.meta.url), 'utf8');
  const literal = (value = ''): string => `'${JSON.stringify(value).slice(1, -1).replaceAll("'", "\\'")}'`;
  return text.replace(/__([A-Z_]+)__/g, (_, name: string) => literal(values[name]));
}

/** Returns the file's name. */
export function scaffoldPlaywrightConfig({ root, baseUrl = 'http://localhost:3000' }: Settings): string {
  const file = 'playwright.config.ts';
  writeAtomic(absolutePath(root, file), scaffold(`${file}.txt`, { BASE_URL: baseUrl }), file);
  return file;
}
