const PIECES = /[A-Z]?[a-z]+|[A-Z]+|\d+|[!-/:-@[-`{-~]+|\n|[^ ]/gu;

/** A cautious count that needs no vocabulary: prose comes out a little high, and so do codes and other scripts. */
export function estimateTokens(text: string): number {
  let tokens = 0;
  for (const [piece] of text.matchAll(PIECES)) tokens += tokensIn(piece);
  return Math.ceil(tokens);
}

function tokensIn(piece: string): number {
  const { length } = piece;
  if (/^\d/.test(piece)) return Math.ceil(length / 3) + 0.3;
  if (/^[A-Z]?[a-z]/.test(piece)) return looksLikeWord(piece) ? Math.max(1, length / 5) : length * 0.6;
  if (/^[\n!-~]/.test(piece)) return Math.max(1, length * 0.6);
  // Rare characters cost up to a token for each byte.
  return /[\u00a0-\u06ff]/.test(piece) ? 1 : /[\u3000-\u9fff]/.test(piece) ? 2 : Buffer.byteLength(piece);
}

function looksLikeWord(letters: string): boolean {
  return letters.length < 3 || (letters.length < 15 && /[aeiouy]/i.test(letters) && !/[^aeiouy]{4}/i.test(letters));
}

/** The start of the text, within this many tokens. */
export function withinTokens(text: string, tokens: number): string {
  let spent = 0;
  for (const { 0: piece, index } of text.matchAll(PIECES)) {
    spent += tokensIn(piece);
    if (spent > tokens) return `${text.slice(0, index).trimEnd()}…`;
  }
  return text;
}
