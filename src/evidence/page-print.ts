import type { PageNode, Snapshot } from '../page/node.js';
import { once } from '../page/tree/once.js';
import { listIn, SEPARATOR, type PagePrint } from './fingerprint.js';
import { compareWording } from './meaning.js';
import { fold, steadyText, steadyUrl, withoutNumbers } from './steady.js';
import { namesOf } from './traits.js';

const LANDMARKS = 6;

const isInView = (node: PageNode): boolean => node.visibility === 'visible' && !node.blocked;
const landmarkOf = (node: PageNode): string =>
  withoutNumbers(namesOf(node)[0] ?? '')
    .slice(0, 24)
    .trim();

export const printPage = once((snapshot: Snapshot): PagePrint => {
  const root = snapshot.nodes[0]!;
  const headings = snapshot.nodes.filter((node) => node.role === 'heading' && isInView(node) && node.text);
  // The first h1 is often the site's name.
  const heading = headings.findLast((node) => node.tag === 'h1') ?? headings[0];
  const controls = snapshot.nodes.filter((node) => node.use && isInView(node));
  const spread = Array.from(
    { length: LANDMARKS },
    (_, index) => controls[Math.floor(((index + 0.5) * controls.length) / LANDMARKS)],
  );
  const landmarks = new Set(spread.flatMap((node) => (node && landmarkOf(node)) || []));
  return {
    path: withoutNumbers(steadyUrl(snapshot.url.replace(/\?[^#]*/, '').replace(/#(?![!/]).*/, ''), snapshot.url, root)),
    ...(snapshot.title && { title: withoutNumbers(steadyText(snapshot.title, root)) }),
    ...(heading && { heading: withoutNumbers(steadyText(heading.text, root)) }),
    ...(landmarks.size > 0 && { landmarks: [...landmarks].join(SEPARATOR) }),
    ...(asksForPassword(snapshot) && { password: true }),
  };
});

export function asksForPassword(snapshot: Snapshot): boolean {
  return snapshot.nodes.some((node) => node.attributes.type === 'password' && isInView(node));
}

/** Says why this is not the page that the step compiled on. Undefined if it may be, redesigned or not. */
export function whyAnotherPage(old: PagePrint, snapshot: Snapshot): string | undefined {
  const now = printPage(snapshot);
  const [moved, reheaded, kept] = [hasMoved(old, snapshot), isReheaded(old, snapshot), shareKept(old, snapshot)];
  const retitled = differs(old.title, now.title);

  if (now.password && !old.password && (moved || reheaded || kept < 0.8)) {
    return `${describe(now)} asks for a password, and the step compiled on ${describe(old)}, which did not`;
  }
  const isOther = moved
    ? reheaded || (retitled && (kept < 1 || old.heading === undefined)) || kept < 0.5
    : reheaded && (retitled ? kept < 0.5 : kept < 0.2 && listIn(old.landmarks).length > 4);
  return isOther ? `this is ${describe(now)}, and the step compiled on ${describe(old)}` : undefined;
}

/** Says which earlier page of the scenario this still is, though the step compiled on a later one. */
export function whyLeftBehind(old: PagePrint, earlier: readonly PagePrint[], snapshot: Snapshot): string | undefined {
  const now = printPage(snapshot);
  const isEarlier = earlier.some(({ path, heading }) => heading && heading === now.heading && path === now.path);
  return isEarlier && isReheaded(old, snapshot)
    ? `this is still ${describe(now)}, and the step compiled on ${describe(old)}`
    : undefined;
}

function differs(old = '', now = ''): boolean {
  return !['same', 'reworded'].includes(compareWording(old, now));
}

function describe({ path, heading, title }: PagePrint): string {
  const name = heading ?? title;
  return name ? `${path} ("${name}")` : path;
}

/** Whether the page still has its address and its heading, or without one most of its controls. */
export function isFamiliar(old: PagePrint | undefined, snapshot: Snapshot): boolean {
  if (!old || hasMoved(old, snapshot)) return false;
  return old.heading === undefined ? shareKept(old, snapshot) >= 0.5 : !isReheaded(old, snapshot);
}

function hasMoved(old: PagePrint, snapshot: Snapshot): boolean {
  return old.path.replace(/[#/]+$/, '') !== printPage(snapshot).path.replace(/[#/]+$/, '');
}

function isReheaded({ heading }: PagePrint, snapshot: Snapshot): boolean {
  const isIt = (node: PageNode): boolean =>
    node.role === 'heading' && isInView(node) && !differs(heading, withoutNumbers(steadyText(node.text, node)));
  return heading !== undefined && !snapshot.nodes.some(isIt);
}

function shareKept(old: PagePrint, snapshot: Snapshot): number {
  const landmarks = listIn(old.landmarks);
  const present = new Set(
    snapshot.nodes.filter((node) => node.use && isInView(node)).map((node) => fold(landmarkOf(node))),
  );
  return landmarks.length === 0 ? 1 : landmarks.filter((name) => present.has(fold(name))).length / landmarks.length;
}
