import { escapeText, type Mode } from './pattern.js';

/** Matches `text` in a URL, also when it is percent-encoded there. */
export function urlPattern(text: string, mode: Mode, flags = ''): RegExp {
  const start = mode === 'exact' || mode === 'start' ? '^' : /^\w/.test(text) ? '\\b' : '';
  const end = mode === 'exact' || mode === 'end' || text === '' ? '$' : /\w$/.test(text) ? '\\b' : '';
  return new RegExp((text === '' ? '^' : start) + escapeUrl(text) + end, flags);
}

export function pathIs(text: string): RegExp {
  return pathPattern(text, 'exact');
}

/** Matches a URL by its path. A final slash never matters; a query or fragment only if `text` has one. */
export function pathPattern(text: string, mode: Mode, flags = ''): RegExp {
  const [, route = '', query, fragment] = /^([^?#]*)(\?[^#]*)?(#.*)?$/s.exec(text) ?? [];
  const fromRoot = (mode === 'exact' || mode === 'start') && !/^[^/]/.test(route);
  let source = `^\\w+:\\/\\/[^/]+${fromRoot ? '' : '(?=\\/)[^?#]*'}${/^\w/.test(route) ? '\\b' : ''}`;
  source += escapeUrl(route.replace(/\/$/, ''));
  if (query) source += `\\/?${escapeUrl(query)}`;
  if (fragment) source += `${query ? '' : '\\/?(\\?[^#]*)?'}${escapeUrl(fragment.replace(/\/$/, ''))}`;
  if (mode === 'words' || mode === 'start') return new RegExp(`${source}(?!\\w)`, flags);
  return new RegExp(source + (fragment ? '\\/?$' : query ? '(#|$)' : '\\/?([?#]|$)'), flags);
}

function escapeUrl(text: string): string {
  return escapeText(text).replace(/[^!-~]|[@"'<>,]/gu, (character) => {
    if (character === ' ') return '(%20|\\+)';
    const encoded = Buffer.from(character).toString('hex').toUpperCase().replace(/../g, '%$&');
    return /[!-~]/.test(character) ? `(${character}|${encoded})` : encoded;
  });
}
