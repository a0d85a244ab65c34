import { normalize } from '../../support/text.js';
import type { PageElement } from './element.js';
import { setOf } from './roles.js';
import { breaksText, BUTTON_TYPE } from './text.js';

const NAMED_BY_CONTENT = setOf(`button cell checkbox columnheader gridcell heading link menuitem menuitemcheckbox
  menuitemradio option radio row rowheader switch tab tooltip treeitem`);
const LENDS_CONTENT =
  setOf(`caption code contentinfo definition deletion emphasis insertion list listitem mark paragraph
  region rowgroup strong subscript superscript table term time`);
const NEVER_NAMED = setOf(
  'caption code definition deletion emphasis insertion mark paragraph strong subscript superscript term time',
);
const NAMING_CHILD = new Map([
  ['fieldset', 'legend'],
  ['figure', 'figcaption'],
  ['table', 'caption'],
  ['svg', 'title'],
]);
const TAKES_PLACEHOLDER = /^(|text|password|number|search|tel|email|url)$/;

interface Trail {
  target: PageElement;
  visited: Set<PageElement>;
  /** Inside a label, a legend or what `aria-labelledby` points at. */
  via?: 'label' | 'reference';
  withHidden: boolean;
}

/** The accessible name, as Playwright computes it. A hidden control gets the name that it will have once shown. */
export function nameOf(element: PageElement): string {
  if (NEVER_NAMED.has(element.role)) return '';
  return normalize(alternative(element, { target: element, visited: new Set(), withHidden: isHidden(element) }));
}

function isHidden(element: PageElement): boolean {
  return element.ariaHidden || element.facts.unseen === 'unrendered';
}

function alternative(element: PageElement, trail: Trail): string {
  if (trail.visited.has(element) || (isHidden(element) && !trail.withHidden)) return '';
  const { attributes, role } = element;
  if (trail.via !== 'reference') {
    const referenced = through(element.referenced('aria-labelledby'), 'reference', trail);
    if (referenced.trim()) return referenced;
  }
  trail.visited.add(element);
  const embedded = element !== trail.target;
  const value = embedded ? embeddedValue(element) : undefined;
  if (value !== undefined) return value;
  if (attributes['aria-label']?.trim()) return attributes['aria-label'];
  const native = nativeName(element, trail);
  if (native !== undefined) return native;

  const lends = embedded && (role === '' || LENDS_CONTENT.has(role));
  if (trail.via || lends || NAMED_BY_CONTENT.has(role) || element.tag === 'summary') {
    const content = contentOf(element, trail);
    if (embedded ? content : content.trim()) return content;
  }
  return attributes.title ?? '';
}

function through(elements: PageElement[], via: Trail['via'], trail: Trail): string {
  return elements.map((element) => alternative(element, { ...trail, via, withHidden: isHidden(element) })).join(' ');
}

function embeddedValue(element: PageElement): string | undefined {
  const { role, attributes } = element;
  if (/^(textbox|searchbox|combobox|listbox)$/.test(role)) return element.value ?? '';
  if (!/^(progressbar|scrollbar|slider|spinbutton|meter)$/.test(role)) return role === 'menu' ? '' : undefined;
  return attributes['aria-valuetext'] ?? attributes['aria-valuenow'] ?? attributes.value ?? '';
}

function nativeName(element: PageElement, trail: Trail): string | undefined {
  const { tag, type, attributes, labelElements } = element;
  const { title = '', alt, placeholder = '' } = attributes;
  if (BUTTON_TYPE.test(type)) return element.facts.value?.trim() || { submit: 'Submit', reset: 'Reset' }[type] || title;
  if (labelElements.length > 0) return through(labelElements, 'label', trail);
  if (type === 'file') return 'Choose File';
  if (type === 'image') return alt || title || 'Submit';
  if (tag === 'input' || tag === 'textarea') return title || (TAKES_PLACEHOLDER.test(type) ? placeholder : '');
  if (tag === 'select') return title;
  if (tag === 'img' || tag === 'area') return alt?.trim() || title;
  const namingTag = NAMING_CHILD.get(tag);
  const child = namingTag && element.childElements.find((inner) => inner.tag === namingTag);
  if (child) return through([child], 'label', trail);
  return tag === 'table' ? attributes.summary : undefined;
}

function contentOf(element: PageElement, trail: Trail): string {
  const parts = element.content.map((part) => {
    if (typeof part === 'string') return part;
    const text = part.frame === element.frame ? alternative(part, trail) : '';
    return breaksText(part) ? ` ${text} ` : text;
  });
  return (element.facts.before ?? '') + parts.join('') + (element.facts.after ?? '');
}
