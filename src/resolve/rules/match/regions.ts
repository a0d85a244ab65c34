// Parts of a page other than its records: sections, landmarks, and a field with what belongs to it.
import { ancestorsOf, contains, subtreeOf, type PageNode } from '../../../page/node.js';
import { failedFor } from '../../../support/errors.js';
import { wordsOf } from '../../../support/text.js';
import type { Noun, Thing, Words } from '../../grammar/intent.js';
import type { Scene } from '../scene.js';
import { anchorsOf, wantedOf } from './anchors.js';
import { keyedArea, locateIn, nodesIn, titledArea, type Area } from './area.js';
import { EXACT, fitOfLabels, fitOfText } from './fit.js';
import {
  isChrome,
  isClickable,
  isContainer,
  isField,
  isHeading,
  isTable,
  isVisible,
  kindOf,
  markupWords,
} from './kinds.js';
import { laidOutAs } from './layout.js';
import { ANY_CONTENT, NARROW_REGIONS } from './lexicon.js';
import { isLinkBar, stem } from './position.js';
import { extentOf } from './section.js';
import { closest, outermost, prefer, shapeOf, withBest } from './tree.js';

export function nodeArea(scene: Scene, outer: Area, node: PageNode): Area {
  // A region with nothing in its markup to know it by is known by its first words.
  const byWords = (error: unknown): ReturnType<Area['locate']> => {
    if (!failedFor(error, 'ambiguous') || node.children.length === 0) throw error;
    return locateIn(scene, outer, node);
  };
  return { roots: [node], locate: () => locateIn(scene, outer, node, { notByText: true }).catch(byWords) };
}

/** Regions that carry the label as their name, their title, or in their id or class. */
export function regionAreas(scene: Scene, outer: Area, { noun }: Thing, label: Words): Area[] {
  const wanted = wantedOf(scene, label);
  const isSpecific = noun !== undefined && noun !== 'section';
  const isKind = (node: PageNode): boolean =>
    isSpecific ? kindOf(node, noun) !== undefined : isContainer(node) || node.use === undefined;
  const visible = prefer(nodesIn(scene, outer).filter(isVisible), (node) => !node.blocked);
  const named = visible.filter(
    (node) =>
      node.children.length + (node.options?.length ?? 0) > 0 &&
      node.name !== node.text &&
      isKind(node) &&
      node.labels.length > 0,
  );
  const fitOf = (node: PageNode): number => fitOfLabels(wanted, node.labels);
  const best = withBest(
    named.filter((node) => fitOf(node) >= EXACT),
    fitOf,
  );
  if (best.length > 0) return outermost(best).map((node) => nodeArea(scene, outer, node));

  // Neither the File menu nor the column "File size" titles "the file list".
  const isMention = (node: PageNode): boolean =>
    (noun === 'list' || noun === 'table') &&
    (closest(node, ({ role }) => role === 'menuitem') !== undefined ||
      (!label.quoted && fitOfText(wanted, node.text) < EXACT && !closest(node, isHeading)));
  // Nor is the link that opens a dialog that dialog.
  const opensIt = (node: PageNode): boolean =>
    noun === 'dialog' && closest(node, isClickable) !== undefined && !closest(node, (near) => !!kindOf(near, noun));
  const titles = anchorsOf(
    scene,
    outer,
    label,
    (node) => node.text.length < wanted.text.length + 60 && !isMention(node) && !opensIt(node),
  );
  const isProse = (node: PageNode): boolean =>
    closest(node, (near) => near.role === 'link' || near.tag === 'p') !== undefined;
  const likeliest = prefer(
    prefer(titles, (node) => closest(node, isHeading) !== undefined),
    (node) => !isProse(node),
  );
  const titled = likeliest.map((title) =>
    narrowed(scene, titledArea(scene, outer, extentOf(scene.page, title), title, label), isSpecific ? noun : undefined),
  );
  if (titled.length > 0 || !scene.approximate) return titled;

  const words = wordsOf(wanted.text);
  const isMarked = (node: PageNode): boolean =>
    words.length > 0 && words.every((word) => markupWords(node).includes(word));
  const hinted = visible.filter((node) => isKind(node) && node.tag !== 'body' && (fitOf(node) > 0 || isMarked(node)));
  if (hinted.length === 0 && isSpecific) {
    const all = landmarkAreas(scene, outer, { noun });
    return all.length === 1 ? all.filter(({ roots }) => describes(scene, label, roots)) : [];
  }
  // `cart` is the cart rather than `mini-cart`, and that rather than `cart-suggestions`.
  const marksOf = ({ attributes }: PageNode): string[] =>
    `${attributes.id ?? ''} ${attributes.class ?? ''}`.split(/\s+/).map((mark) => wordsOf(mark).join(' '));
  const phrase = words.join(' ');
  const ending = prefer(outermost(hinted), (node) => marksOf(node).some((mark) => mark.endsWith(phrase)));
  return prefer(ending, (node) => marksOf(node).includes(phrase)).map((node) => nodeArea(scene, outer, node));
}

