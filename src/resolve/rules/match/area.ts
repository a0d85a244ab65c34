import type { Chain } from '../../../actions/locator.js';
import { patternOf } from '../../../actions/match.js';
import type { TextMatch } from '../../../actions/value.js';
import type { Located, LocateOptions } from '../../../page/live-snapshot.js';
import { contains, subtreeOf, type PageNode } from '../../../page/node.js';
import { failedFor } from '../../../support/errors.js';
import type { Words } from '../../grammar/intent.js';
import { matchOf, type Scene } from '../scene.js';
import type { Extent } from './section.js';

/** A part of the page that a step named: a row, a region, or all of it. */
export interface Area {
  roots: PageNode[];
  /** The text by which it was named. */
  anchor?: PageNode;
  /** The root that holds `inner`, or all roots without it. Undefined for the whole page. */
  locate(inner?: PageNode): Promise<Located | undefined>;
}

export function wholePage({ page }: Scene): Area {
  return { roots: page.nodes.slice(0, 1), locate: () => Promise.resolve(undefined) };
}

export function nodesIn({ page }: Scene, area: Area): PageNode[] {
  return area.roots.flatMap((root) => subtreeOf(page, root));
}

/** The first of several equivalent elements for which there is a locator. */
export async function locateAny(
  nodes: readonly PageNode[],
  locate: (node: PageNode) => Promise<Located>,
): Promise<Located> {
  const [node, ...others] = nodes;
  if (!node) throw new Error('nothing to locate');
  try {
    return await locate(node);
  } catch (error) {
    if (others.length === 0 || !failedFor(error, 'ambiguous')) throw error;
    return locateAny(others, locate);
  }
}

/** Locates a node under its area's locator, so that the step's scope survives into the line. */
export async function locateIn(
  scene: Scene,
  area: Area,
  node: PageNode,
  options: LocateOptions = {},
): Promise<Located> {
  const within = await area.locate(node);
  if (within?.node !== node) return scene.page.locate(node, { ...options, within });
  // An area is located without its words. A control that the step named by them must keep them.
  const isNamed =
    node.use === 'click' && !area.anchor && !options.notByText && !within.chain.some(({ by }) => by === 'nth');
  return isNamed ? scene.page.locate(node, options) : within;
}

const STAMP = /\d:\d\d|\d[-/.]\d\d?[-/.]\d|\d{6}|\d \w+ ago\b/;

/** Other words beside the step's would make another control: "Delete 2 items" must not become "Delete account". */
function modeBeside(before: string, after: string): TextMatch['mode'] | undefined {
  if (before === '' && /^[\s([]*\d{4,}[\s)\]]*$/.test(after)) return 'counted';
  if (!STAMP.test(before + after)) return undefined;
  if (before === '') return 'start';
  return after === '' ? 'end' : 'words';
}

/** A name with a time or an id in it will differ on the next run. The step's own words will not. */
export async function locateByWords(
  scene: Scene,
  area: Area,
  nodes: readonly PageNode[],
  label: Words | undefined,
): Promise<Chain | undefined> {
  const [first] = nodes;
  if (!first?.role || !label) return undefined;
  const [before = '', after] = first.name.split(patternOf(matchOf(scene, label, 'words', true), scene.context.reveal));
  const mode = after === undefined ? undefined : modeBeside(before, after);
  if (!mode) return undefined;
  const name = matchOf(scene, label, mode, true);
  const start = (await area.locate(first))?.chain ?? (await scene.page.frameOf(first));
  const chain: Chain = [...start, { by: 'role', role: first.role, name }];
  const matched = await scene.page.nodesOf(chain);
  return matched.length === nodes.length && matched.every((node) => nodes.includes(node)) ? chain : undefined;
}

/** `containers` wrap the same content, best first. */
export function keyedArea(scene: Scene, outer: Area, containers: PageNode[], anchor: PageNode, words: Words): Area {
  const key = { node: anchor, value: scene.context.value(words.text) };
  let located: Promise<Located> | undefined;
  return {
    roots: containers.slice(0, 1),
    anchor,
    locate: () => (located ??= locateAny(containers, (node) => locateIn(scene, outer, node, { key }))),
  };
}

export function titledArea(scene: Scene, outer: Area, extent: Extent, anchor: PageNode, words: Words): Area {
  if ('containers' in extent) return keyedArea(scene, outer, extent.containers, anchor, words);
  const { lead, siblings } = extent;
  const locate = async (inner?: PageNode): Promise<Located> => {
    const key = lead === anchor ? undefined : { node: anchor, value: scene.context.value(words.text) };
    const title = await locateIn(scene, outer, lead, { key });
    const holder = inner && siblings.find((sibling) => contains(sibling, inner));
    const paths = await Promise.all((holder ? [holder] : siblings).map((sibling) => pathTo(scene, title, sibling)));
    return { node: holder ?? lead.parent ?? lead, chain: [...title.chain, { by: 'css', selector: paths.join(', ') }] };
  };
  return { roots: siblings, anchor, locate };
}

/** `+ p + ul`. The snapshot leaves out hidden siblings, so the page confirms each length. */
async function pathTo({ page }: Scene, title: Located, sibling: PageNode): Promise<string> {
  const between = title.node.parent?.children.filter((node) => node.id > title.node.id && node.id <= sibling.id) ?? [];
  const plain = between.map((node) => `+ ${node.tag}`).join(' ');
  const padded = [0, 1, 2, 3, 4, 5].map((hidden) => `${'+ * '.repeat(between.length - 1 + hidden)}+ ${sibling.tag}`);
  for (const path of [plain, ...padded]) {
    const chain: Chain = [...title.chain, { by: 'css', selector: `:scope ${path}` }];
    if ((await page.nodesOf(chain))[0] === sibling) return `:scope ${path}`;
  }
  return `:scope ${plain}`;
}
