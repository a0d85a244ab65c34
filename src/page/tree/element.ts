import { normalize } from '../../support/text.js';
import type { Facts } from '../facts.js';
import type { Box, Label, NodeState, PageNode, Use } from '../node.js';
import { stateOf, useOf, valueOf } from './controls.js';
import { labelsOf } from './labels.js';
import { nameOf } from './names.js';
import { roleOf } from './roles.js';
import { seenText, sourceText } from './text.js';
import type { Frame, Tree } from './tree.js';

/** A `PageNode`, and what only this folder needs. Whatever is costly is computed when first read. */
export class PageElement implements PageNode {
  /** -1 for an element that the snapshot leaves out. */
  id = -1;
  lastId = -1;
  readonly tag: string;
  /** Its index in `Tree.elements`, and that of its last descendant. */
  readonly order: number;
  lastOrder: number;
  /** Text and all child elements, those left out too. */
  readonly content: (string | PageElement)[] = [];
  /** Its index in its parent's content. */
  readonly place: number;
  readonly depth: number;
  children: PageElement[] = [];
  visibility: PageNode['visibility'] = 'visible';
  blocked = false;
  /** Left out of the accessibility tree, so `getByRole` does not find it. */
  readonly ariaHidden: boolean;
  readonly labelElements: PageElement[] = [];
  /** For a `label`, what it labels. */
  control: PageElement | undefined;
  holdsField = false;

  readonly #known: { role?: string; name?: string; text?: string; source?: string; labels?: Label[] } = {};
  #use: Use | undefined | null = null;

  constructor(
    readonly facts: Facts,
    readonly attributes: Record<string, string>,
    readonly parent: PageElement | undefined,
    readonly frame: Frame,
    readonly tree: Tree,
  ) {
    this.tag = facts.tag;
    this.order = this.lastOrder = tree.elements.push(this) - 1;
    this.place = parent ? parent.content.push(this) - 1 : 0;
    this.depth = parent ? parent.depth + 1 : 0;
    this.ariaHidden = attributes['aria-hidden'] === 'true' || (parent?.frame === frame && parent.ariaHidden);
  }

  get role(): string {
    return (this.#known.role ??= roleOf(this));
  }

  get name(): string {
    return (this.#known.name ??= nameOf(this));
  }

  get text(): string {
    return (this.#known.text ??= normalize(seenText(this)));
  }

  get shownText(): string {
    return normalize(seenText(this, { transformed: true }));
  }

  get ownText(): string {
    if (this.visibility === 'hidden') return '';
    return normalize(this.content.filter((part) => typeof part === 'string').join(' '));
  }

  get shadowText(): PageNode['shadowText'] {
    if (this.facts.rootText) return 'bare';
    const isShadowed = ({ facts, ownText, frame }: PageElement): boolean =>
      frame === this.frame && ownText !== '' && (facts.rootText === true || facts.host !== this.facts.host);
    return this.descendants.some(isShadowed) ? 'inside' : undefined;
  }

  /** What Playwright's text locators read: hidden text too, and no space between blocks. */
  get sourceText(): string {
    return (this.#known.source ??= normalize(sourceText(this)));
  }

  get labels(): Label[] {
    return (this.#known.labels ??= labelsOf(this));
  }

  get use(): Use | undefined {
    if (this.#use === null) this.#use = useOf(this);
    return this.#use;
  }

  get value(): string | undefined {
    return valueOf(this);
  }

  get options(): PageNode['options'] {
    return this.facts.options?.map((option) => ({ ...option, label: normalize(option.label) }));
  }

  get labelNode(): PageElement | undefined {
    const labels = this.labelElements.filter((label) => label.id >= 0);
    return labels.find((label) => label.visibility === 'visible') ?? labels[0];
  }

  get state(): NodeState {
    return stateOf(this);
  }

  get box(): Box | undefined {
    if (!this.facts.box) return undefined;
    const [x, y, width, height] = this.facts.box;
    return { x, y, width, height };
  }

  /** An input's type; empty for any other element. */
  get type(): string {
    return this.tag === 'input' ? (this.attributes.type?.toLowerCase() ?? 'text') : '';
  }

  get classes(): string[] {
    return this.attributes.class?.match(/\S+/g) ?? [];
  }

  get childElements(): PageElement[] {
    return this.content.filter((part) => typeof part !== 'string');
  }

  /** All of them in document order, those left out too. */
  get descendants(): PageElement[] {
    return this.tree.elements.slice(this.order + 1, this.lastOrder + 1);
  }

  /** Itself and its first descendants, `count` in all. */
  start(count: number): PageElement[] {
    return this.tree.elements.slice(this.order, Math.min(this.lastOrder + 1, this.order + count));
  }

  /** True for itself too. */
  holds(other: PageElement): boolean {
    return this.order <= other.order && other.order <= this.lastOrder;
  }

  /** Itself or the nearest ancestor in its frame that passes. */
  closest(test: (element: PageElement) => boolean): PageElement | undefined {
    if (test(this)) return this;
    return this.parent?.frame === this.frame ? this.parent.closest(test) : undefined;
  }

  sibling(direction: 1 | -1): PageElement | undefined {
    const content = this.parent?.content ?? [];
    let place = this.place + direction;
    while (typeof content[place] === 'string') place += direction;
    return content[place] as PageElement | undefined;
  }

  /** The elements whose ids an attribute lists. */
  referenced(attribute: string): PageElement[] {
    const ids = this.attributes[attribute]?.match(/\S+/g) ?? [];
    return ids.flatMap((id) => this.frame.ids.get(this.scopedId(id)) ?? []);
  }

  /** Each shadow root has ids of its own. */
  scopedId(id: string): string {
    return `${this.facts.host ?? ''} ${id}`;
  }
}

/** Every node of a snapshot is one. */
export function elementOf(node: PageNode): PageElement {
  return node as PageElement;
}
