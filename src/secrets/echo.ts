import { escapeRegExp } from '../support/text.js';

/** A shorter value is masked only where it was entered: "12" is also in "12 items". */
const SHORTEST = 4;
/** So is one of these, which pages show for reasons of their own. Masking the label "Password" would give it away. */
const EVERYDAY =
  /^(password|pass|secret|admin|administrator|root|user|guest|test|demo|login|wrong|invalid|true|false)$/i;
/** A longer value is matched piece by piece, because a regular expression has a size limit. */
const PIECE = 200;

const ENTITIES: Record<string, string> = { '&': 'amp', '<': 'lt', '>': 'gt', '"': 'quot', "'": 'apos' };
const QUOTES = [`'‘’`, '"“”„'];
const SPACE = String.raw`(?:\s|\+|%(?:25)?(?:20|0a|0d|09)|&nbsp;|&#(?:32|10|13|9|160);|\\{1,4}(?:s\*?|[nrtfv]))`;

export function isMaskable(value: string): boolean {
  return value.trim().length >= SHORTEST && !EVERYDAY.test(value.trim());
}

/** The ways in which a value comes back. */
export interface Echoes {
  /** A regular expression, to be used without regard to case. */
  source: string;
  /** In lower case. Text that holds none of these holds no echo, and they are far quicker to look for. */
  clues: string[];
}

export function echoesOf(value: string): Echoes {
  const pieces = [value.trim(), ...base64Forms(value)].flatMap(piecesOf);
  return { source: patternsOf(value).join('|'), clues: [...new Set(pieces.map(clueTo))] };
}

/** No encoding changes a run of letters and digits. */
function clueTo(text: string): string {
  const runs = text.split(/[^a-z\d]+/i);
  return runs.reduce((longest, run) => (run.length > longest.length ? run : longest)).toLowerCase();
}

function patternsOf(value: string): string[] {
  const plain = piecesOf(value.trim()).map(spelledAnyWay);
  // "1234" is not in "912345", but is in "pin%3D1234".
  const isShortWord = /^[a-z\d]{1,5}$/i.test(value);
  const whole = (pattern: string): string => String.raw`(?<=^|[^a-z\d]|%[\da-f]{2}|\\[nrt])${pattern}(?![a-z\d])`;
  const encoded = base64Forms(value).flatMap(piecesOf).map(inEitherAlphabet);
  return [...(isShortWord ? plain.map(whole) : plain), ...encoded];
}

function piecesOf(text: string): string[] {
  const characters = [...text];
  const size = Math.ceil(characters.length / Math.ceil(characters.length / PIECE));
  const pieces: string[] = [];
  for (let at = 0; at < characters.length; at += size) pieces.push(characters.slice(at, at + size).join(''));
  return pieces;
}

/** Each character may be escaped on its own: for a URL, a form, HTML, JSON, a string or a regular expression. */
function spelledAnyWay(text: string): string {
  const tokens = text.match(/\s[\s+]*|\\+|[^]/gu) ?? [];
  const patterns = tokens.map((token, index) => {
    if (/^\s/.test(token)) return `${SPACE}(?:${SPACE}|\\\\{1,4}\\+|%(?:25)?2b){0,${token.length * 3}}`;
    if (token[0] === '\\') return `(?:\\\\|%(?:25)?5c|&#92;|&#x5c;){${token.length},${token.length * 4 + 3}}`;
    const spellings = `(?:${spellingsOf(token).join('|')})`;
    const mayBeEscaped = !/[\p{L}\p{N}]/u.test(token) && tokens[index - 1]?.[0] !== '\\';
    return mayBeEscaped ? `(?:\\\\|%5c){0,3}${spellings}` : spellings;
  });
  return patterns.join('');
}

function spellingsOf(character: string): string[] {
  if (/[a-z\d]/i.test(character)) return [character];
  const alike = QUOTES.find((quotes) => quotes.includes(character));
  const forms = new Set([character, character.toLowerCase(), character.toUpperCase(), character.normalize('NFD')]);
  const hex = (code: number, digits: number): string => code.toString(16).padStart(digits, '0');
  const code = character.codePointAt(0)!;
  const entities = [
    `#0*${code}`,
    `#x0*${hex(code, 1)}`,
    ENTITIES[character] ?? (code > 127 ? '[a-z]{2,8}' : []),
  ].flat();
  const units = character.split('').map((unit) => `\\\\{0,2}u${hex(unit.charCodeAt(0), 4)}`);
  return [
    `&(?:amp;)?(?:${entities.join('|')});`,
    [...Buffer.from(character)].map((byte) => `%(?:25)?${hex(byte, 2)}`).join(''),
    units.join(''),
    `\\\\{0,2}x${hex(code, 2)}`,
    // A string in code holds any quote as a class of its look-alikes.
    ...(alike ? [`\\[[${alike}\\\\]+\\]`, `[${alike}]`] : []),
    // Two spellings that differ only in case would both match, and double the work of every failure.
    ...new Map(
      [...(alike ? [] : forms)].map((form) => [form.length === 1 ? fold(form) : form, escapeRegExp(form)]),
    ).values(),
  ];
}

function fold(character: string): string {
  return character.toUpperCase().length === 1 ? character.toUpperCase() : character;
}

/** Alone, and at each of the three offsets that it can have inside longer text, such as `user:password`. */
function base64Forms(value: string): string[] {
  const bytes = Buffer.from(value);
  const inside = [0, 1, 2].map((offset) => {
    const encoded = Buffer.concat([Buffer.alloc(offset), bytes]).toString('base64');
    return encoded.slice(Math.ceil((offset * 4) / 3), Math.floor(((offset + bytes.length) * 4) / 3));
  });
  return [bytes.toString('base64'), ...inside];
}

function inEitherAlphabet(base64: string): string {
  return base64.replace(
    /[+/=]/g,
    (sign) => ({ '+': '(?:[-+]|%2b)', '/': '(?:\\\\?/|_|%2f)', '=': '(?:=|%3d)?' })[sign]!,
  );
}
