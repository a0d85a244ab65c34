import Papa from 'papaparse';
import { readCsvData } from './csv.js';
import type { Entry } from './entry.js';

const PAIR = /^(?:[-*•]\s|export\s)?([^:=\t]{1,80})[:=\t](?!\/\/)(.*)$/s;
const HEADINGS = /^\p{L}[\p{L}\p{N} _-]{0,30}(, ?\p{L}[\p{L}\p{N} _-]{0,30}){2,}$/u;
const SECTION = /^\[([^[\]]+)\]$|^([^:=]{1,80}):$/;

/**
 * Lines of `key: value` or `key=value`. One that is only `[name]` or `name:` opens a section: `[name]` up to the next
 * one, `name:` up to the next blank line. A table with commas is read as CSV. Any other line is a remark.
 */
export function* readTextData(text: string, file: string): Iterable<Entry> {
  const lines = text.split('\n').map((line) => line.trim());
  const isIni = /\.ini$/i.test(file);
  let outer: string[] = [];
  let inner: string[] = [];
  let resumeAt = 0;
  for (const [index, line] of lines.entries()) {
    if (index < resumeAt) continue;
    const table = resumeAt === 0 ? tableAt(lines, index) : [];
    if (table.length > 1) {
      resumeAt = index + table.length;
      // The empty lines keep the rows' line numbers.
      yield* readCsvData('\n'.repeat(index) + table.join('\n'), file);
      continue;
    }
    if (/^([#;]|\/\/)/.test(line)) continue;
    const [, bracketed, titled] = SECTION.exec(line) ?? [];
    const [, key, value] = PAIR.exec(line) ?? [];
    const opensBlock = !lines[index - 1] || /^([#;]|\/\/)/.test(lines[index - 1]!) || inner.length > 0;
    if (bracketed) [outer, inner] = [[bracketed], []];
    else if (titled && opensBlock && lines[index + 1]) inner = [titled];
    else if (line === '') inner = [];
    else if (key?.trim())
      yield {
        keys: [...outer, ...inner, key],
        value: unquoted(isIni ? withoutRemark(value!) : value!),
        place: { file, line: index + 1 },
      };
  }
}

/** Three or more headings, and the rows below that have as many cells. */
function tableAt(lines: string[], start: number): string[] {
  if (!HEADINGS.test(lines[start]!)) return [];
  const widthOf = (line = ''): number | undefined => {
    const { data, errors } = Papa.parse<string[]>(line, { delimiter: ',' });
    return errors.length > 0 ? undefined : data[0]?.length;
  };
  let end = start + 1;
  while (widthOf(lines[end]) === widthOf(lines[start])) end++;
  return lines.slice(start, end);
}

/** `a = b  ; why`. A sign that touches a word, as in `#fff` or `a;b`, or stands in quotes, is part of the value. */
function withoutRemark(value: string): string {
  const [quoted = ''] = /^\s*(?:"[^"]*"|'[^']*')/.exec(value) ?? [];
  const start = value.slice(quoted.length).search(/\s[#;](\s|$)/);
  return start < 0 ? value : value.slice(0, quoted.length + start);
}

function unquoted(value: string): string {
  return value
    .replace(/^\s*[:=]\s/, '')
    .trim()
    .replace(/^(?:"([^"]*)"|'([^']*)'|“([^“”]*)”)$/, '$1$2$3');
}
