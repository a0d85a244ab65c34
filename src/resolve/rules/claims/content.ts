import type { Claim } from '../../../actions/action.js';
import { matches } from '../../../actions/match.js';
import type { TextMatch } from '../../../actions/value.js';
import type { PageNode } from '../../../page/node.js';
import type { Thing, Words } from '../../grammar/intent.js';
import { nativeDateValue } from '../commands/dates.js';
import { hasColumn } from '../match/cells.js';
import { bestFor, find } from '../match/find.js';
import { isKindOfRecord } from '../match/position.js';
import { areaOf } from '../match/scope.js';
import { ANYTHING, CONTROL } from '../match/wants.js';
import { matchOf, spelled, unlessMissing, type ClaimOf, type Scene } from '../scene.js';
import { check, checkOf, VISIBLE } from './check.js';
import { columnHas } from './columns.js';
import { holderOf, type Holder } from './holder.js';
import { offers } from './options.js';
import { recordIs } from './record.js';
import { notShown, see, seeText } from './see.js';
import { areaShowing, isRegion, textSeen } from './sightings.js';
import { hasTag } from './tags.js';

type Has = ClaimOf<'has'>;

const MODES = { contains: 'words', is: 'exact', value: 'exact', start: 'start', end: 'end' } as const;

export function modeOf(how: keyof typeof MODES): TextMatch['mode'] {
  return MODES[how];
}

function claimAbout(scene: Scene, { node, captioned }: Holder, { how, text }: Has): Claim {
  const isInput = node.tag === 'input' || node.tag === 'textarea';
  if (isInput)
    return {
      is: 'value',
      match: {
        ...matchOf(scene, text, MODES[how]),
        value: nativeDateValue(node, spelled(scene, text)) ?? scene.context.value(text.text),
      },
    };
  if (node.use === 'slide') return { is: 'attribute', name: 'aria-valuenow', match: matchOf(scene, text, 'exact') };
  const match = matchOf(scene, text, captioned && MODES[how] === 'exact' ? 'end' : MODES[how], !text.quoted);
  if (node.tag === 'select') return { is: 'option', match };
  // In "Status: Not paid" the value is all that follows the colon.
  const caption = captioned && MODES[how] === 'exact' ? /^[^:\d]+: ?/.exec(node.shownText)?.[0] : undefined;
  if (caption && typeof match.value === 'string' && /^\p{L}/u.test(match.value))
    return { is: 'text', match: { ...match, value: caption + match.value, mode: 'exact' } };
  // "40.00" is the value of "$40.00" and of "40.00 EUR".
  const isAmount =
    MODES[how] === 'exact' && /^-?[\d.,]+$/.test(spelled(scene, text)) && /^\D*[\d.,]+\D*$/.test(node.text);
  return { is: 'text', match: isShownCase(scene, node, isAmount ? { ...match, mode: 'words' } : match) };
}

function isShownCase(scene: Scene, node: PageNode, match: TextMatch): TextMatch {
  const [inSource, onScreen] = [node.text, node.shownText].map((text) => matches(match, text, scene.context.reveal));
  return inSource === onScreen ? match : { ...match, ignoreCase: true };
}

async function regionHas(scene: Scene, region: Thing, label: Words, negated: boolean): Promise<void> {
  const thing = { label, scope: { relation: 'in', thing: region } as const };
  if (negated) return see(scene, { claim: 'see', thing, negated });
  const area = areaShowing(scene, thing);
  if (!(await seeText(scene, area, thing))) throw notShown(scene, thing, area);
}

/** "The heading should be X": some heading reads so. "The page heading" is the main one. */
async function headingIs(scene: Scene, { thing, how, text, negated }: Has): Promise<void> {
  const isMain = /page|main/i.test(`${thing.label?.text} ${thing.nounText}`);
  const levels = scene.page.nodes
    .filter((node) => node.role === 'heading' && node.visibility === 'visible')
    .map(({ tag }) => Number(tag[1]) || 2);
  const start = (await areaOf(scene, thing.scope?.thing).locate())?.chain ?? [];
  const isRecased =
    textSeen(scene, areaOf(scene, undefined), { label: text, noun: 'heading' }).match.ignoreCase === true;
  const isShown = textSeen(scene, areaOf(scene, undefined), { label: text, noun: 'heading' }).nodes.length > 0;
  if (!isShown && !negated) throw notShown(scene, { label: text, noun: 'heading' });
  const name = matchOf(scene, text, MODES[how], isShown && isRecased);
  const level = isMain && levels.length > 0 ? { level: Math.min(...levels) } : {};
  await scene.stage.perform(checkOf([...start, { by: 'role', role: 'heading', name, ...level }], VISIBLE, negated));
}

export async function has(scene: Scene, claim: Has): Promise<void> {
  const { thing, how, text, negated } = claim;
  const { noun, label } = thing;
  if (noun === 'page' && !label) return see(scene, { claim: 'see', thing: { label: text }, negated });
  const isAnyHeading =
    (noun === 'heading' || noun === 'title' || noun === 'header') &&
    thing.position === undefined &&
    (!label || /^(page|main)$/i.test(label.text));
  if (isAnyHeading) return headingIs(scene, claim);
  const isWholeColumn = noun === 'column' && (!thing.scope || thing.scope.thing.noun === 'table');
  if (isWholeColumn && label && how === 'contains')
    return hasColumn(scene, areaOf(scene, thing.scope?.thing), label)
      ? columnHas(scene, claim, label)
      : regionHas(scene, thing, text, negated);
  if (noun === 'column' && how === 'is' && (await hasTag(scene, claim))) return;
  if (how === 'contains' && (noun === 'list' || noun === 'dropdown') && (await offers(scene, claim))) return;
  if (noun === 'message' && !label?.quoted && how === 'contains')
    return see(scene, { claim: 'see', thing: { label: text, scope: thing.scope }, negated });
  const isRecord = isKindOfRecord(thing) && bestFor(scene, thing, CONTROL).length === 0;
  if (how === 'is' && !negated && (noun === 'row' || noun === 'item' || isRecord)) return recordIs(scene, thing, text);
  if (isRegion(thing) || noun === 'item' || noun === 'menu' || isRecord) {
    if (how === 'contains' || how === 'is') return regionHas(scene, thing, text, negated);
  }
  const findHolder = (): Promise<Holder> =>
    holderOf(scene, how === 'value' && !noun ? { ...thing, noun: 'field' } : thing);
  const mayBeRegion = label && (!noun || noun === 'message') && how === 'contains' && scene.approximate;
  const holder = await (mayBeRegion ? unlessMissing(findHolder) : findHolder());
  if (!holder) return regionHas(scene, { ...thing, noun: undefined }, text, negated);
  await check(scene, await holder.locate(), claimAbout(scene, holder, claim), negated);
}

export async function hasAttribute(scene: Scene, { thing, name, text, negated }: ClaimOf<'attribute'>): Promise<void> {
  const found = await find(scene, thing, { ...ANYTHING, accepts: (node) => node.labels.length > 0 });
  const mode = name === 'href' || name === 'src' ? 'end' : name === 'class' ? 'words' : 'exact';
  await check(scene, await found.locate(), { is: 'attribute', name, match: matchOf(scene, text, mode) }, negated);
}
