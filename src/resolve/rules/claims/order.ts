import type { Chain } from '../../../actions/locator.js';
import { subtreeOf, type PageNode } from '../../../page/node.js';
import { StepError } from '../../../support/errors.js';
import { wordsOf } from '../../../support/text.js';
import type { Thing, Words } from '../../grammar/intent.js';
import { pointed } from '../commands/pointer.js';
import { isHeading, isVisible, markupWords } from '../match/kinds.js';
import { recordsOf } from '../match/position.js';
import { areaOf } from '../match/scope.js';
import { unlessMissing, type ClaimOf, type Scene } from '../scene.js';
import { check, checkOf, unsupported } from './check.js';
import { cellsOfColumn } from './columns.js';
import { isRegion } from './sightings.js';

const PRICE = /^[^\d\s]{0,3}\s?[\d.,]+\s?[^\d\s]{0,3}$/;

/** The part of each card that the key names: by its class, as the only price, or as its title. */
function partsOf(scene: Scene, records: PageNode[], by: Words): PageNode[] | undefined {
  const word = wordsOf(by.text).at(-1) ?? '';
  const tests: ((node: PageNode) => boolean)[] = [
    (node) => markupWords(node).includes(word),
    (node) => /price|cost|amount/.test(word) && PRICE.test(node.ownText) && /[$€£¥.,]/.test(node.ownText),
    (node) => /name|title/.test(word) && isHeading(node),
  ];
  const found = tests.map((test) =>
    records.map((record) =>
      subtreeOf(scene.page, record).findLast((node) => isVisible(node) && node.text !== '' && test(node)),
    ),
  );
  return found.find((parts): parts is PageNode[] => parts.every(Boolean));
}

async function keysOf(scene: Scene, thing: Thing, by: Words | undefined): Promise<Chain> {
  const area = areaOf(scene, isRegion(thing) && thing.noun !== 'row' ? thing : thing.scope?.thing);
  const asked = isRegion(thing) || thing.noun === 'column' ? {} : thing;
  const key = by ?? thing.label;
  const records =
    [recordsOf(scene, area, asked, key), ...(asked.label ? [recordsOf(scene, area, {}, key)] : [])].find(
      (group) => group.length > 0,
    ) ?? [];
  const [first] = records;
  if (!first) throw new StepError('not-found', 'The page has no list or table to check the order of');
  const within = await area.locate(first);
  const cells = key && (await cellsOfColumn(scene, area, records, key));
  if (cells) return cells;
  const parts = key && partsOf(scene, records, key);
  if (by && !parts && !/name|title|alphabet/i.test(by.text))
    throw new StepError('not-found', `The list shows no "${by.text}" to check the order by`);
  return scene.page.locateAll(parts ?? records, { within, notByText: true });
}

export async function sorted(scene: Scene, { thing = {}, by, order, negated }: ClaimOf<'sorted'>): Promise<void> {
  if (negated) throw unsupported('that a list is not sorted');
  await scene.stage.perform(checkOf(await keysOf(scene, thing, by), { is: 'sorted', order }));
}

export async function before(scene: Scene, { thing, other, negated }: ClaimOf<'before'>): Promise<void> {
  const scope = thing.scope ?? other.scope;
  const locate = async (each: Thing): ReturnType<typeof pointed> =>
    (await unlessMissing(() => pointed(scene, { ...each, scope }))) ?? pointed(scene, { ...each, scope, noun: 'row' });
  const [first, second] = [await locate(thing), await locate(other)];
  await check(scene, first, { is: 'before', other: second.chain }, negated);
}
