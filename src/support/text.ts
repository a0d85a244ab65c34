/** One space between words, straight quotes, and none of the characters that take no room. */
export function normalize(text: string): string {
  return text
    .normalize('NFC')
    .replace(/[\u200b\u00ad\ufeff]/g, '')
    .replace(/[‘’]/g, "'")
    .replace(/[“”„]/g, '"')
    .replace(/\s+/g, ' ')
    .trim();
}

/** Lower-case words and numbers; `bookId` and `book_id` both give `book`, `id`. */
export function wordsOf(text: string): string[] {
  const spaced = normalize(text).replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2');
  return spaced.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}

export function escapeRegExp(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
}

export function truncate(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** A line with which git opens or closes a merge conflict. The `=======` between them may also underline a title. */
export function isConflictMarker(line: string): boolean {
  return /^(<{7}|>{7})(\s|$)/.test(line);
}
