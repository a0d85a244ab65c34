import { NodeType, parse, type HTMLElement } from 'node-html-parser';
import { StepError } from '../../support/errors.js';
import { LIMITS } from '../../support/limits.js';
import type { Facts } from '../facts.js';
import { isField } from './controls.js';
import { PageElement } from './element.js';
import type { CaptureOptions, Frame, Tree } from './tree.js';

/** One document's HTML, from a browser or from a file. */
export interface Source {
  root: HTMLElement;
  /** An element's facts and attributes; undefined to skip it with all that it holds. */
  read(element: HTMLElement, parent: Facts | undefined): [Facts, Record<string, string>] | undefined;
  /** The documents of its frames, by the serial of their `iframe`. */
  frames?: Map<number, Source>;
  /** The serials of an open modal and what is above it. */
  front?: number[];
  onElement?(element: PageElement): void;
}

const LABELABLE = /^(input|select|textarea|button|output|meter|progress)$/;
const MAY_BE_EMPTY = /^(list|table|rowgroup)$/;

export function parseHtml(html: string): HTMLElement {
  return parse(html, {
    parseNoneClosedTags: true,
    blockTextElements: { script: false, style: false, noscript: false, textarea: true },
  });
}

export function tooManyElements(): StepError {
  return new StepError('environment', `The page has more than ${LIMITS.pageElements.toLocaleString('en')} elements.`, {
    hint: 'Open it with a filter or a smaller page size.',
  });
}

/** The nodes of a snapshot, in document order. */
export function reduce(source: Source, options: CaptureOptions): PageElement[] {
  const tree: Tree = { elements: [], options };
  addDocument(source, undefined, tree);
  tree.elements.forEach(connectLabel);
  const root = tree.elements[0]!;
  prune(root);
  const nodes: PageElement[] = [];
  number(root, nodes);
  return nodes;
}

function addDocument(source: Source, owner: PageElement | undefined, tree: Tree): void {
  const frame: Frame = { owner, ids: new Map() };
  const front = new Set(source.front);

  /** Returns whether the element is, or holds, something in front. */
  function add(html: HTMLElement, parent: PageElement | undefined, behind: boolean, inert: boolean): boolean {
    const read = source.read(html, parent?.facts);
    if (!read) return false;
    if (tree.elements.length >= LIMITS.pageElements) throw tooManyElements();
    if (parent && parent.depth >= LIMITS.pageDepth)
      throw new StepError('environment', `The page nests elements more than ${LIMITS.pageDepth} deep.`);
    const [facts, attributes] = read;
    if (owner?.facts.unseen) facts.unseen ??= owner.facts.unseen;
    const element = new PageElement(facts, attributes, parent, frame, tree);
    source.onElement?.(element);
    const id = attributes.id && element.scopedId(attributes.id);
    if (id && !frame.ids.has(id)) frame.ids.set(id, element);

    let inFront = front.has(facts.serial!);
    behind &&= !inFront;
    inert ||= 'inert' in attributes;
    element.blocked = behind || inert;
    const inner = source.frames?.get(facts.serial!);
    if (inner) addDocument(inner, element, tree);
    for (const child of facts.options || facts.tag === 'textarea' ? [] : html.childNodes) {
      if (child.nodeType === NodeType.TEXT_NODE)
        element.content.push(child.rawText.includes('&') ? child.text : child.rawText);
      else if (child.nodeType === NodeType.ELEMENT_NODE && add(child as HTMLElement, element, behind, inert))
        inFront = true;
    }
    if (inFront) element.blocked = inert;
    element.lastOrder = tree.elements.length - 1;
    return inFront;
  }

  add(source.root, owner, front.size > 0, owner?.blocked ?? false);
}

function connectLabel(label: PageElement): void {
  if (label.tag !== 'label') return;
  const target = label.attributes.for;
  const control =
    target === undefined
      ? label.descendants.find((element) => LABELABLE.test(element.tag))
      : label.frame.ids.get(label.scopedId(target));
  if (!control || !(LABELABLE.test(control.tag) || control.tag.includes('-'))) return;
  label.control = control;
  control.labelElements.push(label);
}

/** Settles visibility from the leaves up, and returns whether the snapshot keeps the element. */
function prune(element: PageElement): boolean {
  const { unseen, faintText } = element.facts;
  const children = (element.children = element.childElements.filter(prune));
  element.holdsField = isField(element) || children.some((child) => child.holdsField);

  if (children.some((child) => child.visibility === 'visible')) element.visibility = 'visible';
  else if (unseen === 'faint' || (!unseen && faintText && !element.use)) element.visibility = 'faint';
  else if (unseen) element.visibility = children.some((child) => child.visibility === 'faint') ? 'faint' : 'hidden';

  if (element.visibility !== 'hidden' || children.length > 0 || element.use) return true;
  return unseen === 'empty' && MAY_BE_EMPTY.test(element.role);
}

function number(element: PageElement, nodes: PageElement[]): void {
  element.id = nodes.push(element) - 1;
  for (const child of element.children) number(child, nodes);
  element.lastId = nodes.length - 1;
}
