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
  const landmarks = listIn(old.landmarks);
  const present = new Set(
    snapshot.nodes.filter((node) => node.use && isInView(node)).map((node) => fold(landmarkOf(node))),
  );
  const kept = landmarks.filter((name) => present.has(fold(name))).length / (landmarks.length || 1);
  const moved = old.path.replace(/[#/]+$/, '') !== now.path.replace(/[#/]+$/, '');
  const retitled = differs(old.title, now.title);
  const stillHeaded = snapshot.nodes.some(
    (node) =>
      node.role === 'heading' && isInView(node) && !differs(old.heading, withoutNumbers(steadyText(node.text, node))),
  );
  const reheaded = old.heading !== undefined && !stillHeaded;

  if (now.password && !old.password && (moved || reheaded || kept < 0.8)) {
    return `${describe(now)} asks for a password, and the step compiled on ${describe(old)}, which did not`;
  }
  const isOther = moved
    ? reheaded || (retitled && (kept < 1 || old.heading === undefined)) || kept < 0.5
    : reheaded && (retitled ? kept < 0.5 : kept < 0.2 && landmarks.length > 4);
  return isOther ? `this is ${describe(now)}, and the step compiled on ${describe(old)}` : undefined;
}

function differs(old = '', now = ''): boolean {
  return !['same', 'reworded'].includes(compareWording(old, now));
}

function describe({ path, heading, title }: PagePrint): string {
  const name = heading ?? title;
  return name ? `${path} ("${name}")` : path;
}
