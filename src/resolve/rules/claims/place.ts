// "I should see the dashboard" speaks of a place. A menu shows that word on every page.
import { matches } from '../../../actions/match.js';
import type { TextMatch } from '../../../actions/value.js';
import type { PageNode } from '../../../page/node.js';
import { StepError } from '../../../support/errors.js';
import type { Thing, Words } from '../../grammar/intent.js';
import { closest } from '../match/tree.js';
import type { Scene } from '../scene.js';

/** The heading that bears the place's name. Throws if only links do, which were there before the last action. */
export function headingOfPlace(
  scene: Scene,
  { label, noun, scope }: Thing & { label: Words },
  { nodes, match }: { nodes: PageNode[]; match: TextMatch },
): PageNode | undefined {
  if (label.quoted || noun || scope || !/^\p{Ll}[\p{Ll} ]*$/u.test(label.text)) return undefined;
  const heading = nodes.map((node) => closest(node, ({ role }) => role === 'heading')).find(Boolean);
  if (heading || !nodes.every((node) => closest(node, ({ role }) => role === 'link'))) return heading;
  const before = scene.stage.before()?.nodes ?? [];
  if (!before.some(({ role, text }) => role === 'link' && matches(match, text, scene.context.reveal))) return undefined;
  throw new StepError('not-understood', `Only a link says "${label.text}", and it was there before the last action.`, {
    hint: `Quote some text that only this page shows, or write: I should see the "${label.text}" link`,
  });
}
