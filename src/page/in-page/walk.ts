// Runs in the page, as source text: nothing outside the function is in reach.
import type { Facts, Registry, Walked } from '../facts.js';
import type { Layers } from './front.js';
import type { Sight, View } from './sight.js';

export interface WalkOptions {
  factsAttribute: string;
  registryKey: string;
  /** The walk stops after this many elements. */
  limit: number;
}

/**
 * Writes the rendered tree, open shadow roots included, as HTML annotated with `Facts`. Every element is written as
 * `<e>`, so that no parser "repairs" a nesting that scripts built.
 */
export function walk(options: WalkOptions, sight: Sight, findFront: (layers: Layers) => Element[]): Walked {
  const SKIPPED = /^(head|script|style|noscript|template|link|meta|defs|path|source|track)$/;
  const OPAQUE = /^(select|textarea|iframe|frame|canvas|video|audio|object)$/;
  const NAMED_BY_CONTENT = /^(a|button|label|legend|summary|th|h[1-6])$/;
  const ICON_FONT = /^"?Material (Icons|Symbols)/;
  const PASSWORD_HINT = /(current|new)-password/;

  const globals = window as unknown as Record<symbol, Registry>;
  const registry = (globals[Symbol.for(options.registryKey)] ??= {
    token: `${performance.timeOrigin}-${Math.random()}`,
    serials: new WeakMap(),
    count: 0,
    passwords: new WeakSet(),
  });
  const layers: Layers = { dialogs: [], positioned: [], samples: [] };
  const { scrollY, innerHeight } = window;
  let html = '';
  let elements = 0;

  const escape = (text: string): string => text.replace(/[&<>"]/g, (char) => `&#${char.charCodeAt(0)};`);

  function serialOf(element: Element): number {
    if (!registry.serials.has(element)) registry.serials.set(element, ++registry.count);
    return registry.serials.get(element)!;
  }

  function generated(element: Element, pseudo: string): string | undefined {
    const style = getComputedStyle(element, pseudo);
    if (!style.content.includes('"') || style.display === 'none' || style.visibility === 'hidden') return undefined;
    const spoken = style.content.replace(/url\(".*?"\)/g, '').replace(/^.*" \/ (?=")/, '');
    const text = [...spoken.matchAll(/"((?:[^"\\]|\\.)*)"/g)]
      .map((match) => match[1])
      .join('')
      .replace(/\\([\da-f]{1,6}) ?|\\(.)/g, (_, hex, char) => char ?? String.fromCodePoint(parseInt(hex, 16)));
    return style.display === 'inline' ? text : ` ${text} `;
  }

  function readField(element: Element, style: CSSStyleDeclaration, facts: Facts): void {
    if (facts.tag === 'select') {
      facts.options = Array.from((element as HTMLSelectElement).options, (option) => ({
        label: option.label,
        selected: option.selected,
        disabled: option.matches(':disabled'),
      }));
    } else if (facts.tag === 'input' || facts.tag === 'textarea') {
      const field = element as HTMLInputElement;
      const dotted = /disc|circle|square/.test(style.getPropertyValue('-webkit-text-security'));
      if (field.type === 'password' || dotted || PASSWORD_HINT.test(field.autocomplete)) registry.passwords.add(field);
      if (field.type === 'checkbox' || field.type === 'radio') facts.checked = field.checked;
      else if (!registry.passwords.has(field)) facts.value = field.value;
    }
  }

  function noteLayer(element: Element, style: CSSStyleDeclaration, facts: Facts, hasText: boolean): void {
    if (facts.unseen || !facts.box) return;
    if (facts.tag === 'dialog' || element.hasAttribute('aria-modal')) layers.dialogs.push(element);
    const top = facts.box[1] - scrollY;
    if (top > innerHeight || top + facts.box[3] < 0) return;
    if (style.position !== 'static') layers.positioned.push(element);
    if ((hasText || facts.tag === 'input') && layers.samples.length < 40) layers.samples.push(element);
  }

  function childrenOf(element: Element, tag: string): Node[] {
    if (OPAQUE.test(tag)) return [];
    const assigned = tag === 'slot' ? ((element as HTMLSlotElement).assignedNodes?.() ?? []) : [];
    if (assigned.length > 0) return assigned;
    const children: Node[] = [];
    for (let child = (element.shadowRoot ?? element).firstChild; child; child = child.nextSibling) children.push(child);
    return children;
  }

  function writeTag(element: Element, facts: Facts): void {
    const json = JSON.stringify(facts).replace(/['<>&]/g, (char) => `\\u00${char.charCodeAt(0).toString(16)}`);
    html += `<e ${options.factsAttribute}='${json}'`;
    for (const name of Element.prototype.getAttributeNames.call(element)) {
      if (name === 'style' || !/^[\w:.-]+$/.test(name) || (name === 'value' && registry.passwords.has(element)))
        continue;
      const value = Element.prototype.getAttribute.call(element, name) ?? '';
      html += ` ${name}="${value.length > 4000 ? '' : escape(value)}"`;
    }
    html += '>';
  }

  function visit(element: Element, outer: View, parent: { pointer: boolean; naming: boolean; tag: string }): void {
    // A field named "localName" would shadow that property of its form.
    const tag = element instanceof HTMLFormElement ? 'form' : element.localName.toLowerCase();
    if (SKIPPED.test(tag) || (tag === 'input' && (element as HTMLInputElement).type === 'hidden')) return;
    if (++elements > options.limit) return;
    const style = getComputedStyle(element);
    const facts: Facts = { tag, serial: serialOf(element) };
    const view = sight.look(element, style, outer, facts);
    const children = childrenOf(element, tag);
    const hasText = children.some((child) => child.nodeType === Node.TEXT_NODE && child.nodeValue!.trim() !== '');
    const root = element.getRootNode() as Document | ShadowRoot;
    const pointer = style.cursor === 'pointer';
    const { onclick, contentEditable } = element as HTMLElement;

    if (root !== document) facts.host = serialOf((root as ShadowRoot).host);
    if (hasText && element.shadowRoot) facts.rootText = true;
    if (parent.tag === 'slot' && element.assignedSlot) facts.slotted = true;
    if (root.activeElement === element && tag !== 'body') facts.focused = true;
    if ((pointer && !parent.pointer) || onclick) facts.clickable = pointer ? 'pointer' : 'handler';
    if (contentEditable === 'true' || contentEditable === 'plaintext-only') facts.editable = true;
    if (tag === 'body' && document.designMode === 'on') facts.editable = true;
    if (hasText && style.textTransform !== 'none') facts.transform = style.textTransform;
    if (hasText && children.length === 1 && ICON_FONT.test(style.fontFamily)) facts.ligature = true;
    if (facts.ligature || (hasText && sight.hidesText(style))) facts.faintText = true;
    // Pseudo-elements are slow to read, so they are read only where they can name a control.
    const naming = parent.naming || pointer || Boolean(onclick) || NAMED_BY_CONTENT.test(tag);
    if (naming || tag === 'i' || (children.length === 0 && tag === 'span') || element.hasAttribute('role')) {
      facts.before = generated(element, '::before');
      facts.after = generated(element, '::after');
    }
    readField(element, style, facts);
    noteLayer(element, style, facts, hasText);

    writeTag(element, facts);
    const folded = tag === 'details' && !(element as HTMLDetailsElement).open;
    for (const child of children) {
      if (child.nodeType === Node.TEXT_NODE && !folded) html += escape(child.nodeValue!);
      // Only elements have no value. A form's `nodeType` may be a field of that name.
      if (child.nodeValue !== null) continue;
      const shut = folded && (child as Element).localName !== 'summary';
      visit(child as Element, shut ? { ...view, unrendered: true } : view, { pointer, naming, tag });
    }
    html += '</e>';
  }

  const size = document.getElementsByTagName('*').length;
  if (size > options.limit) elements = size;
  else if (document.documentElement)
    visit(document.documentElement, sight.page, { pointer: false, naming: false, tag: '' });
  const front = elements > options.limit ? [] : findFront(layers).map(serialOf);
  return { token: registry.token, title: document.title, html, elements, front };
}
