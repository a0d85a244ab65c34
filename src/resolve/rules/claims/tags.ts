// A card has no columns: its markup says which of its words is a tag, an author or a status.
import type { Chain } from '../../../actions/locator.js';
import { matches } from '../../../actions/match.js';
import { contains, type PageNode } from '../../../page/node.js';
import { wordsOf } from '../../../support/text.js';
import { nodesIn } from '../match/area.js';
import { hasColumn } from '../match/cells.js';
import { isChrome, isField, isVisible } from '../match/kinds.js';
import { TAG_WORDS } from '../match/lexicon.js';
import { stem } from '../match/position.js';
import { areaOf } from '../match/scope.js';
import { prefer } from '../match/tree.js';
import { matchOf, NotSo, type ClaimOf, type Scene } from '../scene.js';
import { checkOf, startOf, VISIBLE } from './check.js';

const ANY_TAG = [...TAG_WORDS.map((word) => `[class*="${word}" i]`), '[rel~="tag"]'].join(', ');
const NOT_STRUCK = ':not(s, del, s *, del *)';

/** `the "Cake" card has the tag "recipe"`. False where nothing in the card is marked so and has that text. */
export async function hasTag(
  scene: Scene,
  { thing: { label, scope }, text, negated }: ClaimOf<'has'>,
): Promise<boolean> {
  if (!label || !scope) return false;
  const card = areaOf(scene, scope.thing);
  if (hasColumn(scene, card, label)) return false;
  const word = stem(wordsOf(label.text).join(' '));
  const isTag = TAG_WORDS.map(stem).includes(word);
  const meant = isTag ? TAG_WORDS.map(stem) : [word];
  // "status-actions" is no status, but "tag-item" is a tag.
  const isMark = (name: string): boolean =>
    /^[a-z][a-z_-]*$/i.test(name) &&
    wordsOf(name)
      .slice(isTag ? -2 : -1)
      .some((each) => meant.includes(stem(each)));
  const marksOf = (node: PageNode): string[] => node.attributes.class?.split(/\s+/).filter(isMark) ?? [];
  // A class on the card or on a block with its title would make a tag of all its words.
  const parts = nodesIn(scene, card).filter(
    (node) => isVisible(node) && !card.roots.includes(node) && !(card.anchor && contains(node, card.anchor)),
  );
  const start = await startOf(scene, card);
  const exact = matchOf(scene, text, 'exact', !text.quoted);
  if (negated) {
    // It may have no tag at all, so the other cards say whether tags are marked.
    const isMarkedTag = (node: PageNode): boolean =>
      node.text !== '' && isVisible(node) && !isChrome(node) && !isField(node) && marksOf(node).length > 0;
    if (!isTag || !scene.page.nodes.some(isMarkedTag)) return false;
    if (parts.some((node) => node.tag !== 'p' && matches(exact, node.ownText, scene.context.reveal)))
      throw new NotSo(`It shows "${text.text}"`);
    const named: Chain = [{ by: 'text', match: { ...exact, mode: 'words' } }];
    await scene.stage.perform(checkOf([...start, { by: 'css', selector: ANY_TAG }, ...named], VISIBLE, true));
    return true;
  }
  // Beside "price", "old-price" is something else.
  const marks = prefer([...new Set(parts.flatMap(marksOf))], (name) => !isTag && stem(name.toLowerCase()) === word);
  const isStated = (mark: string): boolean =>
    !isTag && parts.some((node) => node.text !== '' && marksOf(node).includes(mark));
  for (const mark of marks) {
    const target: Chain = [...start, { by: 'css', selector: `.${mark}` }, { by: 'text', match: exact }];
    const current: Chain = [...(await scene.page.frameOf(parts[0]!)), { by: 'css', selector: NOT_STRUCK }];
    const shown = checkOf(isTag ? target : [...target, { by: 'and', other: current }], VISIBLE);
    // A card that states its status has no other, whatever else it says.
    const isLastWord = mark === marks.at(-1) && isStated(mark);
    if (isLastWord || (await scene.stage.holds(shown))) return scene.stage.perform(shown).then(() => true);
  }
  return false;
}
