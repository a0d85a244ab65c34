// Runs in the page, as source text: nothing outside the function is in reach.
import type { Facts } from '../facts.js';

interface Area {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** What an element inherits from those around it. */
export interface View {
  unrendered: boolean;
  transparent: boolean;
  /** Where content can be seen or scrolled to. */
  area: Area;
  /** The same for absolutely positioned content, which escapes the clipping of static ancestors. */
  positionedArea: Area;
}

export interface Sight {
  page: View;
  /** Records in `facts` whether a person can see the element, and returns the view that its children get. */
  look(element: Element, style: CSSStyleDeclaration, outer: View, facts: Facts): View;
  hidesText(style: CSSStyleDeclaration): boolean;
}

export function createSight(): Sight {
  const { scrollX, scrollY } = window;
  const nowhere = { left: 0, top: 0, right: 0, bottom: 0 };
  const viewport = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
  const rightToLeft = document.dir === 'rtl';
  const sheet = { left: rightToLeft ? -Infinity : -scrollX, top: -scrollY, right: Infinity, bottom: Infinity };

  function overlaps(a: Area, b: Area): boolean {
    const width = Math.min(a.right, b.right) - Math.max(a.left, b.left);
    return width > 0 && Math.min(a.bottom, b.bottom) > Math.max(a.top, b.top);
  }

  function isCutAway(style: CSSStyleDeclaration, positioned: boolean): boolean {
    if (positioned && /^rect\(([01]px,? ?){4}\)$/.test(style.clip)) return true;
    return /^(inset\((50|100)%\)|circle\(0)/.test(style.clipPath);
  }

  /** One axis of the area inside a box. What can be scrolled to counts as seen. */
  function span(overflow: string, outer: [number, number], box: [number, number]): [number, number] {
    if (overflow === 'visible') return outer;
    if (overflow === 'auto' || overflow === 'scroll') return [-Infinity, Infinity];
    return [Math.max(outer[0], box[0]), Math.min(outer[1], box[1])];
  }

  function areaInside(style: CSSStyleDeclaration, box: DOMRect, area: Area): Area {
    const { overflowX, overflowY } = style;
    const shut = (overflowX !== 'visible' && box.width <= 1) || (overflowY !== 'visible' && box.height <= 1);
    if (shut || (box.width > 0 && box.height > 0 && !overlaps(box, area))) return nowhere;
    const [left, right] = span(overflowX, [area.left, area.right], [box.left, box.right]);
    const [top, bottom] = span(overflowY, [area.top, area.bottom], [box.top, box.bottom]);
    return { left, top, right, bottom };
  }

  /** A margin or a drawn separator parts words as a space does. A highlight's slight padding does not. */
  function roomAround(element: Element, style: CSSStyleDeclaration, box: DOMRect): Facts['room'] {
    if (!element.hasChildNodes()) return box.width >= 4 ? [true, true] : undefined;
    const before = parseFloat(style.marginLeft) + parseFloat(style.paddingLeft) >= 4;
    const after = parseFloat(style.marginRight) + parseFloat(style.paddingRight) >= 4;
    return before || after ? [before, after] : undefined;
  }

  function look(element: Element, style: CSSStyleDeclaration, outer: View, facts: Facts): View {
    const { display } = style;
    if (display === 'inline' || display === 'contents') facts.inline = true;
    if (outer.unrendered || display === 'none') {
      facts.unseen = 'unrendered';
      return { ...outer, unrendered: true };
    }
    if (display === 'contents') {
      if (style.visibility !== 'visible') facts.unseen = 'unrendered';
      else if (outer.transparent || outer.area === nowhere) facts.unseen = 'faint';
      return outer;
    }

    const box = element.getBoundingClientRect();
    if (display === 'inline') facts.room = roomAround(element, style, box);
    const { position } = style;
    const positioned = position === 'absolute' || position === 'fixed';
    const area = position === 'fixed' ? viewport : positioned ? outer.positionedArea : outer.area;
    const transparent = outer.transparent || Number(style.opacity) < 0.05 || isCutAway(style, positioned);
    // The overflow of these two belongs to the viewport.
    const isPage = facts.tag === 'html' || facts.tag === 'body';
    const clips = !isPage && display !== 'inline' && style.overflow !== 'visible';
    const inside = clips ? areaInside(style, box, area) : area;

    if (style.visibility !== 'visible') facts.unseen = 'unrendered';
    else if (!isPage && (box.width === 0 || box.height === 0)) facts.unseen = 'empty';
    else if (transparent || inside === nowhere || !(isPage || overlaps(box, area))) facts.unseen = 'faint';
    if (clips && /auto|scroll/.test(style.overflow)) {
      facts.scrolls = element.scrollHeight > element.clientHeight + 1 || element.scrollWidth > element.clientWidth + 1;
    }
    const { round } = Math;
    facts.box = [round(box.x + scrollX), round(box.y + scrollY), round(box.width), round(box.height)];
    return {
      unrendered: !isPage && box.height === 0 && style.contentVisibility === 'hidden',
      transparent,
      area: inside,
      positionedArea: position === 'static' ? outer.positionedArea : inside,
    };
  }

  function hidesText(style: CSSStyleDeclaration): boolean {
    if (parseFloat(style.fontSize) < 2 || parseFloat(style.textIndent) < -500) return true;
    // Gradient text is transparent over a background cut to its shape.
    return /^rgba\(.*, 0\)$/.test(style.color) && !style.backgroundClip.includes('text');
  }

  return { page: { unrendered: false, transparent: false, area: sheet, positionedArea: sheet }, look, hidesText };
}
