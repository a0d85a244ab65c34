// Runs in the page, as source text: nothing outside the function is in reach.

/** Visible elements that the walk met, in document order. */
export interface Layers {
  dialogs: Element[];
  /** Those in the viewport that are not statically positioned. */
  positioned: Element[];
  /** Some text and controls in the viewport, to tell a backdrop from a background. */
  samples: Element[];
}

/** The open modal and what floats above it; nothing when the page is free. A modal need not declare itself. */
export function findFront({ dialogs, positioned, samples }: Layers): Element[] {
  function holds(outer: Element, inner: Element): boolean {
    let node: Node | null = inner;
    while (node && node !== outer)
      node = (node as Element).assignedSlot ?? node.parentNode ?? (node as ShadowRoot).host;
    return node === outer;
  }

  /** Compares the two at the middle of the first. */
  function sideOf(element: Element, cover: Element): 'above' | 'below' | undefined {
    const box = element.getBoundingClientRect();
    const x = (Math.max(box.left, 0) + Math.min(box.right, innerWidth)) / 2;
    const y = (Math.max(box.top, 0) + Math.min(box.bottom, innerHeight)) / 2;
    const stack = (cover.getRootNode() as Document | ShadowRoot).elementsFromPoint(x, y);
    const [own, other] = [stack.findIndex((hit) => holds(element, hit)), stack.indexOf(cover)];
    if (own < 0 || other < 0 || holds(element, cover)) return undefined;
    return own < other ? 'above' : 'below';
  }

  function isBackdrop(element: Element): boolean {
    const { clientWidth, clientHeight } = document.documentElement;
    const box = element.getBoundingClientRect();
    if (box.width < clientWidth * 0.98 || box.height < Math.min(clientHeight, innerHeight) * 0.98) return false;
    if (getComputedStyle(element).position !== 'fixed') return false;
    return samples.some((sample) => !holds(element, sample) && sideOf(sample, element) === 'below');
  }

  const native = dialogs.filter((dialog) => dialog.matches('dialog:modal'));
  if (native.length > 0) return [native.findLast((dialog) => dialog.matches(':focus-within')) ?? native.at(-1)!];

  const declared = dialogs.findLast((dialog) => dialog.getAttribute('aria-modal') === 'true');
  const backdrops = positioned.filter(isBackdrop);
  const top = backdrops.findLast((one) => backdrops.every((other) => sideOf(one, other) !== 'below'));
  if (top) return [top, ...positioned.filter((element) => sideOf(element, top) === 'above')];
  if (!declared) return [];
  // Its menus are often appended to the body.
  const follows = (element: Element): boolean =>
    Boolean(declared.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_FOLLOWING) &&
    /absolute|fixed/.test(getComputedStyle(element).position);
  return [declared, ...positioned.filter(follows)];
}
