import { matches } from '../../../actions/match.js';
import type { Located } from '../../../page/live-snapshot.js';
import { contains } from '../../../page/node.js';
import { failedFor, StepError } from '../../../support/errors.js';
import type { Thing } from '../../grammar/intent.js';
import { locateIn } from '../match/area.js';
import { find, type Found } from '../match/find.js';
import { isVisible } from '../match/kinds.js';
import { TOGGLE } from '../match/wants.js';
import { matchOf, unlessMissing, type CommandOf, type Scene } from '../scene.js';
import { reach } from './reach.js';
import { uncover } from './uncover.js';

/** The toggle with that label, or else the only one in the row of that name. */
export async function findToggle(scene: Scene, thing: Thing): Promise<Found> {
  const { label, position, scope } = thing;
  const noun = thing.noun === 'row' || thing.noun === 'item' || thing.noun === 'field' ? undefined : thing.noun;
  const labelled = await unlessMissing(() => find(scene, { ...thing, noun }, TOGGLE));
  if (labelled) return labelled;
  // In a grid of boxes, one is named by its row and its column.
  if (label && scope?.thing.noun === 'column' && !scope.thing.scope) {
    const cell: Thing = { ...scope.thing, scope: { relation: 'in', thing: { label, noun: 'row' } } };
    const inCell = await unlessMissing(() => find(scene, { noun, scope: { ...scope, thing: cell } }, TOGGLE));
    if (inCell) return inCell;
  }
  const row: Thing = { label, noun: 'row', position, scope, column: thing.column };
  const namesARow = label !== undefined || noun !== thing.noun;
  // A label that says a little more, such as "Newsletter Off", is likelier than a block with many boxes.
  const orByPart = async (error: unknown): Promise<Found> => {
    const loose = { ...scene, approximate: true };
    const byPart =
      failedFor(error, 'ambiguous') && (await unlessMissing(() => find(loose, { ...thing, noun }, TOGGLE)));
    const beginsSo = ({ text }: { text: string }): boolean =>
      label !== undefined && matches(matchOf(scene, label, 'start', true), text, scene.context.reveal);
    if (byPart && byPart.node.labels.some(beginsSo)) return byPart;
    throw error;
  };
  const onlyOne: Thing = { noun, scope: { relation: 'in', thing: row } };
  const inRow = namesARow && (await unlessMissing(() => find(scene, onlyOne, TOGGLE).catch(orByPart)));
  return inRow || reach(scene, { ...thing, noun }, TOGGLE);
}

/** What a person clicks: a styled checkbox hides its input under its label. */
export async function handleOf(scene: Scene, found: Found): Promise<Located> {
  const { node, area } = found;
  const { labelNode, box } = node;
  // An input stretched beyond its natural size is laid over the drawing, to take the click.
  const liesOnTop =
    node.visibility === 'faint' &&
    box !== undefined &&
    box.width >= 16 &&
    box.height >= 16 &&
    box.x >= 0 &&
    labelNode !== undefined &&
    contains(labelNode, node);
  if (isVisible(node) || liesOnTop || !labelNode || !isVisible(labelNode)) return found.locate();
  try {
    return await locateIn(scene, area, labelNode);
  } catch (error) {
    if (failedFor(error, 'ambiguous')) return found.locate();
    throw error;
  }
}

export async function setToggle(scene: Scene, found: Found, on: boolean | 'flip'): Promise<void> {
  const { node, chain } = await handleOf(scene, found);
  await uncover(scene, { node, chain });
  if (on === 'flip') return scene.stage.perform({ kind: 'click', target: chain }, node);
  if (found.node.use === 'toggle') return scene.stage.perform({ kind: 'setChecked', target: chain, checked: on }, node);
  if (found.node.state.pressed !== on) await scene.stage.perform({ kind: 'click', target: chain }, node);
  await scene.stage.perform({
    kind: 'check',
    target: chain,
    claim: { is: 'attribute', name: 'aria-pressed', match: { value: String(on), mode: 'exact' } },
  });
}

export async function toggle(scene: Scene, { thing, on }: CommandOf<'toggle'>): Promise<void> {
  await setToggle(scene, await findToggle(scene, thing), on);
}

export function truthOf(text: string): boolean {
  if (/^(yes|true|on|checked|enabled|x|1|ja|sí|si)$/i.test(text)) return true;
  if (/^(no|false|off|unchecked|disabled|0|nein|)$/i.test(text)) return false;
  throw new StepError('not-understood', `A checkbox cannot be set to "${text}"`, { hint: 'Use yes or no.' });
}
