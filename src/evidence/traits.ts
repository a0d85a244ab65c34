import { surroundingsOf } from '../page/describe.js';
import { testIdOf } from '../page/locators/query.js';
import { holdsToken, stabilityOf } from '../page/locators/stability.js';
import { contains, subtreeOf, type Label, type PageNode, type Snapshot } from '../page/node.js';
import { elementOf } from '../page/tree/element.js';
import { once } from '../page/tree/once.js';
import { wordsOf } from '../support/text.js';
import type { Traits } from './fingerprint.js';
import { fold, steadyText, steadyUrl, withoutNumbers } from './steady.js';

const SPOKEN: readonly Label['source'][] = ['name', 'label', 'text', 'placeholder', 'title', 'caption', 'glyph'];
const TELLING_TYPE = /^(email|password|tel|url|date|time|month|week|datetime-local|color|file|reset)$/;
const NEIGHBOURS = 2;
/** How many nodes away a neighbour may be. */
const REACH = 200;

/** What a person could call the node, best first. */
export const namesOf = once((node: PageNode): string[] => {
  const labels = node.labels.filter(({ source }) => SPOKEN.includes(source));
  const icons = node.labels.filter(({ source }) => source === 'icon' && labels.length === 0);
  const steadyIcons = icons.filter(
    ({ text }) => stabilityOf(text.replaceAll(' ', '-'), elementOf(node).tree) !== 'generated',
  );
  return [...new Set([...labels, ...steadyIcons].map(({ text }) => steadyText(text, node)))];
});

/** Whether a person reads this on the node, whatever name it has been given for screen readers. */
export function readsAs(node: PageNode, name: string): boolean {
  return node.labels.some(({ source, text }) => source === 'text' && fold(text) === fold(name));
}

export function traitsOf(snapshot: Snapshot, node: PageNode): Traits {
  const known = traitsByNode(snapshot);
  let traits = known.get(node);
  if (!traits) known.set(node, (traits = readTraits(snapshot, node)));
  return traits;
}

const traitsByNode = once((_: Snapshot) => new Map<PageNode, Traits>());

function readTraits(snapshot: Snapshot, node: PageNode): Traits {
  const { type } = elementOf(node);
  const description = surroundingsOf(elementOf(node))[0]?.description ?? '';
  return {
    role: (node.role || node.tag) + (TELLING_TYPE.test(type) ? `:${type}` : ''),
    name: namesOf(node)[0] ?? '',
    place: steadyText(/"(.*)"$/.exec(description)?.[1] ?? description, node),
    id: idOf(node),
    does: functionOf(node, snapshot.url),
  };
}

/** A numbered id belongs to a position, which another record may take. */
function idOf(node: PageNode): string {
  const element = elementOf(node);
  const testId = testIdOf(element);
  if (testId && !holdsToken(testId) && !/\d/.test(testId)) return steadyText(testId, node);
  const { id } = node.attributes;
  return id && stabilityOf(id, element.tree) === 'steady' ? steadyText(id, node) : '';
}

/** An id without the word for its kind of element, which changes with the tag: `save-link` and `saveButton`. */
export function idStem(id: string): string {
  const words = wordsOf(id).filter((word) => !/^(link|button|btn|input|field|select)$/.test(word));
  return words.join(' ') || id;
}

function functionOf(node: PageNode, pageUrl: string): string {
  const { href, formaction, name, value } = node.attributes;
  const address = href ?? formaction ?? soleActionOf(node);
  // A fragment alone means the same on whichever page it stands.
  const destination = address && steadyUrl(address, address.startsWith('#') ? '' : pageUrl, node);
  if (destination) return destination;
  if (!name || holdsToken(name)) return '';
  const isChoice = node.use === 'toggle' || node.tag === 'button';
  const choice = isChoice && value && value !== 'on' && !holdsToken(value) ? `:${value}` : '';
  return steadyText(`name=${withoutNumbers(name)}${choice}`, node);
}

/** A form that holds nothing but one button is a link in all but name. */
function soleActionOf(node: PageNode): string | undefined {
  const form = node.use === 'click' ? elementOf(node).closest((outer) => outer.tag === 'form') : undefined;
  if (!form || form.lastId - form.id > 12) return undefined;
  const isAlone = form.descendants.every((inner) => inner === node || inner.id < 0 || !inner.use);
  return isAlone ? form.attributes.action : undefined;
}

/** The texts before or after the node, nearest first, without those that are its own label. */
export function neighboursOf(snapshot: Snapshot, node: PageNode, direction: 1 | -1): string[] {
  const texts: string[] = [];
  const start = direction === 1 ? node.lastId + 1 : node.id - 1;
  for (let step = 0; step < REACH && texts.length < NEIGHBOURS; step++) {
    const other = snapshot.nodes[start + step * direction];
    if (!other) break;
    if (other.visibility !== 'visible' || (node.labelNode && contains(node.labelNode, other))) continue;
    const shown = other.use && other.children.length === 0 ? namesOf(other)[0] : steadyText(other.ownText, other);
    const text = withoutNumbers(shown ?? '');
    const isOwn = namesOf(node).some((name) => withoutNumbers(name) === text);
    if (/\p{L}/u.test(text) && !isOwn && !texts.includes(text)) texts.push(text.slice(0, 40).trim());
  }
  return texts;
}

/** The controls of one kind that a person could reach, in page order. */
export function controlsOf(snapshot: Snapshot, use: PageNode['use']): PageNode[] {
  return controlsByUse(snapshot).get(use) ?? [];
}

/** A clickable block around a control of the same name. The two are one control, and no rivals of each other. */
export function isWrapper(snapshot: Snapshot, node: PageNode): boolean {
  const [name] = namesOf(node);
  const isSame = (inner: PageNode): boolean => inner !== node && inner.use === node.use && namesOf(inner)[0] === name;
  return !node.role && name !== undefined && subtreeOf(snapshot, node).some(isSame);
}

const controlsByUse = once((snapshot: Snapshot) => {
  const groups = new Map<PageNode['use'], PageNode[]>();
  for (const node of snapshot.nodes) {
    if (!node.use || node.blocked) continue;
    if (!groups.has(node.use)) groups.set(node.use, []);
    groups.get(node.use)!.push(node);
  }
  return groups;
});
