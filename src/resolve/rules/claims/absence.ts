import type { Chain, Segment } from '../../../actions/locator.js';
import type { TextMatch } from '../../../actions/value.js';
import { describeNode } from '../../../page/describe.js';
import { subtreeOf, type PageNode } from '../../../page/node.js';
import { StepError } from '../../../support/errors.js';
import type { Noun, Thing, Words } from '../../grammar/intent.js';
import { nodesIn, wholePage, type Area } from '../match/area.js';
import type { Found } from '../match/find.js';
import { FIT, fitOfLabels, fitOfText } from '../match/fit.js';
import { isChrome, isDialog, isHeading, isVisible, kindOf } from '../match/kinds.js';
import { MESSAGE_TONES } from '../match/lexicon.js';
import { ambiguous, describeThing } from '../match/refusal.js';
import { wantedOf } from '../match/anchors.js';
import { areaOf, partsOf } from '../match/scope.js';
import { closest } from '../match/tree.js';
import { matchOf, NotSo, unlessMissing, type Scene } from '../scene.js';
import { bareText, checkOf, startOf, unsupported, VISIBLE } from './check.js';
import { isOnlyFaint, mustNeverCome, noteWaiting } from './fleeting.js';
import { isRegion, isText, sightingsOf, textSeen } from './sightings.js';

/** The roles under which a thing would show if it were there. */
const ROLES: Partial<Record<Noun, string[]>> = {
  button: ['button', 'link'],
  link: ['link'],
  icon: ['button', 'link', 'img'],
  image: ['img'],
  tab: ['tab', 'link'],
  menu: ['menu', 'menuitem', 'button'],
  field: ['textbox', 'combobox', 'spinbutton', 'searchbox'],
  textarea: ['textbox'],
  dropdown: ['combobox', 'listbox'],
  checkbox: ['checkbox'],
  radio: ['radio'],
  switch: ['switch', 'checkbox'],
  slider: ['slider'],
  heading: ['heading'],
  title: ['heading'],
  header: ['columnheader', 'heading'],
  column: ['columnheader'],
  table: ['table', 'grid'],
  dialog: ['dialog', 'alertdialog'],
  message: ['alert'],
  footer: ['contentinfo'],
  sidebar: ['complementary'],
  navigation: ['navigation'],
};

function either(start: Chain, [first, ...others]: Segment[]): Chain {
  return [...start, first as Segment, ...others.map((other): Segment => ({ by: 'or', other: [...start, other] }))];
}

/** A locator for a thing that is not on the page, built from the step's words alone. */
export function kindChain(
  scene: Scene,
  { label, noun }: Thing,
  mode: TextMatch['mode'],
  ignoreCase: boolean,
  start: Chain = [],
  roles = noun && ROLES[noun],
): Chain {
  const match = label && matchOf(scene, label, mode, ignoreCase);
  if (match && (!roles || isRegion({ noun }) || noun === 'message')) return [...start, { by: 'text', match }];
  if (!roles) throw unsupported(`that there is no ${noun}`);
  if (match && noun === 'field')
    return either(start, [
      { by: 'label', match },
      { by: 'placeholder', match },
    ]);
  return either(
    start,
    roles.map((role) => ({ by: 'role', role, ...(match && { name: match }) })),
  );
}

function isExactly(scene: Scene, { node }: Found, { label }: Thing): boolean {
  const wanted = label && wantedOf(scene, label);
  return !wanted?.quoted || Math.max(fitOfLabels(wanted, node.labels), fitOfText(wanted, node.text)) > FIT.part + 10;
}

/** What contradicts the claim. Unquoted words are approximate, so anything that they may name does. */
async function present(scene: Scene, thing: Thing): Promise<Found[]> {
  const sightings =
    (await unlessMissing(() => sightingsOf({ ...scene, approximate: thing.noun !== 'row' }, thing))) ?? [];
  return isText(thing) || isRegion(thing) ? sightings : sightings.filter((found) => isExactly(scene, found, thing));
}

