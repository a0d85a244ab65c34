import { normalize } from '../../support/text.js';
import type { NodeState, Use } from '../node.js';
import type { PageElement } from './element.js';
import { setOf } from './roles.js';

const CLICKED = setOf('button link menuitem option tab treeitem');
const TOGGLED = setOf('checkbox radio switch menuitemcheckbox menuitemradio');
const TYPED = setOf('textbox searchbox spinbutton');
/** With a tabindex, these are widgets; other roles take one only to be scrolled or announced. */
const FOCUSABLE_WIDGET = /^(|img|listitem|row)$/;
/** Code editors that draw their text themselves and take keys through a hidden textarea. */
const CODE_EDITOR = /(^|\s)(CodeMirror|ace_editor|monaco-editor)(\s|$)/;
const FORM_CONTROL = /^(button|input|select|textarea|fieldset)$/;

export function useOf(element: PageElement): Use | undefined {
  const { tag, role, facts } = element;
  if (element.type === 'file') return 'upload';
  if (tag === 'select') return 'choose';
  if (tag === 'textarea' && element.closest(isCodeEditor)) return undefined;
  if (TOGGLED.has(role)) return 'toggle';
  if (role === 'slider') return 'slide';
  if (TYPED.has(role) || facts.editable || isCodeEditor(element)) return 'type';
  if (role === 'combobox') return tag === 'input' && !('readonly' in element.attributes) ? 'type' : 'choose';
  if (role === 'listbox' && tag !== 'datalist') return 'choose';
  if (CLICKED.has(role) || tag === 'summary') return tag === 'option' ? undefined : 'click';
  return actsAsButton(element) ? 'click' : undefined;
}

/** A control that holds a value. */
export function isField(element: PageElement): boolean {
  return element.use !== undefined && element.use !== 'click';
}

function isCodeEditor({ attributes }: PageElement): boolean {
  return attributes.class !== undefined && CODE_EDITOR.test(attributes.class);
}

function actsAsButton(element: PageElement): boolean {
  const { tag, attributes, facts } = element;
  const bareAnchor = tag === 'a' && !('name' in attributes) && (element.content.length > 0 || 'class' in attributes);
  const focusable = Number(attributes.tabindex) >= 0 && !facts.scrolls && FOCUSABLE_WIDGET.test(element.role);
  if (!facts.clickable && !bareAnchor && !focusable) return false;
  if (/^(html|body|iframe|pre)$/.test(tag)) return false;
  const controls = element.descendants.filter((inner) => inner.use && inner.facts.unseen !== 'unrendered');
  // A wrapper hands its clicks to the one control in it, and frameworks listen on whole panels.
  if (controls.length === 1 && controls[0]!.use === 'click' && controls[0]!.sourceText === element.sourceText)
    return false;
  if (facts.clickable !== 'pointer' && controls.length > (element.role === '' ? 1 : 4)) return false;
  // The face of a link, a button or a label is that control, but a calendar inside a button has controls of its own.
  const isFaceOf = (outer: PageElement): boolean =>
    /^(button|link)$/.test(outer.role) && outer.sourceText === element.sourceText;
  return !element.closest((outer) => outer.control !== undefined || isFaceOf(outer));
}

export function valueOf(element: PageElement): string | undefined {
  const { use, facts, attributes, options } = element;
  if (options) return options.flatMap((option) => (option.selected ? option.label : [])).join(', ');
  if (use === undefined || use === 'click' || use === 'toggle') return undefined;
  if (element.tag === 'input' || element.tag === 'textarea') return facts.value && normalize(facts.value);
  if (element.role !== 'listbox') return attributes['aria-valuetext'] ?? attributes['aria-valuenow'] ?? element.text;
  return element.descendants.flatMap((inner) => (inner.state.selected ? inner.text : [])).join(', ');
}

export function stateOf(element: PageElement): NodeState {
  const { attributes, facts, tag } = element;
  const aria = (name: string): boolean | undefined =>
    attributes[`aria-${name}`] === undefined ? undefined : attributes[`aria-${name}`] === 'true';
  const details = tag === 'summary' ? element.parent : tag === 'details' ? element : undefined;
  const state: NodeState = {
    checked: facts.checked ?? aria('checked') ?? (element.use === 'toggle' ? false : undefined),
    disabled: isDisabled(element) || undefined,
    selected: aria('selected'),
    expanded: aria('expanded') ?? (details && 'open' in details.attributes),
    pressed: aria('pressed'),
    focused: facts.focused,
    readonly: 'readonly' in attributes || aria('readonly') || undefined,
    scrolls: facts.scrolls || undefined,
  };
  return Object.fromEntries(Object.entries(state).filter(([, value]) => value !== undefined));
}

function isDisabled(element: PageElement): boolean {
  if (FORM_CONTROL.test(element.tag)) {
    const source = element.closest((outer) => FORM_CONTROL.test(outer.tag) && 'disabled' in outer.attributes);
    const inItsLegend = element.closest((outer) => outer.tag === 'legend' && outer.parent === source);
    if (source && !inItsLegend) return true;
  }
  const declared = element.use ? element.closest((outer) => 'aria-disabled' in outer.attributes) : element;
  return declared?.attributes['aria-disabled'] === 'true';
}
