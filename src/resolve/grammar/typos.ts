const SHORTEST = 5;

/**
 * A dropped, doubled or swapped letter after the first. A changed letter does not count, because that makes other
 * words: "enable" and "unable", "click" and "clock".
 */
export function isTypoOf(typed: string, word: string): boolean {
  if (word.length < SHORTEST || typed[0] !== word[0] || Math.abs(typed.length - word.length) > 1) return false;
  let at = 1;
  while (at < word.length && typed[at] === word[at]) at++;
  if (typed.length < word.length) return typed.slice(at) === word.slice(at + 1);
  if (typed.length > word.length) return typed[at] === typed[at - 1] && typed.slice(at + 1) === word.slice(at);
  return typed[at] === word[at + 1] && typed[at + 1] === word[at] && typed.slice(at + 2) === word.slice(at + 2);
}