function stillThere(thing: Thing, found: Found[]): NotSo {
  return new NotSo(`The page shows ${describeThing(thing)}`, {
    candidates: found.slice(0, 4).map(({ node }) => ({ description: describeNode(node) })),
  });
}

/** The same thing before the last action, which shows what the words mean. */
async function seenBefore(scene: Scene, thing: Thing): Promise<Found | undefined> {
  const page = scene.stage.before();
  return page && (await present({ ...scene, page }, thing))[0];
}

/** Any dialog that has the words, since the button that opens it often has them too. Not every dialog has the role. */
function dialogChain(scene: Scene, { label }: Thing, start: Chain, earlier: PageNode | undefined): Chain {
  const drawn =
    earlier && !closest(earlier, isDialog)
      ? closest(earlier, (node) => kindOf(node, 'dialog') !== undefined)
      : undefined;
  const name = drawn?.attributes.class?.split(/\s+/).find((each) => /^[\w-]*(modal|dialog|popup)[\w-]*$/i.test(each));
  if (label && earlier && !name && !closest(earlier, isDialog))
    return kindChain(scene, { label }, 'words', true, start);
  const dialogs: Chain = name
    ? [...start, { by: 'css', selector: `.${name}` }]
    : kindChain(scene, { noun: 'dialog' }, 'words', true, start);
  return label
    ? [...dialogs, { by: 'filter', has: [{ by: 'text', match: matchOf(scene, label, 'words', true) }] }]
    : dialogs;
}

/** Where the page draws these words in another case than it writes them, so it would if they came back. */
function isRecased(scene: Scene, label: Words): boolean {
  return [scene.page, scene.stage.before() ?? scene.page].some((page) => {
    const then = { ...scene, page };
    const { nodes, match } = textSeen(then, wholePage(then), { label });
    return nodes.length > 0 && match.ignoreCase;
  });
}

async function chainOfAbsent(scene: Scene, thing: Thing, start: Chain, area: Area): Promise<Chain> {
  const { label, noun, nounText } = thing;
  const earlier = (await seenBefore(scene, thing))?.node;
  const tone =
    noun === 'message' && !label?.quoted
      ? MESSAGE_TONES.find(({ said }) => said.test(label?.text ?? nounText ?? ''))
      : undefined;
  if (tone && !label?.text.includes(' ')) {
    const marked = tone.marked.source.split('|').map((word) => `[class*="${word}"]`);
    // An alert that is not marked as anything milder may well be an error.
    if (tone.marked.test('error'))
      marked.push('[role="alert"]:not([class*="success"], [class*="info"], [class*="warn"])');
    return [...start, { by: 'css', selector: `:is(${marked.join(', ')}):not(input, button, a, body, :empty)` }];
  }
  const readsLikeProse =
    label && !label.quoted && (isText(thing) || isRegion(thing)) && !/^[\p{Lu}\p{N}\p{Lo}$]/u.test(label.text);
  if (readsLikeProse && !earlier) {
    throw new StepError('not-understood', `"${label.text}" was never on the page, so its absence would prove nothing`, {
      hint: 'Quote the text that must not be shown.',
    });
  }
  if (noun === 'dialog') return dialogChain(scene, thing, start, earlier);
  if (noun === 'row' && label) {
    const hasNamesake = (
      await unlessMissing(() => sightingsOf({ ...scene, approximate: true }, { label, scope: thing.scope }))
    )?.length;
    const key: Chain = [{ by: 'text', match: matchOf(scene, label, hasNamesake ? 'exact' : 'words', !label.quoted) }];
    return [
      ...either(start, [
        { by: 'role', role: 'row' },
        { by: 'role', role: 'listitem' },
      ]),
      { by: 'filter', has: key },
    ];
  }
  if (isText(thing) || isRegion(thing))
    return kindChain(scene, thing, 'words', !label?.quoted || isRecased(scene, label), start);
  // The words may have been approximate: "Logout" for "Log out".
  const named =
    earlier?.name && label && fitOfText(wantedOf(scene, label), earlier.name) >= FIT.same && !label.quoted
      ? { ...thing, label: { text: earlier.name, quoted: true } }
      : thing;
  if (earlier && label && !earlier.role) return [...start, { by: 'text', match: matchOf(scene, label, 'words', true) }];
  const hasNamesake =
    label &&
    nodesIn(scene, area).some((node) => isVisible(node) && fitOfLabels(wantedOf(scene, label), node.labels) > 0);
  return kindChain(
    scene,
    named,
    hasNamesake ? 'exact' : 'words',
    true,
    start,
    earlier && noun !== 'field' ? [earlier.role] : undefined,
  );
}

