export interface Token {
  /** Without its quotes. */
  text: string;
  /** What patterns compare. Empty for quoted text, which is never grammar. */
  key: string;
  quoted: boolean;
  start: number;
  end: number;
}

/** No literal step is this long, and the bound keeps reading linear. Quoted text is one token, whatever its length. */
const MOST_TOKENS = 80;

const CLOSERS: Record<string, string> = {
  '"': '"”',
  "'": "'’",
  '`': '`',
  '“': '”"“',
  '”': '”"',
  '„': '“”"',
  '‘': "’'",
  '‚': "‘’'",
  '«': '»',
  '»': '«',
  '「': '」',
};

/** Lower case, with no accents, apostrophes or closing marks: `Don’t` and `dont` are one word. */
export function keyOf(word: string): string {
  const key = word.normalize('NFD').replace(/[\u0300-\u036f'’\u200b\u00ad\ufeff]/g, '');
  return key.toLowerCase().replace(/ß/g, 'ss');
}

/** Words, quoted texts, bracketed remarks and the marks `,` `;` `:`. Empty if there are too many. */
export function tokenize(source: string): Token[] {
  const tokens: Token[] = [];
  const space = /\s*/y;
  for (let at = 0; ;) {
    space.lastIndex = at;
    at += space.exec(source)?.[0].length ?? 0;
    if (at >= source.length) break;
    if (tokens.length === MOST_TOKENS) return [];
    const token = quotedAt(source, at) ?? wordAt(source, at);
    tokens.push(token);
    at = token.end;
  }
  if (/^(?:[.!;,:]|\.\.\.?)$/.test(tokens.at(-1)?.key ?? '')) tokens.pop();
  return tokens;
}

function quotedAt(source: string, start: number): Token | undefined {
  const opener = source.charAt(start);
  const closers = CLOSERS[opener];
  const close = closers && closingQuote(source, start, closers);
  if (!close) return undefined;
  const text = source.slice(start + 1, close).replaceAll(`\\${opener}`, opener);
  return { text, key: '', quoted: true, start, end: close + 1 };
}

/** Skips apostrophes and balanced inner quotes: `'Yes, I'm sure'`, `"Delete "Bob"?"`. */
function closingQuote(source: string, start: number, closers: string): number | undefined {
  const opener = source.charAt(start);
  let depth = 0;
  let first: number | undefined;
  let escaped: number | undefined;
  for (let at = start + 1; at < source.length; at++) {
    const character = source.charAt(at);
    if (character !== opener && !closers.includes(character)) continue;
    const before = source.charAt(at - 1);
    const after = source.slice(at + 1, at + 3);
    if (/^(?:$|[\s,;:.!?)\]}"'”’]|['’]s|-\p{L})/u.test(after) && closers.includes(character)) {
      if (before === '\\') escaped ??= at;
      else if (depth === 0 && !closers.includes(after.charAt(0) || ' ')) return at;
      else if (depth > 0) [first, depth] = [first ?? at, depth - 1];
    } else if (character === opener && (at === start + 1 || /[\s([{:,=]/.test(before))) depth++;
  }
  return first ?? escaped;
}

function wordAt(source: string, start: number): Token {
  const shape = /[,;:](?![^\s"'“‘])|,|\([^()"“]*\)(?![^\s.,;])|\S+?(?=[,;:.]?(?:\s|$)|[,:]["“])/y;
  shape.lastIndex = start;
  const text = shape.exec(source)?.[0] ?? source.charAt(start);
  // The hyphen of `"Save"-button` only joins.
  const key = keyOf(text).replace(/^-(?=\p{L})/u, '');
  return { text, key: key.length > 1 ? key.replace(/[!?]$/, '') : key, quoted: false, start, end: start + text.length };
}

export function isCapitalized(text: string): boolean {
  return /^\p{Lu}/u.test(text);
}
