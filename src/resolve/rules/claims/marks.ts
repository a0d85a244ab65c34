// States that a page shows only by a class, on a control or on the item around it.
import type { PageNode } from '../../../page/node.js';

const DISABLED = /^(?:[\w-]+[-_])?disabled$/i;
const CURRENT = /^(?:[\w-]+[-_])?(?:selected|active|current)$/i;
const NATIVE = new Set(['button', 'input', 'select', 'textarea']);

function classOf(node: PageNode | undefined, name: RegExp): string | undefined {
  return node?.attributes.class?.split(/\s+/).find((each) => name.test(each));
}

/** The item that only wraps it, as in `<li class="active"><a>`. */
function wrapperOf({ parent, text }: PageNode): PageNode | undefined {
  return parent?.text === text && parent.children.length === 1 ? parent : undefined;
}

function selectorOf(node: PageNode, name: RegExp): string | undefined {
  const [own, outer] = [classOf(node, name), classOf(wrapperOf(node), name)];
  return own ? `.${own}` : outer && `.${outer} > *`;
}

/** What matches the control while it is greyed out. Undefined where Playwright can tell by itself. */
export function disabledSelector(node: PageNode): string | undefined {
  if (node.state.disabled) return undefined;
  const marked = selectorOf(node, DISABLED);
  if (marked || NATIVE.has(node.tag) || 'aria-disabled' in node.attributes) return marked;
  return '.disabled, .disabled > *, [class*="-disabled"], [aria-disabled="true"]';
}

/** What matches the current one among the control and its like. */
export function currentSelector(node: PageNode): string | undefined {
  const wrapper = wrapperOf(node);
  const peers = wrapper ? wrapper.parent?.children.flatMap(({ children }) => children) : node.parent?.children;
  return [node, ...(peers ?? [])].map((each) => selectorOf(each, CURRENT)).find(Boolean);
}