/** "The list" is a guess where there are several. It must not be the guess that makes the claim true. */
function refuseRivalList(scene: Scene, thing: Thing, [area]: Area[]): void {
  const { noun, label, position, scope } = thing.scope?.thing ?? {};
  const [root] = area?.roots ?? [];
  if (!root || !isText(thing) || (noun !== 'list' && noun !== 'table') || label || position !== undefined) return;
  const isOfKind = (node: PageNode): boolean => kindOf(node, noun) === 'is';
  const isRival = (node: PageNode): boolean =>
    !isChrome(node) &&
    !closest(node, (near) => kindOf(near, 'message') !== undefined || isHeading(near)) &&
    (!isOfKind(root) || closest(node, isOfKind) !== undefined);
  const rivals = textSeen(scene, areaOf(scene, scope?.thing), thing).nodes.filter(isRival);
  const lists = new Set(rivals.map((node) => closest(node, isOfKind) ?? node.parent ?? node));
  if (lists.size > 0) throw ambiguous(scene, { noun }, [root, ...lists]);
}

export async function absent(scene: Scene, thing: Thing): Promise<void> {
  const parts = partsOf(scene, thing.scope?.thing);
  const found = await present(scene, thing);
  const never = (isText(thing) || thing.noun === 'message') && mustNeverCome(scene, thing);
  if (found.length > 0) {
    const error = stillThere(thing, found);
    const isNotice = found.some(({ node }) => closest(node, (near) => kindOf(near, 'message') !== undefined));
    if (never && isNotice) throw new StepError('false', error.message, { candidates: error.failure.candidates });
    noteWaiting(scene);
    throw error;
  }
  refuseRivalList(scene, thing, parts);
  if (thing.position !== undefined) throw unsupported('that a numbered thing is absent; check a count instead');
  for (const area of parts) await checkAbsent(scene, thing, area, never);
}

async function checkAbsent(scene: Scene, thing: Thing, area: Area, never: boolean): Promise<void> {
  const frames = isText(thing)
    ? nodesIn(scene, area).filter(
        (node) => node.tag === 'iframe' && isVisible(node) && node.text !== '' && !area.roots.includes(node),
      )
    : [];
  const inFrames = frames.flatMap((frame) => subtreeOf(scene.page, frame)[1] ?? []);
  for (const inside of [undefined, ...inFrames]) {
    const chain = await chainOfAbsent(scene, thing, await startOf(scene, area, inside), area);
    const strictness = (await isOnlyFaint(scene, chain))
      ? { byEye: true as const }
      : never && !(await scene.stage.hasHeld(checkOf(chain, VISIBLE))) && { never };
    await scene.stage.perform(checkOf(chain, { is: 'visible', ...strictness }, true));
  }
  const hosts = nodesIn(scene, area).filter((node) => node.ownText !== '' && node.shadowText === 'bare');
  if (!isText(thing) || hosts.length === 0 || (thing.noun && thing.noun !== 'text')) return;
  const bare = bareText(hosts, matchOf(scene, thing.label, 'words', !thing.label.quoted));
  await scene.stage.perform(checkOf([...(await startOf(scene, area, hosts[0])), ...bare], VISIBLE, true));
}
