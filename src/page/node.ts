/** One way in which a person may call a control. */
export interface Label {
  text: string;
  /**
   * `caption` is text standing beside an unlabelled control, `column` its table column's header, `icon` words from an
   * icon's class, file or symbol, `glyph` CSS-generated content, `attribute` words from its name, id or test id.
   */
  source: 'name' | 'label' | 'text' | 'placeholder' | 'title' | 'caption' | 'column' | 'glyph' | 'icon' | 'attribute';
}

export type Use = 'click' | 'type' | 'choose' | 'toggle' | 'upload' | 'slide';

export interface NodeState {
  checked?: boolean;
  disabled?: boolean;
  selected?: boolean;
  expanded?: boolean;
  pressed?: boolean;
  focused?: boolean;
  readonly?: boolean;
  /** It has more content than it shows, and scrolls. */
  scrolls?: boolean;
}

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** An element as rendered: frames and open shadow roots are part of one tree. All text is normalised. */
export interface PageNode {
  /** Its index in `Snapshot.nodes`, so document order. */
  readonly id: number;
  /** The id of its last descendant, or its own. */
  readonly lastId: number;
  readonly tag: string;
  readonly attributes: Readonly<Record<string, string>>;
  readonly parent: PageNode | undefined;
  readonly children: readonly PageNode[];
  /** As `getByRole` sees it; empty for none. */
  readonly role: string;
  /** Its accessible name. */
  readonly name: string;
  /** All the text that a person sees in it, in the source's case, with a space between blocks and cells. */
  readonly text: string;
  /** The same as CSS `text-transform` shows it. */
  readonly shownText: string;
  /** Its own text nodes only, also when it is `faint`. */
  readonly ownText: string;
  /**
   * Some of its text is in a shadow root, where `innerText` does not reach. `bare`: directly in its own root, where
   * `getByText` does not either.
   */
  readonly shadowText: 'inside' | 'bare' | undefined;
  /** Best first. Empty for what is not a control, an image or a named region. */
  readonly labels: readonly Label[];
  /** Set on controls, those without a role too. An editable combobox is `type`; `toggle` covers radios and switches. */
  readonly use: Use | undefined;
  /** A field's current value; never a password's. */
  readonly value: string | undefined;
  /** A native select's options, which are not nodes. */
  readonly options: readonly { label: string; selected: boolean; disabled: boolean }[] | undefined;
  /** The `label` element of a control. */
  readonly labelNode: PageNode | undefined;
  readonly state: Readonly<NodeState>;
  /**
   * `faint`: visible to Playwright but not to a person (transparent, clipped, off the page, font size 0).
   * `hidden`: kept only for controls and their ancestors, which a hover or a styled stand-in may reveal.
   */
  readonly visibility: 'visible' | 'faint' | 'hidden';
  /** Behind an open modal, or inert. */
  readonly blocked: boolean;
  /** In its frame's document. Absent for a saved HTML file, and may be on very large pages. */
  readonly box: Box | undefined;
}

export interface Snapshot {
  readonly url: string;
  readonly title: string;
  /** `nodes[0]` is the root. */
  readonly nodes: readonly PageNode[];
}

export function contains(outer: PageNode, inner: PageNode): boolean {
  return outer.id <= inner.id && inner.id <= outer.lastId;
}

/** Nearest first. */
export function ancestorsOf(node: PageNode): PageNode[] {
  const ancestors: PageNode[] = [];
  for (let next = node.parent; next; next = next.parent) ancestors.push(next);
  return ancestors;
}

/** The node and everything in it, in document order. */
export function subtreeOf(snapshot: Snapshot, node: PageNode): PageNode[] {
  return snapshot.nodes.slice(node.id, node.lastId + 1);
}
