export type Mode = 'exact' | 'words' | 'start' | 'end' | 'counted';

/** Matches `text` at word and number boundaries, whatever its spacing and style of quotes. */
export function textPattern(text: string, mode: Mode, flags = ''): RegExp {
  const tidy = text
    .normalize('NFC')
    .replace(/[\u200b\u00ad\ufeff]/g, '')
    .trim();
  if (tidy === '') return new RegExp('^\\s*$', flags);
  const body = escapeText(tidy)
    .replace(/\s+/g, '\\s+')
    .replace(/['‘’]/g, "['‘’]")
    .replace(/["“”„]/g, '["“”„]');
  if (mode === 'counted') return new RegExp(`^\\s*${body}[\\s\\d()[\\]+]*$`, flags);
  const start = mode === 'exact' || mode === 'start' ? '^\\s*' : boundaryBefore(tidy);
  const end = mode === 'exact' || mode === 'end' ? '\\s*$' : boundaryAfter(tidy);
  return new RegExp(start + body + end, flags);
}

/** A backtick would open a quote in Playwright's selector parser. */
export function escapeText(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&').replace(/`/g, '\\x60');
}

function boundaryBefore(text: string): string {
  // "40" is not in "140", "1.40", "1,40", "-40" or "-$40".
  if (/^\d/.test(text)) return '(?<![\\w.−-])(?<!\\d,|-[$€£])';
  if (/^\p{Sc} ?\d/u.test(text)) return '(?<![−-])';
  const letters = lettersLike(text.charAt(0));
  return letters && `(?<![${letters}])`;
}

function boundaryAfter(text: string): string {
  if (/\d$/.test(text)) return '(?!\\w|[.,-]\\d)';
  const letters = lettersLike(text.slice(-1));
  return letters && `(?![${letters}])`;
}

/** What would continue a word, since `\b` sees a word's end inside "José". Empty in scripts written without spaces. */
function lettersLike(character: string): string {
  if (!/[\p{L}\p{M}\p{N}_]/u.test(character)) return '';
  const scripts = ['\\wÀ-ÖØ-öø-ɏḀ-ỿ', '\\dΆ-ώ', '\\dЀ-ԯ', '\\dԱ-և', '\\dა-ჿ'];
  scripts.push('\\d\\u05d0-\\u05ea', '\\d\\u0620-\\u0669\\u066e-\\u06d3\\u06f0-\\u06ff');
  scripts.push('\\d\\u0900-\\u0963\\u0966-\\u0dff');
  return scripts.find((letters) => new RegExp(`[${letters}]`).test(character)) ?? '';
}
