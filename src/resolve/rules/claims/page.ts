import type { Action } from '../../../actions/action.js';
import { StepError } from '../../../support/errors.js';
import { destinationOf, relativeTo, unknownPage } from '../commands/navigate.js';
import { EXACT, fitOfText } from '../match/fit.js';
import { isVisible } from '../match/kinds.js';
import { wantedOf } from '../match/anchors.js';
import { matchOf, spelled, type ClaimOf, type Scene } from '../scene.js';
import { checkOf, VISIBLE } from './check.js';
import { has, modeOf } from './content.js';

function addressCheck({ context, stage }: Scene, address: string, negated: boolean): Action {
  const url = relativeTo(stage.baseUrl, address || (stage.baseUrl ?? '/'));
  const subject = /^https?:/.test(context.reveal(context.value(url))) ? 'url' : 'path';
  return {
    kind: 'checkPage',
    subject,
    match: { value: context.value(url), mode: 'exact' },
    ...(negated && { negated }),
  };
}

export async function pageProperty(scene: Scene, { subject, how, text, negated }: ClaimOf<'page'>): Promise<void> {
  const { stage, page } = scene;
  if (subject === 'url' && how === 'is') return stage.perform(addressCheck(scene, text.text, negated));
  const words = subject === 'url' && how !== 'start' ? { ...text, text: relativeTo(stage.baseUrl, text.text) } : text;
  const isPath = subject === 'url' && how === 'start' && spelled(scene, text).startsWith('/');
  const match = matchOf(scene, words, modeOf(how), subject === 'title' && !text.quoted);
  const action: Action = { kind: 'checkPage', subject: isPath ? 'path' : subject, match, ...(negated && { negated }) };
  // A bare "the title" is as often the heading as the tab's text.
  const mayBeHeading =
    subject === 'title' &&
    !negated &&
    !/\b(page|tab|browser|window|document)('s)? title|title of the/i.test(scene.context.step.text);
  const isHeading = page.nodes.some(
    (node) => node.role === 'heading' && isVisible(node) && fitOfText(wantedOf(scene, text), node.text) > 0,
  );
  if (mayBeHeading && isHeading && !(await stage.holds(action)))
    return has(scene, { claim: 'has', thing: { noun: 'heading' }, how, text, negated });
  await stage.perform(action);
}

/** By its address if that is known, else by the page's main heading or its title. */
export async function onPage(scene: Scene, { destination, negated }: ClaimOf<'onPage'>): Promise<void> {
  const { page, stage, context } = scene;
  const address = destinationOf(context, destination);
  if (address !== undefined) return stage.perform(addressCheck(scene, address, negated));
  if (negated) throw unknownPage(destination);
  const wanted = wantedOf(scene, destination);
  const headings = page.nodes.filter((node) => node.role === 'heading' && isVisible(node)).slice(0, 3);
  const heading = headings.find((node) => fitOfText(wanted, node.text) >= EXACT);
  if (heading) {
    stage.note(`Recognised by its heading "${heading.text}"`);
    return stage.perform(checkOf((await page.locate(heading)).chain, VISIBLE), heading);
  }
  const title = page.title.split(/\s[|–—·•:-]\s/).find((part) => fitOfText(wanted, part) >= EXACT);
  if (title && stage.before()?.title !== page.title) {
    stage.note(`Recognised by its title "${page.title}"`);
    return stage.perform({ kind: 'checkPage', subject: 'title', match: { value: title, mode: 'words' } });
  }
  const { message, hint } = unknownPage(destination).failure;
  throw new StepError('not-found', `${message}, and neither this page's heading nor its title says so`, { hint });
}
