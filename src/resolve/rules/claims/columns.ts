import type { Chain } from '../../../actions/locator.js';
import type { PageNode } from '../../../page/node.js';
import { StepError } from '../../../support/errors.js';
import type { Thing, Words } from '../../grammar/intent.js';
import type { Area } from '../match/area.js';
import { pinColumn, placed } from '../match/cells.js';
import { headerNamed, recordsOf } from '../match/position.js';
import { cellUnder } from '../match/records.js';
import { areaOf } from '../match/scope.js';
import { matchOf, type ClaimOf, type Scene } from '../scene.js';
import { checkOf, VISIBLE } from './check.js';

/** The cells of a named column in all the records, with the column pinned. */
export async function cellsOfColumn(
  scene: Scene,
  area: Area,
  records: PageNode[],
  label: Words,
): Promise<Chain | undefined> {
  const [first] = records;
  const header = first && headerNamed(scene, first, label);
  const cell = header && cellUnder(header, first);
  if (!cell) return undefined;
  const rows = await scene.page.locateAll(records, { within: await area.locate(first), notByText: true });
  const kind = /^t[dh]$/.test(cell.tag) ? cell.tag : `[role="${cell.role}"]`;
  const chain = await placed(scene, cell, (nth) => [...rows, { by: 'css', selector: `:scope > ${kind}${nth}` }]);
  if (chain) await pinColumn(scene, header, label);
  return chain;
}

/** The records that the thing names, or one column of them. */
async function membersOf(scene: Scene, thing: Thing, column: Words | undefined): Promise<Chain> {
  const area = areaOf(scene, thing.scope?.thing);
  const records = recordsOf(scene, area, thing, column);
  const [first] = records;
  if (!first) throw new StepError('not-found', 'The page has no such list or table, or it is empty');
  if (!column) return scene.page.locateAll(records, { within: await area.locate(first), notByText: true });
  const cells = await cellsOfColumn(scene, area, records, column);
  if (!cells) throw new StepError('not-found', `The table has no column "${column.text}"`);
  return cells;
}

/** "Every row contains X"; negated, "no row does". An empty list bears out neither. */
export async function every(scene: Scene, { thing, column, text, how, negated }: ClaimOf<'every'>): Promise<void> {
  const members = await membersOf(scene, thing, column);
  const match = matchOf(scene, text, how === 'is' ? 'exact' : 'words', !text.quoted);
  const shown: Chain = [
    { by: 'text', match },
    { by: 'filter', visible: true },
  ];
  await scene.stage.perform(checkOf(members, VISIBLE));
  await scene.stage.perform(
    checkOf([...members, { by: 'filter', ...(negated ? { has: shown } : { hasNot: shown }) }], VISIBLE, true),
  );
}

/** "The Name column contains X": some cell of it does. */
export async function columnHas(scene: Scene, claim: ClaimOf<'has'>, column: Words): Promise<void> {
  const { text, negated } = claim;
  const thing: Thing = { noun: 'row', scope: claim.thing.scope };
  if (negated) return every(scene, { claim: 'every', thing, column, text, how: 'contains', negated });
  const match = matchOf(scene, text, 'words', !text.quoted);
  await scene.stage.perform(checkOf([...(await membersOf(scene, thing, column)), { by: 'text', match }], VISIBLE));
}