/** Blocks that have one lower-case word, as in "of the repository", for a whole class or id. */
export function markedAreas(scene: Scene, outer: Area, { text }: Words): Area[] {
  const isMarked = ({ attributes }: PageNode): boolean =>
    attributes.id === text || (attributes.class ?? '').split(/\s+/).includes(text);
  const marked = /^\p{Ll}+$/u.test(text)
    ? nodesIn(scene, outer).filter((node) => isVisible(node) && isMarked(node))
    : [];
  return outermost(marked).map((node) => nodeArea(scene, outer, node));
}

/** On a page about users, "the users table" is simply its table. So is "the results table". */
export function describes({ page }: Scene, { text, quoted }: Words, roots: PageNode[]): boolean {
  const around = roots.flatMap((root) => ancestorsOf(root).slice(0, 3)).flatMap(markupWords);
  const headings = page.nodes.filter((node) => isHeading(node) && isVisible(node)).map((node) => node.text);
  const topics = new Set(
    wordsOf([page.title, URL.parse(page.url)?.pathname, ...headings, ...around].join(' ')).map(stem),
  );
  return !quoted && wordsOf(text).every((word) => ANY_CONTENT.has(word) || topics.has(stem(word)));
}

/** Under the title "Orders", "the Orders table" is the table alone. */
function narrowed(scene: Scene, area: Area, noun?: Noun): Area {
  if (!noun || !area.anchor) return area;
  const { anchor } = area;
  const isKind = (node: PageNode): boolean => kindOf(node, noun) !== undefined;
  const ofKind = nodesIn(scene, area).filter((node) => isVisible(node) && isKind(node));
  const [first] = prefer(ofKind, (node) => kindOf(node, noun) === 'is');
  if (
    !first ||
    contains(first, anchor) ||
    ancestorsOf(anchor).some((node) => isKind(node) && area.roots.includes(node))
  )
    return area;
  return { ...nodeArea(scene, area, first), anchor };
}

/** A field with what belongs to it, such as its error or its clear button: all around it that no other field shares. */
export function fieldAreas(scene: Scene, outer: Area, label: Words): Area[] {
  const fields = nodesIn(scene, outer).filter((node) => isField(node) && isVisible(node) && !node.blocked);
  const fitOf = (node: PageNode): number => fitOfLabels(wantedOf(scene, label), node.labels);
  return withBest(
    fields.filter((node) => fitOf(node) >= EXACT),
    fitOf,
  ).map((field) => {
    const isOwn = (block: PageNode): boolean =>
      (!isContainer(block) || block.tag === 'tr' || block.tag === 'li') &&
      fields.every((other) => other === field || !contains(block, other));
    const blocks = ancestorsOf(field);
    const group = field.options
      ? field
      : (blocks[
          Math.min(
            blocks.findIndex((block) => !isOwn(block)),
            4,
          ) - 1
        ] ?? field);
    const { labelNode } = field;
    return labelNode && group !== field && contains(group, labelNode)
      ? keyedArea(scene, outer, [group], labelNode, label)
      : nodeArea(scene, outer, group);
  });
}

