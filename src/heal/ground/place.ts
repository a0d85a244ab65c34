import type { Chain } from '../../actions/locator.js';
import { describeValue, type TextMatch } from '../../actions/value.js';
import { compareWording } from '../../evidence/meaning.js';
import { belongsTo, nodesShowing, recordOf } from '../../evidence/records.js';
import { fold, steadyText } from '../../evidence/steady.js';
import type { Located } from '../../page/live-snapshot.js';
import { contains, type PageNode } from '../../page/node.js';
import { keysOf, ownStart } from '../boundary.js';
import type { Scene } from './scene.js';

/** A key that names one of these means what is inside it, and nothing near it. */
const REGION = /^(navigation|region|form|search|dialog|alertdialog|group|table|grid|list|menu|toolbar|tabpanel)$/;

/** Where the step says that its target is. */
export interface Place {
  /** The longest start of the old chain that still finds one element. */
  scope: Located | undefined;
  /** The step's keys, each with the elements that show it now. */
  keys: { key: TextMatch; anchors: PageNode[] }[];
  /** Undefined when the step names no place. */
  admits: ((node: PageNode) => boolean) | undefined;
}

export async function placeOf(scene: Scene): Promise<Place> {
  const { chain } = scene.subject;
  const scope = await liveScope(scene, chain.slice(0, ownStart(chain)));
  const keys = keysOf(scene.subject).map((key) => ({ key, anchors: anchorsOf(scene, key) }));
  const isByPosition = scope?.chain.some(({ by }) => by === 'nth') ?? false;
  const admits = (node: PageNode): boolean =>
    (!isByPosition || contains(scope!.node, node)) &&
    keys.every(({ anchors }) => anchors.some((anchor) => goesWith(scene, node, anchor)));
  return { scope, keys, admits: isByPosition || keys.length > 0 ? admits : undefined };
}

export function goesWith({ snapshot }: Scene, node: PageNode, anchor: PageNode): boolean {
  if (REGION.test(anchor.role)) return contains(anchor, node);
  return contains(anchor, node) || contains(node, anchor) || belongsTo(snapshot, node, anchor);
}

async function liveScope({ snapshot }: Scene, scopes: Chain): Promise<Located | undefined> {
  const cutsCleanly = (length: number): boolean =>
    scopes[length - 1]!.by !== 'frame' && !['filter', 'nth', 'and', 'or'].includes(scopes[length]?.by ?? '');
  for (let length = scopes.length; length > 0; length--) {
    const chain = scopes.slice(0, length);
    const [node, other] = cutsCleanly(length) ? await snapshot.nodesOf(chain) : [];
    if (node && !other) return { node, chain };
  }
  return undefined;
}

/** Only a text that is the whole key counts: "Buy milk powder" is not the row "Buy milk". */
function anchorsOf({ snapshot, subject, reveal }: Scene, key: TextMatch): PageNode[] {
  const text = steadyText(reveal(key.value), snapshot.nodes[0]!);
  const isNamed = (node: PageNode): boolean =>
    !node.use && node.labels.some((label) => compareWording(label.text, text) === 'same');
  const exact = [...nodesShowing(snapshot, text), ...snapshot.nodes.filter(isNamed)];
  const { row } = subject.fingerprint ?? {};
  // The step may have named its row by a part of the row's text.
  const isPart = row !== undefined && fold(row) !== fold(text) && fold(row).includes(fold(describeValue(key.value)));
  const anchors = exact.length === 0 && isPart ? nodesShowing(snapshot, row) : exact;
  return anchors.toSorted((a, b) => Number(!recordOf(a)) - Number(!recordOf(b)));
}
