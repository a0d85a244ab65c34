import type { Entry } from './entry.js';

const PAIR = /^(?:[-*•]\s|export\s)?([^:=\t]{1,80})[:=\t](?!\/\/)(.*)$/s;
const SECTION = /^\[([^[\]]+)\]$|^([^:=]{1,80}):$/;

/**
 * Lines of `key: value` or `key=value`. One that is only `[name]` or `name:` opens a section: `[name]` up to the next
 * one, `name:` up to the next blank line. Any other line is a remark.
 */
export function* readTextData(text: string, file: string): Iterable<Entry> {
  const lines = text.split('\n').map((line) => line.trim());
  let outer: string[] = [];
  let inner: string[] = [];
  for (const [index, line] of lines.entries()) {
    if (/^([#;]|\/\/)/.test(line)) continue;
    const [, bracketed, titled] = SECTION.exec(line) ?? [];
    const [, key, value] = PAIR.exec(line) ?? [];
    const opensBlock = !lines[index - 1] || /^([#;]|\/\/)/.test(lines[index - 1]!) || inner.length > 0;
    if (bracketed) [outer, inner] = [[bracketed], []];
    else if (titled && opensBlock && lines[index + 1]) inner = [titled];
    else if (line === '') inner = [];
    else if (key?.trim())
      yield { keys: [...outer, ...inner, key], value: unquoted(value!), place: { file, line: index + 1 } };
  }
}

function unquoted(value: string): string {
  return value
    .replace(/^\s*[:=]\s/, '')
    .trim()
    .replace(/^(?:"([^"]*)"|'([^']*)'|“([^“”]*)”)$/, '$1$2$3');
}
