import { StepError } from '../../../support/errors.js';
import { wordsOf } from '../../../support/text.js';
import type { Words } from '../../grammar/intent.js';
import { isAddress } from '../../grammar/words.js';
import type { Stage, StepContext } from '../../stage.js';
import { find } from '../match/find.js';
import { HOME_PAGE } from '../match/lexicon.js';
import { POINTABLE } from '../match/wants.js';
import { unlessMissing, type CommandOf, type Scene } from '../scene.js';

const BARE_HOST = /^(www\.|localhost\b|[\w.-]+\.(com|org|net|io|dev|app|test)([/:?#]|$))/i;

const pageKey = (name: string): string =>
  wordsOf(name)
    .filter((word) => !['the', 'page', 'url', 'screen'].includes(word))
    .join('');

/** "The Acme home page" is the test data's plain `URL`, if that has "acme" in it. */
function siteNamed(text: string, addresses: [string, string][]): [string, string] | undefined {
  const site = /^(.{3,}?)(home|homepage|website|site)$/.exec(pageKey(text))?.[1];
  return addresses.find(([name, url]) => site && pageKey(name) === '' && pageKey(url).includes(site));
}

/** The address that the words give, or that `pages` or the test data has under that name. */
export function destinationOf({ settings, data }: StepContext, { text }: Words): string | undefined {
  if (BARE_HOST.test(text)) return `${text.startsWith('localhost') ? 'http' : 'https'}://${text}`;
  if (isAddress(text)) return text;
  const addresses = Object.entries(data).filter(([, value]) => isAddress(value) && !value.startsWith('${'));
  const fits = ([name]: [string, string]): boolean =>
    pageKey(name) === pageKey(text) || [name, text].every((each) => HOME_PAGE.test(pageKey(each)));
  const known = [...Object.entries(settings.pages), ...addresses].find(fits) ?? siteNamed(text, addresses);
  // An empty address is the base URL itself, which may have a path of its own.
  return known?.[1] ?? (HOME_PAGE.test(pageKey(text)) ? '' : undefined);
}

/** Without the origin that the base URL supplies, so that the spec runs against any deployment. */
export function relativeTo(baseUrl: string | undefined, url: string): string {
  const origin = baseUrl && URL.canParse(baseUrl) ? new URL(baseUrl).origin : undefined;
  if (!origin || !url.startsWith(origin) || !/^([/?#]|$)/.test(url.slice(origin.length))) return url;
  const rest = url.slice(origin.length);
  return rest.startsWith('/') ? rest : `/${rest}`;
}

export function goTo(context: StepContext, stage: Stage, url: string): Promise<void> {
  return stage.perform({ kind: 'goto', url: context.value(relativeTo(stage.baseUrl, url)) });
}

export function unknownPage({ text }: Words): StepError {
  return new StepError('not-understood', `No URL is known for the page "${text}"`, {
    hint: `Give its path, or add it to gen-e2e.config.ts: pages: { ${JSON.stringify(text.toLowerCase())}: '/its/path' }, or to the test data: ${text.toLowerCase()}: /its/path`,
  });
}

/** A page that has only a name is reached by the link to it. */
export async function navigate(scene: Scene, { destination }: CommandOf<'navigate'>): Promise<void> {
  const link = await unlessMissing(() =>
    find({ ...scene, approximate: false }, { label: destination, noun: 'link' }, POINTABLE),
  );
  if (!link) throw unknownPage(destination);
  await scene.stage.perform({ kind: 'click', target: (await link.locate()).chain }, link.node);
}
