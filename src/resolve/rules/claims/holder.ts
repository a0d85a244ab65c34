import type { Located } from '../../../page/live-snapshot.js';
import { ancestorsOf, contains, type PageNode } from '../../../page/node.js';
import { wordsOf } from '../../../support/text.js';
import type { Thing, Words } from '../../grammar/intent.js';
import { locateIn, nodesIn, type Area } from '../match/area.js';
import type { Want } from '../match/candidates.js';
import { locateCell } from '../match/cells.js';
import { find, missing, type Found } from '../match/find.js';
import { FIT, fitOfLabels, fitOfText } from '../match/fit.js';
import { isHeading, isVisible, markupWords } from '../match/kinds.js';
import { headerNamed } from '../match/position.js';
import { cellUnder, recordOf } from '../match/records.js';
import { ambiguous } from '../match/refusal.js';
import { anchorsOf, wantedOf } from '../match/anchors.js';
import { areaOf } from '../match/scope.js';
import { closest, innermost, prefer } from '../match/tree.js';
import { ANYTHING, FIELD } from '../match/wants.js';
import { unlessMissing, type Scene } from '../scene.js';
import { messagesIn } from './sightings.js';

/** The element that shows a named value. `captioned`: its text is the caption and the value together. */
export interface Holder extends Pick<Found, 'node'> {
  locate(): Promise<Located>;
  captioned?: true;
}

/** A checkbox's value is nothing that a person sees. */
const VALUED: Want = { ...FIELD, accepts: (node) => FIELD.accepts(node) && node.use !== 'toggle' };

function cellHolder(scene: Scene, area: Area, label: Words): Holder[] {
  const [row] = area.roots;
  const header = row && area.roots.length === 1 ? headerNamed(scene, row, label) : undefined;
  const node = header && row && cellUnder(header, row);
  return node ? [{ node, locate: () => locateCell(scene, area, node, label) }] : [];
}

/** "Total: 40.00" in one element, or a caption with its value in the next. */
function captionedHolders(scene: Scene, area: Area, label: Words): Holder[] {
  const key = (node: PageNode): { node: PageNode; value: ReturnType<Scene['context']['value']> } => ({
    node,
    value: scene.context.value(label.text),
  });
  const opens = (node: PageNode): boolean =>
    node.role !== 'columnheader' &&
    wordsOf(node.text)
      .join(' ')
      .startsWith(wordsOf(wantedOf(scene, label).text).join(' '));
  // A link is the title of its record, and what follows it is not its value.
  const isTitle = (node: PageNode): boolean =>
    closest(
      node,
      (near) => near.use === 'click' && (near.text === node.text || (near.role === 'link' && label.quoted)),
    ) !== undefined;
  const isCaption = (node: PageNode): boolean => opens(node) && !isTitle(node);
  return anchorsOf(scene, area, label, isCaption).flatMap((anchor): Holder[] => {
    const isBare = fitOfText(wantedOf(scene, label), anchor.text) >= FIT.same;
    if (!isBare) {
      const locate = async (): Promise<Located> => ({
        node: anchor,
        chain: [
          ...((await area.locate(anchor))?.chain ?? (await scene.page.frameOf(anchor))),
          { by: 'text', match: { value: key(anchor).value, mode: 'start', ignoreCase: true } },
        ],
      });
      return /[:\d]/.test(anchor.text) ? [{ node: anchor, locate, captioned: true }] : [];
    }
    const caption = ancestorsOf(anchor).findLast((node) => node.text === anchor.text) ?? anchor;
    const { parent } = caption;
    if (parent?.ownText && parent.text.length < 200)
      return [
        {
          node: parent,
          captioned: true,
          locate: () => locateIn(scene, area, parent, { key: key(anchor), notByText: true }),
        },
      ];
    const value = parent?.children.find((node) => node.id > caption.id && node.text !== '');
    if (!value || isHeading(value)) return [];
    const locate = async (): Promise<Located> => {
      const { chain } = await locateIn(scene, area, caption, caption === anchor ? {} : { key: key(anchor) });
      const steps = parent?.children
        .filter((node) => node.id > caption.id && node.id <= value.id)
        .map(({ tag }) => `+ ${tag}`);
      return { node: value, chain: [...chain, { by: 'css', selector: `:scope ${steps?.join(' ')}` }] };
    };
    return [{ node: value, locate }];
  });
}

function markedHolders(scene: Scene, area: Area, label: Words): Holder[] {
  const wanted = wantedOf(scene, label);
  const words = wordsOf(wanted.text);
  const isMarked = (node: PageNode): boolean =>
    words.length > 0 && words.every((word) => markupWords(node).includes(word));
  const isNamed = (node: PageNode): boolean =>
    node.name !== node.text && fitOfLabels(wanted, node.labels) >= FIT.trimmed - 20;
  const shown = nodesIn(scene, area).filter(
    (node) => isVisible(node) && node.text !== '' && node.text.length < 300 && !area.roots.includes(node),
  );
  const marked = innermost(
    prefer(
      shown.filter((node) => isNamed(node) || isMarked(node)),
      isNamed,
    ),
  );
  return marked.map((node) => ({
    node,
    captioned: true,
    locate: () => locateIn(scene, area, node, { notByText: true }),
  }));
}

/** What "the Total", "the Price of Kettle" or "the error message" refers to. */
export async function holderOf(scene: Scene, thing: Thing): Promise<Holder> {
  const { label, noun } = thing;
  const asHolder = (found: Found): Holder => ({ node: found.node, locate: () => found.locate({ notByText: true }) });
  const isValue = noun === undefined || ['text', 'cell', 'column', 'message', 'field'].includes(noun);
  if (!isValue || thing.position !== undefined)
    return asHolder(
      await find(
        scene,
        thing,
        noun === 'heading' || noun === 'title' || !label ? ANYTHING : { ...ANYTHING, text: true },
      ),
    );
  const mayBeField = noun === undefined || noun === 'field';
  const field = mayBeField
    ? await unlessMissing(() => find({ ...scene, approximate: scene.approximate || noun === 'field' }, thing, VALUED))
    : undefined;
  if (field) return asHolder(field);
  const scope =
    thing.scope?.relation === 'beside' && !thing.scope.thing.noun
      ? { ...thing.scope.thing, noun: 'row' as const }
      : thing.scope?.thing;
  const area = areaOf(scene, scope);
  const messages = (): Holder[] =>
    (noun === 'message' ? messagesIn(scene, area, thing) : []).map((node) => ({
      node,
      locate: () => locateIn(scene, area, node, { notByText: true }),
    }));
  const ways = label
    ? [cellHolder, messages, captionedHolders, ...(scene.approximate && noun !== 'field' ? [markedHolders] : [])]
    : [messages];
  for (const way of ways) {
    const holders = way(scene, area, label as Words);
    const [only] = holders;
    if (only && holders.length === 1) return only;
    const isOneRecord = only && holders.every(({ node }) => contains(recordOf(only.node) ?? only.node, node));
    if (only && !isOneRecord)
      throw ambiguous(
        scene,
        thing,
        holders.map(({ node }) => node),
      );
  }
  throw missing(scene, thing, FIELD);
}
