import type { Page } from '@playwright/test';
import type { LiveSnapshot } from '../../page/live-snapshot.js';
import { ancestorsOf, type Box, type PageNode } from '../../page/node.js';
import { StepError } from '../../support/errors.js';
import type { StepContext } from '../stage.js';

interface Mark extends Box {
  /** Without one, the box is painted over. */
  label?: string;
}

/** Providers refuse larger images, or shrink them until the marks cannot be read. */
const TALLEST = 2000;

/** A screenshot in base64, with each row's number on its element and every secret painted over. */
export async function markedPicture(
  page: Page,
  snapshot: LiveSnapshot,
  rows: readonly PageNode[],
  { mask }: StepContext,
): Promise<string> {
  const showsSecret = (node: PageNode): boolean =>
    node.attributes.type === 'password' ||
    [node.value ?? '', node.attributes.placeholder ?? ''].some((text) => mask(text) !== text) ||
    (mask(node.text) !== node.text && !node.children.some((child) => mask(child.text) !== child.text)) ||
    mask(node.ownText) !== node.ownText;
  const secrets = snapshot.nodes.filter((node) => node.visibility !== 'hidden' && showsSecret(node));
  if (secrets.some((node) => !node.box))
    throw new StepError('not-understood', 'The secrets on this page cannot be covered, so no picture is sent.');
  // Boxes in a frame are relative to it, so such a frame is covered whole.
  const frameOf = (node: PageNode): PageNode | undefined =>
    ancestorsOf(node).findLast(({ tag }) => tag.endsWith('frame'));
  const marks: Mark[] = [
    ...secrets.flatMap((node) => (frameOf(node) ?? node).box ?? []),
    ...rows.flatMap((node, index) =>
      node.box && node.use && !frameOf(node) ? { ...node.box, label: String(index + 1) } : [],
    ),
  ];
  const overlay = await page.evaluateHandle(drawMarks, marks);
  try {
    const { width = 1280 } = page.viewportSize() ?? {};
    const clip = { x: 0, y: await page.evaluate(() => scrollY), width, height: TALLEST };
    const passwords = page.locator('input[type=password]');
    return (
      await page.screenshot({ fullPage: true, clip, scale: 'css', mask: [passwords], maskColor: 'black' })
    ).toString('base64');
  } finally {
    await overlay.evaluate((element) => element.remove());
    await overlay.dispose();
  }
}

/** Runs in the page. A popover lies above modal dialogs too. */
function drawMarks(marks: Mark[]): HTMLElement {
  const overlay = document.documentElement.appendChild(document.createElement('div'));
  overlay.popover = 'manual';
  overlay.style.cssText = 'all:initial;position:absolute;left:0;top:0;pointer-events:none';
  for (const { x, y, width, height, label } of marks) {
    const box = overlay.appendChild(document.createElement('div'));
    const paint = label ? 'outline:1px solid #e00' : 'background:#000;outline:3px solid #000';
    box.style.cssText = `all:initial;position:absolute;left:${x}px;top:${y}px;width:${width}px;height:${height}px;${paint}`;
    if (!label) continue;
    const tag = box.appendChild(document.createElement('div'));
    tag.textContent = label;
    tag.style.cssText =
      'all:initial;position:absolute;top:-6px;left:-4px;padding:0 2px;background:#e00;color:#fff;font:bold 11px sans-serif';
  }
  overlay.showPopover();
  return overlay;
}
