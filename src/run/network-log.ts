import type { Exchange } from '../runner/proofs/protocol.js';
import { Masker } from '../secrets/mask.js';
import { isSecretName } from '../secrets/names.js';
import { mapStrings } from '../steps/echoes.js';

const HIDDEN = '***';
/** A shorter cookie is a preference, such as `dark`, which would blot out ordinary words. */
const SHORTEST_CREDENTIAL = 8;
const CREDENTIAL = /cookie|auth(?!or(s|ity)?$)|session|csrf|xsrf|signature|jwt|^(sid|sig|key|code|otp)$/i;

const isSensitive = (name: string): boolean => CREDENTIAL.test(name) || isSecretName(name);

/**
 * The text of `network_logs.json`. Besides the known `secrets`, it hides whatever a header, a parameter or a field
 * calls a credential, and that same value wherever else it turns up.
 */
export function printNetworkLog(
  exchanges: Exchange[],
  secrets: { mask(text: string): string; values: ReadonlySet<string> },
): string {
  const credentials = new Masker();
  const hide = (value: string): string => {
    const bare = value.replace(/^(bearer|basic|token) +/i, '');
    if (bare.length >= SHORTEST_CREDENTIAL) credentials.add('CREDENTIAL', bare);
    return HIDDEN;
  };
  // A secret that is too short to mask everywhere is hidden where it is a whole value.
  const field = (name: string, value: string): string =>
    value && (isSensitive(name) || secrets.values.has(value)) ? hide(value) : value;
  const parameters = (text: string): string =>
    text.replace(/(?<=^|[?&#])([^?&#=\s]+)=([^&#\s]*)/g, (pair, name: string, value: string) =>
      field(decoded(name), decoded(value)) === HIDDEN ? `${name}=${HIDDEN}` : pair,
    );
  const address = (url: string): string =>
    parameters(url.replace(/^(\w+:\/\/[^/:@]*:)([^/@]+)@/, (_, user: string, word: string) => `${user}${hide(word)}@`));
  const header = (name: string, value: string): string => {
    if (/^(set-)?cookie$/i.test(name)) {
      const cookies = /^set/i.test(name) ? /^([^=;\n]*=)?([^;\n]+)/gm : /([^=;]*=)?([^;]+)/g;
      return value.replace(cookies, (_, key: string = '', held: string) => key + hide(held));
    }
    if (/^(referer|location|:path)$/i.test(name)) return address(value);
    return isSensitive(name) && !/^access-control-/i.test(name) ? hide(value) : value;
  };
  const headers = (all?: Record<string, string>): Record<string, string> | undefined =>
    all && Object.fromEntries(Object.entries(all).map(([name, value]) => [name, header(name, value)]));
  const tree = (name: string, value: unknown, isInside: boolean): unknown => {
    const hides = isInside || isSensitive(name);
    if (Array.isArray(value)) return value.map((item) => tree(name, item, hides));
    if (value && typeof value === 'object') {
      return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, tree(key, item, hides)]));
    }
    if (typeof value !== 'string' && typeof value !== 'number') return value;
    return hides || secrets.values.has(String(value)) ? hide(String(value)) : value;
  };
  const body = (text: string): unknown => {
    try {
      return tree('', JSON.parse(text), false);
    } catch {
      // The fields of any other format cannot be told apart, so none of them is shown.
      return /^[^\s=<]+=\S*$/.test(text) ? parameters(text) : `(${text.length} characters)`;
    }
  };
  const requests = exchanges.map((exchange) => ({
    ...exchange,
    url: address(exchange.url),
    requestHeaders: headers(exchange.requestHeaders),
    requestBody: exchange.requestBody ? body(exchange.requestBody) : undefined,
    responseHeaders: headers(exchange.responseHeaders),
  }));
  const masked = mapStrings(requests, (text) => credentials.mask(secrets.mask(text)));
  return `${JSON.stringify({ version: 1, requests: masked }, null, 2)}\n`;
}

function decoded(text: string): string {
  return new URLSearchParams(`=${text}`).get('') ?? text;
}
