import type { HTMLElement } from 'node-html-parser';
import { normalize } from '../support/text.js';
import type { Facts } from './facts.js';
import type { Snapshot } from './node.js';
import { parseHtml, reduce } from './tree/reduce.js';
import { setOf } from './tree/roles.js';
import type { CaptureOptions } from './tree/tree.js';

const SKIPPED = setOf('head script style noscript template link meta defs path source track');
const INLINE = setOf(`a abbr b bdi bdo br cite code data del dfn em font i img ins kbd label mark output q s samp slot
  small span strong sub sup svg time tt u var`);

/** A saved page, read with no browser. Only the markup and inline styles say what is visible. */
export function snapshotOfHtml(html: string, options: CaptureOptions & { url?: string } = {}): Snapshot {
  const document = parseHtml(html.replace(/^\s*(<\?xml[^>]*>\s*)?<!doctype[^>]*>/i, ''));
  const title = document.querySelectorAll('title').find((element) => !element.closest('svg'));
  const nodes = reduce({ root: document, read }, options);
  return { url: options.url ?? 'about:blank', title: normalize(title?.text ?? ''), nodes };
}

function read(element: HTMLElement, parent: Facts | undefined): [Facts, Record<string, string>] | undefined {
  if (!parent) return [{ tag: 'html' }, {}];
  const tag = element.rawTagName.toLowerCase();
  const { style = '', ...attributes } = element.attributes;
  const type = attributes.type?.toLowerCase();
  if (SKIPPED.has(tag) || (tag === 'input' && type === 'hidden')) return undefined;
  if (type === 'password' || /(current|new)-password/.test(attributes.autocomplete ?? '')) {
    delete attributes.value;
    return [{ tag, unseen: unseen(element, style, parent) }, attributes];
  }
  const facts: Facts = {
    tag,
    inline: INLINE.has(tag),
    unseen: unseen(element, style, parent),
    clickable: /cursor:\s*pointer/i.test(style) ? 'pointer' : 'onclick' in attributes ? 'handler' : undefined,
    editable: /^(|true|plaintext-only)$/.test(attributes.contenteditable ?? 'false'),
  };
  if (tag === 'select') facts.options = optionsOf(element);
  else if (tag === 'textarea') facts.value = element.text;
  else if (type === 'checkbox' || type === 'radio') facts.checked = 'checked' in attributes;
  else if (tag === 'input') facts.value = attributes.value ?? '';
  return [facts, attributes];
}

function unseen(element: HTMLElement, style: string, parent: Facts): Facts['unseen'] {
  const tag = element.rawTagName.toLowerCase();
  const folded = parent.tag === 'details' && tag !== 'summary' && !element.parentNode!.hasAttribute('open');
  const shut = folded || tag === 'title' || tag === 'datalist' || (tag === 'dialog' && !element.hasAttribute('open'));
  if (shut || element.hasAttribute('hidden') || /display:\s*none|visibility:\s*hidden/i.test(style))
    return 'unrendered';
  return parent.unseen ?? (/opacity:\s*0\s*(;|!|$)/i.test(style) ? 'faint' : undefined);
}

function optionsOf(select: HTMLElement): Facts['options'] {
  const options = select.querySelectorAll('option').map((option) => ({
    label: option.getAttribute('label') ?? option.text,
    selected: option.hasAttribute('selected'),
    disabled: option.hasAttribute('disabled'),
  }));
  if (options[0] && !select.hasAttribute('multiple'))
    options[0].selected ||= !options.some((option) => option.selected);
  return options;
}
