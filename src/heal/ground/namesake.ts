// Without a fingerprint, only the old locator tells the target from a control that has always had the same name.
import { compareWording } from '../../evidence/meaning.js';
import { isAtHand } from '../../evidence/relocate.js';
import { namesOf } from '../../evidence/traits.js';
import { contains, type PageNode } from '../../page/node.js';
import { ownName, ownStart } from '../boundary.js';
import type { Place } from './place.js';
import type { Scene } from './scene.js';

interface Doubt {
  why: string;
  /** The controls that may be the target instead. */
  rivals?: PageNode[];
}

/** Why the node may be a namesake of the target, if it may. */
export function doubtByName(scene: Scene, place: Place, node: PageNode): Doubt | undefined {
  const { chain, fingerprint } = scene.subject;
  if (fingerprint) return undefined;
  const start = ownStart(chain);
  // A control is found by its text where its role and name fit another too, such as an icon.
  if (chain[start]?.by === 'text' && !node.text && node.use === 'click')
    return { why: 'A control has its name, but shows no text.' };
  // A scope that names no row or section is only there to rule out a namesake.
  const isScoped = place.keys.length === 0 && chain.slice(0, start).some(({ by }) => by !== 'frame');
  const isInside = place.scope?.chain.length === start && contains(place.scope.node, node);
  if (isScoped && !isInside) return { why: 'A control has its name, but not its place.' };
  if (isDataOfSameName(scene, node)) return { why: 'A control has its name, but with a capital.' };
  return doubtByRole(scene, place, node);
}

/** A name in lower case is likely a record's, as the user "admin" is beside the menu's "Admin". */
function isDataOfSameName({ subject: { chain }, reveal }: Scene, node: PageNode): boolean {
  const name = ownName(chain);
  const [old, now = ''] = [name && !name.ignoreCase ? reveal(name.value) : '', namesOf(node)[0]];
  return /^\p{Ll}/u.test(old) && old !== now && old.toLowerCase() === now.toLowerCase();
}

function doubtByRole(
  { subject: { chain }, snapshot, mask, reveal }: Scene,
  place: Place,
  node: PageNode,
): Doubt | undefined {
  const [own, name] = [chain[ownStart(chain)], ownName(chain)];
  if (own?.by !== 'role' || !name || own.role === node.role) return undefined;
  const wordingOf = (other: PageNode): string => compareWording(mask(reveal(name.value)), namesOf(other)[0] ?? '');
  if (!['same', 'reworded'].includes(wordingOf(node)))
    return { why: 'A control fits the step, but has neither its role nor its name.' };
  const rivals = snapshot.nodes
    .filter((other) => other.role === own.role && isAtHand(other) && (place.admits?.(other) ?? true))
    .filter((other) => ['reworded', 'extended'].includes(wordingOf(other)));
  return rivals.length > 0
    ? { why: 'One control has its name, and another its role and a name like it.', rivals }
    : undefined;
}
