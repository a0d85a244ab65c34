import { wordsOf } from '../support/text.js';

/** Words for a secret, and what its variable is called. */
const SECRET_WORDS: [RegExp, string][] = [
  [/^(\w*passw(or)?ds?|pwd|\w*passwort|\w*kennwort|contraseña|contrasena|senha|wachtwoord|passe)$/, 'PASSWORD'],
  [/^(passphrase|passcode)$/, 'PASSCODE'],
  [/^pin$/, 'PIN'],
  [/^secrets?$/, 'SECRET'],
  [/^tokens?$/, 'TOKEN'],
  [/^apikey$/, 'API_KEY'],
];

/** After these, a key is about a secret without being one: `password_hint`, `tokenUrl`. */
const ABOUT = /^(url|page|path|file|label|field|hint|message|error|text|title|length|count|type|policy|button|link)$/;

export function variableFor(word: string): string | undefined {
  return SECRET_WORDS.find(([pattern]) => pattern.test(word))?.[1];
}

/** Whether a key or a variable looks as if it holds a secret. */
export function isSecretName(key: string): boolean {
  const words = wordsOf(key).map((word) => word.replace(/\d+$/, ''));
  if (ABOUT.test(words.at(-1) ?? '')) return false;
  const phrase = words.join(' ');
  return (
    words.some((word) => variableFor(word) !== undefined) ||
    /\b(pass|pw|credentials?|authorization|cvv|cvc|dsn)$/.test(phrase) ||
    /\b((api|access|private|auth|license|signing|encryption) key|connection string|pass word)\b/.test(phrase)
  );
}

/** Any words as the name of an environment variable. */
export function variableName(words: string): string {
  const ascii = wordsOf(words).join('_').normalize('NFD').replace(/\W/g, '');
  const name = ascii.replace(/^_+|_+$/g, '').toUpperCase();
  return /^[A-Z]/.test(name) ? name : ['SECRET', name].filter(Boolean).join('_');
}
