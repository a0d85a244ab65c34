import { normalize, wordsOf } from '../../support/text.js';
import type { Label } from '../node.js';
import { captionsOf, columnOf } from './captions.js';
import { isField } from './controls.js';
import type { PageElement } from './element.js';
import { REGION_ROLES, setOf } from './roles.js';
import { seenText } from './text.js';

/** Icon fonts draw these code points, which mean nothing as text. */
export const PRIVATE_GLYPHS = /\p{Co}/gu;

const ICON_CLASS =
  /^(?:fa|bi|mdi|glyphicon|icon|ico|ion|ti|pi|ri|la|bx|lucide|feather|octicon|[a-z]+-?icons?)[-_]+(.+)$|^(.+?)[-_]+icon$/i;
const STYLE_WORDS =
  setOf(`btn button icon icons ico svg img fa fas far fab bi mdi solid regular light outline outlined fill
  fw xs sm md lg xl small large primary secondary default js ui`);
const TOOLTIPS = ['title', 'data-tooltip', 'data-title', 'data-original-title', 'data-bs-original-title', 'data-tip'];
const IDENTIFIERS = ['name', 'id', 'data-testid', 'data-test', 'data-cy', 'data-qa', 'data-action'];
/** An icon is near the top of its control; a clickable card may hold thousands of elements. */
const PARTS_READ = 12;

/** Every way in which a person may call the element, best first. */
export function labelsOf(element: PageElement): Label[] {
  const labels: Label[] = [];
  const add = (source: Label['source'], ...texts: (string | undefined)[]): void => {
    for (const raw of texts) {
      const text = normalize(raw?.replace(PRIVATE_GLYPHS, '') ?? '');
      if (text && !labels.some((label) => label.text === text && label.source === source))
        labels.push({ text, source });
    }
  };
  const { attributes, use, role } = element;
  const isImage = role === 'img' || element.tag === 'img';
  if (!use && !isImage) {
    if (REGION_ROLES.has(role) || element.tag === 'iframe' || 'aria-label' in attributes) add('name', element.name);
    return labels;
  }

  // The browser's own wording for a file input is not the page's.
  if (element.type !== 'file' || element.name !== 'Choose File') add('name', element.name);
  add('label', ...element.labelElements.map(labelText));
  const text =
    use === 'click' || use === 'toggle'
      ? element.text ||
        normalize(seenText(element, { unseen: true, skip: (part) => part !== element && isApart(part) }))
      : '';
  add('text', text, /\p{L}.* \d+\+?$/u.test(text) ? withoutBadge(element) : undefined);
  add('placeholder', attributes.placeholder, attributes['aria-placeholder'], attributes['data-placeholder']);

  const parts = isField(element)
    ? [element]
    : element.start(PARTS_READ).filter((part) => part === element || !part.use);
  for (const part of parts) add('title', ...TOOLTIPS.map((name) => part.attributes[name]), pictureName(part));
  const isNamed =
    labels.some(({ source }) => source === 'label' || source === 'text') || 'aria-labelledby' in attributes;
  if (isField(element) && !isNamed) add('caption', ...captionsOf(element));
  if (use) add('column', columnOf(element));
  for (const part of parts) add('glyph', part.facts.before, part.facts.after);
  if (!isField(element)) add('icon', ...parts.flatMap((part) => iconWords(part, !/[\p{L}\p{N}]/u.test(text))));
  const identifiers = [...IDENTIFIERS, element.tree.options.testIdAttribute ?? ''];
  add('attribute', ...identifiers.map((name) => wordsOf(attributes[name] ?? '').join(' ')));
  if (/^(search|email|password|url|tel|date|time)$/.test(element.type)) add('attribute', element.type);
  return labels;
}

/** The items of a closed menu do not name the button that opens it. */
function isApart({ tag, use, role }: PageElement): boolean {
  return tag === 'svg' || role === 'menu' || (use !== undefined && role !== '');
}

/** "Issues" of `Issues <span>4</span>`. */
function withoutBadge(element: PageElement): string {
  return seenText(element, {
    skip: (part) => /badge|count|label|pill/i.test(part.attributes.class ?? '') && /^\d+\+?$/.test(part.text),
  });
}

/** Without the options or the text of a field that the label wraps. */
function labelText(label: PageElement): string {
  return seenText(label, { skip: isField }).trim() || seenText(label, { skip: isField, unseen: true });
}

function pictureName(part: PageElement): string | undefined {
  if (part.tag === 'title') return part.sourceText;
  return part.attributes.alt ?? (part.use ? undefined : part.attributes['aria-label']);
}

/** Where no text says what a control does, any of its classes may, but for those that a component gives to its parts. */
function iconWords(part: PageElement, anyClass: boolean): string[] {
  const { attributes, tag } = part;
  const names = part.classes.map((name) => {
    const icon = ICON_CLASS.exec(name);
    return icon ? (icon[1] ?? icon[2]) : anyClass && !/[\d:]|^[A-Z]\w*-[a-z]/.test(name) ? name : undefined;
  });
  names.push(attributes['data-icon'], attributes['data-lucide'], attributes['data-feather'], attributes.icon);
  if (tag === 'svg' || tag === 'i') names.push(attributes['data-testid']);
  if (part.facts.ligature) names.push(part.sourceText);
  if (tag === 'use') names.push((attributes.href ?? attributes['xlink:href'])?.split('#')[1]);
  if (tag.endsWith('-icon')) names.push(attributes.name);
  if (attributes.src && !attributes.src.startsWith('data:')) {
    names.push(attributes.src.split(/[?#]/)[0]!.split('/').at(-1)!.split('.')[0]);
  }
  return names.map((name) =>
    wordsOf(name ?? '')
      .filter((word) => !STYLE_WORDS.has(word))
      .join(' '),
  );
}
