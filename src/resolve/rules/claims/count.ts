import type { Comparison } from '../../../actions/action.js';
import type { Chain } from '../../../actions/locator.js';
import type { Thing } from '../../grammar/intent.js';
import { locateByWords, nodesIn, type Area } from '../match/area.js';
import { bestFor } from '../match/find.js';
import { isDataRow, isTable, isVisible, kindOf } from '../match/kinds.js';
import { recordsOf } from '../match/position.js';
import { notFound } from '../match/refusal.js';
import { describes } from '../match/regions.js';
import { areaOf } from '../match/scope.js';
import { prefer } from '../match/tree.js';
import { ANYTHING } from '../match/wants.js';
import { matchOf, type ClaimOf, type Scene } from '../scene.js';
import { absent, kindChain } from './absence.js';
import { checkOf, startOf } from './check.js';
import { seeText } from './see.js';
import { textSeen } from './sightings.js';

const OPPOSITE: Record<Comparison, Comparison> = { '=': '!=', '!=': '=', '<': '>=', '<=': '>', '>': '<=', '>=': '<' };

export function negate(comparison: Comparison, negated: boolean): Comparison {
  return negated ? OPPOSITE[comparison] : comparison;
}

const VISIBLE_ONLY: Chain = [{ by: 'filter', visible: true }];

async function recordsChain(scene: Scene, area: Area, thing: Thing): Promise<Chain> {
  const { label } = thing;
  const records = recordsOf(scene, area, label?.quoted ? { ...thing, label: undefined } : thing);
  const keyed: Chain = label?.quoted
    ? [{ by: 'filter', has: [{ by: 'text', match: matchOf(scene, label, 'words') }] }]
    : [];
  if (records.length > 0)
    return [
      ...(await scene.page.locateAll(records, { within: await area.locate(records[0]), notByText: true })),
      ...keyed,
    ];
  // With no record to learn from, only a table or a list that is plainly the one meant can be called empty.
  const holders = nodesIn(scene, area).filter((node) => isVisible(node) && isTable(node));
  const start = await startOf(scene, area);
  // A table of users has no invoices to count.
  const hasRows = nodesIn(scene, area).some((node) => isVisible(node) && isDataRow(node));
  if (hasRows && label && start.length === 0 && !describes(scene, label, holders)) throw notFound(scene, thing, []);
  if (holders.length === 1 || (thing.noun === 'row' && holders.length === 0))
    return [...start, { by: 'css', selector: 'tbody > tr' }];
  if (start.length > 0 && !label) return [...start, { by: 'role', role: 'listitem' }];
  throw notFound(scene, thing, []);
}

/** A locator for all that the thing counts. */
export async function countable(scene: Scene, thing: Thing): Promise<Chain> {
  const { label, noun } = thing;
  const area = areaOf(scene, thing.scope?.thing);
  // "3 labels" are things that the page lists, and not its words.
  if (noun === 'text' && !label)
    return recordsChain(scene, area, { label: { text: thing.nounText ?? '', quoted: false } });
  if (noun === 'row' || noun === 'item' || (!noun && !label?.quoted)) return recordsChain(scene, area, thing);
  if (label && (!noun || noun === 'text' || noun === 'message')) {
    const { nodes, match } = textSeen(scene, area, { label });
    return [
      ...(await startOf(scene, area, nodes[0])),
      { by: 'text', match: nodes.length > 0 ? match : matchOf(scene, label, 'words') },
      ...VISIBLE_ONLY,
    ];
  }
  const select = noun === 'option' ? area.roots.find(({ tag }) => tag === 'select') : undefined;
  if (select) return [...(await startOf(scene, area)), { by: 'css', selector: 'option' }];
  const all = bestFor({ ...scene, approximate: true }, thing, ANYTHING).map(({ node }) => node);
  const nodes = prefer(all, (node) => noun !== undefined && kindOf(node, noun) === 'is');
  if (nodes.length === 0)
    return [...kindChain(scene, thing, 'words', true, await startOf(scene, area)), ...VISIBLE_ONLY];
  const byWords = await locateByWords(scene, area, nodes, label);
  return byWords ?? scene.page.locateAll(nodes, { within: await area.locate(), notByText: !label });
}

export async function count(scene: Scene, claim: ClaimOf<'count'>): Promise<void> {
  const { thing, negated } = claim;
  const comparison = negate(claim.comparison, negated);
  if (claim.count === 0 && comparison === '=' && thing.label?.quoted) return absent(scene, thing);
  // "I should see 4 orders" is borne out by a page that says "4 orders".
  const words =
    thing.label && !thing.label.quoted ? [thing.label.text, thing.nounText] : thing.label ? [] : [thing.nounText];
  const caption = { label: { text: [claim.count, ...words].filter(Boolean).join(' '), quoted: false } };
  const area = areaOf(scene, thing.scope?.thing);
  const isSaid =
    comparison === '=' && words.length > 0 && thing.noun !== 'row' && textSeen(scene, area, caption).nodes.length > 0;
  if (isSaid && !thing.scope) return void (await seeText(scene, area, caption));
  await scene.stage.perform(
    checkOf(await countable(scene, thing), { is: 'count', comparison, count: String(claim.count) }),
  );
}
