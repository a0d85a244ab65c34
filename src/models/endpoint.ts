import type { ModelSettings } from '../config/settings.js';
import { InputError } from '../support/errors.js';
import { PROVIDERS } from './providers/index.js';
import type { Endpoint, Provider } from './providers/provider.js';
import { fetchThrough, proxyFor } from './transport.js';

export type ReadVariable = (name: string) => string | undefined;

/** The key for any address that is not the provider's own. */
const KEY_VARIABLE = 'GEN_E2E_MODEL_KEY';

/** The SDKs insist on a key, and local servers ignore it. */
const NO_KEY = 'none';

export interface Destination {
  provider: Provider;
  endpoint: Endpoint;
  /** What to do when the key is refused. */
  keyHint: string;
}

/** Works out where a model is and which key may go there. */
export function destinationOf(settings: ModelSettings, read: ReadVariable, env: NodeJS.ProcessEnv): Destination {
  const [, name = '', model] = /^([^/]+)\/(.+)$/.exec(settings.id) ?? [];
  const provider = Object.hasOwn(PROVIDERS, name) ? PROVIDERS[name] : undefined;
  if (!provider || !model) {
    throw new InputError(`"${settings.id}" names no known provider and model`, {
      hint: `Write provider/name. The providers are ${Object.keys(PROVIDERS).join(', ')}; any compatible server is openai/name with --model-url.`,
    });
  }
  const url = addressOf(settings.url ?? provider.defaultUrl, settings.id);
  const official = url.protocol === 'https:' && provider.hosts.test(url.hostname);
  const variable = settings.keyEnv ?? (official ? provider.keyVariable : KEY_VARIABLE);
  const key = read(variable)?.trim();
  if (!key && (official || settings.keyEnv)) {
    throw new InputError(`${settings.id} needs a key, but ${variable} is not set`, {
      hint: `Set ${variable} in the environment or in .env.`,
    });
  }
  const headers = Object.entries(settings.headers ?? {}).map(([header, value]) => [header, expand(value, read)]);
  return {
    provider,
    keyHint: key
      ? `Check ${variable}.`
      : `${provider.keyVariable} is never sent to ${url.host} unasked: set ${KEY_VARIABLE}, or name the variable with --model-key-env.`,
    endpoint: {
      model,
      url: url.href.replace(/\/+$/, '').replace(/\/(chat\/completions|messages)$/, ''),
      official,
      key: key || NO_KEY,
      headers: Object.fromEntries(headers),
      apiVersion: settings.apiVersion,
      constrain: settings.constrain ?? 'auto',
      params: settings.params ?? {},
      fetch: fetchThrough(proxyFor(url, settings.proxy && expand(settings.proxy, read), env)),
    },
  };
}

function addressOf(text: string | undefined, id: string): URL {
  if (!text) throw new InputError(`${id} has no address`, { hint: "Give your resource's address with --model-url." });
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url && /^https?:$/.test(url.protocol) && !url.username && !url.password && !url.search) return url;
  throw new InputError("The model's URL must be http or https, with no credentials and no query", {
    hint: 'For example: --model-url http://127.0.0.1:8080/v1',
  });
}

function expand(text: string, read: ReadVariable): string {
  return text.replace(/\$\{(\w+)\}/g, (_, name: string) => {
    const value = read(name);
    if (value === undefined) throw new InputError(`The model's settings use \${${name}}, which is not set`);
    return value;
  });
}
