import { StepError } from '../../../support/errors.js';
import { fitOfText } from '../match/fit.js';
import { find } from '../match/find.js';
import { wantedOf } from '../match/anchors.js';
import { ANYTHING } from '../match/wants.js';
import type { CommandOf, Scene } from '../scene.js';

export async function switchTab(scene: Scene, { to }: CommandOf<'switchTab'>): Promise<void> {
  const tabs = await scene.stage.tabs(to === 'new');
  const others = tabs.filter(({ current }) => !current);
  const pick = (): (typeof tabs)[number] | undefined => {
    if (to === 'new') return tabs.length > 1 ? tabs.at(-1) : undefined;
    if (to === 'previous') return tabs[tabs.findIndex(({ current }) => current) - 1] ?? others[0] ?? tabs[0];
    if (typeof to === 'number') return tabs.at(to);
    const wanted = wantedOf(scene, to);
    return tabs.findLast(({ title, url }) => fitOfText(wanted, title) > 0 || url.includes(wanted.text));
  };
  const tab = pick();
  if (tab) return scene.stage.perform({ kind: 'switchTab', tab: tab.name });
  throw new StepError('not-found', 'No such tab is open', {
    candidates: tabs.map(({ title, url }) => ({ description: `tab "${title}" at ${url}` })),
  });
}

/** Locators cross frames by themselves, so this only proves that the frame is there. Later steps look inside it. */
export async function switchFrame(scene: Scene, { frame }: CommandOf<'switchFrame'>): Promise<void> {
  if (!frame) return scene.stage.perform({ kind: 'settle' });
  const { node, chain } = await (await find(scene, { ...frame, noun: 'frame' }, ANYTHING)).locate();
  await scene.stage.perform({ kind: 'check', target: chain, claim: { is: 'visible' } }, node);
}
