import type { Thing, Words } from '../../grammar/intent.js';
import { isDataRow } from '../match/kinds.js';
import { headerNamed } from '../match/position.js';
import { cellUnder } from '../match/records.js';
import { areaOf, areasOf } from '../match/scope.js';
import { nodesIn, type Area } from '../match/area.js';
import { locateCell } from '../match/cells.js';
import { showing } from '../match/text.js';
import { bestFor } from '../match/find.js';
import { FIELD } from '../match/wants.js';
import { matchOf, NotSo, spelled, untilGrounded, type ClaimOf, type Scene } from '../scene.js';
import { check, unsupported } from './check.js';
import { has } from './content.js';
import { count } from './count.js';
import { before } from './order.js';
import { notShown, see, seeText } from './see.js';
import { isRegion } from './sightings.js';

const quoted = (text: string): Words => ({ text, quoted: true });

/** The row that shows all of these cells, keyed by the first cell that no other row has. */
function rowWith(scene: Scene, cells: string[], scope: Thing['scope']): { area: Area; key: string } {
  const filled = cells.filter(Boolean);
  for (const key of filled) {
    const [area, ...others] = areasOf(scene, { label: quoted(key), noun: 'row', scope });
    if (area && others.length === 0) return { area, key };
  }
  const key = filled[0] ?? '';
  return { area: areaOf(scene, { label: quoted(key), noun: 'row', scope }), key };
}

async function expectRow(
  scene: Scene,
  cells: string[],
  columns: string[] | undefined,
  scope: Thing['scope'],
): Promise<void> {
  const { area, key } = rowWith({ ...scene, approximate: true }, cells, scope);
  const [row] = area.roots;
  const cellFor = (index: number): ReturnType<typeof cellUnder> => {
    const header = row && columns && headerNamed(scene, row, quoted(columns[index] ?? ''));
    return header && cellUnder(header, row);
  };
  const lacking = cells.find(
    (text, index) =>
      text &&
      !cellFor(index)?.children.some(({ use }) => use) &&
      showing(scene, [cellFor(index) ?? row ?? []].flat(), matchOf(scene, quoted(text), 'words')).length === 0,
  );
  if (lacking !== undefined && columns)
    throw new NotSo(`The row "${key}" does not have "${lacking}" under "${columns[cells.indexOf(lacking)]}"`);
  for (const [index, text] of cells.entries()) {
    const cell = cellFor(index);
    if (text === '' || (text === key && !cell && cells.filter(Boolean).length > 1)) continue;
    if (cell?.text)
      await check(scene, await locateCell(scene, area, cell, quoted(columns?.[index] ?? '')), {
        is: 'text',
        // "Paid" is not "Not paid", where the cell says no more than the step.
        match: matchOf(scene, quoted(text), cell.shownText === spelled(scene, quoted(text)) ? 'exact' : 'words'),
      });
    else if (!(await seeText(scene, area, { label: quoted(text) })))
      throw notShown(
        scene,
        { label: quoted(text), scope: { relation: 'in', thing: { label: quoted(key), noun: 'row' } } },
        area,
      );
  }
}

/** The step's table: texts in one column, fields with their values, or rows with or without a header. */
export async function table(scene: Scene, { thing = {}, exactly, ordered, negated }: ClaimOf<'table'>): Promise<void> {
  const rows = scene.context.step.table ?? [];
  const isHolder = thing.noun === 'dropdown' || (isRegion(thing) && thing.noun !== 'row');
  const scope = isHolder ? { relation: 'in' as const, thing } : thing.scope;
  const [top = []] = rows;
  const sample = nodesIn(scene, areaOf(scene, thing.noun === 'dropdown' ? undefined : scope?.thing)).filter(isDataRow);
  const hasHeader =
    rows.length > 1 &&
    sample.some(
      (row, index) =>
        row.parent !== sample[index - 1]?.parent && top.every((name) => headerNamed(scene, row, quoted(name))),
    );
  const body = hasHeader ? rows.slice(1) : rows;
  const each = (work: (now: Scene, cells: string[]) => Promise<void>): Promise<void> =>
    body.reduce((done, cells) => done.then(() => untilGrounded(scene, (now) => work(now, cells))), Promise.resolve());
  const isField = (label = ''): boolean => bestFor(scene, { label: quoted(label), scope }, FIELD).length > 0;

  if (top.length === 1 && thing.noun === 'dropdown')
    await each((now, [text = '']) => has(now, { claim: 'has', thing, how: 'contains', text: quoted(text), negated }));
  else if (top.length === 1)
    await each((now, [text = '']) =>
      see(now, {
        claim: 'see',
        thing: { label: quoted(text), noun: isHolder || thing.noun === 'row' ? undefined : thing.noun, scope },
        negated,
      }),
    );
  else if (negated) throw unsupported('that whole rows are absent; name a text that each would show');
  else if (top.length === 2 && !hasHeader && (sample.length === 0 || body.every(([label]) => isField(label)))) {
    await each((now, [label = '', text = '']) =>
      has(now, { claim: 'has', thing: { label: quoted(label), scope }, how: 'is', text: quoted(text), negated }),
    );
  } else await each((now, cells) => expectRow(now, cells, hasHeader ? top : undefined, scope));

  const keys = ordered
    ? body.map((cells) => (top.length > 1 ? rowWith(scene, cells, scope).key : (cells[0] ?? '')))
    : [];
  const things = keys.map((key): Thing => ({ label: quoted(key), ...(top.length > 1 && { noun: 'row' }), scope }));
  for (const [index, other] of things.slice(1).entries())
    await untilGrounded(scene, (now) =>
      before(now, { claim: 'before', thing: things[index] as Thing, other, negated }),
    );

  const noun = thing.noun === 'dropdown' ? 'option' : sample.length > 0 ? 'row' : 'item';
  if (exactly)
    await count(
      { ...scene, page: await scene.stage.look() },
      { claim: 'count', thing: { noun, scope }, comparison: '=', count: body.length, negated: false },
    );
}
