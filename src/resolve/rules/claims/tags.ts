// A card has no columns: its markup says which of its words is a tag, an author or a status.
import type { Chain } from '../../../actions/locator.js';
import { contains, type PageNode } from '../../../page/node.js';
import { wordsOf } from '../../../support/text.js';
import { nodesIn } from '../match/area.js';
import { hasColumn } from '../match/cells.js';
import { isChrome, isField, isVisible } from '../match/kinds.js';
import { TAG_WORDS } from '../match/lexicon.js';
import { stem } from '../match/position.js';
import { areaOf } from '../match/scope.js';
import { matchOf, type ClaimOf, type Scene } from '../scene.js';
import { checkOf, startOf, VISIBLE } from './check.js';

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
  const marksOf = (node: PageNode): string[] =>
    (node.attributes.class?.split(/\s+/) ?? []).filter(
      (name) =>
        /^[a-z][a-z_-]*$/i.test(name) &&
        wordsOf(name)
          .slice(-2)
          .some((each) => meant.includes(stem(each))),
    );
  // A class on the card or on a block with its title would make a tag of all its words.
  const isPart = (node: PageNode): boolean =>
    isVisible(node) && !card.roots.includes(node) && !(card.anchor && contains(node, card.anchor));
  const marks = [...new Set(nodesIn(scene, card).filter(isPart).flatMap(marksOf))];
  const start = await startOf(scene, card);
  const chainOf = (names: string[]): Chain => [
    ...start,
    { by: 'css', selector: names.map((name) => `.${name}`).join(', ') },
    { by: 'text', match: matchOf(scene, text, 'exact', !text.quoted) },
  ];
  if (negated) {
    // It may have no tag at all, so the other cards say what one looks like.
    const isOnACard = (node: PageNode): boolean =>
      node.text !== '' && isVisible(node) && !isChrome(node) && !isField(node);
    const known = isTag ? [...new Set(scene.page.nodes.filter(isOnACard).flatMap(marksOf))] : [];
    if (known.length > 0) await scene.stage.perform(checkOf(chainOf(known), VISIBLE, true));
    return known.length > 0;
  }
  for (const mark of marks) {
    const shown = checkOf(chainOf([mark]), VISIBLE);
    if (await scene.stage.holds(shown)) return scene.stage.perform(shown).then(() => true);
  }
  return false;
}
