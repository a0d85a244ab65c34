// What an action may touch: origins, files and secrets. Page text has no say in any of them.
import path from 'node:path';
import type { Action } from '../../actions/action.js';
import { requiredTexts, secretsIn } from '../../actions/texts.js';
import { ancestorsOf, type PageNode } from '../../page/node.js';
import { isSecretName } from '../../secrets/names.js';
import { namesIn, textsOf, withParts } from '../../secrets/needed.js';
import { wordsOf } from '../../support/text.js';
import { anyHolds, intentsOf, namesOf, wordingOf, type Brief, type Done } from './brief.js';

const ADDRESS = /https?:\/\/[^\s"'<>”’]+|\bwww\.[\w.-]+|\b[\w.-]+\.(com|org|net|io|dev|app|test)\b|\blocalhost:\d+/gi;

function originOf(url: string, base?: string): string | undefined {
  return URL.parse(url, base)?.origin;
}

/** The base URL's, the config's, and those that the scenario's steps, `pages` and test data name. */
export function allowedOrigins(brief: Brief): Set<string> {
  const { settings, baseUrl, data, step, earlier } = brief;
  const steps = withParts([step, ...earlier.map((each) => each.step)]).flatMap(textsOf);
  const written = [...steps, ...Object.values(settings.pages), ...Object.values(data)];
  const addresses = written.flatMap((text) => revealed(brief, text).match(ADDRESS) ?? []);
  const urls = addresses.flatMap((url) => (/^http/i.test(url) ? url : [`https://${url}`, `http://${url}`]));
  const origins = [...urls, ...settings.allowedOrigins, baseUrl ?? ''].map((url) => originOf(url.replace(/[.,]$/, '')));
  return new Set(origins.filter((origin) => origin !== undefined && origin !== 'null') as string[]);
}

function revealed({ reveal, value }: Brief, text: string): string {
  try {
    return reveal(value(text));
  } catch {
    return text; // The step that reads a missing value reports it.
  }
}

/** Where the action leads, if that can be known beforehand. */
function destinationOf({ action, node }: Done, brief: Brief, pageUrl: string): string | undefined {
  if (action.kind === 'goto' || action.kind === 'request') return originOf(brief.reveal(action.url), brief.baseUrl);
  if (!node || (action.kind !== 'click' && action.kind !== 'press')) return undefined;
  const around = [node, ...ancestorsOf(node)];
  const submits = action.kind === 'press' || node.tag === 'button' || node.attributes.type === 'submit';
  const form = submits ? around.find(({ tag }) => tag === 'form')?.attributes.action : undefined;
  const address = around.find(({ tag }) => tag === 'a')?.attributes.href ?? node.attributes.formaction ?? form;
  const origin = address === undefined ? undefined : originOf(address, pageUrl);
  return origin === 'null' || origin === originOf(pageUrl) ? undefined : origin;
}

export function originFault(done: Done, brief: Brief, pageUrl: string): string | undefined {
  const origin = destinationOf(done, brief, pageUrl);
  if (origin === undefined || allowedOrigins(brief).has(origin)) return undefined;
  // A link that the step itself names may lead anywhere.
  const isNamed =
    brief.readings.length > 0 && namesOf(done.node).some((name) => name && anyHolds([brief.step.text], name));
  if (done.node && (isNamed || brief.author !== 'model')) return undefined;
  return `The action leads to ${origin === 'null' ? 'no web address' : origin}, which is not among the allowed origins.`;
}

export function uploadFault(action: Action, brief: Brief): string | undefined {
  if (action.kind !== 'upload') return undefined;
  const slashed = revealed(brief, wordingOf(brief)).replaceAll('\\', '/');
  const quoted = [...slashed.matchAll(/["'“‘]([^"'“”‘’]+)["'”’]/g)].map((match) => match[1]!);
  const words = slashed.split(/[\s"'“”‘’,]+/).map((word) => word.replace(/\.$/, ''));
  const { root, data } = brief.settings;
  const beside = path.dirname(brief.step.file);
  const folders = [beside, '.', path.join(beside, 'fixtures'), 'fixtures', ...data];
  const named = intentsOf(brief).flatMap((intent) => ('files' in intent ? intent.files.map(({ text }) => text) : []));
  const spellings = [...quoted, ...words, ...slashed.split('\n'), ...named];
  const allowed = new Set(spellings.flatMap((name) => folders.map((folder) => path.resolve(root, folder, name))));
  const stray = action.files.find((file) => !allowed.has(path.resolve(root, file)));
  return stray && `The step does not name the file "${stray}".`;
}

/** The secrets that a text reads, itself or through test data. */
function secretsOf(text: string, { data }: Brief): string[] {
  return namesIn(text).flatMap((name) => (Object.hasOwn(data, name) ? namesIn(data[name]!) : name));
}

export function secretFault({ action, node }: Done, brief: Brief, pageUrl: string): string | undefined {
  if (brief.author !== 'model') return undefined;
  const own = secretsOf(wordingOf(brief), brief);
  const earlier = withParts(brief.earlier.map(({ step }) => step)).flatMap(textsOf);
  const known = [...own, ...[...earlier, ...Object.values(brief.data)].flatMap((text) => secretsOf(text, brief))];
  const used = brief.earlier.flatMap(({ actions }) => secretsIn(actions));
  const unknown = secretsIn(action).find((name) => !known.includes(name) && !used.includes(name));
  if (unknown) return `Neither the scenario nor the test data names \${${unknown}}.`;

  const [typed] = action.kind === 'fill' || action.kind === 'type' ? secretsIn({ value: action.value }) : [];
  if (typed && !allowedOrigins(brief).has(originOf(pageUrl) ?? '')) {
    return `\${${typed}} must not be typed at ${originOf(pageUrl)}, which is not among the allowed origins.`;
  }
  if (typed && 'target' in action && action.target) {
    const labels = [
      ...(node?.labels.map(({ text }) => text) ?? []),
      ...requiredTexts(action.target).map(({ value }) => brief.reveal(value)),
    ];
    return isItsField(typed, labels, node, brief)
      ? undefined
      : `The step does not say to type \${${typed}} into this field.`;
  }
  const sends = ['goto', 'request', 'stub', 'query', 'call', 'answerDialog'].includes(action.kind);
  const inAddress =
    action.kind === 'goto'
      ? secretsOf(brief.step.text.match(/\S*\/\S*|(open|visit|go\w* to|am on) \S+/g)?.join(' ') ?? '', brief)
      : own;
  const stray = sends ? secretsIn(action).find((name) => !inAddress.includes(name)) : undefined;
  return stray && `The step does not say to send \${${stray}} there.`;
}

const ACCOUNT = /^(user|username|login|e?mail|account|benutzer\w*|usuario|correo)$/;

function isItsField(secret: string, labels: string[], node: PageNode | undefined, brief: Brief): boolean {
  const fieldWords = labels.flatMap(wordsOf);
  const shares = (text: string): boolean => wordsOf(text).some((word) => word.length > 2 && fieldWords.includes(word));
  const isPasswordField = node?.attributes.type === 'password';
  const named = intentsOf(brief).flatMap((intent) =>
    'do' in intent && intent.do === 'fill' && secretsOf(intent.value.text, brief).includes(secret)
      ? (intent.field?.label?.text ?? [])
      : [],
  );
  if (named.length > 0) return named.some((label) => shares(label) || (isPasswordField && isSecretName(label)));
  if (!isSecretName(secret)) {
    const isAccount =
      wordsOf(secret).some((word) => ACCOUNT.test(word)) && fieldWords.some((word) => ACCOUNT.test(word));
    return isAccount || shares(secret) || (!isPasswordField && secretsOf(wordingOf(brief), brief).includes(secret));
  }
  return (
    isPasswordField ||
    wordsOf(secret).some((word) => isSecretName(word) && fieldWords.includes(word)) ||
    labels.some((label) => isSecretName(label) && shares(secret))
  );
}
