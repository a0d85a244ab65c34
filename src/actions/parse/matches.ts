import { textPattern, type Mode } from '../helpers/pattern.js';
import type { TextMatch } from '../value.js';
import { isHelper, oneOf, valueOf } from './arguments.js';
import { refuse, type CallTerm, type Term } from './syntax.js';

type Regex = Extract<Term, { is: 'regex' }>;

/** `plain` is what a string means in this place. A substring is narrowed to whole words. */
export function matchOf(term: Term | undefined, plain: 'exact' | 'words' | 'loose'): TextMatch {
  if (isHelper(term, 'textPattern')) return builtMatch(term);
  if (term?.is === 'regex') return regexMatch(term);
  return textMatch(valueOf(term), plain === 'exact' ? 'exact' : 'words', plain === 'loose');
}

function textMatch(value: TextMatch['value'], mode: Mode, ignoreCase: boolean): TextMatch {
  return ignoreCase ? { value, mode, ignoreCase } : { value, mode };
}

function modeOf(fromStart: boolean, toEnd: boolean): Mode {
  return fromStart ? (toEnd ? 'exact' : 'start') : toEnd ? 'end' : 'words';
}

function builtMatch({ args }: CallTerm): TextMatch {
  const ignoreCase = args.length > 2 && oneOf(args[2], 'i') === 'i';
  return textMatch(valueOf(args[0]), oneOf(args[1], 'exact', 'words', 'start', 'end'), ignoreCase);
}

const TOKEN = /\(\?<?![^()]*\)|\[[^[\]]*\]|\\s[+*]|\.\*|\\x[\da-f]{2}|\\u[\da-f]{4}|\\.|./gis;
const STANDS_FOR = new Map([
  ["['‘’]", "'"],
  ['["“”„]', '"'],
  ['\\s+', ' '],
  ['\\s', ' '],
  ['\\s*', ' '],
]);

/** Only a regular expression that spells out one text, with or without anchors and boundaries. */
function regexMatch({ source, flags }: Regex): TextMatch {
  const tokens: string[] = source.match(TOKEN) ?? [];
  const isEdge = (token = ''): boolean => /^(\(\?<?!|(\\b|\\s\*|\.\*|\^|\$)$)/.test(token);
  const [before, after] = [[], []] as [string[], string[]];
  while (isEdge(tokens.at(-1)) && tokens.at(-1) !== '^') after.push(tokens.pop()!);
  while (isEdge(tokens[0])) before.push(tokens.shift()!);
  const anchored = (edge: string[], anchor: string): boolean => edge.includes(anchor) && !edge.includes('.*');
  const mode = modeOf(anchored(before, '^'), anchored(after, '$'));
  const value = tokens.map(characterOf).join('');
  const ownSource = textPattern(value, mode, flags.includes('i') ? 'i' : '').source;
  const isOwn = (token: string): boolean => !token.startsWith('(') || ownSource.includes(token);
  if (![...before, ...after].every(isOwn) || /[^giu]/.test(flags) || (value === '' && mode !== 'exact')) notPlain();
  return textMatch(value, mode, flags.includes('i'));
}

function characterOf(token: string): string {
  if (/^\\[xu][\da-f]+$/i.test(token)) return String.fromCharCode(parseInt(token.slice(2), 16));
  if (/^\\\W$/.test(token)) return token.slice(1);
  return STANDS_FOR.get(token) ?? (/^[^\\^$*+?()[\]{}|]$/.test(token) ? token : notPlain());
}

function notPlain(): never {
  return refuse('A regular expression may only spell out one text, such as /^Save$/i. Use a string instead.');
}

const ORIGIN = '^\\w+:\\/\\/[^/]+';
const ANY_FOLDER = '(?=\\/)[^?#]*';

export function urlMatchOf(term: Term | undefined): { subject: 'url' | 'path'; match: TextMatch } {
  if (isHelper(term, 'urlPattern')) return { subject: 'url', match: builtMatch(term) };
  if (isHelper(term, 'pathPattern')) return { subject: 'path', match: builtMatch(term) };
  if (term?.is !== 'regex') {
    const value = valueOf(term);
    return {
      subject: typeof value === 'string' && value.startsWith('/') ? 'path' : 'url',
      match: { value, mode: 'exact' },
    };
  }
  const source = term.source
    .replaceAll('(%20|\\+)', ' ')
    .replace(/\((.)\|%[\dA-F]{2}\)/g, '$1')
    .replace(/(%[89A-F][\dA-F])+/g, (bytes) => Buffer.from(bytes.replaceAll('%', ''), 'hex').toString());
  if (!source.startsWith(ORIGIN))
    return { subject: 'url', match: regexMatch({ ...term, source: source.replace(/\\\/\?\$$/, '$') }) };

  const rest = source.slice(ORIGIN.length);
  const path = rest
    .replace(ANY_FOLDER, '')
    .replace(/^\\b|(\(\?!\\w\)|\\\/\?\$|\(#\|\$\)|\\\/\?\(\[\?#\]\|\$\))$/g, '')
    .replace(/\\\/\?(\(\\\?\[\^#\]\*\)\?)?/, '');
  const value = (path.match(TOKEN) ?? [])
    .map(characterOf)
    .join('')
    .replace(/^(?=[?#]|$)/, '/');
  const mode = modeOf(!rest.startsWith(ANY_FOLDER), !rest.endsWith('(?!\\w)'));
  return { subject: 'path', match: textMatch(value, mode, term.flags.includes('i')) };
}
