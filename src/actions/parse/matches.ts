import type { Mode } from '../helpers/pattern.js';
import { PATTERN_HELPERS } from '../lower/values.js';
import type { TextMatch } from '../value.js';
import { argumentOf, flagOf, isHelper, keyOf, oneOf, optionsOf, valueOf } from './arguments.js';
import { refuse, type CallTerm, type Term } from './syntax.js';

type Regex = Extract<Term, { is: 'regex' }>;

/** `plain` is what a string means in this place. A substring is narrowed to whole words. */
export function matchOf(term: Term | undefined, plain: 'exact' | 'words' | 'loose'): TextMatch {
  const mode = term?.is === 'call' && !term.on ? keyOf(PATTERN_HELPERS, term.name) : undefined;
  if (mode && term?.is === 'call') {
    return textMatch(valueOf(term.args[0]), mode, flagOf(optionsOf(term, 1, 'ignoreCase').ignoreCase) ?? false);
  }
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

const TOKEN = /\\s[+*]|\.\*|\\x[\da-f]{2}|\\u[\da-f]{4}|\\.|./gis;

/** Only a regular expression that spells out one text, with or without anchors and boundaries. */
function regexMatch({ source, flags }: Regex): TextMatch {
  const tokens: string[] = source.match(TOKEN) ?? [];
  const isEdge = (token = ''): boolean => ['\\b', '\\s*', '.*', '^', '$'].includes(token);
  const [before, after] = [[], []] as [string[], string[]];
  while (isEdge(tokens.at(-1)) && tokens.at(-1) !== '^') after.push(tokens.pop()!);
  while (isEdge(tokens[0])) before.push(tokens.shift()!);
  const anchored = (edge: string[], anchor: string): boolean => edge.includes(anchor) && !edge.includes('.*');
  const mode = modeOf(anchored(before, '^'), anchored(after, '$'));
  const value = tokens.map(characterOf).join('');
  if (/[^giu]/.test(flags) || (value === '' && mode !== 'exact')) notPlain();
  return textMatch(value, mode, flags.includes('i'));
}

function characterOf(token: string): string {
  if (/^\\[xu][\da-f]+$/i.test(token)) return String.fromCharCode(parseInt(token.slice(2), 16));
  if (/^\\\W$/.test(token)) return token.slice(1);
  if (token.startsWith('\\s')) return ' ';
  return /^[^\\^$*+?()[\]{}|]$/.test(token) ? token : notPlain();
}

function notPlain(): never {
  return refuse('A regular expression may only spell out one text, such as /^Save$/i. Use a string instead.');
}

export function urlMatchOf(term: Term | undefined): { subject: 'url' | 'path'; match: TextMatch } {
  if (isHelper(term, 'urlPattern')) return { subject: 'url', match: builtMatch(term) };
  if (isHelper(term, 'pathPattern')) return { subject: 'path', match: builtMatch(term) };
  if (isHelper(term, 'pathIs')) return { subject: 'path', match: { value: valueOf(argumentOf(term)), mode: 'exact' } };
  if (term?.is === 'regex') return { subject: 'url', match: regexMatch(term) };
  const value = valueOf(term);
  return {
    subject: typeof value === 'string' && value.startsWith('/') ? 'path' : 'url',
    match: { value, mode: 'exact' },
  };
}
