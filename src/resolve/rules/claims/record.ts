// "The first product is Lamp" says more than that its row has the word, as "Lamp shade" and "Not paid" have theirs.
import { matches, patternOf } from '../../../actions/match.js';
import type { TextMatch } from '../../../actions/value.js';
import type { PageNode } from '../../../page/node.js';
import { truncate } from '../../../support/text.js';
import type { Thing, Words } from '../../grammar/intent.js';
import { areaOf } from '../match/scope.js';
import { NotSo, type Scene } from '../scene.js';
import { checkOf, startOf, VISIBLE } from './check.js';
import { notShown, seeText } from './see.js';
import { textSeen } from './sightings.js';

/** Another word stands right beside the match, in the same run of text. */
function isPartOfPhrase({ context }: Scene, { ownText }: PageNode, match: TextMatch): boolean {
  const [before = '', after] = ownText.split(patternOf(match, context.reveal));
  return after !== undefined && (/\p{L} ?$/u.test(before) || /^ ?\p{L}/u.test(after));
}

export async function recordIs(scene: Scene, record: Thing, label: Words): Promise<void> {
  const thing = { label, scope: { relation: 'in', thing: record } as const };
  const area = areaOf(scene, record);
  const { nodes, match } = textSeen(scene, area, thing);
  const exact: TextMatch = { ...match, mode: 'exact' };
  const whole = nodes.find(({ text }) => matches(exact, text, scene.context.reveal));
  const shown = whole && checkOf([...(await startOf(scene, area, whole)), { by: 'text', match: exact }], VISIBLE);
  if (shown && (await scene.stage.holds(shown))) return scene.stage.perform(shown, whole);
  const [first] = nodes;
  if (first && nodes.every((node) => isPartOfPhrase(scene, node, match)))
    throw new NotSo(
      `It reads "${truncate(scene.context.mask(first.ownText), 80)}", which is more than "${label.text}"`,
      {
        hint: 'If a part is meant, say that the row contains it.',
      },
    );
  if (!(await seeText(scene, area, thing))) throw notShown(scene, thing, area);
}