/** "The menu" is the one that the last action opened. "The context menu" is also one that its markup calls so. */
function menusIn(scene: Scene, outer: Area, { nounText = '' }: Thing): PageNode[] {
  const words = wordsOf(nounText);
  const keyOf = (node: PageNode): string => `${shapeOf(node)} ${node.text}`;
  const before = scene.stage.before();
  const old = new Set(before?.url === scene.page.url ? before.nodes.filter(isVisible).map(keyOf) : undefined);
  const isMenu = (node: PageNode): boolean => node.role === 'menu' || markupWords(node).includes('menu');
  const menus = nodesIn(scene, outer).filter(
    (node) => isVisible(node) && !node.blocked && node.tag !== 'body' && node.text !== '' && isMenu(node),
  );
  const named = menus.filter(
    (node) => words.length > 1 && !isTable(node) && words.every((word) => markupWords(node).includes(word)),
  );
  const hasItems = (node: PageNode): boolean =>
    node.use === undefined && !isContainer(node) && node.lastId > node.id + 1;
  const opened = old.size > 0 ? menus.filter((node) => hasItems(node) && !old.has(keyOf(node))) : [];
  return outermost(named.some(hasItems) ? named.filter(hasItems) : opened);
}

/** A breadcrumb is not any navigation, nor a toolbar any section. */
function calledSo(scene: Scene, outer: Area, { nounText = '' }: Thing): PageNode[] {
  const word = stem(nounText.toLowerCase());
  if (!NARROW_REGIONS.has(word)) return [];
  const isCalled = (node: PageNode): boolean =>
    [node.role, ...markupWords(node), ...wordsOf(node.attributes['aria-label'] ?? '')].some(
      (each) => stem(each) === word,
    );
  const isBlock = (node: PageNode): boolean => isVisible(node) && !node.blocked && !node.use && node.tag !== 'body';
  return outermost(nodesIn(scene, outer).filter((node) => isBlock(node) && node.children.length > 0 && isCalled(node)));
}

export function landmarkAreas(scene: Scene, outer: Area, thing: Thing): Area[] {
  const { noun } = thing;
  if (!noun) return [];
  if (noun === 'page') return [outer];
  const menus = noun === 'menu' ? menusIn(scene, outer, thing) : [];
  if (menus.length > 0) return menus.map((node) => nodeArea(scene, outer, node));
  const called = noun === 'navigation' || noun === 'section' ? calledSo(scene, outer, thing) : [];
  if (called.length > 0) return called.map((node) => nodeArea(scene, outer, node));
  const marked = nodesIn(scene, outer).filter((node) => isVisible(node) && kindOf(node, noun));
  // Every card may have a part whose class is "header".
  const isDoubtful = noun === 'banner' ? !marked.some(({ role }) => role === 'banner') : marked.length === 0;
  const placed = isDoubtful && !outer.roots[0]?.parent ? laidOutAs(scene.page, nodesIn(scene, outer), noun) : [];
  const all = placed.length > 0 ? placed : marked;
  const proper = prefer(
    prefer(all, (node) => !node.blocked),
    (node) => kindOf(node, noun) === 'is',
  );
  const content = ['list', 'table', 'form'].includes(noun) ? prefer(proper, (node) => !isChrome(node)) : proper;
  // Tables also lay out forms, and lists also hold tabs and pagers.
  const holdsData = (node: PageNode): boolean =>
    isTable(node)
      ? subtreeOf(scene.page, node).some((cell) => cell.role === 'columnheader' && isVisible(cell))
      : node.use === undefined && (node.children.length === 0 || !isLinkBar(node.children));
  const likely = noun === 'table' || noun === 'list' ? prefer(outermost(content), holdsData) : outermost(content);
  return likely.map((node) => nodeArea(scene, outer, node));
}
