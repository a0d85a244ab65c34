import { describeNode } from '../page/describe.js';
import type { PageNode, Snapshot, Use } from '../page/node.js';
import { wordsOf } from '../support/text.js';
import { compareWording } from './meaning.js';
import { recordOf } from './records.js';
import { isAtHand, type Relocation } from './relocate.js';
import { controlsOf, namesOf } from './traits.js';

/**
 * Without a fingerprint nothing says which controls were there before, so only the same name or a plain rewording of
 * it counts, and only if one control has it.
 */
export function relocateByName(
  name: string,
  uses: readonly Use[],
  snapshot: Snapshot,
  isInPlace: (node: PageNode) => boolean = () => true,
): Relocation {
  const controls = uses.flatMap((use) => controlsOf(snapshot, use)).filter(isAtHand);
  const wordingOf = (node: PageNode): string => compareWording(name, namesOf(node)[0] ?? '');
  const named = (wording: string): PageNode[] =>
    controls.filter((node) => wordingOf(node) === wording && isInPlace(node));
  const veto = (node: PageNode): string | undefined => {
    if (!controls.includes(node)) return 'it is another kind of control';
    if (!isInPlace(node)) return 'it belongs to another row or section';
    return ['changed', 'swapped'].includes(wordingOf(node)) ? `its name does not mean what "${name}" meant` : undefined;
  };
  const same = named('same');
  const [node, ...others] = same.length > 0 ? same : named('reworded');
  // The name of a record is data, which has no rewordings. A mere synonym may have been there all along.
  const isData = node && recordOf(node) !== undefined && node.role !== 'button';
  const keepsWord = node && wordsOf(namesOf(node)[0] ?? '').some((word) => wordsOf(name).includes(word));
  if (node && others.length === 0 && (same.length > 0 || (keepsWord && !isData))) {
    const evidence = [
      same.length > 0 ? 'same name' : `"${namesOf(node)[0]}" rewords "${name}"`,
      'no other control has it',
    ];
    return { found: { node, evidence }, candidates: [], objections: [], veto };
  }
  const containing = named('changed').filter((other) => namesOf(other)[0]!.toLowerCase().includes(name.toLowerCase()));
  return {
    candidates: (node ? [node, ...others] : named('extended')).slice(0, 8),
    objections: containing.slice(0, 3).map((other) => `${describeNode(other)} is not it: ${veto(other)}`),
    veto,
  };
}
