import { truncate } from '../support/text.js';
import type { PageNode } from './node.js';
import { elementOf, type PageElement } from './tree/element.js';
import { once } from './tree/once.js';
import { REGION_ROLES, ROW_ROLES } from './tree/roles.js';

const NOUN_BY_USE = {
  click: 'clickable',
  type: 'textbox',
  choose: 'combobox',
  toggle: 'checkbox',
  upload: 'file input',
  slide: 'slider',
};
const SELF_EXPLAINING = /^(dialog|alertdialog|navigation|banner|contentinfo|complementary|menu|search)$/;
const LONGEST_NAME = 60;

/** A row, region or frame that something stands in. */
export interface Surrounding {
  element: PageElement;
  description: string;
}

/** Such as `button "Edit" in row "Bob"`. */
export function describeNode(node: PageNode): string {
  const element = elementOf(node);
  const name = element.labels[0]?.text ?? (element.children.length > 0 ? titleOf(element) : undefined) ?? element.text;
  const [nearest] = surroundingsOf(element);
  return quoted(nounOf(element), name, element) + (nearest ? ` in ${nearest.description}` : '');
}

export function nounOf({ role, use, tag, type }: PageElement): string {
  if (type === 'file' || (use && !role)) return NOUN_BY_USE[use!];
  if (tag === 'iframe' || tag === 'frame') return 'frame';
  return role || (tag === 'form' ? 'form' : 'text');
}

/** Nearest first. A row that the element itself names is left out. */
export function surroundingsOf(element: PageElement): Surrounding[] {
  return element.parent ? around(element.parent).filter((outer) => titleSource(outer.element) !== element) : [];
}

const around = once((element: PageElement): Surrounding[] => {
  const outer: Surrounding[] = element.parent ? around(element.parent) : [];
  const description = describeContainer(element);
  return description && description !== outer[0]?.description ? [{ element, description }, ...outer] : outer;
});

function describeContainer(element: PageElement): string | undefined {
  const { role, tag } = element;
  if (/^(html|body|main)$/.test(tag)) return undefined;
  const noun = nounOf(element);
  if (noun === 'frame') return quoted(noun, element.name || (element.attributes.name ?? ''), element);
  const title = (REGION_ROLES.has(role) && element.name) || titleOf(element);
  if (title) return quoted(role === 'listitem' ? 'item' : noun === 'text' ? 'section' : noun, title, element);
  return SELF_EXPLAINING.test(role) ? role : undefined;
}

function titleOf(element: PageElement): string | undefined {
  const source = titleSource(element);
  return source && (source.role === 'heading' ? source.text : source.ownText);
}

/** A row's first words, or the heading with which a container starts. */
const titleSource = once((element: PageElement): PageElement | undefined => {
  const start = element
    .start(30)
    .filter((inner) => inner.visibility === 'visible' && (inner.ownText || (inner.role === 'heading' && inner.text)));
  if (ROW_ROLES.has(element.role)) {
    const named = start.filter((inner) => inner.role !== 'button' && inner.role !== 'columnheader');
    return (
      named.find((inner) => inner.role === 'heading') ?? named.find((inner) => /\p{L}/u.test(inner.ownText)) ?? named[0]
    );
  }
  const [first] = start;
  if (first?.role !== 'heading' || first === element || first.tag === 'h1' || element.children.length < 2)
    return undefined;
  // A sidebar's heading may come first in a block that holds the whole page.
  const outranksIt = (other: PageElement): boolean =>
    /^h\d$/.test(other.tag) && other.tag < first.tag && other.visibility === 'visible';
  return element.descendants.some(outranksIt) ? undefined : first;
});

/** Masks before cutting: half a secret would no longer be recognised. */
function quoted(noun: string, name: string, { tree }: PageElement): string {
  return name ? `${noun} "${truncate(tree.options.mask?.(name) ?? name, LONGEST_NAME)}"` : noun;
}
