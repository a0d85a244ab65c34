import type { Frame, Page } from '@playwright/test';
import { setTimeout as delay } from 'node:timers/promises';
import { messageOf, StepError } from '../support/errors.js';
import { LIMITS } from '../support/limits.js';
import { normalize } from '../support/text.js';
import { FACTS_ATTRIBUTE, REGISTRY_KEY, type Facts, type Registry, type Walked } from './facts.js';
import { findFront } from './in-page/front.js';
import { createSight } from './in-page/sight.js';
import { walk, type WalkOptions } from './in-page/walk.js';
import type { LiveSnapshot } from './live-snapshot.js';
import { createLocating, identityOf, PAGE_CHANGED } from './locators/live.js';
import type { PageElement } from './tree/element.js';
import { parseHtml, reduce, tooManyElements, type Source } from './tree/reduce.js';
import type { CaptureOptions } from './tree/tree.js';

export type { CaptureOptions };

const WALK_OPTIONS: WalkOptions = {
  factsAttribute: FACTS_ATTRIBUTE,
  registryKey: REGISTRY_KEY,
  limit: LIMITS.pageElements,
};
const WALK = `(${walk})(${JSON.stringify(WALK_OPTIONS)}, (${createSight})(), ${findFront})`;
const ATTEMPTS = 10;
/** A frame that is still loading or stuck is left out after this many milliseconds. */
const FRAME_PATIENCE = 5000;

/** The page as it is now, with its frames and open shadow roots. It does not wait for the page to settle. */
export async function capture(page: Page, options: CaptureOptions = {}): Promise<LiveSnapshot> {
  const known = new Map<string, PageElement>();
  const walked = await walkMainFrame(page);
  const url = page.url();
  const nodes = reduce(await sourceOf(page.mainFrame(), walked, known), options);
  return { url, title: normalize(walked.title), nodes, ...createLocating(page, known, options) };
}

async function walkMainFrame(page: Page): Promise<Walked> {
  for (let attempt = 1; attempt <= ATTEMPTS; attempt++) {
    try {
      const walked = await page.evaluate<Walked>(WALK);
      if (walked.elements > 0) return walked;
    } catch (error) {
      if (page.isClosed() || !PAGE_CHANGED.test(messageOf(error))) throw error;
    }
    await delay(20 * attempt);
  }
  throw new StepError('environment', 'The page keeps navigating, so it cannot be read.', {
    hint: 'Look for a redirect or reload loop.',
  });
}

async function sourceOf(frame: Frame, walked: Walked, known: Map<string, PageElement>): Promise<Source> {
  if (walked.elements > LIMITS.pageElements) throw tooManyElements();
  const frames = new Map<number, Source>();
  await Promise.all(
    frame.childFrames().map(async (child) => {
      const inner = await within(FRAME_PATIENCE, walkChildFrame(child, walked.token));
      if (inner?.walked.elements) frames.set(inner.serial, await sourceOf(child, inner.walked, known));
    }),
  );
  return {
    root: parseHtml(walked.html).children[0]!,
    frames,
    front: walked.front,
    read(element) {
      const { [FACTS_ATTRIBUTE]: facts, ...attributes } = element.attributes;
      return [JSON.parse(facts!) as Facts, attributes];
    },
    onElement: (element) => known.set(identityOf(walked.token, element.facts.serial), element),
  };
}

/** Undefined for a frame that is hidden, not loaded, or gone. */
async function walkChildFrame(
  frame: Frame,
  parentToken: string,
): Promise<{ serial: number; walked: Walked } | undefined> {
  for (let attempt = 1; attempt <= 2 && !frame.isDetached(); attempt++) {
    try {
      const owner = await frame.frameElement();
      const serial = await owner.evaluate(shownSerial, [REGISTRY_KEY, parentToken, frame.url()] as const);
      await owner.dispose();
      return serial === undefined ? undefined : { serial, walked: await frame.evaluate<Walked>(WALK) };
    } catch {
      // It navigated or was removed meanwhile. The rest of the page is still worth having.
    }
  }
  return undefined;
}

function shownSerial(node: Node, [key, token, url]: readonly [string, string, string]): number | undefined {
  const owner = node as HTMLIFrameElement;
  const registry = (window as unknown as Record<symbol, Registry | undefined>)[Symbol.for(key)];
  const waitsForScroll = url === '' && owner.loading === 'lazy';
  if (registry?.token !== token || owner.clientWidth === 0 || owner.clientHeight === 0 || waitsForScroll)
    return undefined;
  return registry.serials.get(owner);
}

async function within<Result>(milliseconds: number, work: Promise<Result>): Promise<Result | undefined> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<undefined>((resolve) => (timer = setTimeout(() => resolve(undefined), milliseconds)));
  return Promise.race([work, late]).finally(() => clearTimeout(timer));
}
