import { InputError } from '../support/errors.js';
import { BROWSERS, RESOLVERS, type Settings } from './settings.js';
import { TARGETS } from './targets.js';

/** The longest delay that a timer can hold. */
const LARGEST = 2 ** 31 - 1;

/** Refuses values that make no sense, whether a flag or the config file gave them. */
export function checkSettings(settings: Settings): void {
  const { model } = settings;
  checkCount('--timeout', settings.timeout);
  checkCount('--workers', settings.workers);
  checkChoice('--target', settings.target, TARGETS);
  checkChoice('--resolver', settings.resolver, RESOLVERS);
  checkChoice('--browser', settings.browser, BROWSERS);
  checkUrl('--base-url', settings.baseUrl, ['http', 'https', 'file']);
  checkUrl('--model-url', model?.url, ['http', 'https']);
  checkUrl('model.plannerUrl', model?.plannerUrl, ['http', 'https']);
  checkUrl('model.proxy', model?.proxy, ['http', 'https']);
  checkUrl('--cdp-url', settings.cdpUrl, ['http', 'https', 'ws', 'wss']);
  checkUrl('--connect-url', settings.connectUrl, ['ws', 'wss']);
  for (const origin of settings.allowedOrigins) checkUrl('Each of allowedOrigins', origin, ['http', 'https']);
  checkVariable('model.keyEnv', model?.keyEnv);
  checkVariable('model.plannerKeyEnv', model?.plannerKeyEnv);
  checkVariable('database.connection', settings.database.connection);
  if (!/^@\S+$/.test(settings.serialTag)) throw new InputError('serialTag must be a tag, such as @serial.');
  if (settings.cdpUrl && settings.connectUrl) {
    throw new InputError('--cdp-url and --connect-url name two remote browsers.', { hint: 'Keep one.' });
  }
  if (settings.resolver === 'model' && !model) {
    throw new InputError('--resolver model needs a model.', { hint: 'Name one with --model provider/name.' });
  }
}

function checkCount(name: string, value: number): void {
  if (Number.isInteger(value) && value >= 1 && value <= LARGEST) return;
  throw new InputError(`${name} must be a whole number from 1 to ${LARGEST}.`);
}

function checkChoice(name: string, value: string | undefined, choices: readonly string[]): void {
  if (value === undefined || choices.includes(value)) return;
  throw new InputError(`${name} must be one of ${choices.join(', ')}, not "${value}".`);
}

// These two do not repeat the value, which may hold a password.

function checkUrl(name: string, value: string | undefined, protocols: string[]): void {
  if (value === undefined || (URL.canParse(value) && protocols.includes(new URL(value).protocol.slice(0, -1)))) return;
  throw new InputError(`${name} must be a whole URL, such as ${protocols[0]}://localhost:3000.`);
}

function checkVariable(name: string, value: string | undefined): void {
  if (value === undefined || /^[A-Za-z_]\w*$/.test(value)) return;
  throw new InputError(`${name} must be the name of an environment variable, not its value.`);
}
